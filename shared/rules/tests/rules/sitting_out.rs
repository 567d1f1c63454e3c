//! A host who runs the evening without playing.

use crate::moves;
use parlour_rules::{Action, Move, Refusal};
use serde_json::json;

use crate::moves::Phase;
use crate::party::{Party, assert_refused, key};

fn run_by_seat_0(players: u32, game: &str) -> Party {
    let mut party = Party::seeded(1 + players, json!({"game": game, "rounds": 1}), 1);
    party.act(0, Action::Plays(false)).unwrap();
    party
}

#[test]
fn in_scio_they_lead_and_are_never_candidate_awaited_or_ranked() {
    let mut party = run_by_seat_0(2, "scio");
    party.play(0, Move::Start).unwrap();
    assert_refused!(party.act(0, Action::Plays(true)), Refusal::WrongPhase);
    party.play(1, moves::discard(4)).unwrap();
    assert_eq!((party.awaited(), party.scio().rounds), (vec![1, 2], 2));
    assert_refused!(party.play(0, moves::ranking(vec![0, 1, 2, 3])), Refusal::NotAllowed(_));
    [1, 2].into_iter().for_each(|seat| party.rank(seat, [0, 1, 2, 3]));
    assert_eq!((party.phase(), party.remaining_candidates()), (Phase::Reveal, vec![1, 2]));
    let view = party.view();
    assert_eq!(Vec::from_iter(view.standings.unwrap().iter().map(|it| it.seat.0)), [1, 2]);
    assert_eq!(Vec::from_iter(view.players.iter().map(|it| it.plays)), [false, true, true]);
}

#[test]
fn in_halfword_they_get_no_card_and_no_ballot() {
    let mut party = run_by_seat_0(4, "halfword");
    assert_eq!(json!(party.view().settings)["cast"], json!({"undercover": 1, "mr_white": 0}));
    party.play(0, Move::Start).unwrap();
    assert_eq!((party.room.me(&key(0)).unwrap().card, party.awaited()), (None, vec![1, 2, 3, 4]));
    party.next();
    party.next();
    assert_eq!((party.phase(), party.awaited()), (Phase::Vote, vec![1, 2, 3, 4]));
}

#[test]
fn they_do_not_count_towards_the_fewest_players() {
    for (game, fewest) in [("scio", 2), ("halfword", 3)] {
        let mut party = run_by_seat_0(fewest - 1, game);
        assert_refused!(party.play(0, Move::Start), Refusal::TooFewPlayers(_));
        party.act(0, Action::Plays(true)).unwrap();
        party.play(0, Move::Start).unwrap();
    }
    let mut party = run_by_seat_0(2, "scio");
    party.play(0, Move::Start).unwrap();
    party.leave(2);
    assert_eq!(party.phase(), Phase::Over);
}
