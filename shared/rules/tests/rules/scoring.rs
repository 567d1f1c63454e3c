use crate::moves;
use parlour_rules::Move;
use serde_json::json;

use crate::party::Party;

/// Every guess when the answer is ABCD, with its classic and its closeness points.
#[rustfmt::skip]
const GUESSES: [(&str, i32, i32); 24] = [
    ("ABCD", 4, 12), ("ABDC", 2, 6), ("ACBD", 2, 6), ("ACDB", 1, 4), ("ADBC", 1, 4), ("ADCB", 2, 4),
    ("BACD", 2, 6), ("BADC", 0, 4), ("BCAD", 1, 4), ("BCDA", 0, 2), ("BDAC", 0, 2), ("BDCA", 1, 2),
    ("CABD", 1, 4), ("CADB", 0, 2), ("CBAD", 2, 4), ("CBDA", 1, 2), ("CDAB", 0, 0), ("CDBA", 0, 0),
    ("DABC", 0, 2), ("DACB", 1, 2), ("DBAC", 1, 2), ("DBCA", 2, 2), ("DCAB", 0, 0), ("DCBA", 0, 0),
];

#[test]
fn all_24_guesses_score_rightly_under_both_methods() {
    let answer = [3, 0, 4, 2];
    for (guess, classic, closeness) in GUESSES {
        for (scoring, points) in [("classic", classic), ("closeness", closeness)] {
            let mut party = Party::seeded(2, json!({"game": "scio", "scoring": scoring}), 1);
            party.play(0, Move::Start).unwrap();
            party.play(0, moves::discard(1)).unwrap();
            party.rank(0, answer);
            let order = guess.bytes().map(|letter| answer[usize::from(letter - b'A')]).collect();
            party.play(1, moves::ranking(order)).unwrap();
            assert_eq!(party.scores(), [0, points], "{guess}, {scoring}");
            assert_eq!(party.scio().result.unwrap().guesses[0].points, points);
        }
    }
}
