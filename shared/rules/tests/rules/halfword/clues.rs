use crate::moves;
use std::time::Duration;

use parlour_rules::halfword::{Role, Winner};
use parlour_rules::{Move, Refusal::*};
use serde_json::{Value, json};

use crate::moves::Phase;
use crate::party::{PATIENCE, Party, assert_refused};

fn speaking(players: u32, settings: Value) -> (Party, Vec<u32>) {
    let mut party = Party::dealt(players, settings);
    party.next();
    let order = party.game().speakers.iter().map(|seat| seat.0).collect();
    (party, order)
}

#[test]
fn each_speaker_passes_the_word_on_and_a_repeat_changes_nothing() {
    let (mut party, order) = speaking(4, json!({}));
    let turn = party.view().turn;
    assert_refused!(party.play(order[1], moves::spoken_clue()), NotAllowed(_));
    for &seat in &order {
        assert_eq!((party.game().speaker.unwrap().0, party.awaited()), (seat, vec![seat]));
        party.play(seat, moves::spoken_clue()).unwrap();
        let before = party.room.clone();
        party.play(seat, moves::spoken_clue()).unwrap();
        assert_eq!(party.room, before);
    }
    assert_eq!((party.game().speaker, party.view().turn, party.phase()), (None, turn, Phase::Clues));
}

#[test]
fn a_leader_skips_one_speaker_and_so_does_their_leaving() {
    let (mut party, order) = speaking(9, json!({"clues": "typed"}));
    assert_refused!(party.play(1, moves::skip(order[0].into())), NotAllowed(_));
    assert_refused!(party.play(0, moves::skip(order[1].into())), BadChoice(_));
    party.wait(PATIENCE);
    for _ in 0..2 {
        party.play(1, moves::skip(order[0].into())).unwrap();
    }
    assert_eq!(party.view().patience_ends, party.now.after(PATIENCE));
    party.leave(order[1]);
    party.play(order[0], moves::typed_clue("late".into())).unwrap();
    assert_eq!((party.game().speaker.unwrap().0, party.game().clues.len()), (order[2], 1));
}

#[test]
fn the_hourglass_is_turned_for_each_speaker() {
    let (mut party, order) = speaking(4, json!({"hourglass": 30}));
    party.wait(Duration::from_secs(7));
    party.play(order[0], moves::spoken_clue()).unwrap();
    assert_eq!(party.game().speaker_began, Some(party.now));
    assert_eq!(party.view().patience_ends, party.now.after(Duration::from_secs(90) + PATIENCE));
}

#[test]
fn a_typed_clue_is_refused_for_its_speakers_own_word_and_for_nothing_of_the_other() {
    let (mut party, order) = speaking(5, json!({"clues": "typed", "pairs": "hot dog, burger"}));
    for seat in order {
        let own = party.card(seat).word;
        for (word, clues) in
            [("hot dog", ["HOTDOGS!", "a hot-dog stand"]), ("burger", ["b u r g e r", "cheeseburger"])]
        {
            for clue in clues {
                let cause =
                    party.clone().play(seat, moves::typed_clue(clue.into())).err().and_then(|it| it.cause());
                assert_eq!(cause, (own.as_deref() == Some(word)).then_some("own_word"), "{clue} of {own:?}");
            }
        }
        for bad in
            [moves::typed_clue("x".repeat(41)), moves::typed_clue(" \u{200b}".into()), moves::spoken_clue()]
        {
            assert_eq!(party.play(seat, bad).unwrap_err().cause(), Some("clue_length"));
        }
        for text in [" hot,  not a dog ", "a second thought"] {
            party.play(seat, moves::typed_clue(text.into())).unwrap();
        }
    }
    party.call_vote();
    assert_eq!(Vec::from_iter(party.game().clues.into_iter().map(|it| it.text)), ["hot, not a dog"; 5]);
}

#[test]
fn mr_white_can_be_spared_the_first_clue_of_the_first_round() {
    for (allowed, expected) in [(true, 20..50), (false, 0..1)] {
        let begins = |&seed: &u64| {
            let mut party = Party::seeded(6, json!({"game": "halfword", "mr_white_first": allowed}), seed);
            party.play(0, Move::Start).unwrap();
            party.next();
            party.card(party.game().speakers[0].0).word.is_none()
        };
        assert!(expected.contains(&(0..200).filter(begins).count()));
    }
}

#[test]
fn three_play_with_one_undercover_and_one_vote_decides() {
    for (role, winner, points) in
        [(Role::Undercover, Winner::Table, [0, 6, 6]), (Role::Civilian, Winner::Hunted, [0, 0, 10])]
    {
        let mut party = Party::dealt(3, json!({}));
        party.vote_out(party.who(role)[0]);
        party.next();
        let mut scores = party.scores();
        scores.sort();
        assert_eq!((party.game().result.unwrap().winner, scores), (Some(winner), points.to_vec()));
    }
}
