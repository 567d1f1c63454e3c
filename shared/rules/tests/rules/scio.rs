use crate::moves;
use std::collections::BTreeSet;
use std::rc::Rc;

use parlour_rules::Refusal::*;
use parlour_rules::pictures::Category;
use parlour_rules::scio::Bond;
use parlour_rules::{Language, Move, Seat};
use serde_json::json;
use strum::IntoEnumIterator;

use crate::moves::Phase;
use crate::party::{Party, assert_refused, catalogue, key};

#[test]
fn a_game_needs_two_players() {
    assert_refused!(Party::lobby(1).play(0, Move::Start), TooFewPlayers(2));
}

#[test]
fn the_candidate_goes_round_in_seat_order() {
    let mut party = Party::playing(3, 2);
    assert_eq!(party.scio().rounds, 6);
    assert_eq!(party.remaining_candidates(), [0, 1, 2, 0, 1, 2]);
}

#[test]
fn the_last_vote_reveals_and_the_candidate_scores_nothing() {
    let mut party = Party::voting(3);
    party.rank(1, [0, 1, 2, 3]);
    party.rank(0, [0, 1, 2, 3]);
    assert_eq!(party.scio().result, None);
    party.rank(2, [1, 0, 2, 3]);
    assert_eq!((party.phase(), party.scores()), (Phase::Reveal, vec![0, 12, 6]));
}

#[test]
fn a_second_vote_replaces_the_first() {
    let mut party = Party::voting(2);
    party.rank(1, [3, 2, 1, 0]);
    party.rank(1, [0, 1, 2, 3]);
    assert_eq!(json!(party.room.me(&key(1)).unwrap().vote), json!([0, 1, 2, 3]));
    party.rank(0, [0, 1, 2, 3]);
    assert_eq!(party.scores(), [0, 12]);
}

#[test]
fn an_order_is_the_four_remaining_pictures() {
    let mut party = Party::voting(2);
    let bad: [&[i64]; 7] =
        [&[], &[0, 1, 2], &[0, 1, 2, 3, 4], &[0, 1, 2, 2], &[0, 1, 2, 4], &[0, 1, 2, -1], &[0, 1, 2, 259]];
    for order in bad {
        assert_refused!(party.play(1, moves::ranking(order.to_vec())), BadChoice(_));
    }
}

#[test]
fn scoring_early_needs_the_candidates_ranking_and_pays_only_those_who_voted() {
    let mut party = Party::voting(3);
    party.rank(1, [0, 1, 2, 3]);
    assert_refused!(party.play(0, moves::score()), NothingToScore(_));
    party.rank(0, [0, 1, 2, 3]);
    assert_refused!(party.play(1, moves::score()), NotAllowed(_));
    party.play(0, moves::score()).unwrap();
    assert_eq!(party.scores(), [0, 12, 0]);
}

#[test]
fn next_before_the_reveal_drops_the_round_and_spends_the_turn() {
    let mut party = Party::voting(3);
    party.rank(0, [0, 1, 2, 3]);
    party.rank(1, [0, 1, 2, 3]);
    party.next();
    assert_eq!((party.candidate(), party.scio().round, party.scores()), (1, 2, vec![0, 0, 0]));
}

#[test]
fn the_candidate_leads_their_own_round() {
    let mut party = Party::playing(3, 1);
    party.next();
    party.play_round();
    assert_refused!(party.play(2, Move::Next), NotAllowed(_));
    party.play(1, Move::Next).unwrap();
}

#[test]
fn the_candidate_may_swap_the_question_once_and_keeps_the_pictures() {
    let mut party = Party::playing(2, 1);
    let before = party.scio();
    assert_refused!(party.play(1, moves::swap()), NotAllowed(_));
    party.play(0, moves::swap()).unwrap();
    let after = party.scio();
    assert_ne!(after.question.text, before.question.text);
    assert_eq!((after.pictures, before.can_swap, after.can_swap), (before.pictures, true, false));
    assert_refused!(party.play(0, moves::swap()), NotAllowed(_));
}

#[test]
fn the_host_ends_the_game_at_once_with_the_scores_as_they_stood() {
    let mut party = Party::playing(3, 2);
    party.play_round();
    party.next();
    party.play(0, Move::End).unwrap();
    assert_eq!((party.phase(), party.scores()), (Phase::Over, vec![0, 12, 12]));
    assert_eq!(party.view().winners, [Seat(1), Seat(2)], "a tie is shared");
    assert_refused!(party.play(0, Move::End), WrongPhase);
}

#[test]
fn the_host_ends_the_game_after_this_lap_and_the_rematch_is_full_length() {
    let mut party = Party::playing(2, 3);
    party.next();
    party.next();
    party.play(0, moves::last_lap()).unwrap();
    assert_eq!((party.scio().rounds, party.remaining_candidates()), (4, vec![0, 1]));
    party.next();
    party.play(0, Move::Start).unwrap();
    assert_eq!(party.scio().rounds, 6);
}

#[test]
fn the_last_screen_tells_who_knows_whom() {
    let mut party = Party::playing(3, 2);
    party.play_round();
    party.next();
    party.next();
    party.next();
    party.play(0, moves::discard(4)).unwrap();
    party.rank(0, [0, 1, 2, 3]);
    party.rank(2, [1, 0, 2, 3]);
    party.play(0, moves::score()).unwrap();
    party.leave(1);
    party.play(0, Move::End).unwrap();
    assert_eq!(party.scio().bonds, [Bond { guesser: Seat(2), candidate: Seat(0), points: 18, guesses: 2 }]);
}

#[test]
fn a_rematch_keeps_seats_and_settings_and_starts_from_no_points() {
    let mut party = Party::playing(2, 1);
    let settings = party.view().settings;
    party.play_round();
    party.remaining_candidates();
    party.next();
    let lobby = party.view();
    assert_eq!((Phase::of(&lobby), lobby.settings, lobby.games.scio), (Phase::Lobby, settings, None));
    party.play(0, Move::Start).unwrap();
    assert_eq!((party.seats(), party.scores()), (vec![0, 1], vec![0, 0]));
}

#[test]
fn nothing_returns_until_its_pool_is_used_up_rematches_included() {
    for seed in 0..50 {
        let mut party = Party::seeded(2, json!({"game": "scio", "rounds": 1, "categories": ["food"]}), seed);
        party.catalogue = catalogue(7, 33).into();
        let (mut questions, mut pictures) = (vec![], vec![]);
        for _rematch in 0..10 {
            party.play(0, Move::Start).unwrap();
            while party.phase() != Phase::Over {
                let scio = party.scio();
                let hand: BTreeSet<_> = scio.pictures.iter().map(|picture| &picture.id).collect();
                assert_eq!((scio.question.category, hand.len()), (Some(Category::Food), 5));
                questions.push(scio.question.text[&Language::En].clone());
                pictures.extend(scio.pictures.into_iter().map(|picture| picture.id));
                party.next();
            }
            party.next();
        }
        assert_eq!(BTreeSet::from_iter(&questions[..7]).len(), 7);
        assert_eq!(BTreeSet::from_iter(&questions[7..14]).len(), 7);
        assert_eq!(BTreeSet::from_iter(&pictures[..33]).len(), 33);
    }
}

#[test]
fn six_rounds_visit_all_six_categories() {
    let mut party = Party::playing(3, 2);
    let mut visited = BTreeSet::new();
    while party.phase() != Phase::Over {
        visited.insert(party.scio().question.category);
        party.next();
    }
    assert_eq!(visited, Category::iter().map(Some).collect());
}

#[test]
fn a_change_to_the_catalogue_does_not_disturb_a_round() {
    let mut party = Party::playing(2, 1);
    let dealt = party.scio();
    party.catalogue = catalogue(0, 0).into();
    party.play_round();
    assert_eq!((party.scio().question, party.scio().pictures), (dealt.question, dealt.pictures));
}

#[test]
fn a_category_without_questions_is_left_out_and_never_ends_a_game() {
    let mut party = Party::seeded(2, json!({"game": "scio", "categories": ["food", "home"]}), 1);
    let empty = |party: &mut Party, category| {
        Rc::make_mut(&mut party.catalogue).scio.get_mut(&category).unwrap().clear()
    };
    empty(&mut party, Category::Food);
    party.play(0, Move::Start).unwrap();
    party.next();
    assert_eq!(party.scio().question.category, Some(Category::Home));

    empty(&mut party, Category::Home);
    assert_eq!(party.remaining_candidates(), [1, 0, 1]);
    party.next();
    assert_refused!(party.play(0, Move::Start), Unplayable { cause: "no_questions", .. });
}

#[test]
fn the_table_waits_for_the_candidate_to_discard_and_then_for_all_who_have_not_voted() {
    assert_eq!((Party::lobby(3).awaited(), Party::lobby(0).view().min_players), (vec![], 2));
    assert_eq!(Party::playing(3, 1).awaited(), [0]);
    let mut party = Party::voting(3);
    party.rank(1, [0, 1, 2, 3]);
    assert_eq!(party.awaited(), [0, 2]);
    [0, 2].into_iter().for_each(|seat| party.rank(seat, [0, 1, 2, 3]));
    assert_eq!(party.awaited(), [0; 0]);
}
