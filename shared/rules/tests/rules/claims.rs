use std::time::Duration;

use parlour_rules::ClaimStep::{self, Approve, Host, Refuse, Take};
use parlour_rules::{Action, Control, Refusal, Seat};

use crate::party::{PATIENCE, Party, assert_refused, key};

const GRACE: Duration = Duration::from_secs(20);
const BLINK: Duration = Duration::from_millis(1);
/// Keys without a seat.
const NEW_PHONE: u32 = 50;
const STRANGER: u32 = 60;

impl Party {
    fn claim(&mut self, who: u32, step: ClaimStep) -> Result<(), Refusal> {
        self.act(who, Action::Claim(step))
    }

    fn judges(&self) -> Vec<Vec<u32>> {
        self.view().claims.iter().map(|claim| claim.judges.iter().map(|seat| seat.0).collect()).collect()
    }
}

#[test]
fn a_new_phone_gets_the_seat_with_its_vote_twenty_seconds_after_the_host_approves() {
    let mut party = Party::voting(3);
    party.rank(1, [3, 2, 1, 0]);
    party.act(0, Action::Host(Control::Lock(true))).unwrap();
    let (vote, turn) = (party.room.me(&key(1)).unwrap().vote, party.view().turn);

    party.claim(NEW_PHONE, ClaimStep::Seat(1)).unwrap();
    party.wait(10 * PATIENCE);
    assert_refused!(party.claim(NEW_PHONE, Take(1)), Refusal::NotAllowed(_));
    party.claim(0, Approve(1)).unwrap();
    party.wait(GRACE - BLINK);
    assert_refused!(party.claim(NEW_PHONE, Take(1)), Refusal::NotAllowed(_));
    party.wait(BLINK);
    assert_refused!(party.claim(STRANGER, Take(1)), Refusal::NotAllowed(_));
    party.claim(NEW_PHONE, Take(1)).unwrap();

    let me = party.room.me(&key(NEW_PHONE)).unwrap();
    assert_eq!((me.seat, me.vote, me.turn, me.claimed), (Seat(1), vote, turn, 1));
    assert_refused!(party.room.me(&key(1)), Refusal::NoSeat);
    assert_eq!(party.view().claims, []);
}

#[test]
fn the_host_approves_a_claim_and_for_the_hosts_seat_any_other_player() {
    let mut party = Party::lobby(4);
    party.claim(NEW_PHONE, ClaimStep::Seat(1)).unwrap();
    party.claim(STRANGER, ClaimStep::Seat(0)).unwrap();
    assert_eq!(party.judges(), [vec![0], vec![1, 2, 3]]);
    for (who, number) in [(1, 1), (2, 1), (0, 2)] {
        assert_refused!(party.claim(who, Approve(number)), Refusal::NotAllowed(_));
    }
    assert_refused!(party.claim(NEW_PHONE, Approve(1)), Refusal::NoSeat);
    party.claim(3, Approve(2)).unwrap();
}

#[test]
fn the_seats_own_phone_its_judge_and_the_claimant_can_end_a_claim_and_nobody_else() {
    for who in [1, 0, NEW_PHONE] {
        let mut party = Party::lobby(3);
        party.claim(NEW_PHONE, ClaimStep::Seat(1)).unwrap();
        party.claim(0, Approve(1)).unwrap();
        party.wait(GRACE);
        assert_refused!(party.claim(2, Refuse(1)), Refusal::NotAllowed(_));
        assert_refused!(party.claim(STRANGER, Refuse(1)), Refusal::NoSeat);
        party.claim(who, Refuse(1)).unwrap();
        assert_refused!(party.claim(NEW_PHONE, Take(1)), Refusal::ClaimOver);
    }
}

#[test]
fn a_stranger_cannot_slip_into_a_claim_or_its_approval() {
    let mut party = Party::lobby(3);
    party.claim(NEW_PHONE, ClaimStep::Seat(1)).unwrap();
    assert_refused!(party.claim(STRANGER, ClaimStep::Seat(1)), Refusal::ClaimOpen);
    party.claim(NEW_PHONE, Refuse(1)).unwrap();
    party.claim(STRANGER, ClaimStep::Seat(1)).unwrap();
    assert_refused!(party.claim(0, Approve(1)), Refusal::ClaimOver);
}

#[test]
fn repeating_a_step_changes_nothing_and_does_not_put_the_time_back() {
    let mut party = Party::lobby(3);
    for (who, step) in [(NEW_PHONE, ClaimStep::Seat(1)), (0, Approve(1)), (2, Host), (1, Approve(2))] {
        party.claim(who, step).unwrap();
        let once = party.room.clone();
        party.wait(BLINK);
        party.claim(who, step).unwrap();
        assert_eq!(party.room, once);
    }
}

#[test]
fn strangers_can_open_three_claims_and_after_one_ends_none_in_a_locked_room_for_a_minute() {
    let mut party = Party::lobby(5);
    party.act(0, Action::Host(Control::Lock(true))).unwrap();
    (1..=3).for_each(|seat| party.claim(STRANGER + seat, ClaimStep::Seat(seat.into())).unwrap());
    assert_refused!(party.claim(STRANGER, ClaimStep::Seat(4)), Refusal::ClaimOpen);
    party.claim(0, Refuse(1)).unwrap();
    party.wait(Duration::from_secs(60) - BLINK);
    assert_refused!(party.claim(STRANGER, ClaimStep::Seat(4)), Refusal::RoomLocked);
    party.wait(BLINK);
    party.claim(STRANGER, ClaimStep::Seat(4)).unwrap();
}

#[test]
fn a_player_becomes_host_twenty_seconds_after_another_approves_unless_the_host_refuses() {
    let mut party = Party::voting(3);
    assert_refused!(party.claim(0, Host), Refusal::NotAllowed(_));
    party.claim(2, Host).unwrap();
    assert_eq!(party.judges(), [[1]]);
    party.claim(1, Approve(1)).unwrap();
    party.wait(GRACE - BLINK);
    assert_refused!(party.claim(2, Take(1)), Refusal::NotAllowed(_));

    let mut refused = party.clone();
    refused.claim(0, Refuse(1)).unwrap();
    for party in [&mut party, &mut refused] {
        party.wait(BLINK);
        _ = party.claim(2, Take(1));
    }
    assert_eq!([party.view().host, refused.view().host], [Some(Seat(2)), Some(Seat(0))]);
    assert_eq!(party.seats(), [0, 1, 2]);
}

#[test]
fn with_nobody_to_approve_the_hosts_role_falls_due_after_the_patience() {
    let mut party = Party::voting(2);
    party.claim(1, Host).unwrap();
    party.wait(PATIENCE + GRACE - BLINK);
    assert_refused!(party.claim(1, Take(1)), Refusal::NotAllowed(_));
    party.wait(BLINK);
    party.claim(1, Take(1)).unwrap();
    assert_eq!(party.view().host, Some(Seat(1)));
}

#[test]
fn a_claim_ends_when_it_has_lost_its_point() {
    let endings = [
        (NEW_PHONE, ClaimStep::Seat(1), 1, Action::Leave),
        (NEW_PHONE, ClaimStep::Seat(1), NEW_PHONE, Action::Join { name: "New".into() }),
        (2, Host, 2, Action::Leave),
        (2, Host, 0, Action::Leave),
        (2, Host, 0, Action::Host(Control::HandOver(1))),
    ];
    for (claimant, step, who, action) in endings {
        let mut party = Party::lobby(3);
        party.claim(claimant, step).unwrap();
        party.act(who, action).unwrap();
        assert_eq!(party.view().claims, [], "{step:?}");
    }
}

#[test]
fn a_claim_that_has_been_due_for_the_patience_gives_way_to_a_new_one() {
    for (first, second, step) in [(NEW_PHONE, STRANGER, ClaimStep::Seat(1)), (1, 2, Host)] {
        let mut party = Party::lobby(4);
        party.claim(first, step).unwrap();
        party.claim(party.judges()[0][0], Approve(1)).unwrap();
        party.wait(GRACE + PATIENCE - BLINK);
        assert_refused!(party.claim(second, step), Refusal::ClaimOpen);
        party.wait(BLINK);
        assert_eq!(party.view().claims[0].lapses, Some(party.now));
        party.claim(second, step).unwrap();
        assert_refused!(party.claim(first, Take(1)), Refusal::ClaimOver);
    }
}

#[test]
fn once_a_claim_has_waited_for_the_patience_any_other_player_may_approve_it() {
    let mut party = Party::lobby(3);
    party.claim(NEW_PHONE, ClaimStep::Seat(1)).unwrap();
    party.wait(PATIENCE - BLINK);
    assert_refused!(party.claim(2, Approve(1)), Refusal::NotAllowed(_));
    party.wait(BLINK);
    assert_eq!(party.view().claims[0].all_judge_from, party.now);
    assert_refused!(party.claim(1, Approve(1)), Refusal::NotAllowed(_));
    party.claim(2, Approve(1)).unwrap();
    party.wait(GRACE);
    party.claim(NEW_PHONE, Take(1)).unwrap();
}

/// A stranger has the host's seat, and its owner has asked for it back.
fn usurped(players: u32) -> Party {
    let mut party = Party::lobby(players);
    party.claim(STRANGER, ClaimStep::Seat(0)).unwrap();
    party.claim(1, Approve(1)).unwrap();
    party.wait(GRACE);
    party.claim(STRANGER, Take(1)).unwrap();
    party.claim(NEW_PHONE, ClaimStep::Seat(0)).unwrap();
    party
}

#[test]
fn a_seat_that_was_taken_by_a_claim_goes_back_whatever_its_holder_says_if_two_others_agree() {
    let mut party = usurped(4);
    for (who, step) in [(1, Approve(2)), (STRANGER, Refuse(2)), (1, Approve(2))] {
        party.claim(who, step).unwrap();
    }
    party.wait(GRACE);
    assert_refused!(party.claim(NEW_PHONE, Take(2)), Refusal::NotAllowed(_));
    party.claim(3, Approve(2)).unwrap();
    party.claim(STRANGER, Refuse(2)).unwrap();
    party.wait(GRACE);
    party.claim(NEW_PHONE, Take(2)).unwrap();
    assert_eq!((party.seat_of(NEW_PHONE), party.seat_of(STRANGER)), (Some(Seat(0)), None));
}

#[test]
fn without_two_others_to_ask_or_once_one_of_them_refuses_the_holder_keeps_the_seat() {
    let (mut pair, mut four) = (usurped(2), usurped(4));
    pair.claim(STRANGER, Refuse(2)).unwrap();
    four.claim(STRANGER, Refuse(2)).unwrap();
    four.claim(2, Refuse(2)).unwrap();
    assert_eq!([pair.view().claims, four.view().claims], [[], []]);
}

#[test]
fn in_a_locked_room_a_first_withdrawal_costs_nothing_and_a_second_a_minute() {
    let mut party = Party::lobby(3);
    party.act(0, Action::Host(Control::Lock(true))).unwrap();
    for number in [1, 2] {
        party.claim(STRANGER + number as u32, ClaimStep::Seat(number)).unwrap();
        party.claim(STRANGER + number as u32, Refuse(number)).unwrap();
    }
    assert_refused!(party.claim(STRANGER, ClaimStep::Seat(1)), Refusal::RoomLocked);
}

#[test]
fn a_lapsed_claim_cannot_be_taken_and_asking_again_starts_afresh() {
    for (claimant, asking) in [(NEW_PHONE, ClaimStep::Seat(1)), (1, Host)] {
        let mut party = Party::lobby(3);
        party.claim(claimant, asking).unwrap();
        party.claim(if asking == Host { 2 } else { 0 }, Approve(1)).unwrap();
        party.wait(GRACE + PATIENCE - BLINK);
        party.clone().claim(claimant, Take(1)).unwrap();
        party.wait(BLINK);
        assert_refused!(party.claim(claimant, Take(1)), Refusal::ClaimOver);
        party.claim(claimant, asking).unwrap();
        assert_eq!(
            Vec::from_iter(party.view().claims.iter().map(|it| (it.number, it.approved))),
            [(2, false)]
        );
        assert_refused!(party.claim(claimant, Take(2)), Refusal::NotAllowed(_));
    }
}
