//! The length of a game, its timer, and what it leaves out.

use crate::moves;
use std::collections::BTreeSet;
use std::rc::Rc;
use std::time::Duration;

use parlour_rules::{Move, Refusal};
use serde_json::{Value, json};

use crate::moves::Phase;
use crate::party::{PATIENCE, Party, assert_refused, settings};

fn started(players: u32, mut chosen: Value) -> Party {
    chosen["game"] = "scio".into();
    let mut party = Party::seeded(players, chosen, 1);
    party.play(0, Move::Start).unwrap();
    party
}

#[test]
fn a_game_has_its_total_of_rounds_whoever_comes_and_goes() {
    let mut party = started(3, json!({"total_rounds": 8, "rounds": 1}));
    party.join().unwrap();
    party.leave(1);
    assert_eq!((party.scio().rounds, party.scio().last_lap), (8, false));
    assert_eq!(party.remaining_candidates(), [0, 2, 3, 0, 2, 3, 0, 2]);

    let mut party = started(3, json!({"total_rounds": 8}));
    party.play(0, moves::last_lap()).unwrap();
    assert_eq!((party.scio().rounds, party.remaining_candidates()), (3, vec![0, 1, 2]));
}

#[test]
fn the_next_short_game_begins_with_those_who_were_left_out() {
    let mut party = started(5, json!({"total_rounds": 3}));
    for candidates in [[0, 1, 2], [3, 4, 0], [1, 2, 3]] {
        assert_eq!(party.remaining_candidates(), candidates);
        party.next();
        party.play(0, Move::Start).unwrap();
    }
}

#[test]
fn with_a_total_the_candidate_gets_the_mean_of_the_guesses_rounded_half_up() {
    for (chosen, candidates) in [(json!({"total_rounds": 2}), 3), (json!({}), 0)] {
        let mut chosen = chosen;
        chosen["scoring"] = "classic".into();
        let mut party = started(4, chosen);
        party.play(0, moves::discard(4)).unwrap();
        for (seat, order) in [(0, [0, 1, 2, 3]), (1, [0, 1, 2, 3]), (2, [0, 3, 1, 2])] {
            party.rank(seat, order);
        }
        party.play(0, moves::score()).unwrap();
        assert_eq!(party.scores(), [candidates, 4, 1, 0]);
    }
}

#[test]
fn a_timer_takes_the_place_of_the_patience_in_a_vote_alone() {
    let mut party = started(3, json!({"timer": 20}));
    assert_eq!(party.view().patience_ends, party.now.after(PATIENCE));
    party.play(0, moves::discard(4)).unwrap();
    party.rank(0, [0, 1, 2, 3]);
    party.wait(Duration::from_secs(19));
    assert_refused!(party.play(1, moves::score()), Refusal::NotAllowed(_));
    party.wait(Duration::from_secs(1));
    party.play(1, moves::score()).unwrap();
    assert_eq!((party.phase(), party.view().patience_ends), (Phase::Reveal, party.now.after(PATIENCE)));
}

#[test]
fn lengths_and_timers_out_of_range_are_refused() {
    for (field, value) in
        [("total_rounds", 0), ("total_rounds", 101), ("timer", 14), ("timer", 121), ("timer", -1)]
    {
        let refusal = settings(json!({"game": "scio", field: value})).unwrap_err();
        assert!(refusal.code() == "bad_settings" && refusal.to_string().contains(field), "{refusal}");
    }
}

#[test]
fn a_family_gets_no_photo_and_nothing_that_is_not_for_children() {
    for family in [true, false] {
        let mut party = Party::seeded(2, json!({"game": "scio", "family": family, "total_rounds": 60}), 1);
        let food = Rc::make_mut(&mut party.catalogue).pictures.values_mut().last().unwrap();
        food.photos = food.deck.clone();
        food.photos.iter_mut().for_each(|photo| photo.id.push_str(" photo"));
        party.play(0, Move::Start).unwrap();
        let mut dealt = vec![];
        while party.phase() != Phase::Over {
            dealt.push(party.scio().question.id);
            party.play(party.candidate(), moves::swap()).unwrap();
            dealt.extend(party.scio().pictures.into_iter().map(|it| it.id).chain([party.scio().question.id]));
            party.next();
        }
        assert_eq!([" 0", " photo"].map(|end| dealt.iter().any(|id| id.ends_with(end))), [!family; 2]);
    }
}

#[test]
fn seen_questions_come_only_once_those_of_every_category_are_used_up() {
    let seen = ["food 0", "food 1", "food 2", "food 3", "sport 0", "sport 1", "unknown"];
    let mut party = started(2, json!({"seen": seen, "total_rounds": 24}));
    let mut dealt = vec![];
    while party.phase() != Phase::Over {
        dealt.push(party.scio().question.id);
        party.next();
    }
    assert_eq!(BTreeSet::from_iter(&dealt[..18]).len(), 18);
    assert!(dealt[..18].iter().all(|id| !seen.contains(&id.as_str())), "{dealt:?}");
    assert!(dealt[18..].iter().any(|id| seen.contains(&id.as_str())), "{dealt:?}");
}
