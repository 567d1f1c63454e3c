use crate::moves;
use parlour_rules::halfword::{Cause, Decision, Role, Special};
use parlour_rules::{Move, Refusal, Seat};
use serde_json::json;

use crate::moves::Phase;
use crate::party::{Party, assert_refused};

#[test]
fn the_goddess_is_known_and_settles_a_tie_even_when_she_is_out_or_tied() {
    let mut party = Party::with_specials(json!(["goddess"]));
    let (goddess, plain) = (party.holding(Special::Goddess)[0], party.plain());
    assert_eq!(party.game().goddess, Some(Seat(goddess)));
    party.tie(goddess, plain[0]);
    assert_refused!(party.play(plain[0], moves::vote_for(goddess.into())), Refusal::NotAllowed(_));
    party.name(goddess, goddess);
    party.tie(plain[0], plain[1]);
    assert_refused!(party.play(goddess, moves::vote_for(plain[2].into())), Refusal::BadChoice(_));
    party.name(goddess, plain[1]);
    assert_eq!(party.out(), [goddess, plain[1]]);
}

#[test]
fn lovers_know_each_other_and_go_together() {
    let mut party = Party::with_specials(json!(["lovers"]));
    let lovers = party.holding(Special::Lovers);
    assert_eq!(party.card(lovers[0]).partner, Some(Seat(lovers[1])));
    party.vote_out(lovers[1]);
    assert_eq!((party.out(), party.game().out[1].cause), (vec![lovers[1], lovers[0]], Cause::Love));
}

#[test]
fn a_boomerang_hits_a_revenger_who_takes_a_lover_and_so_both() {
    let mut party = Party::with_specials(json!(["boomerang", "revenger", "lovers"]));
    let [boomerang, revenger, lovers] =
        [Special::Boomerang, Special::Revenger, Special::Lovers].map(|it| party.holding(it));
    party.vote_out(boomerang[0]);
    assert_eq!(
        (party.game().decision, party.game().boomerang),
        (Some(Decision::Boomerang), Some(Seat(boomerang[0])))
    );
    party.name(boomerang[0], revenger[0]);
    party.name(revenger[0], lovers[0]);
    assert_eq!((party.phase(), party.out()), (Phase::Verdict, vec![revenger[0], lovers[0], lovers[1]]));

    party.vote_out(boomerang[0]);
    assert_eq!((party.phase(), party.out()[3]), (Phase::Verdict, boomerang[0]), "it works once");
}

#[test]
fn being_named_is_not_the_vote() {
    let party = Party::with_specials(json!(["boomerang", "revenger", "joy_fool"]));
    let [boomerang, revenger, fool] =
        [Special::Boomerang, Special::Revenger, Special::JoyFool].map(|it| party.holding(it)[0]);
    for named in [boomerang, fool] {
        let mut party = party.clone();
        party.vote_out(revenger);
        party.name(revenger, named);
        assert_eq!((party.out(), party.finish([named])), (vec![revenger, named], [0]));
    }
}

#[test]
fn the_joy_fool_gains_four_from_the_first_vote_alone_and_a_goddesss_pick_is_one() {
    let mut party = Party::with_specials(json!(["joy_fool", "goddess"]));
    let [fool, goddess] = [Special::JoyFool, Special::Goddess].map(|it| party.holding(it)[0]);
    let mut late = party.clone();
    party.tie(fool, goddess);
    party.name(goddess, fool);
    assert_eq!(party.scores(), [0; 9], "special points come at the end");
    late.vote_out(goddess);
    late.vote_out(fool);
    assert_eq!((party.finish([fool]), late.finish([fool])), ([4], [0]));
}

#[test]
fn the_first_duelist_out_loses_two_and_the_other_gains_two() {
    let mut party = Party::with_specials(json!(["duelists"]));
    let [one, other] = party.holding(Special::Duelists)[..] else { panic!("two duelists") };
    let mut peaceful = party.clone();
    party.vote_out(other);
    assert_eq!((party.finish([one, other]), peaceful.finish([one, other])), ([8, -2], [6, 6]));
}

#[test]
fn the_ghost_keeps_voting_and_nobody_else_does() {
    let mut party = Party::with_specials(json!(["ghost"]));
    let (ghost, plain) = (party.holding(Special::Ghost)[0], party.plain());
    party.vote_out(ghost);
    party.vote_out(plain[0]);
    party.call_vote();
    party.name(ghost, plain[1]);
    assert_refused!(party.play(plain[0], moves::vote_for(plain[1].into())), Refusal::NotAllowed(_));
    assert_refused!(party.play(plain[1], moves::vote_for(ghost.into())), Refusal::BadChoice(_));
}

#[test]
fn mr_meme_takes_no_seat_and_has_one_player_mime() {
    let mut party = Party::with_specials(json!(["mr_meme"]));
    party.next();
    assert!(
        party.holding(Special::MrMeme).is_empty()
            && party.game().speakers.contains(&party.game().mime.unwrap())
    );
}

#[test]
fn two_mr_whites_guess_in_the_order_they_went() {
    let in_love = |party: &Party| party.who(Role::MrWhite) == party.holding(Special::Lovers);
    let mut party =
        Party::dealt_so(5, json!({"specials": ["lovers"], "undercover": 0, "mr_white": 2}), in_love);
    let whites = party.who(Role::MrWhite);
    party.vote_out(whites[1]);
    party.next();
    party.play(whites[1], Move::Next).unwrap();
    party.play(whites[0], moves::guess(party.card(party.plain()[0]).word.unwrap())).unwrap();
    assert_eq!(party.view().winners, [Seat(whites[0])]);
}
