//! Two rooms see the same actions, but one player ranks differently in each. Until the reveal,
//! nobody else may be able to tell the rooms apart.

use crate::moves;
use parlour_rules::{Action, Move};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use serde_json::json;

use crate::moves::Phase;
use crate::party::{Party, key};

#[derive(Debug, Clone)]
enum Step {
    /// The second order is used in the second room, if the seat is the one whose secret it is.
    Rank(u32, Vec<i64>, Vec<i64>),
    Join,
    Leave(u32),
    Play(u32, Move),
}

fn step() -> impl Strategy<Value = Step> {
    let order = || Just(vec![0, 1, 2, 3]).prop_shuffle();
    let play =
        prop::sample::select(vec![moves::score(), Move::Next, moves::discard(4), Move::End, moves::swap()]);
    prop_oneof![
        12 => (0..6_u32, order(), order()).prop_map(|(seat, one, other)| Step::Rank(seat, one, other)),
        1 => Just(Step::Join),
        1 => (0..6_u32).prop_map(Step::Leave),
        2 => (0..6_u32, play).prop_map(|(seat, play)| Step::Play(seat, play)),
    ]
}

/// Takes the step, and returns its answer with all that others than `secretive` can fetch after it.
fn take(party: &mut Party, step: &Step, secretive: u32, second_room: bool) -> String {
    let answer = match step.clone() {
        Step::Rank(seat, _, order) if seat == secretive && second_room => {
            party.play(seat, moves::ranking(order))
        }
        Step::Rank(seat, order, _) => party.play(seat, moves::ranking(order)),
        Step::Join => party.join(),
        Step::Leave(seat) => party.act(seat, Action::Leave),
        Step::Play(seat, play) => party.play(seat, play),
    };
    let others = party.seats().into_iter().filter(|&seat| seat != secretive);
    let private: Vec<_> = others.map(|seat| party.room.me(&key(seat)).unwrap()).collect();
    format!("{answer:?} {}", json!([party.view(), private]))
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn until_the_reveal_nothing_others_can_fetch_depends_on_an_order(
        players in 2..7_u32,
        secretive in 0..4_u32,
        steps in prop::collection::vec(step(), 1..30),
    ) {
        let mut first = Party::voting(players);
        let mut second = first.clone();
        for step in &steps {
            let seen = [take(&mut first, step, secretive, false), take(&mut second, step, secretive, true)];
            prop_assert_eq!(first.phase(), second.phase());
            if first.phase() == Phase::Reveal {
                break;
            }
            prop_assert_eq!(&seen[0], &seen[1]);
        }
    }
}
