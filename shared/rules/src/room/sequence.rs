//! Telling a late copy of a request from a new choice.
//!
//! A request can stall, be repeated, be replaced by another choice, and then arrive after all. So a
//! client may number its requests, and the room remembers the last number that each token has used.

use serde::{Deserialize, Serialize};

use super::{Action, Clock, GameList, Key, MAX_PLAYERS, Refusal, Room, Unchecked, Verb};

/// Some more than there are seats, since a late copy of `join` must not seat somebody who has left.
const REMEMBERED: usize = MAX_PLAYERS + 5;

/// The token that acted last comes first.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Sequences(Vec<(Key, Last)>);

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
struct Last {
    /// A turn, and the number of the last vote in it. A client may count afresh in each turn.
    vote: Option<(Unchecked, u64)>,
    other: Option<u64>,
}

impl Sequences {
    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    fn of(&self, key: &Key) -> Last {
        self.0.iter().find(|(other, _)| other == key).map(|&(_, last)| last).unwrap_or_default()
    }

    fn note(&mut self, key: &Key, last: Last) {
        self.0.retain(|(other, _)| other != key);
        self.0.insert(0, (key.clone(), last));
        self.0.truncate(REMEMBERED);
    }
}

impl<G: GameList> Room<G> {
    /// As [`Room::apply`], but an action whose `sequence` shows it to be a late copy changes nothing.
    pub fn apply_in_order(
        &self,
        key: &Key,
        action: &Action<G>,
        sequence: Option<u64>,
        clock: Clock,
        catalogue: &G::Catalogue,
    ) -> Result<Self, Refusal> {
        let Some(sequence) = sequence else { return self.apply(key, action, clock, catalogue) };
        let mut last = self.sequences.of(key);
        let is_late = match *action {
            Action::Play { turn, .. } if action.verb() == Some(Verb::Vote) => {
                let before = last.vote.replace((turn, sequence));
                turn == Unchecked::from(self.table.turn) && before > last.vote
            }
            // Not even a repeat is made again: somebody else may have undone it meanwhile.
            _ => last.other.replace(sequence) >= Some(sequence),
        };
        if is_late {
            return Ok(self.clone());
        }
        let mut next = self.apply(key, action, clock, catalogue)?;
        next.sequences.note(key, last);
        next.version = self.version + 1;
        Ok(next)
    }
}
