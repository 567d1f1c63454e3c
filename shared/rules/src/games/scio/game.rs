//! Scio as the room sees it: its moves, and what happens when people come and go.

use serde::{Deserialize, Serialize};
use strum::{IntoEnumIterator, VariantNames};
use ts_rs::TS;

use super::own_questions::{self, QUESTIONS};
use super::{
    Interruption, Position, Questions, QuestionsRead, Ranking, Scio, ScioPhase, ScioSettings,
    ScioSettingsRequest, ScioSettingsView, ScioView, Stage, Stock,
};
use crate::pictures::Category;
use crate::room::{
    Game, ListKind, Lists, MAX_PLAYERS, Nothing, OwnLists, Player, Progress, Refusal, RoomAccess, Seat,
    Secrets, Status, Table, Unchecked, require,
};

const MIN_PLAYERS: usize = 2;

#[derive(Debug, Deserialize, VariantNames, TS)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum ScioMove {
    /// The candidate asks for another question.
    Swap {},
    /// The candidate removes one of the five pictures.
    Discard { picture: Unchecked },
    /// A ranking, the top answer first.
    Vote { order: Vec<Unchecked> },
    /// A leader closes the vote with what is in.
    Score {},
}

#[derive(Debug, Deserialize, VariantNames, TS)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[ts(untagged)]
pub enum ScioControl {
    /// Ends the game once everyone has been candidate in this lap.
    LastLap { last_lap: bool, turn: Unchecked },
}

#[derive(Debug, Serialize, TS)]
pub struct ScioAdvice {
    /// Those in which the owner has deleted every question.
    empty_categories: Vec<Category>,
}

impl Game for Scio {
    type SettingsRequest = ScioSettingsRequest;
    type Settings = ScioSettings;
    type SettingsView = ScioSettingsView;
    type Catalogue = Questions;
    type Advice = ScioAdvice;
    type ListRead = QuestionsRead;
    type Move = ScioMove;
    type Control = ScioControl;
    type Phase = ScioPhase;
    type View = ScioView;
    type Vote = Ranking;
    type Card = Nothing;

    const LIST: Option<ListKind<QuestionsRead>> = Some(own_questions::LIST);

    fn read_settings(request: &ScioSettingsRequest) -> Result<(ScioSettings, Lists), Refusal> {
        Ok((ScioSettings::check(request)?, request.lists()?))
    }

    fn show_settings(settings: &ScioSettings, lists: &OwnLists, _: usize) -> ScioSettingsView {
        ScioSettingsView { settings: settings.clone(), own_questions: lists.length(QUESTIONS).unwrap_or(0) }
    }

    fn min_players(_: &ScioSettings) -> usize {
        MIN_PLAYERS
    }

    fn advise(_: &ScioSettings, questions: &Questions) -> Option<ScioAdvice> {
        let is_empty = |category: &Category| questions.get(category).is_none_or(Vec::is_empty);
        Some(ScioAdvice { empty_categories: Category::iter().filter(is_empty).collect() })
    }

    fn start(settings: &ScioSettings, room: &mut RoomAccess<Self>) -> Result<Self, Refusal> {
        require(room.table.playing().count() >= MIN_PLAYERS, Refusal::TooFewPlayers(MIN_PLAYERS))?;
        Self::first_round(settings.clone(), room)
    }

    fn play(&mut self, seat: Seat, play: ScioMove, room: &mut RoomAccess<Self>) -> Result<(), Refusal> {
        let as_candidate =
            require(seat == self.candidate, Refusal::NotAllowed("Only the candidate can do that."));
        match (&mut self.stage, play) {
            (Stage::Discard { swapped }, ScioMove::Swap {}) => {
                as_candidate?;
                require(!*swapped, Refusal::NotAllowed("A question can be swapped only once."))?;
                let other = Stock::new(&self.settings, room).swap(&self.hand);
                self.hand = other.ok_or(Refusal::NotAllowed("There is no other question."))?;
                self.offer_hand(true, room);
            }
            (Stage::Discard { .. }, ScioMove::Discard { picture }) => {
                as_candidate?;
                let discarded = Position::parse(picture)?;
                self.interruption = None;
                self.open_vote(discarded, room);
            }
            (Stage::Vote { discarded, rankings }, ScioMove::Vote { order }) => {
                require(room.table.plays(seat), Refusal::NotAllowed("You are not playing."))?;
                rankings.insert(seat, Ranking::parse(&order, *discarded)?);
                self.reveal_if_all_voted(room);
            }
            (Stage::Vote { .. }, ScioMove::Score {}) => {
                self.require_leader(seat, room)?;
                let has_ranked = self.vote_of(self.candidate).is_some();
                require(has_ranked, Refusal::NothingToScore("The candidate has not ranked yet."))?;
                self.reveal(room);
            }
            _ => return Err(Refusal::WrongPhase),
        }
        Ok(())
    }

    fn move_on(&mut self, seat: Seat, room: &mut RoomAccess<Self>) -> Result<(), Refusal> {
        self.require_leader(seat, room).map(|()| self.next_round(room))
    }

    fn control(
        game: Option<&mut Self>,
        _: &mut ScioSettings,
        seat: Seat,
        ScioControl::LastLap { .. }: ScioControl,
        room: &mut RoomAccess<Self>,
    ) -> Result<(), Refusal> {
        let game = game.filter(|game| game.stage != Stage::Over).ok_or(Refusal::WrongPhase)?;
        room.table.require_host(seat).map(|()| game.settings.rounds = game.lap)
    }

    fn end(&mut self, room: &mut RoomAccess<Self>) {
        self.cut_short(Interruption::EndedByHost, room);
    }

    fn go_on_without(&mut self, player: &Player, room: &mut RoomAccess<Self>) {
        let seat = player.seat;
        self.tally.remove(seat);
        if seat <= self.candidate {
            self.had_their_turn.insert(0, player.key().clone());
            self.had_their_turn.truncate(MAX_PLAYERS);
        }
        if let Stage::Vote { rankings, .. } = &mut self.stage {
            rankings.remove(&seat);
        }
        match self.stage {
            _ if room.table.playing().count() < MIN_PLAYERS => {
                self.cut_short(Interruption::TooFewPlayers, room)
            }
            Stage::Discard { .. } | Stage::Vote { .. } if seat == self.candidate => self.next_round(room),
            _ => self.reveal_if_all_voted(room),
        }
    }

    fn progress(&self) -> Progress<ScioPhase> {
        let winners = (self.stage == Stage::Over).then(|| self.tally.best());
        Progress { phase: (&self.stage).into(), winners, dealt_in: None }
    }

    fn status_of(&self, &Player { seat, .. }: &Player, table: &Table) -> Status {
        let done = self.vote_of(seat).is_some();
        let awaited = match self.stage {
            Stage::Discard { .. } => seat == self.candidate,
            Stage::Vote { .. } => table.plays(seat) && !done,
            Stage::Reveal { .. } | Stage::Over => false,
        };
        Status { awaited, done, points: self.tally.score_of(seat) }
    }

    fn view(&self, table: &Table) -> ScioView {
        self.show(table)
    }

    fn secrets_of(&self, seat: Seat) -> Secrets<Ranking, Nothing> {
        Secrets { vote: self.vote_of(seat), card: None }
    }

    fn speaks_of(&self, seat: Seat) -> bool {
        seat == self.candidate
            || self.interruption == Some(Interruption::Skipped(seat))
            || matches!(&self.stage, Stage::Reveal { guesses, .. } if guesses.contains_key(&seat))
    }
}

impl Scio {
    pub(super) fn vote_of(&self, seat: Seat) -> Option<Ranking> {
        let Stage::Vote { rankings, .. } = &self.stage else { return None };
        rankings.get(&seat).copied()
    }

    /// The candidate leads their own round.
    fn require_leader(&self, seat: Seat, room: &RoomAccess<Self>) -> Result<(), Refusal> {
        if seat == self.candidate { Ok(()) } else { room.require_leader(seat) }
    }
}
