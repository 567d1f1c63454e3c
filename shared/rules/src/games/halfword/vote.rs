//! The three ways to vote, and ties.

use std::collections::{BTreeMap, BTreeSet};

use super::moves::{Ballot, Hands, option};
use super::{Cause, Decision, Halfword, Restart, Special, Stage, Voting};
use crate::room::{Refusal, RoomAccess, Seat, Table, require};

type Counts = BTreeMap<Seat, usize>;

impl Halfword {
    pub(super) fn open_vote(&mut self, options: Vec<Seat>, runoff: bool, room: &mut RoomAccess<Self>) {
        self.enter(Stage::Vote { options, runoff, ballots: BTreeMap::new(), restart: None }, room);
    }

    pub(super) fn restart_vote(&mut self, why: Restart, room: &mut RoomAccess<Self>) {
        if let Stage::Vote { ballots, restart, .. } = &mut self.stage {
            (*ballots, *restart) = (BTreeMap::new(), Some(why));
            room.begin_turn();
        }
    }

    pub(super) fn voters(&self, table: &Table) -> Vec<Seat> {
        table.seats().filter(|&seat| self.has_vote(seat)).collect()
    }

    pub(super) fn has_vote(&self, seat: Seat) -> bool {
        self.is_playing(seat) || self.holds(seat, Special::Ghost)
    }

    /// With fewer ballots in, the verdict would show whom those few had chosen.
    pub(super) fn most_have_voted(&self, table: &Table) -> bool {
        matches!(&self.stage, Stage::Vote { ballots, .. } if 2 * ballots.len() > self.voters(table).len())
    }

    /// She settles ties even when she is out, for as long as she is in the room.
    pub(super) fn goddess(&self, table: &Table) -> Option<Seat> {
        table.seats().find(|&seat| self.holds(seat, Special::Goddess))
    }

    /// What was cast in the old way is dropped.
    pub(super) fn switch_voting(&mut self, voting: Voting, room: &mut RoomAccess<Self>) {
        let changed = std::mem::replace(&mut self.rules.voting, voting) != voting;
        if changed && let Some(host) = room.table.host() {
            self.restart_vote(Restart::Switched(host), room);
        }
    }

    pub(super) fn vote(
        &mut self,
        seat: Seat,
        ballot: &Ballot,
        room: &mut RoomAccess<Self>,
    ) -> Result<(), Refusal> {
        let voters = self.voters(room.table);
        let Stage::Vote { options, runoff, ballots, .. } = &mut self.stage else {
            return Err(Refusal::WrongPhase);
        };
        // The host enters what the table shows, or anybody if the host has walked away.
        let as_leader = room.require_leader(seat);
        let counts = match (self.rules.voting, ballot) {
            (Voting::Secret, Ballot::Target { target }) => {
                require(voters.contains(&seat), Refusal::NotAllowed("You have no vote in this round."))?;
                let target = option(options, *target)?;
                require(target != seat, Refusal::BadChoice("Nobody votes for themselves."))?;
                ballots.insert(seat, target);
                if ballots.len() < voters.len() {
                    return Ok(());
                }
                count(ballots.values().copied())
            }
            (Voting::Hands, Ballot::Hands { hands }) => {
                as_leader.and_then(|()| count_hands(hands, options, &voters))?
            }
            (Voting::Result, Ballot::Target { target }) => count([as_leader.and(option(options, *target))?]),
            (Voting::Result, Ballot::Tied { tied }) => {
                as_leader?;
                let tied: Vec<_> =
                    tied.iter().map(|&seat| option(options, seat)).collect::<Result<_, _>>()?;
                let tied = count(BTreeSet::from_iter(tied));
                require(tied.len() >= 2, Refusal::BadChoice("A tie is between two seats or more."))?;
                tied
            }
            _ => return Err(Refusal::WrongPhase),
        };
        let runoff = *runoff;
        self.settle(&counts, runoff, room);
        Ok(())
    }

    /// Closes a secret vote before all ballots are in.
    pub(super) fn count_ballots(&mut self, seat: Seat, room: &mut RoomAccess<Self>) -> Result<(), Refusal> {
        let Stage::Vote { runoff, ballots, .. } = &self.stage else { return Err(Refusal::WrongPhase) };
        room.require_leader(seat)?;
        let enough = self.most_have_voted(room.table) || (room.is_overdue() && !ballots.is_empty());
        require(enough, Refusal::NothingToScore("Too few have voted."))?;
        self.settle(&count(ballots.values().copied()), *runoff, room);
        Ok(())
    }

    /// The counts go no further than this: with few voters they would show who voted for whom.
    fn settle(&mut self, counts: &Counts, runoff: bool, room: &mut RoomAccess<Self>) {
        let most = counts.values().max();
        let top: Vec<_> =
            counts.iter().filter(|&(_, count)| Some(count) == most).map(|(&seat, _)| seat).collect();
        match (&top[..], self.goddess(room.table)) {
            (&[only], _) => self.vote_out(only, Cause::Vote, room),
            (_, Some(actor)) => {
                self.enter(Stage::Decide { actor, decision: Decision::Goddess, options: top }, room)
            }
            // The lot does what a Goddess would have done.
            _ if runoff => self.decide_by_lot(Decision::Goddess, &top, room),
            _ => self.open_vote(top, true, room),
        }
    }
}

fn count(targets: impl IntoIterator<Item = Seat>) -> Counts {
    let mut counts = Counts::new();
    targets.into_iter().for_each(|target| *counts.entry(target).or_default() += 1);
    counts
}

fn count_hands(hands: &[Hands], options: &[Seat], voters: &[Seat]) -> Result<Counts, Refusal> {
    const IMPOSSIBLE: Refusal =
        Refusal::BadChoice("These voters cannot have shown so many hands, or none at all.");
    let mut counts = Counts::new();
    for &Hands { seat, count } in hands {
        // Every option has a vote, and not for themselves.
        let hands = usize::try_from(count).ok().filter(|&hands| hands < voters.len()).ok_or(IMPOSSIBLE)?;
        let is_new = counts.insert(option(options, seat)?, hands).is_none();
        require(is_new, Refusal::BadChoice("A seat is counted twice."))?;
    }
    require((1..=voters.len()).contains(&counts.values().sum()), IMPOSSIBLE)?;
    Ok(counts)
}
