//! What a host can do about a name that nobody wants on the screen.

use parlour_rules::{Action, Control, Move, Refusal};
use serde_json::json;

use crate::party::{Party, assert_refused};

fn rename(seat: i64, name: &str) -> Action {
    Action::Host(Control::Rename { seat, name: name.into() })
}

fn is_shown(party: &Party, name: &str) -> bool {
    json!(party.view()).to_string().contains(name)
}

/// Of each game, one that is under way and one that is over.
fn games() -> impl Iterator<Item = Party> {
    ["scio", "halfword"].into_iter().flat_map(|game| {
        let mut party = Party::seeded(9, json!({"game": game}), 1);
        party.play(0, Move::Start).unwrap();
        party.next();
        let mut over = party.clone();
        over.play(0, Move::End).unwrap();
        [party, over]
    })
}

#[test]
fn the_host_alone_renames_others_under_the_rules_for_names() {
    let mut party = Party::lobby(3);
    assert_refused!(party.act(1, rename(2, "Bo")), Refusal::NotAllowed(_));
    assert_refused!(party.act(0, rename(7, "Bo")), Refusal::BadChoice(_));
    assert_refused!(party.act(0, rename(2, "player 1")), Refusal::NameTaken);
    assert_refused!(party.act(0, rename(2, " ")), Refusal::BadName(_));
    party.act(0, rename(2, " Bo ")).unwrap();
    assert_eq!(party.view().players[2].name.as_str(), "Bo");
}

#[test]
fn the_hosts_renaming_reaches_the_standings_and_those_who_have_left() {
    for (mut party, leaves) in games().flat_map(|party| [(party.clone(), false), (party, true)]) {
        if leaves {
            party.leave(1);
        }
        assert!(is_shown(&party, "Player 1"));
        party.act(0, rename(1, "Bo")).unwrap();
        assert_eq!((is_shown(&party, "Player 1"), is_shown(&party, "\"Bo\"")), (false, true));
    }
}

#[test]
fn a_removed_players_name_is_gone_and_a_finished_games_points_are_not() {
    let points =
        |party: &Party| party.view().standings.map(|all| Vec::from_iter(all.iter().map(|it| it.score)));
    for mut party in games() {
        let before = points(&party);
        party.act(0, Action::Host(Control::Remove(1))).unwrap();
        assert_eq!((is_shown(&party, "Player 1"), points(&party)), (false, before));
    }
}
