//! The view has what a screen needs in order to say what has just happened, and why.

use std::time::Duration;

use parlour_rules::halfword::{Decision, Lot, Restart, Role, Special, Voting, WhyOver};
use parlour_rules::{Action, Move, Refusal, Seat};
use serde_json::json;

use crate::moves::voting_by;
use crate::party::{PATIENCE, Party, assert_refused, settings};

#[test]
fn a_vote_that_starts_again_says_why_and_keeps_the_name() {
    let mut party = Party::dealt(8, json!({}));
    party.call_vote();
    assert_eq!(party.game().restart, None);
    party.act(0, Action::Host(voting_by(Voting::Hands))).unwrap();
    assert_eq!(party.game().restart, Some(Restart::Switched(Seat(0))));
    party.leave(7);
    assert_eq!(party.game().restart, Some(Restart::Left(Seat(7))));
    assert_eq!(json!(party.view().departed), json!([{"seat": 7, "name": "Player 7"}]));
}

#[test]
fn the_patience_starts_when_the_hourglass_ends() {
    let mut party = Party::dealt(6, json!({"hourglass": 60}));
    party.next();
    party.wait(Duration::from_secs(6 * 60) + PATIENCE - Duration::from_millis(1));
    assert_refused!(party.play(1, Move::Next), Refusal::NotAllowed(_));
    party.wait(Duration::from_millis(1));
    assert_eq!(party.view().patience_ends, party.now);
    party.play(1, Move::Next).unwrap();
    assert_eq!(party.view().patience_ends, party.now.after(PATIENCE));
}

#[test]
fn the_lot_of_a_second_tie_is_shown_until_the_next_round() {
    let mut party = Party::with_specials(json!([]));
    let tied = &party.plain()[..2];
    party.tie(tied[0], tied[1]);
    party.tie(tied[0], tied[1]);
    let among = tied.iter().copied().map(Seat).collect();
    assert_eq!(
        party.game().lot,
        Some(Lot { decision: Decision::Goddess, among, fell_on: Seat(party.out()[0]) })
    );
    party.next();
    assert_eq!(party.game().lot, None);
}

#[test]
fn whoever_goes_through_a_special_role_is_shown_with_its_holder() {
    let mut party = Party::with_specials(json!(["goddess", "boomerang", "revenger", "lovers"]));
    let [goddess, boomerang, revenger, lover] =
        [Special::Goddess, Special::Boomerang, Special::Revenger, Special::Lovers]
            .map(|it| party.holding(it)[0]);
    party.vote_out(boomerang);
    party.name(boomerang, revenger);
    party.name(revenger, lover);
    let plain = party.plain();
    party.tie(plain[0], plain[1]);
    party.name(goddess, plain[0]);
    let by = Vec::from_iter(party.game().out.iter().map(|out| out.by.unwrap().0));
    assert_eq!(by, [boomerang, revenger, lover, goddess]);
}

#[test]
fn the_ending_tells_a_special_roles_points_from_the_prize() {
    let mut party = Party::with_specials(json!(["duelists"]));
    let duelists = party.holding(Special::Duelists);
    party.vote_out(duelists[0]);
    let mut ended = party.clone();
    ended.play(0, Move::End).unwrap();
    party.vote_out(party.who(Role::Undercover)[0]);
    party.next();
    let items = |party: &Party| {
        let points = party.game().result.unwrap().points;
        Vec::from_iter(
            duelists.iter().map(|&seat| &points[seat as usize]).map(|it| (it.points, it.special_points)),
        )
    };
    assert_eq!([items(&party), items(&ended)], [[(-2, -2), (8, 2)], [(0, 0), (0, 0)]]);
}

#[test]
fn rules_that_do_not_fit_say_why_and_how_many_they_need() {
    let all = ["goddess", "lovers", "revenger", "duelists", "ghost", "mr_meme", "boomerang", "joy_fool"];
    for (players, mut chosen, misfit) in [
        (8, json!({"specials": all}), json!({"cause": "too_many_specials", "needs": 9})),
        (4, json!({"undercover_side": "table"}), json!({"cause": "nobody_hunted", "needs": 5})),
        (14, json!({"mr_white": 3}), json!({"cause": "too_many_hunted", "needs": 15})),
        (20, json!({"mr_white": 5, "undercover": 4}), json!(null)),
        (1, json!({}), json!(null)),
    ] {
        chosen["game"] = "halfword".into();
        assert_eq!(json!(Party::seeded(players, chosen, 1).view().settings)["misfit"], misfit);
    }
    let nobody = settings(json!({"game": "halfword", "undercover": 0, "mr_white": 0})).unwrap_err();
    assert_eq!((nobody.code(), nobody.cause()), ("bad_settings", Some("nobody_hunted")));
}

#[test]
fn the_rules_say_why_a_game_is_over() {
    let why = |party: &Party| party.game().result.unwrap().why;
    let settings = json!({"specials": ["revenger", "lovers"], "undercover": 1, "mr_white": 0});
    let mut party = Party::dealt_so(5, settings, |party| {
        party.holding(Special::Lovers).contains(&party.who(Role::Undercover)[0])
    });
    let (undercover, revenger) = (party.who(Role::Undercover)[0], party.holding(Special::Revenger)[0]);

    let (mut left, mut ended, mut caught) = (party.clone(), party.clone(), party.clone());
    left.leave(undercover);
    ended.play(0, Move::End).unwrap();
    caught.vote_out(undercover);
    caught.next();
    assert_eq!(
        [&left, &ended, &caught].map(why),
        [WhyOver::LeftInDeal, WhyOver::EndedByHost, WhyOver::HuntedOut]
    );

    party.plain().into_iter().for_each(|seat| party.vote_out(seat));
    party.vote_out(revenger);
    party.name(revenger, undercover);
    party.next();
    assert_eq!((party.game().playing, why(&party)), (vec![], WhyOver::NobodyLeft));
}
