mod clues;
mod explanations;
mod families;
mod fixtures;
mod guesses;
mod leaving;
mod own_pairs;
mod random_games;
mod rounds;
mod specials;
mod words;

use crate::moves;
use parlour_rules::Move;
use parlour_rules::halfword::{Card, HalfwordView, Role, Special};
use serde_json::{Value, json};

use crate::moves::Phase;
use crate::party::{Party, key};

impl Party {
    /// Just dealt, with the first seed whose deal `suits` the test.
    fn dealt_so(players: u32, mut settings: Value, suits: impl Fn(&Party) -> bool) -> Self {
        settings["game"] = "halfword".into();
        let deal = |seed| {
            let mut party = Self::seeded(players, settings.clone(), seed);
            party.play(0, Move::Start).unwrap();
            party
        };
        (0..10_000).map(deal).find(suits).unwrap()
    }

    fn dealt(players: u32, settings: Value) -> Self {
        Self::dealt_so(players, settings, |_| true)
    }

    /// Eight civilians, among them all the holders of `specials`, and one undercover.
    fn with_specials(specials: Value) -> Self {
        let settings = json!({"specials": specials, "undercover": 1, "mr_white": 0});
        Self::dealt_so(9, settings, |party| party.card(party.who(Role::Undercover)[0]).special.is_none())
    }

    fn game(&self) -> HalfwordView {
        self.view().games.halfword.unwrap()
    }

    fn card(&self, seat: u32) -> Card {
        serde_json::from_value(self.room.me(&key(seat)).unwrap().card.unwrap()).unwrap()
    }

    /// Found by ending a copy of the game.
    fn who(&self, role: Role) -> Vec<u32> {
        let mut copy = self.clone();
        let _ = copy.play(copy.host(), Move::End);
        copy.game().result.unwrap().points.iter().filter(|it| it.role == role).map(|it| it.seat.0).collect()
    }

    fn holding(&self, special: Special) -> Vec<u32> {
        self.seats().into_iter().filter(|&seat| self.card(seat).special == Some(special)).collect()
    }

    /// Civilians who are still in and hold nothing special.
    fn plain(&self) -> Vec<u32> {
        let plain = |seat: &u32| {
            self.game().playing.iter().any(|it| it.0 == *seat) && self.card(*seat).special.is_none()
        };
        self.who(Role::Civilian).into_iter().filter(plain).collect()
    }

    fn host(&self) -> u32 {
        self.view().host.unwrap().0
    }

    fn call_vote(&mut self) {
        while self.phase() != Phase::Vote {
            self.next();
        }
    }

    fn name(&mut self, seat: u32, target: u32) {
        self.play(seat, moves::vote_for(target.into())).unwrap();
    }

    fn vote_out(&mut self, target: u32) {
        self.call_vote();
        let HalfwordView { voters, options, .. } = self.game();
        let other = options.iter().find(|it| it.0 != target).unwrap().0;
        voters.iter().for_each(|voter| self.name(voter.0, if voter.0 == target { other } else { target }));
    }

    /// The two vote for each other, and the vote is closed after the patience.
    fn tie(&mut self, one: u32, other: u32) {
        self.call_vote();
        self.name(one, other);
        self.name(other, one);
        self.wait(crate::party::PATIENCE);
        self.play(one, moves::score()).unwrap();
    }

    fn out(&self) -> Vec<u32> {
        self.game().out.iter().map(|out| out.seat.0).collect()
    }

    /// Votes the undercover out, and returns the points of `seats`.
    fn finish<const N: usize>(&mut self, seats: [u32; N]) -> [i32; N] {
        self.vote_out(self.who(Role::Undercover)[0]);
        self.next();
        seats.map(|seat| self.game().result.unwrap().points[seat as usize].points)
    }
}
