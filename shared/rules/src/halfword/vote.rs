//! The three ways to vote, and ties.

use std::collections::BTreeMap;

use super::play::option;
use super::{Cause, Decision, Halfword, Special, Stage, Voting};
use crate::game::Scene;
use crate::refusal::require;
use crate::table::Table;
use crate::{Choice, Move, Refusal, Seat};

type Counts = BTreeMap<Seat, usize>;

impl Halfword {
    pub(super) fn open_vote(&mut self, options: Vec<Seat>, runoff: bool, scene: &mut Scene) {
        self.enter(Stage::Vote { options, runoff, ballots: BTreeMap::new() }, scene);
    }

    pub(super) fn voters(&self, table: &Table) -> Vec<Seat> {
        table.seats().filter(|&seat| self.is_playing(seat) || self.holds(seat, Special::Ghost)).collect()
    }

    /// She settles ties even when she is out, for as long as she is in the room.
    pub(super) fn goddess(&self, table: &Table) -> Option<Seat> {
        table.seats().find(|&seat| self.holds(seat, Special::Goddess))
    }

    /// What was cast in the old way is dropped.
    pub(crate) fn switch_voting(&mut self, voting: Voting, scene: &mut Scene) {
        let changed = std::mem::replace(&mut self.rules.voting, voting) != voting;
        if changed && let Stage::Vote { options, runoff, .. } = self.stage.clone() {
            self.open_vote(options, runoff, scene);
        }
    }

    pub(super) fn vote(&mut self, seat: Seat, play: &Move, scene: &mut Scene) -> Result<(), Refusal> {
        let voters = self.voters(scene.table);
        let Stage::Vote { options, runoff, ballots } = &mut self.stage else {
            return Err(Refusal::WrongPhase);
        };
        // The host enters what the table shows, or anybody if the host has walked away.
        let as_leader = scene.table.require_leader(seat, scene.context);
        let counts = match (self.rules.voting, play) {
            (Voting::Secret, Move::Target(target)) => {
                require(voters.contains(&seat), Refusal::NotAllowed("You have no vote in this round."))?;
                let target = option(options, *target)?;
                require(target != seat, Refusal::BadChoice("Nobody votes for themselves."))?;
                ballots.insert(seat, target);
                if ballots.len() < voters.len() {
                    return Ok(());
                }
                count(ballots.values().copied())
            }
            (_, Move::Score) => {
                as_leader?;
                let enough = if scene.table.is_overdue(scene.context) { 1 } else { voters.len() / 2 + 1 };
                require(ballots.len() >= enough, Refusal::NothingToScore("Too few have voted."))?;
                count(ballots.values().copied())
            }
            (Voting::Hands, Move::Hands(hands)) => {
                as_leader.and_then(|()| count_hands(hands, options, &voters))?
            }
            (Voting::Result, Move::Target(target)) => count([as_leader.and(option(options, *target))?]),
            (Voting::Result, Move::Tied(tied)) => {
                as_leader?;
                let tied: Counts = tied
                    .iter()
                    .map(|&seat| Ok((option(options, seat)?, 1)))
                    .collect::<Result<_, Refusal>>()?;
                require(tied.len() >= 2, Refusal::BadChoice("A tie is between two seats or more."))?;
                tied
            }
            (_, Move::Rank(_)) => return Err(Refusal::Missing("target")),
            _ => return Err(Refusal::WrongPhase),
        };
        let runoff = *runoff;
        self.close_vote(&counts, runoff, scene);
        Ok(())
    }

    /// The counts go no further than this: with few voters they would show who voted for whom.
    fn close_vote(&mut self, counts: &Counts, runoff: bool, scene: &mut Scene) {
        let most = counts.values().max();
        let top: Vec<_> =
            counts.iter().filter(|&(_, count)| Some(count) == most).map(|(&seat, _)| seat).collect();
        match (&top[..], self.goddess(scene.table)) {
            (&[only], _) => self.vote_out(only, Cause::Vote, scene),
            (_, Some(actor)) => {
                self.enter(Stage::Decide { actor, decision: Decision::Goddess, options: top }, scene)
            }
            // The lot does what a Goddess would have done.
            _ if runoff => self.decide_by_lot(Decision::Goddess, &top, scene),
            _ => self.open_vote(top, true, scene),
        }
    }
}

fn count(targets: impl IntoIterator<Item = Seat>) -> Counts {
    let mut counts = Counts::new();
    targets.into_iter().for_each(|target| *counts.entry(target).or_default() += 1);
    counts
}

fn count_hands(hands: &[(Choice, Choice)], options: &[Seat], voters: &[Seat]) -> Result<Counts, Refusal> {
    const IMPOSSIBLE: Refusal =
        Refusal::BadChoice("These voters cannot have shown so many hands, or none at all.");
    let mut counts = Counts::new();
    for &(seat, hands) in hands {
        // Every option has a vote, and not for themselves.
        let hands = usize::try_from(hands).ok().filter(|&hands| hands < voters.len()).ok_or(IMPOSSIBLE)?;
        require(
            counts.insert(option(options, seat)?, hands).is_none(),
            Refusal::BadChoice("A seat is counted twice."),
        )?;
    }
    require((1..=voters.len()).contains(&counts.values().sum()), IMPOSSIBLE)?;
    Ok(counts)
}
