//! What a room keeps of its game, so that nothing which happens later changes what was played.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{GameList, Name, Player, Seat, Table, Unchecked};

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Record {
    /// Those who have left and whom the game still speaks of.
    pub(super) departed: Vec<Departed>,
    /// Once the game is over.
    standings: Option<Vec<Standing>>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct Departed {
    pub seat: Seat,
    pub name: Name,
}

/// A player as they were when the game ended.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct Standing {
    pub seat: Seat,
    pub name: Name,
    pub score: i32,
    /// The host has removed them since, and their name is gone.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    #[ts(as = "Option<bool>", optional)]
    pub removed: bool,
}

impl Record {
    pub(super) fn note_leaving(&mut self, player: Player) {
        self.departed.push(Departed { seat: player.seat, name: player.name });
    }

    /// That seat, if its name is kept here.
    pub(super) fn named(&self, choice: Unchecked) -> Option<Seat> {
        let ranked = self.standings.iter().flatten().filter(|it| !it.removed).map(|it| it.seat);
        self.departed.iter().map(|it| it.seat).chain(ranked).find(|seat| Unchecked::from(seat.0) == choice)
    }

    pub(super) fn rename(&mut self, seat: Seat, name: &Name) {
        let departed = self.departed.iter_mut().map(|it| (it.seat, &mut it.name));
        let ranked = self.standings.iter_mut().flatten().map(|it| (it.seat, &mut it.name));
        departed.chain(ranked).filter(|&(other, _)| other == seat).for_each(|(_, old)| old.clone_from(name));
    }

    pub(super) fn forget_name(&mut self, seat: Seat) {
        self.departed.retain(|departed| departed.seat != seat);
        for standing in self.standings.iter_mut().flatten().filter(|standing| standing.seat == seat) {
            (standing.name, standing.removed) = (Name::unknown(), true);
        }
    }

    pub(super) fn amend(&mut self, gains: &BTreeMap<Seat, i32>) {
        for standing in self.standings.iter_mut().flatten() {
            standing.score += gains.get(&standing.seat).unwrap_or(&0);
        }
    }

    /// Fixes the standings of a game that is over, and forgets whatever nothing shows any more.
    pub(super) fn update(&mut self, game: Option<&impl GameList>, table: &Table) {
        self.standings = self.standings(game, table);
        self.departed.retain(|departed| game.is_some_and(|game| game.speaks_of(departed.seat)));
    }

    /// `None` unless the game is over. A room that was stored without standings has those of its players.
    pub(super) fn standings(&self, game: Option<&impl GameList>, table: &Table) -> Option<Vec<Standing>> {
        let game = game.filter(|game| game.is_over())?;
        let standing = |player: &Player| Standing {
            seat: player.seat,
            name: player.name.clone(),
            score: game.status_of(player, table).points,
            removed: false,
        };
        self.standings.clone().or_else(|| Some(table.playing().map(standing).collect()))
    }
}
