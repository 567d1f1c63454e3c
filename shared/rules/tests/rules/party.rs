//! A room with players in it, for tests to act on by seat number.

use crate::moves;
use std::rc::Rc;
use std::time::Duration;

use parlour_rules::pictures::{Category, Picture, Shelf};
use parlour_rules::scio::{Entry, ScioView};
use parlour_rules::*;
use serde_json::{Value, json};
use strum::IntoEnumIterator;

use crate::moves::{InTurn, Phase};

pub(crate) const PATIENCE: Duration = Duration::from_secs(120);

#[derive(Clone)]
pub(crate) struct Party {
    pub(crate) room: Room,
    pub(crate) now: Time,
    pub(crate) catalogue: Rc<Catalogue>,
    joined: u32,
}

pub(crate) fn key(seat: u32) -> Key {
    Key::new(format!("key {seat}"))
}

pub(crate) fn settings(settings: Value) -> Result<NewSettings, Refusal> {
    NewSettings::read(&moves::fields(settings))
}

pub(crate) fn catalogue(questions: usize, pictures: usize) -> Catalogue {
    let id = |category: Category, number| format!("{} {number}", category.into_str());
    let asked = |category| {
        let text = |n| [(Language::En, id(category, n))].into();
        (0..questions)
            .map(|n| Entry { id: id(category, n), category, text: text(n), family: Some(n > 0) })
            .collect()
    };
    let shelf = |category| {
        let picture = |n| Picture { id: id(category, n), url: "/".into(), ..Picture::default() };
        Shelf {
            deck: (0..pictures).map(picture).collect(),
            photos: vec![],
            not_for_children: [id(category, 0)].into(),
        }
    };
    let families = String::from_iter((0..questions).map(|n| format!("[food]\neasy: Käse{n}, Wurst{n}\n")));
    Catalogue {
        pictures: Category::iter().map(|category| (category, shelf(category))).collect(),
        scio: Category::iter().map(|category| (category, asked(category))).collect(),
        halfword: [(Language::En, halfword::Pack(families.into()))].into(),
    }
}

impl Party {
    pub(crate) fn seeded(players: u32, chosen: Value, seed: u64) -> Self {
        let now = Time::from_millis(1_000_000);
        let room = Room::new(Code::new(482_913), settings(chosen).unwrap(), seed, now);
        let mut party = Self { room, now, catalogue: catalogue(4, 12).into(), joined: 0 };
        (0..players).for_each(|_| party.join().unwrap());
        party
    }

    pub(crate) fn lobby(players: u32) -> Self {
        Self::seeded(players, json!({"game": "scio"}), 1)
    }

    pub(crate) fn playing(players: u32, rounds: u32) -> Self {
        let mut party = Self::seeded(players, json!({"game": "scio", "rounds": rounds}), 1);
        party.play(0, Move::Start).unwrap();
        party
    }

    /// In the first vote, with picture 4 discarded.
    pub(crate) fn voting(players: u32) -> Self {
        let mut party = Self::playing(players, 1);
        party.play(0, moves::discard(4)).unwrap();
        party
    }

    pub(crate) fn act(&mut self, seat: u32, action: Action) -> Result<(), Refusal> {
        let clock = Clock { now: self.now, patience: PATIENCE };
        self.room = self.room.apply(&key(seat), &action, clock, &self.catalogue)?;
        Ok(())
    }

    pub(crate) fn join(&mut self) -> Result<(), Refusal> {
        self.act(self.joined, Action::Join { name: format!("Player {}", self.joined) })?;
        self.joined += 1;
        Ok(())
    }

    pub(crate) fn leave(&mut self, seat: u32) {
        self.act(seat, Action::Leave).unwrap();
    }

    pub(crate) fn play(&mut self, seat: u32, play: impl InTurn) -> Result<(), Refusal> {
        self.act(seat, play.in_turn(self.view().turn))
    }

    pub(crate) fn rank(&mut self, seat: u32, order: [i64; 4]) {
        self.play(seat, moves::ranking(order.into())).unwrap();
    }

    /// Everybody guesses right, and the reveal is left standing.
    pub(crate) fn play_round(&mut self) {
        self.play(self.candidate(), moves::discard(4)).unwrap();
        self.seats().into_iter().for_each(|seat| self.rank(seat, [0, 1, 2, 3]));
    }

    pub(crate) fn next(&mut self) {
        self.play(self.view().host.unwrap().0, Move::Next).unwrap();
    }

    /// Drops every round until the game is over, and tells whose they were.
    pub(crate) fn remaining_candidates(&mut self) -> Vec<u32> {
        let mut candidates = vec![];
        while self.phase() != Phase::Over {
            candidates.push(self.candidate());
            self.next();
        }
        candidates
    }

    pub(crate) fn wait(&mut self, span: Duration) {
        self.now = self.now.after(span);
    }

    pub(crate) fn view(&self) -> View {
        self.room.view(PATIENCE)
    }

    pub(crate) fn seat_of(&self, who: u32) -> Option<Seat> {
        self.room.me(&key(who)).ok().map(|me| me.seat)
    }

    pub(crate) fn phase(&self) -> Phase {
        Phase::of(&self.view())
    }

    pub(crate) fn scio(&self) -> ScioView {
        self.view().games.scio.unwrap()
    }

    pub(crate) fn candidate(&self) -> u32 {
        self.scio().candidate.0
    }

    pub(crate) fn seats(&self) -> Vec<u32> {
        self.view().players.iter().map(|player| player.seat.0).collect()
    }

    pub(crate) fn awaited(&self) -> Vec<u32> {
        self.view().awaited.iter().map(|seat| seat.0).collect()
    }

    pub(crate) fn scores(&self) -> Vec<i32> {
        self.view().players.iter().map(|player| player.score).collect()
    }
}

macro_rules! assert_refused {
    ($result:expr, $refusal:pat) => {
        match $result {
            Err($refusal) => {}
            other => panic!("wanted {}, got {other:?}", stringify!($refusal)),
        }
    };
}
pub(crate) use assert_refused;
