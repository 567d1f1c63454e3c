//! The smallest game there is: everybody is secretly dealt a purse and bids from it, and the highest bids win.
//! It is the example for docs/development.md, and no part of the product.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantNames};
use ts_rs::TS;

use crate::room::{
    Game, Lists, Nothing, OwnLists, Player, Progress, Refusal, RoomAccess, Seat, Secrets, Status, Table,
    Unchecked, require,
};

const MIN_PLAYERS: usize = 2;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Highest {
    dealt_in: u32,
    purses: BTreeMap<Seat, Unchecked>,
    bids: BTreeMap<Seat, Unchecked>,
    phase: Phase,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, IntoStaticStr, TS)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Phase {
    Vote,
    Over,
}

#[derive(Debug, Deserialize, TS)]
#[ts(optional_fields = nullable)]
pub struct SettingsRequest {
    timer: Option<Timer>,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, TS)]
pub struct Settings {
    timer: Timer,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Timer {
    Short,
    Long,
}

#[derive(Debug, Deserialize, VariantNames, TS)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Move {
    Vote(Bid),
}

#[derive(Debug, Serialize, Deserialize, TS)]
pub struct Bid {
    coins: Unchecked,
}

#[derive(Debug, Serialize, TS)]
pub struct Card {
    purse: Unchecked,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct View {
    /// Empty until the game is over.
    bids: Vec<ShownBid>,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct ShownBid {
    seat: Seat,
    coins: Unchecked,
}

impl Game for Highest {
    type SettingsRequest = SettingsRequest;
    type Settings = Settings;
    type SettingsView = Settings;
    type Catalogue = ();
    type Advice = Nothing;
    type ListRead = Nothing;
    type Move = Move;
    type Control = Nothing;
    type Phase = Phase;
    type View = View;
    type Vote = Bid;
    type Card = Card;

    fn read_settings(request: &SettingsRequest) -> Result<(Settings, Lists), Refusal> {
        Ok((Settings { timer: request.timer.unwrap_or(Timer::Long) }, Lists::new()))
    }

    fn show_settings(&settings: &Settings, _: &OwnLists, _: usize) -> Settings {
        settings
    }

    fn min_players(_: &Settings) -> usize {
        MIN_PLAYERS
    }

    fn start(settings: &Settings, room: &mut RoomAccess<Self>) -> Result<Self, Refusal> {
        require(room.table.playing().count() >= MIN_PLAYERS, Refusal::TooFewPlayers(MIN_PLAYERS))?;
        room.begin_turn();
        room.set_timer(if settings.timer == Timer::Short { 15 } else { 60 });
        let dealt_in = room.table.turn();
        let mut random = room.dealer.random(dealt_in);
        let purses =
            room.table.playing_seats().map(|seat| (seat, 3 + random.below(7).cast_signed())).collect();
        Ok(Self { dealt_in, purses, bids: BTreeMap::new(), phase: Phase::Vote })
    }

    fn play(
        &mut self,
        seat: Seat,
        Move::Vote(bid): Move,
        room: &mut RoomAccess<Self>,
    ) -> Result<(), Refusal> {
        let &purse =
            self.purses.get(&seat).ok_or(Refusal::NotAllowed("You are dealt into the next game."))?;
        require((0..=purse).contains(&bid.coins), Refusal::BadChoice("Your purse does not hold that."))?;
        self.bids.insert(seat, bid.coins);
        self.end_if_all_have_bid(room);
        Ok(())
    }

    fn move_on(&mut self, seat: Seat, room: &mut RoomAccess<Self>) -> Result<(), Refusal> {
        room.require_leader(seat).map(|()| self.show_bids(room))
    }

    fn end(&mut self, room: &mut RoomAccess<Self>) {
        self.bids.clear();
        self.show_bids(room);
    }

    fn go_on_without(&mut self, player: &Player, room: &mut RoomAccess<Self>) {
        self.purses.remove(&player.seat);
        self.bids.remove(&player.seat);
        self.end_if_all_have_bid(room);
    }

    fn progress(&self) -> Progress<Phase> {
        let winners = (self.phase == Phase::Over).then(|| self.winners().collect());
        Progress { phase: self.phase, winners, dealt_in: Some(self.dealt_in) }
    }

    fn status_of(&self, &Player { seat, .. }: &Player, _: &Table) -> Status {
        match (self.phase, self.bids.contains_key(&seat)) {
            (Phase::Vote, done) => {
                Status { awaited: self.purses.contains_key(&seat) && !done, done, points: 0 }
            }
            (Phase::Over, _) => {
                Status { points: self.winners().any(|it| it == seat).into(), ..Status::default() }
            }
        }
    }

    fn view(&self, _: &Table) -> View {
        let shown = self.bids.iter().filter(|_| self.phase == Phase::Over);
        View { bids: shown.map(|(&seat, &coins)| ShownBid { seat, coins }).collect() }
    }

    fn secrets_of(&self, seat: Seat) -> Secrets<Bid, Card> {
        Secrets {
            vote: self.bids.get(&seat).map(|&coins| Bid { coins }),
            card: self.purses.get(&seat).map(|&purse| Card { purse }),
        }
    }

    fn speaks_of(&self, seat: Seat) -> bool {
        self.bids.contains_key(&seat)
    }
}

impl Highest {
    fn end_if_all_have_bid(&mut self, room: &mut RoomAccess<Self>) {
        if self.bids.len() == self.purses.len() {
            self.show_bids(room);
        }
    }

    fn show_bids(&mut self, room: &mut RoomAccess<Self>) {
        self.phase = Phase::Over;
        room.begin_turn();
    }

    fn winners(&self) -> impl Iterator<Item = Seat> {
        let highest = self.bids.values().max();
        self.bids.iter().filter(move |&(_, bid)| Some(bid) == highest).map(|(&seat, _)| seat)
    }
}
