use crate::moves;
use std::collections::BTreeSet;

use parlour_rules::Refusal::*;
use parlour_rules::halfword::{Cause, Role, Voting, Winner};
use parlour_rules::{Action, Control, Move, Seat};
use serde_json::json;

use crate::moves::{Phase, show_of_hands, voting_by};
use crate::party::{PATIENCE, Party, assert_refused, key, settings};

/// Players, undercover and Mr. Whites, and how many lost seats make a step.
#[rustfmt::skip]
const TABLES: [(u32, usize, usize, usize); 17] = [
    (4, 1, 0, 1), (5, 1, 1, 1), (6, 1, 1, 1), (7, 2, 1, 1), (8, 2, 1, 1), (9, 3, 1, 1), (10, 3, 1, 2), (11, 3, 2, 2), (12, 3, 2, 2),
    (13, 3, 2, 2), (14, 4, 2, 2), (15, 4, 2, 2), (16, 4, 2, 3), (17, 5, 3, 3), (18, 5, 3, 3), (19, 5, 3, 3), (20, 5, 3, 3),
];
const SHARES: [i32; 6] = [6, 6, 5, 5, 4, 4];
const STAKES: [i32; 6] = [9, 10, 11, 11, 11, 11];

#[test]
fn roles_and_points_are_right_at_every_table_size_for_every_loss() {
    for (players, undercover, whites, step) in TABLES {
        let mut party = Party::dealt(players, json!({}));
        let [civilians, spies, mr_whites] =
            [Role::Civilian, Role::Undercover, Role::MrWhite].map(|role| party.who(role));
        assert_eq!((spies.len(), mr_whites.len()), (undercover, whites));
        let hunted = [spies, mr_whites.clone()].concat();
        let paying = |paid: &[u32], points| {
            Vec::from_iter((0..players).map(|seat| if paid.contains(&seat) { points } else { 0 }))
        };

        for lost in 0..civilians.len() - 1 {
            let mut won = party.clone();
            hunted.iter().for_each(|&seat| won.vote_out_with_patience(seat));
            won.run_out();
            assert_eq!(
                won.scores(),
                paying(&civilians[lost..], SHARES[lost / step]),
                "{players} players, {lost} lost"
            );

            if let Some(&white) = mr_whites.first() {
                let mut guessed = party.clone();
                guessed.vote_out_with_patience(white);
                guessed.next();
                guessed.play(white, moves::guess(guessed.card(civilians[0]).word.unwrap())).unwrap();
                assert_eq!(
                    (guessed.scores(), guessed.view().winners),
                    (paying(&[white], STAKES[lost / step]), vec![Seat(white)])
                );
            }
            party.vote_out_with_patience(civilians[lost]);
        }
        party.run_out();
        assert_eq!(
            party.scores(),
            paying(&hunted, STAKES[(civilians.len() - 1) / step]),
            "{players} players"
        );
    }
}

impl Party {
    /// Forfeits any guess on the way.
    fn vote_out_with_patience(&mut self, target: u32) {
        while self.phase() != Phase::Vote {
            self.wait(PATIENCE);
            self.next();
        }
        self.vote_out(target);
    }

    fn run_out(&mut self) {
        while self.phase() != Phase::Over {
            self.wait(PATIENCE);
            self.next();
        }
    }
}

#[test]
fn counts_must_fit_the_table() {
    let start = |players, mut chosen: serde_json::Value| {
        chosen["game"] = "halfword".into();
        Party::seeded(players, chosen, 1).play(0, Move::Start)
    };
    assert_refused!(start(2, json!({})), TooFewPlayers(3));
    for (players, chosen, cause) in [
        (6, json!({"undercover": 2}), "too_many_hunted"),
        (4, json!({"undercover_side": "table"}), "nobody_hunted"),
        (4, json!({"specials": ["lovers"]}), "too_many_specials"),
        (5, json!({"specials": ["lovers", "duelists", "ghost", "goddess"]}), "too_many_specials"),
    ] {
        let refusal = start(players, chosen).unwrap_err();
        assert_eq!((refusal.code(), refusal.cause()), ("bad_settings", Some(cause)));
    }
    start(5, json!({"specials": ["lovers", "duelists", "ghost", "mr_meme"]})).unwrap();
    for (undercover, mr_white, cause) in
        [(0, 0, Some("nobody_hunted")), (5, 5, Some("too_many_hunted")), (-1, 1, None)]
    {
        let refusal = settings(json!({"game": "halfword", "undercover": undercover, "mr_white": mr_white}))
            .unwrap_err();
        assert_eq!((refusal.code(), refusal.cause()), ("bad_settings", cause));
    }
}

#[test]
fn the_undercover_can_play_for_the_table() {
    let mut party = Party::dealt(5, json!({"undercover_side": "table"}));
    let (white, spy) = (party.who(Role::MrWhite)[0], party.who(Role::Undercover)[0]);
    party.vote_out(white);
    party.run_out();
    assert_eq!((party.game().result.unwrap().winner, party.scores()[spy as usize]), (Some(Winner::Table), 6));
}

#[test]
fn the_clues_begin_when_all_are_ready_and_go_round_from_a_drawn_speaker() {
    let mut party = Party::dealt(5, json!({}));
    party.join().unwrap();
    assert_refused!(party.play(5, moves::ready()), NotAllowed(_));
    assert_eq!(party.room.me(&key(5)).unwrap().card, None);
    (0..5).for_each(|seat| party.play(seat, moves::ready()).unwrap());
    let speakers = party.game().speakers;
    assert_eq!(speakers, Vec::from_iter((0..5).map(|place| Seat((speakers[0].0 + place) % 5))));
}

#[test]
fn a_tie_goes_to_a_runoff_and_a_second_one_to_the_lot() {
    let mut party = Party::dealt(6, json!({}));
    party.tie(1, 4);
    assert_eq!(
        (party.game().options, party.game().voters.len(), party.game().runoff),
        (vec![Seat(1), Seat(4)], 6, true)
    );
    assert_refused!(party.play(0, moves::vote_for(2)), BadChoice(_));
    assert_refused!(party.play(1, moves::vote_for(1)), BadChoice(_));
    assert_refused!(party.play(0, Move::Next), WrongPhase);
    party.tie(1, 4);
    assert!(party.game().out[0].cause == Cause::Lot && [1, 4].contains(&party.out()[0]));
}

#[test]
fn a_vote_can_be_closed_once_most_have_voted() {
    let mut party = Party::dealt(6, json!({}));
    party.call_vote();
    (1..4).for_each(|seat| party.name(seat, 5));
    assert_refused!(party.play(0, moves::score()), NothingToScore(_));
    party.name(4, 5);
    party.play(0, moves::score()).unwrap();
    assert_eq!(party.out(), [5]);
}

#[test]
fn the_host_switches_the_way_to_vote_in_mid_vote_and_enters_hands_or_the_result() {
    let mut party = Party::dealt(6, json!({}));
    party.call_vote();
    party.name(1, 2);
    party.act(0, Action::Host(voting_by(Voting::Hands))).unwrap();
    assert!(!party.view().players[1].done);
    assert_refused!(party.play(1, show_of_hands(&[(2, 3)])), NotAllowed(_));
    for impossible in
        [vec![], vec![(2, 6)], vec![(2, 4), (3, 3)], vec![(2, 1), (2, 1)], vec![(9, 1)], vec![(2, -1)]]
    {
        assert_refused!(party.play(0, show_of_hands(&impossible)), BadChoice(_));
    }
    party.play(0, show_of_hands(&[(1, 2), (2, 2), (3, 2), (4, 0)])).unwrap();
    assert_eq!(party.game().options, [1, 2, 3].map(Seat));

    party.act(0, Action::Host(voting_by(Voting::Result))).unwrap();
    let mut tied = party.clone();
    tied.play(0, moves::tie_between(vec![1, 2])).unwrap();
    party.name(0, 3);
    assert_eq!((tied.game().out[0].cause, party.out()), (Cause::Lot, vec![3]));
}

#[test]
fn mr_white_guesses_before_the_check_and_only_he_may_give_up_early() {
    let mut party = Party::dealt_so(5, json!({"undercover": 0}), |party| party.who(Role::MrWhite) == [3]);
    party.vote_out(3);
    party.next();
    assert_refused!(party.play(0, Move::Next), NotAllowed(_));
    assert_refused!(party.play(0, moves::guess("x".into())), NotAllowed(_));
    assert_refused!(party.play(3, moves::guess(" ".into())), BadChoice(_));
    party.play(3, moves::guess("Brot".into())).unwrap();
    let result = party.game().result.unwrap();
    assert_eq!((result.winner, result.points[3].guess.as_deref()), (Some(Winner::Table), Some("Brot")));
}

#[test]
fn totals_run_over_the_evening_and_an_ended_game_pays_nothing() {
    let mut party = Party::dealt(4, json!({}));
    party.finish([]);
    let totals = party.scores();
    party.next();
    party.play(0, Move::Start).unwrap();
    party.play(0, Move::End).unwrap();
    assert_eq!((party.scores(), party.view().winners, totals.iter().sum()), (totals.clone(), vec![], 18));

    party.next();
    for (game, scores) in [("scio", vec![0; 4]), ("halfword", totals)] {
        party.act(0, Action::Host(Control::Configure(settings(json!({"game": game})).unwrap()))).unwrap();
        assert_eq!(party.scores(), scores);
    }
}

#[test]
fn no_pair_returns_until_the_pack_is_used_up_and_either_word_can_be_the_civilians() {
    let mut party = Party::dealt(4, json!({}));
    let mut words = vec![];
    for _game in 0..24 {
        party.play(0, Move::End).unwrap();
        words.push(party.game().result.unwrap().civilian_word);
        party.next();
        party.play(0, Move::Start).unwrap();
    }
    assert!(
        words
            .chunks(4)
            .all(|pass| BTreeSet::from_iter(pass.iter().map(|word| word.chars().last())).len() == 4)
    );
    assert_eq!(BTreeSet::from_iter(words.iter().map(|word| word.chars().next())).len(), 2);
}

#[test]
fn a_civilians_card_and_an_undercovers_differ_in_the_word_and_seat_alone() {
    let party = Party::dealt(7, json!({}));
    let [mut civilian, mut spy] = [Role::Civilian, Role::Undercover]
        .map(|role| json!(party.room.me(&key(party.who(role)[0])).unwrap()));
    assert_ne!(civilian["card"]["word"].take(), spy["card"]["word"].take());
    assert_ne!(civilian["seat"].take(), spy["seat"].take());
    assert_eq!(civilian, spy);
}

#[test]
fn views_of_different_deals_are_the_same_until_somebody_is_out() {
    let views = (0..30).map(|seed| {
        let mut party =
            Party::seeded(9, json!({"game": "halfword", "specials": ["lovers", "boomerang", "ghost"]}), seed);
        party.play(0, Move::Start).unwrap();
        let dealt = party.view();
        party.tie(2, 3);
        json!([dealt, party.view()]).to_string()
    });
    assert_eq!(BTreeSet::from_iter(views).len(), 1);
}

#[test]
fn the_table_waits_for_readers_voters_the_host_who_counts_hands_and_the_guesser() {
    let mut party = Party::dealt_so(5, json!({}), |party| party.who(Role::MrWhite) == [2]);
    party.join().unwrap();
    party.play(1, moves::ready()).unwrap();
    assert_eq!(party.awaited(), [0, 2, 3, 4]);
    party.next();
    assert_eq!(party.awaited(), [party.view().games.halfword.unwrap().speaker.unwrap().0]);
    party.next();
    party.name(3, 2);
    assert_eq!(party.awaited(), [0, 1, 2, 4]);
    party.act(0, Action::Host(voting_by(Voting::Result))).unwrap();
    assert_eq!(party.awaited(), [0]);
    party.name(0, 2);
    party.next();
    assert_eq!(party.awaited(), [2]);
}

#[test]
fn the_fewest_players_follow_from_the_roles() {
    let all = ["goddess", "lovers", "revenger", "duelists", "ghost", "mr_meme", "boomerang", "joy_fool"];
    for (mut chosen, fewest) in [
        (json!({}), 3),
        (json!({"specials": ["lovers"]}), 5),
        (json!({"undercover": 2, "mr_white": 1}), 7),
        (json!({"specials": all}), 9),
    ] {
        chosen["game"] = "halfword".into();
        let mut party = Party::seeded(fewest - 1, chosen, 1);
        assert_eq!(party.view().min_players, fewest as usize);
        assert!(party.play(0, Move::Start).is_err());
        party.join().unwrap();
        party.play(0, Move::Start).unwrap();
    }
}
