//! A room, and the one way to change it.

use serde::{Deserialize, Serialize};

use crate::claim::Claims;
use crate::dealer::Dealer;
use crate::game::{Game, Scene};
use crate::halfword::Voting;
use crate::refusal::require;
use crate::table::Table;
use crate::{Action, Choice, Code, Context, Control, Key, Move, Phase, Refusal, Seat, Settings, Time};

/// Everything about a room, secrets included. It is serialised for the store and never for a client.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Room {
    pub(crate) code: Code,
    pub(crate) version: u32,
    pub(crate) settings: Settings,
    pub(crate) table: Table,
    #[serde(default)]
    pub(crate) claims: Claims,
    dealer: Dealer,
    /// `None` in the lobby.
    pub(crate) game: Option<Game>,
}

impl Room {
    /// An empty room. `seed` decides all that it will deal, so it must be random and stay secret.
    pub fn new(code: Code, settings: Settings, seed: u64, now: Time) -> Self {
        let (table, dealer) = (Table::new(now), Dealer::new(seed));
        Self { code, version: 0, settings, table, claims: Claims::default(), dealer, game: None }
    }

    pub fn code(&self) -> &Code {
        &self.code
    }

    /// Rises with every change.
    pub fn version(&self) -> u32 {
        self.version
    }

    pub fn phase(&self) -> Phase {
        self.game.as_ref().map_or(Phase::Lobby, Game::phase)
    }

    /// The room after the player with `key` has acted, or why they may not.
    ///
    /// A vote raises the version even if it repeats the one before: otherwise the version would
    /// tell everybody whether a player had changed their mind.
    pub fn apply(&self, key: &Key, action: &Action, context: &Context) -> Result<Self, Refusal> {
        let seat = self.table.seat_of(key);
        let mut room = self.clone();
        match action {
            Action::Join { .. } if seat.is_ok() => return Ok(room),
            Action::Join { name } => room.join(key, name, context)?,
            Action::Leave => room.part_with(seat?, context),
            Action::Host(control) => room.control(seat?, control, context)?,
            Action::Claim(step) => room.claims.step(key, *step, &mut room.table, context)?,
            Action::Play { turn, play } => room.play(seat?, *turn, play, context)?,
        }
        room.claims.keep_open_ones(&room.table);
        if matches!(action, Action::Claim(_)) && room == *self {
            // Anybody may claim, and repeating one must not cost a write or wake the screens.
            return Ok(room);
        }
        room.version += 1;
        Ok(room)
    }

    fn join(&mut self, key: &Key, name: &str, context: &Context) -> Result<(), Refusal> {
        let seat = self.table.sit(key, name, context.now)?;
        if let Some(game) = &mut self.game {
            game.welcome(seat);
        }
        Ok(())
    }

    fn part_with(&mut self, seat: Seat, context: &Context) {
        self.table.vacate(seat);
        let mut scene = Scene { table: &mut self.table, dealer: &mut self.dealer, context };
        match &mut self.game {
            Some(_) if scene.table.players.is_empty() => self.return_to_lobby(context),
            Some(game) => game.go_on_without(seat, &mut scene),
            None => {}
        }
    }

    fn control(&mut self, seat: Seat, control: &Control, context: &Context) -> Result<(), Refusal> {
        let fits = match control {
            Control::Configure(_) => self.game.is_none(),
            Control::Voting(_) => matches!(self.settings, Settings::Halfword(_)),
            _ => true,
        };
        require(fits, Refusal::WrongPhase)?;
        self.table.require_host(seat)?;
        match control {
            Control::Remove(choice) => self.part_with(self.table.chosen(*choice)?, context),
            Control::Lock(locked) => self.table.locked = *locked,
            Control::HandOver(choice) => self.table.host = Some(self.table.chosen(*choice)?),
            Control::Configure(settings) => self.settings.replace(settings.clone()),
            Control::Voting(voting) => self.switch_voting(*voting, context),
        }
        Ok(())
    }

    fn play(&mut self, seat: Seat, turn: Choice, play: &Move, context: &Context) -> Result<(), Refusal> {
        require(turn == Choice::from(self.table.turn), Refusal::StaleTurn)?;
        let mut scene = Scene { table: &mut self.table, dealer: &mut self.dealer, context };
        match (&mut self.game, play) {
            (None, Move::Start) => {
                scene.table.require_leader(seat, context)?;
                self.game = Some(Game::start(&self.settings, &mut scene)?);
            }
            (Some(game), Move::Next) if game.phase() == Phase::Over => {
                scene.table.require_leader(seat, context)?;
                self.return_to_lobby(context);
            }
            (Some(game), _) if game.phase() != Phase::Over => game.play(seat, play, &mut scene)?,
            _ => return Err(Refusal::WrongPhase),
        }
        Ok(())
    }

    fn switch_voting(&mut self, voting: Voting, context: &Context) {
        if let Settings::Halfword(settings) = &mut self.settings {
            settings.rules.voting = voting;
        }
        if let Some(Game::Halfword(game)) = &mut self.game {
            game.switch_voting(
                voting,
                &mut Scene { table: &mut self.table, dealer: &mut self.dealer, context },
            );
        }
    }

    fn return_to_lobby(&mut self, context: &Context) {
        self.game = None;
        self.table.begin_turn(context.now);
    }
}
