//! What each action does to a room, and which of them are passed on to its game.

use super::{Control, GameList, Move, NewSettings, OwnLists, Refusal, RoomAccess, Seat, Unchecked, require};

/// A room while an action is applied to it, taken apart so that the game can borrow the rest.
pub(super) struct Applying<'a, G: GameList> {
    pub(super) settings: &'a mut G::Settings,
    pub(super) set_aside: &'a mut Vec<G::Settings>,
    pub(super) game: &'a mut Option<G>,
    pub(super) lists: &'a mut OwnLists,
    pub(super) room: RoomAccess<'a, G>,
}

impl<G: GameList> Applying<'_, G> {
    pub(super) fn part_with(&mut self, seat: Seat) {
        let Some(player) = self.room.table.vacate(seat) else { return };
        match self.game {
            Some(_) if self.room.table.players.is_empty() => self.return_to_lobby(),
            Some(game) if !game.is_over() && !player.sits_out => game.go_on_without(&player, &mut self.room),
            _ => {}
        }
        self.room.record.note_leaving(player);
    }

    pub(super) fn set_playing(&mut self, seat: Seat, plays: bool) -> Result<(), Refusal> {
        require(self.game.is_none(), Refusal::WrongPhase).map(|()| self.room.table.set_playing(seat, plays))
    }

    pub(super) fn note_look(&mut self, seat: Seat) -> Result<(), Refusal> {
        require(self.game.is_some(), Refusal::WrongPhase).map(|()| self.room.table.note_look(seat))
    }

    pub(super) fn control(&mut self, seat: Seat, control: &Control<G>) -> Result<(), Refusal> {
        let table = &mut *self.room.table;
        let as_host = table.require_host(seat);
        match control {
            Control::Remove(whom) => as_host.and(table.chosen(*whom)).map(|whom| self.remove(whom)),
            Control::Rename { seat, name } => as_host.and_then(|()| self.rename_as_host(*seat, name)),
            Control::Lock(locked) => as_host.map(|()| table.locked = *locked),
            Control::HandOver(whom) => as_host.and(table.chosen(*whom)).map(|whom| table.host = Some(whom)),
            Control::Configure(_) if self.game.is_some() => Err(Refusal::WrongPhase),
            Control::Configure(new) => as_host.and_then(|()| self.configure(new)),
            Control::Game(own) => {
                own.get("turn")
                    .and_then(|turn| turn.as_i64())
                    .map_or(Ok(()), |turn| table.require_turn(turn))?;
                G::control(self.game.as_mut(), self.settings, seat, own.clone(), &mut self.room)
            }
        }
    }

    pub(super) fn play(&mut self, seat: Seat, turn: Unchecked, play: &Move) -> Result<(), Refusal> {
        let room = &mut self.room;
        room.table.require_turn(turn)?;
        let is_over = self.game.as_ref().is_some_and(G::is_over);
        match (&mut *self.game, play) {
            (None, Move::Start) => {
                room.require_leader(seat)?;
                G::start(self.settings, room).map(|game| *self.game = Some(game))
            }
            (_, Move::Next) if is_over => room.require_leader(seat).map(|()| self.return_to_lobby()),
            _ if is_over => Err(Refusal::WrongPhase),
            (Some(game), Move::Game(call)) => game.play(seat, call.clone(), room),
            (Some(game), Move::Next) => game.move_on(seat, room),
            (Some(game), Move::End) => room.table.require_host(seat).map(|()| game.end(room)),
            _ => Err(Refusal::WrongPhase),
        }
    }

    /// The name may be why they are removed, so no screen keeps it.
    fn remove(&mut self, seat: Seat) {
        self.part_with(seat);
        self.room.record.forget_name(seat);
    }

    /// Unlike a player's own renaming this reaches a finished game's standings, and those who have left.
    fn rename_as_host(&mut self, choice: Unchecked, typed: &str) -> Result<(), Refusal> {
        let seat = self.room.record.named(choice).map_or_else(|| self.room.table.chosen(choice), Ok)?;
        let name = self.room.table.rename(seat, typed)?;
        self.room.record.rename(seat, &name);
        Ok(())
    }

    fn configure(&mut self, new: &NewSettings<G>) -> Result<(), Refusal> {
        self.lists.replace(&new.lists)?;
        self.set_aside.push(std::mem::replace(self.settings, new.settings.clone()));
        self.set_aside.retain(|old| G::name_of(old) != G::name_of(&new.settings));
        Ok(())
    }

    fn return_to_lobby(&mut self) {
        *self.game = None;
        self.room.table.forget_looks();
        self.room.begin_turn();
    }
}
