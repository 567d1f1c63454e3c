//! A game as its seed, its setup and its actions, from which it can be played again.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::deal::deal_pair;
use super::{Dealt, HalfwordSettings, Packs, TableRules};
use crate::migrations::upgrade_action;
use crate::room::{
    Action, Clock, Code, Dealer, Fields, GameList, Key, Move, NewSettings, OwnLists, Refusal, Room, Seat,
    Time, bad_settings, require,
};

/// Format 1 has no answer key, and format 2 one that lists no forms and names no edition of the rules of spelling.
/// Up to format 3 the actions have another encoding.
const FORMAT: u32 = 4;

/// `G` is a list of games with Halfword in it.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Save<G: GameList> {
    format: u32,
    /// In digits, because JavaScript would round a number of 64 bits.
    seed: String,
    setup: Setup,
    actions: Vec<Step<G>>,
}

/// It holds the pair itself, so that a save outlives changes to the packs.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Setup {
    pub names: Vec<String>,
    pub rules: TableRules,
    #[serde(flatten)]
    pub dealt: Dealt,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Step<G: GameList> {
    pub seat: Seat,
    pub action: Action<G>,
}

impl Setup {
    /// With the next pair of the evening that `dealer` keeps track of.
    pub fn deal(
        names: Vec<String>,
        settings: &HalfwordSettings,
        lists: &OwnLists,
        dealer: &mut Dealer,
        packs: &Packs,
    ) -> Result<Self, Refusal> {
        Ok(Self { names, rules: settings.rules.clone(), dealt: deal_pair(settings, lists, dealer, packs)? })
    }
}

/// A lobby with these players in it, in this order.
pub fn seating<G: GameList>(
    names: &[String],
    settings: NewSettings<G>,
    seed: u64,
) -> Result<Room<G>, Refusal> {
    let empty = Room::new(Code::new(0), settings, seed, Time::from_millis(0));
    (0..)
        .zip(names)
        .try_fold(empty, |room, (seat, name)| apply(&room, Seat(seat), &Action::Join { name: name.clone() }))
}

/// What a saved game's room knows that seat by.
pub fn saved_key(seat: Seat) -> Key {
    Key::new(seat.0.to_string())
}

impl<G: GameList> Save<G> {
    /// The save of a game that has just been dealt.
    pub fn new(seed: u64, setup: Setup) -> Self {
        Self { format: FORMAT, seed: seed.to_string(), setup, actions: vec![] }
    }

    /// One of any format up to today's.
    pub fn open(text: &str) -> Result<Self, Refusal> {
        let damaged = |_| Refusal::BadRequest("This save is damaged.".into());
        let mut save: Fields = serde_json::from_str(text).map_err(damaged)?;
        let format = save.insert("format".into(), FORMAT.into()).and_then(|it| it.as_u64()).unwrap_or(0);
        require((1..=FORMAT.into()).contains(&format), bad_settings("This save is from a later release."))?;
        if format < 4 {
            let steps = save.get_mut("actions").and_then(Value::as_array_mut).into_iter().flatten();
            steps.filter_map(|step| step.get_mut("action")).for_each(upgrade_action);
        }
        Self::deserialize(save).map_err(damaged)
    }

    /// Notes a step. If the rules refuse it, the save no longer replays.
    pub fn push(&mut self, step: Step<G>) {
        self.actions.push(step);
    }

    /// `in_list` is Halfword's variant of the list's settings.
    pub fn replay(&self, in_list: fn(HalfwordSettings) -> G::Settings) -> Result<Room<G>, Refusal> {
        let seed = self.seed.parse().map_err(|_| bad_settings("This save's seed is damaged."))?;
        let settings = HalfwordSettings {
            rules: self.setup.rules.clone(),
            saved: Some(self.setup.dealt.clone().into()),
        };
        let room = seating(&self.setup.names, NewSettings::without_lists(in_list(settings)), seed)?;
        let room = apply(&room, Seat(0), &Action::Play { turn: 0, play: Move::Start })?;
        self.actions.iter().try_fold(room, |room, step| step.apply(&room))
    }
}

impl<G: GameList> Step<G> {
    pub fn apply(&self, room: &Room<G>) -> Result<Room<G>, Refusal> {
        apply(room, self.seat, &self.action)
    }
}

/// A save has no patience to wait out. A day passes with each action, so that everybody always leads.
fn apply<G: GameList>(room: &Room<G>, seat: Seat, action: &Action<G>) -> Result<Room<G>, Refusal> {
    let now = Time::default().after(Duration::from_hours(24) * room.version());
    let clock = Clock { now, patience: Duration::ZERO };
    room.apply(&saved_key(seat), action, clock, &G::Catalogue::default())
}
