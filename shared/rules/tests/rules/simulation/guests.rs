//! What the guests get up to.

use crate::moves::{self, InTurn};
use std::time::Duration;

use parlour_rules::halfword::Voting;
use parlour_rules::{Action, ClaimStep, Control, Move, Random, Seat, Unchecked, View};

use crate::moves::{Phase, show_of_hands, voting_by};
use crate::party::{PATIENCE, Party, key};

pub(super) struct Guests {
    random: Random,
    /// The numbers of the keys that still send things, with or without a seat.
    present: Vec<u32>,
    keys: u32,
    sent: Vec<(u32, Action)>,
}

impl Guests {
    pub(super) fn new(players: u32, random: Random) -> Self {
        Self { random, present: (0..players).collect(), keys: players, sent: vec![] }
    }

    pub(super) fn dawdle(&mut self) -> Duration {
        if self.random.below(12) == 0 { PATIENCE } else { Duration::from_secs(2) }
    }

    pub(super) fn somebody_seated(&mut self, party: &Party) -> Option<u32> {
        self.random
            .pick(&Vec::from_iter(self.present.iter().copied().filter(|&who| party.seat_of(who).is_some())))
    }

    pub(super) fn next_action(&mut self, party: &Party, view: &View) -> (u32, Action) {
        if self.random.below(100) == 0 && self.present.len() > 1 {
            self.present.swap_remove(self.random.below(self.present.len() as u64) as usize);
        }
        let who = self.random.pick(&self.present).unwrap();
        let seat = self.random.pick(&Vec::from_iter(view.players.iter().map(|it| it.seat))).map_or(0, number);
        let next = match self.random.below(100) {
            0..2 => (self.newcomer(), Action::Join { name: format!("Guest {}", self.keys) }),
            2 => (who, Action::Leave),
            3 => (who, Action::Rename { name: format!("Renamed {seat}") }),
            4..8 => (who, Action::Host(self.control(seat))),
            8 => (self.newcomer(), Action::Claim(ClaimStep::Seat(seat))),
            9 => (who, Action::Claim(ClaimStep::Host)),
            10..20 => (who, Action::Claim(self.answer(view))),
            // A claimant's page takes what is theirs before it lapses.
            20..22 => {
                let own = |&who: &u32| party.room.claim_of(&key(who)).map(|number| (who, number));
                let claims = Vec::from_iter(self.present.iter().filter_map(own));
                let (who, number) = self.random.pick(&claims).unwrap_or((who, 1));
                (who, Action::Claim(ClaimStep::Take(number.into())))
            }
            36 => (who, Action::Plays(seat % 2 == 0)),
            // Delayed by the network, and so mostly stale.
            22..28 if !self.sent.is_empty() => {
                self.sent[self.random.below(self.sent.len() as u64) as usize].clone()
            }
            roll => {
                let phase = if roll < 36 { self.random.pick(&PHASES).unwrap() } else { Phase::of(view) };
                let awaited =
                    view.games.scio.as_ref().filter(|_| phase == Phase::Discard).map(|it| it.candidate);
                let awaited = awaited.or(view.games.halfword.as_ref().and_then(|it| it.actor)).or(view.host);
                let theirs = self.present.iter().copied().find(|&who| party.seat_of(who) == awaited);
                (theirs.filter(|_| roll % 3 == 0).unwrap_or(who), self.play(phase, view, seat))
            }
        };
        self.sent.push(next.clone());
        next
    }

    fn newcomer(&mut self) -> u32 {
        self.present.push(self.keys);
        self.keys += 1;
        self.keys - 1
    }

    fn control(&mut self, seat: Unchecked) -> Control {
        match self.random.below(5) {
            0 => Control::Remove(seat),
            1 => Control::HandOver(seat),
            2 => voting_by(self.random.pick(&[Voting::Secret, Voting::Hands, Voting::Result]).unwrap()),
            roll => Control::Lock(roll == 3),
        }
    }

    fn answer(&mut self, view: &View) -> ClaimStep {
        let open = Vec::from_iter(view.claims.iter().map(|claim| Unchecked::from(claim.number)));
        let number = self.random.pick(&open).unwrap_or(1);
        match self.random.below(8) {
            0 => ClaimStep::Refuse(number),
            1..4 => ClaimStep::Approve(number),
            _ => ClaimStep::Take(number),
        }
    }

    /// A move that belongs to `phase`, with choices that are mostly good.
    fn play(&mut self, phase: Phase, view: &View, seat: Unchecked) -> Action {
        let options =
            view.games.halfword.as_ref().map_or(&[][..], |it| &it.options[..it.options.len().min(3)]);
        let mut option = || self.random.pick(options).map_or(seat, number);
        let (one, other, roll) = (option(), option(), self.random.below(400));
        let play = match (phase, &view.games.scio) {
            _ if roll == 0 => Move::End,
            _ if roll < 4 => return moves::last_lap().in_turn(view.turn),
            (Phase::Lobby, _) => Move::Start,
            _ if roll < 40 => Move::Next,
            (Phase::Discard, _) if roll < 80 => moves::swap(),
            (Phase::Discard, _) => moves::discard(roll as Unchecked % 6),
            (Phase::Vote, _) if roll < 100 => moves::score(),
            (Phase::Vote, Some(scio)) => {
                let kept = |position: &Unchecked| serde_json::json!(scio.discarded) != *position;
                let mut order = Vec::from_iter((0..5).filter(kept));
                self.random.shuffle(&mut order);
                moves::ranking(order)
            }
            (Phase::Vote, None) if roll < 150 => show_of_hands(&[(one, 1), (other, roll as Unchecked % 3)]),
            (Phase::Vote, None) if roll < 180 => moves::tie_between(vec![one, other]),
            (Phase::Vote | Phase::Decide, _) => moves::vote_for(one),
            (Phase::Deal, _) => moves::ready(),
            (Phase::Clues, _) if roll < 120 => moves::spoken_clue(),
            (Phase::Clues, _) if roll < 160 => moves::skip(seat),
            (Phase::Guess, _) => moves::guess(format!("Käse{}", roll % 4)),
            _ => Move::Next,
        };
        play.in_turn(view.turn)
    }
}

const PHASES: [Phase; 7] =
    [Phase::Lobby, Phase::Discard, Phase::Vote, Phase::Deal, Phase::Decide, Phase::Guess, Phase::Over];

fn number(seat: Seat) -> Unchecked {
    seat.0.into()
}
