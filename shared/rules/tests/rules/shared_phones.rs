//! What a room knows of players who take turns with one phone.

use crate::moves;
use std::time::Duration;

use parlour_rules::{Action, Move, Refusal};
use serde_json::json;

use crate::party::{Party, assert_refused};

#[test]
fn a_timer_runs_once_for_each_player_of_the_fullest_phone_with_time_to_pass_it() {
    for (sharing, seconds) in [([1, 1], 15), ([2, 3], 55), ([20, 1], 75)] {
        let mut party = Party::seeded(4, json!({"game": "scio", "timer": 15}), 1);
        (0..).zip(sharing).for_each(|(seat, players)| party.act(seat, Action::Sharing(players)).unwrap());
        party.play(0, Move::Start).unwrap();
        party.play(0, moves::discard(4)).unwrap();
        assert_eq!(party.view().patience_ends, party.now.after(Duration::from_secs(seconds)));
    }
    for players in [-1, 0, 21] {
        assert_refused!(Party::lobby(1).act(0, Action::Sharing(players)), Refusal::BadChoice(_));
    }
}

#[test]
fn the_table_sees_second_looks_for_a_round_of_scio_and_a_whole_game_of_halfword() {
    let looks = |party: &Party| Vec::from_iter(party.view().players.iter().map(|player| player.looked));
    for (game, after_next) in [("scio", None), ("halfword", Some(2))] {
        let mut party = Party::seeded(3, json!({"game": game}), 1);
        assert_refused!(party.act(1, Action::Looked), Refusal::WrongPhase);
        party.play(0, Move::Start).unwrap();
        (0..2).for_each(|_| party.act(1, Action::Looked).unwrap());
        assert_eq!(looks(&party), [None, Some(2), None]);
        party.next();
        assert_eq!(looks(&party), [None, after_next, None]);
        party.play(0, Move::End).unwrap();
        party.next();
        assert_eq!(looks(&party), [None; 3]);
    }
}
