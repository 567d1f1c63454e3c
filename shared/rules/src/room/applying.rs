//! What each action does to a room, and which of them are passed on to its game.

use super::{
    Control, GameList, Key, Move, NewSettings, Record, Refusal, RoomAccess, Seat, Unchecked, require,
};

/// A room while an action is applied to it, taken apart so that the game can borrow the rest.
pub(super) struct Applying<'a, G: GameList> {
    pub(super) settings: &'a mut G::Settings,
    pub(super) set_aside: &'a mut Vec<G::Settings>,
    pub(super) game: &'a mut Option<G>,
    pub(super) record: &'a mut Record,
    pub(super) room: RoomAccess<'a, G>,
}

impl<G: GameList> Applying<'_, G> {
    pub(super) fn join(&mut self, key: &Key, name: &str) -> Result<(), Refusal> {
        let seat = self.room.table.sit(key, name, self.room.clock.now)?;
        if let Some(game) = self.game.as_mut().filter(|game| !game.is_over()) {
            game.welcome(seat);
        }
        Ok(())
    }

    pub(super) fn part_with(&mut self, seat: Seat) {
        let Some(player) = self.room.table.vacate(seat) else { return };
        match self.game {
            Some(_) if self.room.table.players.is_empty() => self.return_to_lobby(),
            Some(game) if !game.is_over() && !player.sits_out => game.go_on_without(&player, &mut self.room),
            _ => {}
        }
        self.record.note_leaving(player);
    }

    pub(super) fn set_playing(&mut self, seat: Seat, plays: bool) -> Result<(), Refusal> {
        require(self.game.is_none(), Refusal::WrongPhase).map(|()| self.room.table.set_playing(seat, plays))
    }

    pub(super) fn note_look(&mut self, seat: Seat) -> Result<(), Refusal> {
        require(self.game.is_some(), Refusal::WrongPhase).map(|()| self.room.table.note_look(seat))
    }

    pub(super) fn control(&mut self, seat: Seat, control: &Control<G>) -> Result<(), Refusal> {
        let fits = match control {
            Control::Configure(_) => self.game.is_none(),
            Control::Game(own) => G::kind_of_control(own) == G::kind_of_settings(self.settings),
            _ => true,
        };
        require(fits, Refusal::WrongPhase)?;
        let table = &mut *self.room.table;
        table.require_host(seat)?;
        match control {
            Control::Remove(choice) => self.remove(self.room.table.chosen(*choice)?),
            Control::Rename { seat, name } => self.rename_as_host(*seat, name)?,
            Control::Lock(locked) => table.locked = *locked,
            Control::HandOver(choice) => table.host = Some(table.chosen(*choice)?),
            Control::Configure(new) => self.configure(new),
            Control::Game(own) => G::control(own, self.settings, self.game.as_mut(), &mut self.room),
        }
        Ok(())
    }

    pub(super) fn play(&mut self, seat: Seat, turn: Unchecked, play: &Move<G::Move>) -> Result<(), Refusal> {
        let room = &mut self.room;
        require(turn == Unchecked::from(room.table.turn), Refusal::StaleTurn)?;
        let is_over = self.game.as_ref().is_some_and(G::is_over);
        match (&mut *self.game, play) {
            (None, Move::Start) => {
                room.require_leader(seat)?;
                G::start(self.settings, room).map(|game| *self.game = Some(game))
            }
            (_, Move::Next) if is_over => room.require_leader(seat).map(|()| self.return_to_lobby()),
            (Some(game), Move::Game(own)) if is_over => {
                game.amend(seat, own, room).map(|gains| self.record.amend(&gains))
            }
            _ if is_over => Err(Refusal::WrongPhase),
            (Some(game), Move::Game(own)) => game.play(seat, own, room),
            (Some(game), Move::Score) => game.close_vote(seat, room),
            (Some(game), Move::Next) => game.move_on(seat, room),
            (Some(game), Move::End) => room.table.require_host(seat).map(|()| game.end(room)),
            _ => Err(Refusal::WrongPhase),
        }
    }

    /// The name may be why they are removed, so no screen keeps it.
    fn remove(&mut self, seat: Seat) {
        self.part_with(seat);
        self.record.forget_name(seat);
    }

    /// Unlike a player's own renaming this reaches a finished game's standings, and those who have left.
    fn rename_as_host(&mut self, choice: Unchecked, typed: &str) -> Result<(), Refusal> {
        let seat = self.record.named(choice).map_or_else(|| self.room.table.chosen(choice), Ok)?;
        let name = self.room.table.rename(seat, typed)?;
        self.record.rename(seat, &name);
        Ok(())
    }

    fn configure(&mut self, new: &NewSettings<G>) {
        let kind = G::kind_of_settings(&new.settings);
        self.room.lists.replace(&new.lists);
        self.set_aside.push(std::mem::replace(self.settings, new.settings.clone()));
        for old in self.set_aside.extract_if(.., |old| G::kind_of_settings(old) == kind) {
            G::carry_over(&old, self.settings);
        }
    }

    fn return_to_lobby(&mut self) {
        *self.game = None;
        self.room.table.forget_looks();
        self.room.begin_turn();
    }
}
