use crate::moves;
use std::time::Duration;

use parlour_rules::Refusal::*;
use parlour_rules::{Action, Control, Move, Seat};
use serde_json::json;

use crate::moves::Phase;
use crate::party::{PATIENCE, Party, assert_refused, key, settings};

#[test]
fn the_first_to_join_is_host() {
    assert_eq!(Party::lobby(0).view().host, None);
    assert_eq!(Party::lobby(3).view().host, Some(Seat(0)));
}

#[test]
fn joining_again_keeps_seat_and_name_passes_the_lock_and_changes_nothing() {
    let mut party = Party::lobby(2);
    party.act(0, Action::Host(Control::Lock(true))).unwrap();
    let before = party.room.clone();
    party.act(1, Action::Join { name: String::new() }).unwrap();
    assert_eq!(party.room, before);
    assert_refused!(party.join(), RoomLocked);
}

#[test]
fn a_room_has_twenty_seats() {
    assert_refused!(Party::lobby(20).join(), RoomFull);
}

#[test]
fn a_seat_is_never_given_twice() {
    let mut party = Party::lobby(2);
    party.leave(1);
    assert_refused!(party.room.me(&key(1)), NoSeat);
    party.act(1, Action::Join { name: "Back".into() }).unwrap();
    assert_eq!(party.seats(), [0, 2]);
}

#[test]
fn when_the_host_leaves_the_lowest_seat_is_host() {
    let mut party = Party::lobby(4);
    party.act(0, Action::Host(Control::HandOver(2))).unwrap();
    party.leave(0);
    assert_eq!(party.view().host, Some(Seat(2)));
    party.leave(2);
    assert_eq!(party.view().host, Some(Seat(1)));
}

#[test]
fn an_empty_room_is_an_unlocked_lobby_for_its_next_host() {
    let mut party = Party::playing(2, 1);
    party.act(0, Action::Host(Control::Lock(true))).unwrap();
    party.leave(0);
    party.leave(1);
    party.join().unwrap();
    assert_eq!((party.view().host, party.phase()), (Some(Seat(2)), Phase::Lobby));
}

#[test]
fn only_the_host_has_the_controls_however_long_it_takes() {
    let mut party = Party::playing(3, 1);
    party.wait(PATIENCE);
    for control in [Control::Remove(2), Control::Lock(true), Control::HandOver(1)] {
        assert_refused!(party.act(1, Action::Host(control)), NotAllowed(_));
    }
    assert_refused!(party.play(1, Move::End), NotAllowed(_));
    assert_refused!(party.play(1, moves::last_lap()), NotAllowed(_));
    assert_refused!(party.act(0, Action::Host(Control::Remove(7))), BadChoice(_));
    assert_refused!(party.act(0, Action::Host(Control::HandOver(-1))), BadChoice(_));
}

#[test]
fn settings_change_in_the_lobby_alone() {
    let classic = settings(json!({"game": "scio", "scoring": "classic"})).unwrap();
    let configure = Action::Host(Control::Configure(classic.clone()));
    assert_refused!(Party::playing(2, 1).act(0, configure.clone()), WrongPhase);
    let mut party = Party::lobby(2);
    party.act(0, configure).unwrap();
    let mut chosen = json!(classic.settings);
    chosen["own_questions"] = 0.into();
    assert_eq!(json!(party.view().settings), chosen);
}

#[test]
fn anybody_leads_once_the_patience_has_run_out() {
    let mut party = Party::lobby(2);
    party.wait(PATIENCE - Duration::from_millis(1));
    assert_refused!(party.play(1, Move::Start), NotAllowed(_));
    party.wait(Duration::from_millis(1));
    party.play(1, Move::Start).unwrap();
    assert_refused!(party.play(1, Move::Next), NotAllowed(_));
}

#[test]
fn the_lobbys_patience_starts_with_its_host() {
    let mut party = Party::lobby(0);
    party.wait(PATIENCE);
    party.join().unwrap();
    party.join().unwrap();
    assert_refused!(party.play(1, Move::Start), NotAllowed(_));
}

#[test]
fn joining_and_voting_raise_the_version_but_not_the_turn() {
    let mut party = Party::voting(3);
    let before = party.view();
    party.join().unwrap();
    party.rank(1, [0, 1, 2, 3]);
    assert_eq!((party.view().version, party.view().turn), (before.version + 2, before.turn));
}

#[test]
fn refusals_come_in_the_order_turn_phase_seat_choice() {
    let mut party = Party::playing(2, 1);
    assert_refused!(party.act(1, Action::Play { turn: 0, play: moves::ranking(vec![9]) }), StaleTurn);
    assert_refused!(party.play(1, moves::score()), WrongPhase);
    assert_refused!(party.play(1, moves::discard(9)), NotAllowed(_));
    assert_refused!(party.play(0, moves::discard(9)), BadChoice(_));
}

#[test]
fn settings_outside_the_rules_are_refused() {
    for bad in [
        json!({"game": "chess"}),
        json!({"game": "scio", "rounds": 0}),
        json!({"game": "scio", "rounds": 11}),
        json!({"game": "scio", "rounds": 4_294_967_297_i64}),
        json!({"game": "scio", "scoring": "golf"}),
        json!({"game": "scio", "categories": []}),
        json!({"game": "scio", "categories": ["food", "cars"]}),
    ] {
        assert_refused!(settings(bad), BadSettings(_));
    }
}

#[test]
fn a_player_changes_their_name_under_the_rules_of_joining() {
    let mut party = Party::voting(2);
    let rename = |name: &str| Action::Rename { name: name.into() };
    assert_refused!(party.act(1, rename("PLAYER 0")), NameTaken);
    assert_refused!(party.act(1, rename("\u{200b}")), BadName(_));
    assert_refused!(party.act(7, rename("Bo")), NoSeat);
    party.act(1, rename(" player  1")).unwrap();
    let once = party.view();
    assert_eq!(once.players[1].name.as_str(), "player 1");
    party.act(1, rename("player 1")).unwrap();
    assert_eq!(party.view(), once);
}

#[test]
fn each_games_settings_outlast_a_spell_of_the_other_and_only_the_host_in_the_lobby_reads_own_lists() {
    let pairs = "coffee; tea\nsalt, coarse; pepper";
    let mut party = Party::seeded(4, json!({"game": "halfword", "words": "de", "pairs": pairs}), 1);
    let configure = |chosen| Action::Host(Control::Configure(settings(chosen).unwrap()));
    let lists = |party: &Party, seat| json!(party.room.me_with_lists(&key(seat)).unwrap().lists);
    let halfword = party.view().settings;
    for rounds in [3, 4] {
        party.act(0, configure(json!({"game": "scio", "rounds": rounds}))).unwrap();
    }
    assert_eq!(party.view().other_settings, [halfword]);
    assert_eq!([lists(&party, 0), lists(&party, 1)], [json!({"pairs": pairs, "questions": ""}), json!(null)]);

    party.act(0, configure(json!({"game": "halfword"}))).unwrap();
    let view = json!(party.view());
    assert_eq!([&view["settings"]["own_pairs"], &view["other_settings"][0]["rounds"]], [2, 4]);
    party.play(0, Move::Start).unwrap();
    assert_eq!(lists(&party, 0), json!(null));
}
