//! Scio as the room sees it: its moves, and what happens when people come and go.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use strum::AsRefStr;

use super::own_questions::QUESTIONS;
use super::{
    Interruption, OwnQuestion, Position, Ranking, Scio, ScioPhase, ScioRequest, ScioSettings,
    ScioSettingsView, ScioView, Shelves, Stage, Stock,
};
use crate::room::{
    Game, ListTexts, Lists, MAX_PLAYERS, Nothing, OwnLists, Player, Refusal, RoomAccess, Seat, Table,
    Unchecked, require,
};

const MIN_PLAYERS: usize = 2;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, AsRefStr)]
#[serde(rename_all = "snake_case")]
pub enum ScioMove {
    /// The candidate asks for another question.
    Swap,
    Discard(Unchecked),
    Rank(Vec<Unchecked>),
    /// The host ends the game once everyone has been candidate in this lap.
    LastLap,
}

impl Game for Scio {
    type SettingsRequest = ScioRequest;
    type Settings = ScioSettings;
    type SettingsView = ScioSettingsView;
    type Catalogue = Shelves;
    type Move = ScioMove;
    type Control = Nothing;
    type Phase = ScioPhase;
    type View = ScioView;
    type Vote = Ranking;
    type Card = Nothing;

    fn check(request: &ScioRequest) -> Result<ScioSettings, Refusal> {
        ScioSettings::check(request)
    }

    fn read_lists(request: &ScioRequest) -> Result<Lists, Refusal> {
        request.lists()
    }

    fn write_lists(_: &ScioSettings, lists: &OwnLists) -> ListTexts {
        let own = Vec::from_iter(lists.rows(QUESTIONS).iter().filter_map(|row| OwnQuestion::from_row(row)));
        [(QUESTIONS, OwnQuestion::write(&own))].into()
    }

    fn show_settings(settings: &ScioSettings, lists: &OwnLists, _: usize) -> ScioSettingsView {
        ScioSettingsView { settings: settings.clone(), own_questions: lists.length(QUESTIONS).unwrap_or(0) }
    }

    fn min_players(_: &ScioSettings) -> usize {
        MIN_PLAYERS
    }

    fn start(settings: &ScioSettings, room: &mut RoomAccess<Self>) -> Result<Self, Refusal> {
        require(room.table.playing().count() >= MIN_PLAYERS, Refusal::TooFewPlayers(MIN_PLAYERS))?;
        Self::first_round(settings.clone(), room)
    }

    fn play(&mut self, seat: Seat, play: &ScioMove, room: &mut RoomAccess<Self>) -> Result<(), Refusal> {
        let as_candidate =
            require(seat == self.candidate, Refusal::NotAllowed("Only the candidate can do that."));
        match (&mut self.stage, play) {
            (Stage::Discard { swapped }, ScioMove::Swap) => {
                as_candidate?;
                require(!*swapped, Refusal::NotAllowed("A question can be swapped only once."))?;
                let other = Stock::new(&self.settings, room).swap(&self.hand);
                self.hand = other.ok_or(Refusal::NotAllowed("There is no other question."))?;
                self.enter(Stage::Discard { swapped: true }, room);
            }
            (Stage::Discard { .. }, ScioMove::Discard(picture)) => {
                as_candidate?;
                let discarded = Position::parse(*picture)?;
                self.interruption = None;
                self.enter(Stage::Vote { discarded, rankings: BTreeMap::new() }, room);
                if self.settings.timer > 0 {
                    room.set_timer(self.settings.timer);
                }
            }
            (Stage::Vote { discarded, rankings }, ScioMove::Rank(order)) => {
                require(room.table.plays(seat), Refusal::NotAllowed("You are not playing."))?;
                rankings.insert(seat, Ranking::parse(order, *discarded)?);
                self.reveal_if_all_voted(room);
            }
            (_, ScioMove::LastLap) => {
                room.table.require_host(seat)?;
                self.settings.rounds = self.lap;
            }
            _ => return Err(Refusal::WrongPhase),
        }
        Ok(())
    }

    fn may_deal(play: &ScioMove) -> bool {
        *play == ScioMove::Swap
    }

    fn deals_again(&self) -> bool {
        self.stage != Stage::Over
    }

    fn refuse_foreign(&self, name: &str) -> Refusal {
        match (&self.stage, name) {
            (Stage::Vote { .. }, "Target") => Refusal::BadRequest("A vote in this game needs `order`."),
            _ => Refusal::WrongPhase,
        }
    }

    fn close_vote(&mut self, seat: Seat, room: &mut RoomAccess<Self>) -> Result<(), Refusal> {
        require(self.phase() == ScioPhase::Vote, Refusal::WrongPhase)?;
        self.require_leader(seat, room)?;
        require(self.is_done(self.candidate), Refusal::NothingToScore("The candidate has not ranked yet."))?;
        self.reveal(room);
        Ok(())
    }

    fn move_on(&mut self, seat: Seat, room: &mut RoomAccess<Self>) -> Result<(), Refusal> {
        self.require_leader(seat, room).map(|()| self.next_round(room))
    }

    fn end(&mut self, room: &mut RoomAccess<Self>) {
        self.cut_short(Interruption::EndedByHost, room);
    }

    fn welcome(&mut self, seat: Seat) {
        self.tally.add(seat);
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

    fn phase(&self) -> ScioPhase {
        (&self.stage).into()
    }

    fn winners(&self) -> Option<Vec<Seat>> {
        (self.stage == Stage::Over).then(|| self.tally.best())
    }

    fn speaks_of(&self, seat: Seat) -> bool {
        seat == self.candidate
            || self.interruption == Some(Interruption::Skipped(seat))
            || matches!(&self.stage, Stage::Reveal { guesses, .. } if guesses.contains_key(&seat))
    }

    fn awaits(&self, seat: Seat, table: &Table) -> bool {
        match self.stage {
            Stage::Discard { .. } => seat == self.candidate,
            Stage::Vote { .. } => table.plays(seat) && !self.is_done(seat),
            Stage::Reveal { .. } | Stage::Over => false,
        }
    }

    fn points(&self, player: &Player) -> i32 {
        self.tally.score_of(player.seat)
    }

    fn view(&self, table: &Table) -> ScioView {
        self.show(table)
    }

    fn vote_of(&self, seat: Seat) -> Option<Ranking> {
        let Stage::Vote { rankings, .. } = &self.stage else { return None };
        rankings.get(&seat).copied()
    }
}

impl Scio {
    /// The candidate leads their own round.
    fn require_leader(&self, seat: Seat, room: &RoomAccess<Self>) -> Result<(), Refusal> {
        if seat == self.candidate { Ok(()) } else { room.require_leader(seat) }
    }
}
