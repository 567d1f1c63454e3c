//! Ten thousand games with unruly guests: they come, go, fall silent, repeat themselves, and send
//! what is stale or not theirs to send.

mod guests;
mod last_guest;

use std::collections::BTreeMap;
use std::ops::Range;
use std::time::Duration;

use parlour_rules::{Action, Random, Refusal, Seat, View};
use serde_json::json;

use crate::moves::Phase;
use crate::party::{PATIENCE, Party, key};
use guests::Guests;

const MAX_ATTEMPTS: usize = 250;

#[test]
fn five_thousand_games_of_scio_can_always_be_finished() {
    let seen = simulate(0..5000, |random| {
        let mut settings = json!({"game": "scio", "rounds": 1 + random.below(2)});
        settings["total_rounds"] = json!(random.pick(&[None, None, Some(1), Some(5)]));
        settings["timer"] = json!(random.pick(&[0, 0, 15, 120]));
        (2 + random.below(5), settings)
    });
    seen.met(&["Discard", "Vote", "Reveal", "Over", "nothing_to_score"]);
}

#[test]
fn five_thousand_games_of_halfword_can_always_be_finished() {
    let specials = ["goddess", "lovers", "revenger", "duelists", "ghost", "mr_meme", "boomerang", "joy_fool"];
    let seen = simulate(5000..10_000, |random| {
        let players = 4 + random.below(5);
        let chosen = Vec::from_iter(specials.iter().filter(|_| players > 5 && random.below(4) == 0));
        let voting = random.pick(&["secret", "secret", "hands", "result"]);
        (players, json!({"game": "halfword", "specials": chosen, "voting": voting}))
    });
    seen.met(&["Deal", "Clues", "Vote", "Decide", "Verdict", "Guess", "Over", "finished as the new host"]);
}

/// How often each phase, refusal and rare event came up.
#[derive(Debug, Default)]
struct Seen(BTreeMap<String, usize>);

impl Seen {
    fn note(&mut self, what: &str) {
        *self.0.entry(what.to_owned()).or_default() += 1;
    }

    /// So that a change to the guests cannot leave the simulation idling in the lobby.
    fn met(&self, particular: &[&str]) {
        println!("{self:?}");
        let general =
            ["stale_turn", "wrong_phase", "not_allowed", "bad_choice", "unauthorized", "seat taken"];
        for what in general.iter().chain(particular) {
            assert!(self.0.get(*what) >= Some(&100), "{what}");
        }
    }
}

fn simulate(seeds: Range<u64>, table: impl Fn(&mut Random) -> (u64, serde_json::Value)) -> Seen {
    let mut seen = Seen::default();
    for seed in seeds {
        let mut random = Random::new(seed);
        let (players, settings) = table(&mut random);
        let players = if seed % 100 == 0 { 20 } else { players as u32 };
        let mut party = Party::seeded(players, settings, seed);
        if seed % 4 == 1 {
            party.act(0, Action::Plays(false)).unwrap();
        }
        game(seed, party, Guests::new(players, random), &mut seen);
    }
    seen
}

fn game(seed: u64, mut party: Party, mut guests: Guests, seen: &mut Seen) {
    let mut view = party.view();
    for _ in 0..MAX_ATTEMPTS {
        party.wait(guests.dawdle());
        let (who, action) = guests.next_action(&party, &view);
        let before = party.room.clone();
        if let Err(refusal) = party.act(who, action.clone()) {
            let seat = party.seat_of(who);
            assert!(is_justified(&refusal, seat, &action, &view), "game {seed}: {refusal:?} for {action:?}");
            seen.note(refusal.code());
            continue;
        }
        assert!(!is_stale(&action, &view), "game {seed}: {action:?} was taken in turn {}", view.turn);
        let after = party.view();
        assert!(follows(&view, &after), "game {seed}: {action:?} led from {view:?} to {after:?}");
        assert!(acts_once(&party, who, &action), "game {seed}: {action:?} acted twice");
        if before.me(&key(who)).is_err() && matches!(action, Action::Claim(_)) && party.seat_of(who).is_some()
        {
            seen.note("seat taken");
        }
        view = after;
        seen.note(&format!("{:?}", Phase::of(&view)));

        // The hardest case: all but one fall silent for good, right here.
        if let Some(last) = guests.somebody_seated(&party) {
            let how = last_guest::finish(party.clone(), last);
            seen.note(how.unwrap_or_else(|stuck| panic!("game {seed}: {last} is stuck in {stuck:?}")));
        }
        if Phase::of(&view) == Phase::Over {
            return;
        }
    }
}

/// A move is refused for want of a seat, or as stale, exactly when that is so, and in that order.
fn is_justified(refusal: &Refusal, seat: Option<Seat>, action: &Action, view: &View) -> bool {
    match action {
        Action::Play { .. } | Action::Host(_) | Action::Leave if seat.is_none() => {
            *refusal == Refusal::NoSeat
        }
        _ if is_stale(action, view) => *refusal == Refusal::StaleTurn,
        Action::Play { .. } | Action::Host(_) => !matches!(refusal, Refusal::NoSeat | Refusal::StaleTurn),
        Action::Leave => false,
        _ => true,
    }
}

/// What holds of every step.
fn follows(before: &View, after: &View) -> bool {
    let seats = Vec::from_iter(after.players.iter().map(|player| player.seat));
    let plays = |seat: &Seat| after.players.iter().any(|player| player.seat == *seat && player.plays);
    (after == before || after.version == before.version + 1)
        && after.turn >= before.turn
        && (Phase::of(after) == Phase::of(before) || after.turn > before.turn)
        && seats.is_sorted_by(|one, other| one < other)
        && after.host.map_or(seats.is_empty(), |host| seats.contains(&host))
        && (after.standings == before.standings || after.turn > before.turn)
        && (after.winners == before.winners || after.turn > before.turn)
        && after
            .awaited
            .iter()
            .all(|seat| plays(seat) || (Some(*seat) == after.host && after.games.scio.is_none()))
        && after.games.halfword.iter().all(|game| game.playing.iter().all(plays))
        && after.games.scio.iter().all(|scio| {
            let total = json!(after.settings)["total_rounds"].as_u64().unwrap_or(u64::MAX);
            (plays(&scio.candidate) || !seats.contains(&scio.candidate))
                && (u64::from(scio.round)..=total).contains(&scio.rounds.into())
        })
        && after.claims.iter().all(|claim| seats.contains(&claim.seat))
}

/// A retry is refused, or leaves all as it was but the version.
fn acts_once(party: &Party, who: u32, action: &Action) -> bool {
    let mut again = party.clone();
    again.wait(Duration::from_secs(1));
    let retried: Result<(), Refusal> = again.act(who, action.clone());
    let (once, mut twice) = (party.room.view(PATIENCE), again.view());
    twice.version = once.version;
    let own = |party: &Party| party.room.me(&key(who)).map(|me| (me.seat, me.turn, me.vote, me.card));
    retried.is_err() || (twice == once && own(&again) == own(party))
}

fn is_stale(action: &Action, view: &View) -> bool {
    match action {
        Action::Play { turn, .. } => *turn != i64::from(view.turn),
        Action::Host(parlour_rules::Control::Game(body)) => {
            body.get("turn").is_some_and(|turn| *turn != view.turn)
        }
        _ => false,
    }
}
