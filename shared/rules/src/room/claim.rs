//! Getting a seat back without its token, and taking over from a host who has walked away.
//!
//! Both go the same way. One asks, everybody sees it, another approves, and whoever stands to lose
//! has a grace in which to refuse. The rules have no timer, so the claimant then takes it.

use std::collections::BTreeSet;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Clock, Key, Refusal, Seat, Table, Time, Unchecked, require};

const GRACE: Duration = Duration::from_secs(20);
/// However short the patience is set, a claimant's page has this long to take what is due.
const TO_TAKE: Duration = Duration::from_secs(2);
/// Claims pass the lock, so without this a stranger could pester a locked room without a break.
const QUIET: Duration = Duration::from_secs(60);
const MAX_SEAT_CLAIMS: usize = 3;
/// So many players overrule somebody who got their seat by a claim and will not give it back.
const TO_OVERRULE: usize = 2;

/// A step of a claim. Those after the first name the claim by its number, so that an answer never
/// reaches another claim than the one that was on the screen.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ClaimStep {
    /// A token without a seat asks for this one.
    Seat(Unchecked),
    /// A player asks for the host's role.
    Host,
    Approve(Unchecked),
    /// Also how a claimant withdraws.
    Refuse(Unchecked),
    Take(Unchecked),
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Claims {
    open: Vec<Claim>,
    /// How many there have ever been.
    made: u32,
    quiet_until: Option<Time>,
    /// A claimant may have tapped the wrong name, so only a second withdrawal before this starts the quiet.
    #[serde(default)]
    withdrawn_until: Option<Time>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
struct Claim {
    number: u32,
    key: Key,
    /// The claimant's own seat, if it is the host's role that they want.
    by: Option<Seat>,
    /// The seat that is claimed, or the host's.
    seat: Seat,
    approved: bool,
    due: Option<Time>,
    #[serde(default)]
    asked: Time,
    #[serde(default)]
    approvers: BTreeSet<Seat>,
    #[serde(default)]
    disputed: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct ClaimView {
    pub number: u32,
    /// The seat that is claimed, or the host's.
    pub seat: Seat,
    /// Who wants to be host. `None` if it is the seat itself that is claimed.
    pub by: Option<Seat>,
    /// These may approve it. They and `seat` may refuse it.
    pub judges: Vec<Seat>,
    /// From when every player but `seat` and `by` is a judge too.
    pub all_judge_from: Time,
    pub approved: bool,
    pub approvers: Vec<Seat>,
    /// The seat's holder got it by a claim and has refused this one, which now needs two approvers.
    pub disputed: bool,
    /// From when it can be taken.
    pub due: Option<Time>,
    /// From when it counts as abandoned: screens drop it, and it cannot be taken.
    pub lapses: Option<Time>,
}

impl Claims {
    pub(super) fn step(
        &mut self,
        key: &Key,
        step: ClaimStep,
        table: &mut Table,
        clock: Clock,
    ) -> Result<(), Refusal> {
        match step {
            ClaimStep::Seat(seat) => self.ask_for_seat(key, table.chosen(seat)?, table, clock),
            ClaimStep::Host => self.ask_for_role(key, table, clock),
            ClaimStep::Approve(number) => self.numbered(number)?.approve(table.seat_of(key)?, table, clock),
            ClaimStep::Refuse(number) => self.refuse(key, number, table, clock),
            ClaimStep::Take(number) => self.numbered(number)?.take(key, table, clock.now),
        }
    }

    /// Drops those that have been taken, or have lost their point because somebody came or went.
    pub(super) fn keep_open_ones(&mut self, table: &Table) {
        self.open.retain(|claim| {
            let holds_on = match claim.by {
                Some(_) => table.host == Some(claim.seat),
                None => table.seats().any(|seat| seat == claim.seat),
            };
            holds_on && table.seat_of(&claim.key).ok() == claim.by
        });
    }

    pub(super) fn number_of(&self, key: &Key) -> Option<u32> {
        self.open.iter().find(|claim| claim.key == *key).map(|claim| claim.number)
    }

    pub(super) fn view(&self, table: &Table, patience: Duration) -> Vec<ClaimView> {
        let view = |claim @ &Claim { number, seat, by, approved, disputed, due, .. }: &Claim| ClaimView {
            number,
            seat,
            by,
            judges: claim.onlookers(table).filter(|&judge| claim.is_first_judge(judge, table)).collect(),
            all_judge_from: claim.asked.after(patience),
            approved,
            approvers: claim.approvers.iter().copied().collect(),
            disputed,
            due,
            lapses: claim.lapses(patience),
        };
        self.open.iter().map(view).collect()
    }

    fn ask_for_seat(&mut self, key: &Key, seat: Seat, table: &Table, clock: Clock) -> Result<(), Refusal> {
        require(table.seat_of(key).is_err(), Refusal::NotAllowed("This token has a seat already."))?;
        if self.open.iter().any(|claim| claim.key == *key && claim.seat == seat) {
            return Ok(());
        }
        require(!table.locked || Some(clock.now) >= self.quiet_until, Refusal::RoomLocked)?;
        let rivals: Vec<_> = self.open.iter().filter(|claim| claim.by.is_none()).collect();
        let is_free = rivals.iter().all(|claim| claim.seat != seat && claim.key != *key);
        require(is_free && rivals.len() < MAX_SEAT_CLAIMS, Refusal::ClaimOpen)?;
        self.add(key, None, seat, clock.now, None);
        Ok(())
    }

    /// There may be nobody left to approve, so silence for as long as the patience counts as a yes.
    fn ask_for_role(&mut self, key: &Key, table: &Table, clock: Clock) -> Result<(), Refusal> {
        let by = table.seat_of(key)?;
        let host = table.host.filter(|&host| host != by).ok_or(Refusal::NotAllowed("You are the host."))?;
        if self.number_of(key).is_none() {
            require(self.open.iter().all(|claim| claim.by.is_none()), Refusal::ClaimOpen)?;
            self.add(key, Some(by), host, clock.now, Some(clock.now.after(clock.patience + GRACE)));
        }
        Ok(())
    }

    /// Before any action, so that nothing can be done with a claim that the screens no longer show.
    pub(super) fn drop_lapsed(&mut self, clock: Clock) {
        self.open.retain(|claim| claim.lapses(clock.patience).is_none_or(|lapses| clock.now < lapses));
    }

    fn add(&mut self, key: &Key, by: Option<Seat>, seat: Seat, asked: Time, due: Option<Time>) {
        self.made += 1;
        let (number, key, approvers) = (self.made, key.clone(), BTreeSet::new());
        self.open.push(Claim {
            number,
            key,
            by,
            seat,
            approved: false,
            due,
            asked,
            approvers,
            disputed: false,
        });
    }

    fn refuse(&mut self, key: &Key, number: Unchecked, table: &Table, clock: Clock) -> Result<(), Refusal> {
        let claim = self.numbered(number)?;
        let is_withdrawn = claim.key == *key;
        if !is_withdrawn {
            let seat = table.seat_of(key)?;
            require(seat == claim.seat || claim.is_judged_by(seat, table, clock), NOT_YOURS)?;
            if seat == claim.seat && claim.can_overrule_holder(table) {
                claim.dispute();
                return Ok(());
            }
        }
        if claim.by.is_none() {
            let until = Some(clock.now.after(QUIET));
            if is_withdrawn && Some(clock.now) >= self.withdrawn_until {
                self.withdrawn_until = until;
            } else {
                self.quiet_until = until;
            }
        }
        self.open.retain(|other| Unchecked::from(other.number) != number);
        Ok(())
    }

    fn numbered(&mut self, number: Unchecked) -> Result<&mut Claim, Refusal> {
        self.open.iter_mut().find(|claim| Unchecked::from(claim.number) == number).ok_or(Refusal::ClaimOver)
    }
}

const NOT_YOURS: Refusal = Refusal::NotAllowed("This claim is not yours to answer.");

impl Claim {
    /// The players who neither make the claim nor stand to lose by it.
    fn onlookers(&self, table: &Table) -> impl Iterator<Item = Seat> {
        table.seats().filter(|&seat| seat != self.seat && Some(seat) != self.by)
    }

    /// The host judges, unless it is the host who stands to lose or the claim is disputed.
    fn is_first_judge(&self, onlooker: Seat, table: &Table) -> bool {
        self.disputed || [Some(onlooker), Some(self.seat)].contains(&table.host)
    }

    /// The host may be gone, so after the patience any onlooker judges.
    fn is_judged_by(&self, seat: Seat, table: &Table, clock: Clock) -> bool {
        self.onlookers(table).any(|onlooker| onlooker == seat)
            && (self.is_first_judge(seat, table) || clock.now >= self.asked.after(clock.patience))
    }

    fn lapses(&self, patience: Duration) -> Option<Time> {
        self.due.map(|due| due.after(patience.max(TO_TAKE)))
    }

    /// One wrong approval must not give a stranger a seat for good.
    fn can_overrule_holder(&self, table: &Table) -> bool {
        self.by.is_none() && table.was_claimed(self.seat) && self.onlookers(table).count() >= TO_OVERRULE
    }

    fn dispute(&mut self) {
        self.disputed = true;
        if self.approvers.len() < TO_OVERRULE {
            (self.approved, self.due) = (false, None);
        }
    }

    fn approve(&mut self, judge: Seat, table: &Table, clock: Clock) -> Result<(), Refusal> {
        require(self.is_judged_by(judge, table, clock), NOT_YOURS)?;
        self.approvers.insert(judge);
        if !self.disputed || self.approvers.len() >= TO_OVERRULE {
            self.approved = true;
            self.due = self.due.into_iter().chain([clock.now.after(GRACE)]).min();
        }
        Ok(())
    }

    fn take(&self, key: &Key, table: &mut Table, now: Time) -> Result<(), Refusal> {
        require(self.key == *key, Refusal::NotAllowed("This claim is somebody else's."))?;
        require(self.due.is_some_and(|due| now >= due), Refusal::NotAllowed("This claim is not due yet."))?;
        match self.by {
            Some(seat) => table.host = Some(seat),
            None => table.give_seat(self.seat, key),
        }
        Ok(())
    }
}
