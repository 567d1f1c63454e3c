//! Halfword as the room sees it: which move belongs to which phase, and who may make it.

use strum::IntoEnumIterator;

use super::moves::{Ballot, HalfwordControl, HalfwordMove, option};
use super::own_pairs::{self, PAIRS};
use super::{
    Card, EVENING, Halfword, HalfwordPhase, HalfwordSettings, HalfwordSettingsRequest, HalfwordSettingsView,
    HalfwordView, Packs, PairsRead, Restart, Stage, Theme, Voting,
};
use crate::room::{
    Game, ListKind, Lists, Nothing, OwnLists, Player, Progress, Refusal, RoomAccess, Seat, Secrets, Status,
    Table, named, require,
};

const NOT_YOURS: Refusal = Refusal::NotAllowed("That is another player's move.");

impl Game for Halfword {
    type SettingsRequest = HalfwordSettingsRequest;
    type Settings = HalfwordSettings;
    type SettingsView = HalfwordSettingsView;
    type Catalogue = Packs;
    type Advice = Nothing;
    type ListRead = PairsRead;
    type Move = HalfwordMove;
    type Control = HalfwordControl;
    type Phase = HalfwordPhase;
    type View = HalfwordView;
    type Vote = Seat;
    type Card = Card;

    const LIST: Option<ListKind<PairsRead>> = Some(own_pairs::LIST);
    const RUNNING_TOTAL: Option<&'static str> = Some(EVENING);

    fn read_settings(request: &HalfwordSettingsRequest) -> Result<(HalfwordSettings, Lists), Refusal> {
        Ok((HalfwordSettings::check(request)?, request.lists()?))
    }

    fn show_settings(
        HalfwordSettings { rules, .. }: &HalfwordSettings,
        lists: &OwnLists,
        players: usize,
    ) -> HalfwordSettingsView {
        let own_pairs = lists.length(PAIRS).unwrap_or(0);
        let (cast, misfit) = (rules.cast(players).ok(), rules.misfit(players));
        HalfwordSettingsView {
            rules: rules.clone(),
            all_themes: Theme::iter().collect(),
            own_pairs,
            cast,
            misfit,
        }
    }

    fn min_players(settings: &HalfwordSettings) -> usize {
        settings.rules.min_players()
    }

    fn start(settings: &HalfwordSettings, room: &mut RoomAccess<Self>) -> Result<Self, Refusal> {
        Self::deal(settings, room)
    }

    fn play(&mut self, seat: Seat, play: HalfwordMove, room: &mut RoomAccess<Self>) -> Result<(), Refusal> {
        match (self.stage.clone(), play) {
            (Stage::Deal { mut ready }, HalfwordMove::Ready {}) => {
                require(self.is_playing(seat), Refusal::NotAllowed("You are dealt into the next game."))?;
                ready.insert(seat);
                self.stage = Stage::Deal { ready };
                self.open_clues_if_all_ready(room);
                Ok(())
            }
            (_, HalfwordMove::Clue { text: Some(_), skip: Some(_) }) => {
                Err(Refusal::BadRequest("Send `text` or `skip`, and not both.".into()))
            }
            (Stage::Clues, HalfwordMove::Clue { skip: Some(speaker), .. }) => self.skip(seat, speaker, room),
            (Stage::Clues, HalfwordMove::Clue { text, .. }) => self.give_clue(seat, text.as_deref(), room),
            (Stage::Vote { .. }, HalfwordMove::Vote(ballot)) => self.vote(seat, &ballot, room),
            (_, HalfwordMove::Score {}) => self.count_ballots(seat, room),
            (Stage::Decide { actor, decision, options }, HalfwordMove::Vote(Ballot::Target { target })) => {
                require(seat == actor, NOT_YOURS)?;
                option(&options, target).map(|target| self.decide(decision, target, room))
            }
            (Stage::Guess { actor }, HalfwordMove::Guess { word }) => {
                require(seat == actor, NOT_YOURS).and_then(|()| self.guess(seat, &word, room))
            }
            _ => Err(Refusal::WrongPhase),
        }
    }

    fn move_on(&mut self, seat: Seat, room: &mut RoomAccess<Self>) -> Result<(), Refusal> {
        let (as_leader, overdue) = (room.require_leader(seat), room.is_overdue());
        let as_actor = |actor: Seat| require(seat == actor || overdue, NOT_YOURS);
        match self.stage.clone() {
            Stage::Deal { .. } => as_leader.map(|()| self.open_clues(room)),
            Stage::Clues => as_leader.map(|()| self.open_vote(self.playing(), false, room)),
            Stage::Decide { actor, decision, options } => {
                as_actor(actor).map(|()| self.decide_by_lot(decision, &options, room))
            }
            Stage::Verdict => as_leader.map(|()| self.next_guess_or_check(room)),
            Stage::Guess { actor } => as_actor(actor).map(|()| self.next_guess_or_check(room)),
            Stage::Vote { .. } | Stage::Over { .. } => Err(Refusal::WrongPhase),
        }
    }

    fn control(
        game: Option<&mut Self>,
        settings: &mut HalfwordSettings,
        seat: Seat,
        control: HalfwordControl,
        room: &mut RoomAccess<Self>,
    ) -> Result<(), Refusal> {
        match control {
            HalfwordControl::Voting { voting } => {
                settings.rules.voting = named(&voting, "voting")?;
                room.table.require_host(seat)?;
                if let Some(game) = game {
                    game.switch_voting(settings.rules.voting, room);
                }
                Ok(())
            }
            HalfwordControl::AcceptGuess { accept_guess, .. } => {
                let game =
                    game.filter(|it| matches!(it.stage, Stage::Over { .. })).ok_or(Refusal::WrongPhase)?;
                room.table.require_host(seat).and_then(|()| game.accept_guess(accept_guess, room))
            }
        }
    }

    fn end(&mut self, room: &mut RoomAccess<Self>) {
        self.end_without_points(None, room);
    }

    fn go_on_without(&mut self, player: &Player, room: &mut RoomAccess<Self>) {
        self.part_with(player.seat, room);
    }

    fn progress(&self) -> Progress<HalfwordPhase> {
        let winners = if let Stage::Over { paid, .. } = &self.stage { Some(paid.clone()) } else { None };
        Progress { phase: (&self.stage).into(), winners, dealt_in: Some(self.dealt_in) }
    }

    fn status_of(&self, player: &Player, table: &Table) -> Status {
        let (seat, done) = (player.seat, self.is_done(player.seat));
        let awaited = match self.stage {
            Stage::Deal { .. } => self.is_playing(seat) && !done,
            Stage::Vote { .. } if self.rules.voting == Voting::Secret => self.has_vote(seat) && !done,
            Stage::Vote { .. } => table.host() == Some(seat),
            Stage::Decide { actor, .. } | Stage::Guess { actor } => seat == actor,
            Stage::Clues => self.speaker() == Some(seat),
            Stage::Verdict | Stage::Over { .. } => false,
        };
        Status { awaited, done, points: player.total(EVENING) }
    }

    fn view(&self, table: &Table) -> HalfwordView {
        self.show(table)
    }

    fn secrets_of(&self, seat: Seat) -> Secrets<Seat, Card> {
        Secrets { vote: self.vote_of(seat), card: self.card(seat) }
    }

    fn speaks_of(&self, seat: Seat) -> bool {
        self.holder(seat).is_some()
            || matches!(self.stage, Stage::Vote { restart: Some(Restart::Switched(host)), .. } if host == seat)
    }
}

impl Halfword {
    pub(super) fn is_done(&self, seat: Seat) -> bool {
        match &self.stage {
            Stage::Deal { ready } => ready.contains(&seat),
            Stage::Clues => self.spoken.contains(&seat),
            _ => self.vote_of(seat).is_some(),
        }
    }

    fn vote_of(&self, seat: Seat) -> Option<Seat> {
        let Stage::Vote { ballots, .. } = &self.stage else { return None };
        ballots.get(&seat).copied()
    }
}
