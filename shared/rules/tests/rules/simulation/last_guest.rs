//! One player finishes a game alone, with the moves that their phone offers them.

use crate::moves;
use parlour_rules::halfword::Voting;
use parlour_rules::{Action, ClaimStep, Move, Refusal, View};

use crate::moves::{Phase, show_of_hands};
use crate::party::{PATIENCE, Party};

/// More than twenty players' two laps take.
const MAX_TURNS: usize = 150;

/// Says how it ended, or gives the view in which it could not.
pub(super) fn finish(mut party: Party, who: u32) -> Result<&'static str, Box<View>> {
    for _ in 0..MAX_TURNS {
        party.wait(PATIENCE);
        let view = party.view();
        let moved = match (Phase::of(&view), &view.games.halfword) {
            (Phase::Lobby | Phase::Over, _) => return Ok("finished by play"),
            (Phase::Vote, Some(_)) => vote(&mut party, who, &view),
            _ => party.play(who, Move::Next),
        };
        match moved {
            Ok(()) => {}
            // Only the silent have a ballot, and none of them cast it.
            Err(Refusal::NothingToScore(_)) if end_as_host(&mut party, who, &view).is_ok() => {
                return Ok("finished as the new host");
            }
            Err(_) => break,
        }
    }
    Err(party.view().into())
}

fn vote(party: &mut Party, who: u32, view: &View) -> Result<(), Refusal> {
    let (game, seat) = (view.games.halfword.as_ref().unwrap(), party.seat_of(who).unwrap());
    let target = game.options.iter().find(|&&option| option != seat).unwrap().0.into();
    match game.voting {
        Voting::Result => party.play(who, moves::vote_for(target)),
        Voting::Hands => party.play(who, show_of_hands(&[(target, 1)])),
        Voting::Secret => {
            if game.voters.contains(&seat) {
                party.play(who, moves::vote_for(target))?;
            }
            if party.view().turn == view.turn { party.play(who, moves::score()) } else { Ok(()) }
        }
    }
}

fn end_as_host(party: &mut Party, who: u32, view: &View) -> Result<(), Refusal> {
    if view.host != party.seat_of(who) {
        let now = party.now;
        let shown = view.claims.iter().filter(|claim| claim.lapses.is_none_or(|lapses| now < lapses));
        for rival in shown.filter(|claim| claim.by.is_some()) {
            party.act(who, Action::Claim(ClaimStep::Refuse(rival.number.into())))?;
        }
        party.act(who, Action::Claim(ClaimStep::Host))?;
        party.wait(2 * PATIENCE);
        let number = party.view().claims.last().unwrap().number;
        party.act(who, Action::Claim(ClaimStep::Take(number.into())))?;
    }
    party.play(who, Move::End)
}
