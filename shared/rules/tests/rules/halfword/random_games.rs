//! Whole games of random moves, many of them refused, at every table size, mode and special.

use crate::moves::{self, InTurn};
use std::time::Duration;

use parlour_rules::halfword::{self, AnswerKey, Dealt, Pair, Setup, Voting};
use parlour_rules::{Action, AnyGame, Call, Language, Move, Random, Room, Seat, Settings, Verb, View};
use serde_json::json;

use crate::moves::{Phase, show_of_hands, voting_by};
use crate::party::settings;

type Save = halfword::Save<AnyGame>;
type Step = halfword::Step<AnyGame>;

const SPECIALS: [&str; 8] =
    ["goddess", "lovers", "revenger", "duelists", "ghost", "mr_meme", "boomerang", "joy_fool"];
const WORDS: [&str; 2] = ["Käsekuchen", "Streuselschnecke"];

fn view(room: &Room) -> View {
    room.view(Duration::ZERO)
}

/// The first hundred games have only the settings and moves of the first release: they are its sample.
const SAMPLED: u64 = 100;

fn deal(seed: u64, random: &mut Random) -> (Save, Room) {
    loop {
        let specials = Vec::from_iter(SPECIALS.iter().filter(|_| random.below(2) == 0));
        let mut chosen = json!({
            "game": "halfword",
            "specials": specials,
            "voting": random.pick(&["secret", "hands", "result"]),
            "undercover_side": random.pick(&["hunted", "hunted", "table"]),
            "mr_white": random.pick(&[None, None, Some(0), Some(2)]),
        });
        let (mut players, mut key) = (4 + seed % 17, None);
        if seed >= SAMPLED {
            chosen["clues"] = json!(random.pick(&["spoken", "typed"]));
            chosen["mr_white_first"] = json!(random.below(2) == 0);
            players = 3 + seed % 18;
            key = Some(AnswerKey::new(
                "de-1".into(),
                WORDS.map(halfword::Word::plain),
                [].into_iter(),
                Language::De,
            ));
        }
        let Ok(chosen) = settings(chosen) else { continue };
        let rules = serde_json::from_value(json!(chosen)["rules"].take()).unwrap();
        let names = (0..players).map(|seat| format!("Player {seat}")).collect();
        let save = Save::new(
            random.draw(),
            Setup { names, rules, dealt: Dealt { pair: Pair::new(WORDS[0], WORDS[1]).unwrap(), key } },
        );
        if let Ok(room) = save.replay(Settings::Halfword) {
            return (save, room);
        }
    }
}

fn step(view: &View, random: &mut Random) -> Step {
    let game = view.games.halfword.as_ref().unwrap();
    let anybody = Seat(random.below(21) as u32);
    let likely = game.actor.or(random.pick(&game.voters)).or(random.pick(&game.playing));
    let seat = likely.filter(|_| random.below(8) > 0).unwrap_or(anybody);
    let mut option =
        || i64::from(random.pick(&game.options[..game.options.len().min(3)]).unwrap_or(anybody).0);
    let (one, other) = (option(), option());
    let play = match random.below(100) {
        0 => return Step { seat, action: Action::Leave },
        1 => {
            return Step {
                seat: view.host.unwrap_or(seat),
                action: Action::Host(voting_by(
                    random.pick(&[Voting::Secret, Voting::Hands, Voting::Result]).unwrap(),
                )),
            };
        }
        2..8 => moves::ready(),
        8..12 => moves::score(),
        12..22 => show_of_hands(&[(one, random.below(3) as i64), (other, 1)]),
        22..28 => moves::tie_between(vec![one, other]),
        28..36 => moves::guess(
            random.pick(&["KAESEKUCHEN", "streuselschnecke", "Brot", "Wurst", ""]).unwrap().into(),
        ),
        36..60 => Move::Next,
        _ => moves::vote_for(one),
    };
    Step {
        seat,
        action: Action::Play { turn: i64::from(view.turn) - i64::from(random.below(20) == 0), play },
    }
}

/// Each clue that holds a word is its speaker's own, which must be refused.
fn clue(room: &Room, random: &mut Random) -> Step {
    let view = view(room);
    let anybody = Seat(random.below(21) as u32);
    let seat = view.games.halfword.unwrap().speaker.filter(|_| random.below(4) > 0).unwrap_or(anybody);
    let card = json!(room.me(&halfword::saved_key(seat)).ok().map(|me| me.card));
    let play = match random.below(8) {
        0 => moves::skip(seat.0.into()),
        1 => moves::spoken_clue(),
        2 => moves::typed_clue(format!("ein {}!", card["word"].as_str().unwrap_or("Rätsel"))),
        _ => moves::typed_clue("süß".into()),
    };
    Step { seat, action: Action::Play { turn: view.turn.into(), play } }
}

/// The save, and the room after the deal and after each accepted step.
fn play(seed: u64) -> (Save, Vec<Room>) {
    let mut random = Random::new(seed);
    let (mut save, room) = deal(seed, &mut random);
    let mut rooms = vec![room];
    for _attempt in 0..20_000 {
        let room = rooms.last().unwrap();
        if Phase::of(&view(room)) == Phase::Over {
            let View { turn, host, games, .. } = view(room);
            let guesser = games.halfword.unwrap().out.iter().find(|out| out.guessed).map(|out| out.seat);
            if let Some((seat, guesser)) = host.zip(guesser).filter(|_| seed >= SAMPLED) {
                let step = Step { seat, action: moves::accept_guess(guesser.0.into()).in_turn(turn) };
                rooms.push(step.apply(room).unwrap());
                save.push(step);
            }
            return (save, rooms);
        }
        let gives_clue = seed >= SAMPLED && Phase::of(&view(room)) == Phase::Clues && random.below(3) > 0;
        let step = if gives_clue { clue(room, &mut random) } else { step(&view(room), &mut random) };
        if let Ok(next) = step.apply(room) {
            save.push(step);
            rooms.push(next);
        }
    }
    panic!("game {seed} does not end");
}

#[test]
fn a_thousand_games_end_and_agree_at_every_step_with_a_second_run_and_with_their_saves() {
    for seed in 0..1000 {
        let (save, rooms) = play(seed);
        assert!(play(seed).1 == rooms, "game {seed}");

        let mut written = json!(save);
        assert!(
            serde_json::from_value::<Save>(written.clone()).unwrap().replay(Settings::Halfword).as_ref()
                == Ok(rooms.last().unwrap())
        );
        let steps: Vec<Step> =
            serde_json::from_value(std::mem::replace(&mut written["actions"], json!([]))).unwrap();
        let again: Save = serde_json::from_value(written).unwrap();
        let mut room = again.replay(Settings::Halfword).unwrap();
        for (step, expected) in steps.into_iter().zip(&rooms) {
            assert!(room == *expected, "game {seed}");
            room = step.apply(&room).unwrap();
        }
    }
}

#[test]
fn a_hundred_games_fold_into_the_recorded_number() {
    let views = (0..SAMPLED).flat_map(|seed| play(seed).1).map(|room| {
        let View { turn, phase, winners, players, games, .. } = view(&room);
        let (game, scores) =
            (games.halfword.unwrap(), Vec::from_iter(players.iter().map(|player| player.score)));
        json!([
            turn,
            phase,
            winners,
            scores,
            game.playing,
            game.speakers,
            game.options,
            game.actor,
            game.mime
        ])
        .to_string()
    });
    // FNV-1a. The number changes only if a saved game would no longer replay as it was played.
    let fold = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    let number = views.flat_map(String::into_bytes).fold(0xcbf2_9ce4_8422_2325, fold);
    assert_eq!(number, 1_361_767_340_918_249_186);
}

/// A browser test replays the sample in WebAssembly, to the number above.
#[test]
fn the_saves_of_format_1_are_those_games() {
    let sample = include_str!("../../../../../tests/samples/saves-1.json");
    let sampled: Vec<serde_json::Value> = serde_json::from_str(sample).unwrap();
    assert_eq!(sampled.len() as u64, SAMPLED);
    for (seed, written) in (0..).zip(sampled) {
        let (save, rooms) = play(seed);
        let read = Save::open(&written.to_string()).unwrap();
        assert!(json!(read)["actions"] == json!(save)["actions"], "game {seed}");
        assert!(read.replay(Settings::Halfword).ok().as_ref() == rooms.last(), "game {seed}");
    }
}

#[test]
fn a_save_of_format_2_replays_with_its_clues_and_its_accepted_guess() {
    let save = Save::open(include_str!("../../../../../tests/samples/save-2.json")).unwrap();
    let view = view(&save.replay(Settings::Halfword).unwrap());
    let game = view.games.halfword.unwrap();
    assert_eq!(game.clues[0].text, "süß");
    assert_eq!(json!(game.result)["winner"], "mr_white");
}

#[test]
fn a_guess_in_a_save_is_judged_as_it_was_when_it_was_made() {
    let winner = |text: &str| {
        let save = Save::open(text).unwrap();
        json!(view(&save.replay(Settings::Halfword).unwrap()).games.halfword.unwrap().result)["winner"].take()
    };
    let format_3 = include_str!("../../../../../tests/samples/save-3.json");
    let mut format_2: serde_json::Value = serde_json::from_str(format_3).unwrap();
    format_2["format"] = json!(2);
    format_2["setup"]["key"]
        .as_object_mut()
        .unwrap()
        .retain(|field, _| field != "edition" && field != "forms");
    let format_4 = include_str!("../../../../../tests/samples/save-4.json");
    assert_eq!(json!(Save::open(format_4).unwrap()).to_string(), format_4.trim());
    assert_eq!([format_4, format_3, &format_2.to_string()].map(winner), ["mr_white", "mr_white", "table"]);
}

#[test]
fn before_the_end_no_view_holds_a_word_the_seed_or_the_role_of_somebody_still_in() {
    for seed in 0..300 {
        let (save, rooms) = play(seed);
        for view in rooms.iter().map(view).filter(|view| Phase::of(view) != Phase::Over) {
            let (text, game) = (json!(view).to_string().to_lowercase(), view.games.halfword.unwrap());
            assert!(
                !["kuchen", "schnecke", "de-1", json!(save)["seed"].as_str().unwrap()]
                    .iter()
                    .any(|secret| text.contains(secret))
            );
            assert_eq!(text.matches("\"role\"").count(), game.out.len());
            assert!(game.out.iter().all(|out| !game.playing.contains(&out.seat)));
        }
    }
}

#[test]
fn exchanging_two_ballots_changes_no_view_ever() {
    let mut exchanges = 0;
    for seed in 0..200 {
        let mut written = json!(play(seed).0);
        let steps: Vec<Step> =
            serde_json::from_value(std::mem::replace(&mut written["actions"], json!([]))).unwrap();
        let views = |steps: &[Step]| {
            let save: Save = serde_json::from_value(written.clone()).unwrap();
            let mut rooms = vec![save.replay(Settings::Halfword).unwrap()];
            for step in steps {
                // An exchange that has somebody vote for themselves is none.
                rooms.push(step.apply(rooms.last()?).ok()?);
            }
            Some(Vec::from_iter(rooms.iter().map(view)))
        };
        let original = views(&steps).unwrap();
        // The ballots that count: each voter's last in a secret vote.
        let ballot = |at: usize| match &steps[at].action {
            Action::Play { turn, play: Move::Game(Call(Verb::Vote, _)) }
                if Phase::of(&original[at]) == Phase::Vote
                    && original[at].games.halfword.as_ref()?.voting == Voting::Secret =>
            {
                Some((*turn, steps[at].seat))
            }
            _ => None,
        };
        let counted = Vec::from_iter((0..steps.len()).filter(|&at| {
            ballot(at).is_some() && (at + 1..steps.len()).all(|later| ballot(later) != ballot(at))
        }));
        let differing = counted.windows(2).filter(|it| {
            ballot(it[0]).unwrap().0 == ballot(it[1]).unwrap().0 && steps[it[0]].action != steps[it[1]].action
        });
        for pair in differing.take(3) {
            let mut exchanged = steps.clone();
            (exchanged[pair[0]].action, exchanged[pair[1]].action) =
                (steps[pair[1]].action.clone(), steps[pair[0]].action.clone());
            if let Some(other) = views(&exchanged) {
                assert!(other == original, "game {seed}");
                exchanges += 1;
            }
        }
    }
    assert!(exchanges > 100, "{exchanges}");
}

#[test]
fn a_save_whose_counts_overflow_is_refused() {
    let mut written = json!(play(0).0);
    written["setup"]["rules"]["undercover"] = u32::MAX.into();
    written["setup"]["rules"]["mr_white"] = 1.into();
    assert_eq!(
        serde_json::from_value::<Save>(written).unwrap().replay(Settings::Halfword).unwrap_err().code(),
        "bad_settings"
    );
}
