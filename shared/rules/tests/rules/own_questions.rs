use crate::moves;
use std::collections::BTreeSet;

use parlour_rules::lists::WhySkipped;
use parlour_rules::pictures::Category;
use parlour_rules::scio::{OwnQuestion, QuestionsRead};
use parlour_rules::{Action, Control, Move, Refusal};
use serde_json::{Value, json};

use crate::party::{PATIENCE, Party, assert_refused, key, settings};

const CITIES: &str = "Where, Sam? | Paris | Rome | Oslo | Lima | New York";

fn written(pasted: &str) -> String {
    OwnQuestion::write(&QuestionsRead::of(&pasted.into()).unwrap().questions)
}

#[test]
fn questions_are_the_same_however_they_are_pasted() {
    let plain = format!("What would Sam cook? | food\n{CITIES}\nWhich one is Sam?");
    for pasted in [
        "\u{feff}What  would Sam cook?|Essen\r\n\r\nWhere, Sam?|Paris|Rome|Oslo|Lima|New York|\rWhich one is Sam? \n",
        "Sam is 40\n1. What would Sam cook? (Food & drink)\n2) Where, Sam? Paris, Rome, Oslo, Lima, New York.\n• “Which one is Sam?”",
        "Frage\tKategorie\tA\tB\tC\tD\tE\nWhat would Sam cook?\tеда\t\t\t\t\t\nWhere, Sam?\t\tParis\tRome\tOslo\tLima\tNew York\nWhich one is Sam?\t\t",
        "category,question\nfood,What would Sam cook?\n\"Where, Sam?\",Paris,Rome,Oslo,Lima,\"New York\"\n,Which one is Sam?,,,",
        "What would Sam cook?;food;;;;\nWhere, Sam?;Paris;Rome;Oslo;Lima;New York\nWhich one is Sam?;;;;;",
        "sep=;\nWhat would Sam cook?;food\nWhere, Sam?;Paris;Rome;Oslo;Lima;New York\nWhich one is Sam?",
        "| # | Question | Answers |\n|---|---|---|\n| 1 | What would Sam cook? | food |\n| 2 | Where, Sam? | Paris | Rome | Oslo | Lima | New York |\n| 3 | Which one is Sam? | |",
        "Sure, here they are:\n\n1. **What would Sam cook?** | food\n2. **Where, Sam?**\n   a) Paris\n   b) Rome\n   c) Oslo\n   d) Lima\n   e) New York\n3. **Which one is Sam?**\n\nHave fun!",
        "# Sam\nWhat would Sam cook? - food\n\nWhere, Sam?\n- Paris\n- Rome\n- Oslo\n- Lima\n- New York\n\nWhich one is Sam?",
        "[26.12.26, 19:02] Ada: What would Sam cook? | food\n[26.12.26, 19:03] Bo: Where, Sam? Paris / Rome / Oslo / Lima / New York\nWhich one is Sam?",
        "Here:\n```json\n[{\"category\": \"food\", \"question\": \"What would Sam cook?\"},\n{\"question\": \"Where, Sam?\", \"options\": [\"Paris\", \"Rome\", \"Oslo\", \"Lima\", \"New York\"]},\n\"Which one is Sam?\"]\n```",
    ] {
        assert_eq!(written(pasted), plain, "{pasted:?}");
    }
}

#[test]
fn what_is_a_question_stays_as_it_was_typed() {
    for question in [
        "Best for a rainy day",
        "Tired, wet, cold, late, lost, hungry: which helps?",
        "Which is \"so Sam\"?",
        "Which would you bring to work, home or away?",
        "<b>Bold</b> or =1+1?",
        "1999 or 2000: which fits?",
        "Really? Pick one, fast",
    ] {
        assert_eq!(written(&format!("{question}\nAnd then?")), format!("{question}\nAnd then?"));
    }
    assert_eq!(written("\"Which is \"\"so Sam\"\"?\",food"), "Which is \"so Sam\"? | food");
    let awkward = QuestionsRead::of(&r#"["Left | right?", "Finish this:"]"#.into()).unwrap().questions;
    assert_eq!(QuestionsRead::of(&OwnQuestion::write(&awkward).as_str().into()).unwrap().questions, awkward);
}

#[test]
fn what_is_passed_over_is_listed_with_its_line() {
    let read = QuestionsRead::of(&"Our quiz\n\nWho?\nWHO?\nWho? | food".into()).unwrap();
    let skipped = Vec::from_iter(read.reading.skipped.iter().map(|it| (it.row, it.why)));
    assert_eq!((read.questions.len(), skipped), (2, vec![(1, WhySkipped::Heading), (4, WhySkipped::Repeat)]));
}

#[test]
fn a_bad_list_is_refused_with_its_line_and_cause() {
    let numbered = |count: usize| String::from_iter((0..count).map(|n| format!("Question {n}?\n")));
    assert_eq!(QuestionsRead::of(&numbered(200).as_str().into()).unwrap().questions.len(), 200);
    for (pasted, line, cause) in [
        (numbered(201), 201, "too_many_questions"),
        (format!("Who?\n\n{}?", "é".repeat(200)), 3, "question_length"),
        ("Who?\nWhat? | cars".into(), 2, "category"),
        ("Who? | a | b | c".into(), 1, "answer_count"),
        ("Why?\nWho?\na) one\nb) two\nc) three".into(), 2, "answer_count"),
        (format!("Who? | a | b | c | d | {}", "e".repeat(61)), 1, "answer_length"),
        ("Who? | a | b | c | d | A".into(), 1, "same_answers"),
        ("K\u{fffd}se?".into(), 1, "encoding"),
    ] {
        let refusal = QuestionsRead::of(&pasted.as_str().into()).unwrap_err();
        assert_eq!(
            (refusal.code(), refusal.line(), refusal.cause()),
            ("bad_settings", Some(line), Some(cause))
        );
    }
}

fn started(mut chosen: Value, seed: u64) -> Party {
    (chosen["game"], chosen["total_rounds"]) = ("scio".into(), 100.into());
    let mut party = Party::seeded(2, chosen, seed);
    party.play(0, Move::Start).unwrap();
    party
}

fn ids(party: &mut Party, rounds: usize) -> Vec<String> {
    let mut ids = vec![];
    for _ in 0..rounds {
        ids.push(party.scio().question.id);
        party.next();
    }
    ids
}

#[test]
fn own_questions_come_first_and_the_sites_follow_unless_only_own_ones_are_wanted() {
    for seed in 0..20 {
        let questions = format!("One?\nTwo? | sport\n{CITIES}");
        let dealt = ids(&mut started(json!({"questions": questions}), seed), 27);
        assert_eq!(BTreeSet::from_iter(&dealt).len(), 27);
        assert!(dealt[..3].iter().all(|id| id.starts_with("own-")), "{dealt:?}");

        let chosen = json!({"questions": questions, "own_only": true, "seen": [dealt[0]]});
        let only = ids(&mut started(chosen, seed), 9);
        assert_eq!((BTreeSet::from_iter(&only), &only[2]), (BTreeSet::from_iter(&dealt[..3]), &dealt[0]));
    }
    let mut none = Party::seeded(2, json!({"game": "scio", "own_only": true}), 1);
    assert_eq!(none.play(0, Move::Start).unwrap_err().cause(), Some("no_questions"));
}

#[test]
fn a_question_has_the_pictures_of_its_category_or_its_written_answers() {
    let scio = started(json!({"questions": "Who? | sport", "categories": ["food"]}), 1).scio();
    assert_eq!(scio.question.category, Some(Category::Sport));
    assert!(scio.pictures.iter().all(|picture| picture.id.starts_with("sport")));
    let scio = started(json!({"questions": "Who?", "categories": ["food"]}), 1).scio();
    assert_eq!((scio.question.category, scio.question.id.as_str()), (Some(Category::Food), "own-b2375f0d42"));

    let mut party = started(json!({"questions": CITIES, "own_only": true}), 1);
    let shown = json!(party.scio());
    assert_eq!((&shown["pictures"][4]["text"], shown["pictures"][4].get("url")), (&json!("New York"), None));
    assert!(!party.scio().can_swap);
    party.play_round();
    assert_eq!(party.scores(), [12, 12]);
}

#[test]
fn four_answers_are_ranked_with_no_discard() {
    let mut party = started(json!({"questions": "Who? | a | b | c | d", "own_only": true, "timer": 15}), 1);
    let view = party.view();
    assert_eq!((view.phase, party.scio().pictures.len(), party.scio().discarded), ("vote", 4, None));
    assert_eq!(view.patience_ends.as_secs() - view.turn_began.as_secs(), 15);
    assert_refused!(party.play(0, moves::ranking(vec![0, 1, 2, 4])), Refusal::BadChoice(_));
    (0..2).for_each(|seat| party.rank(seat, [3, 2, 1, 0]));
    assert_eq!((party.scores(), party.scio().discarded), (vec![12, 12], None));
}

#[test]
fn of_more_than_five_answers_five_are_dealt_and_each_has_its_turn() {
    let dealt = (0..20)
        .map(|seed| started(json!({"questions": "Who? | a | b | c | d | e | f | g"}), seed).scio().pictures);
    let answers = dealt.inspect(|cards| assert_eq!(cards.len(), 5)).flatten().map(|card| card.text);
    assert_eq!(BTreeSet::from_iter(answers).len(), 7);
}

#[test]
fn swapping_an_own_question_swaps_its_answers_too() {
    let mut party = started(json!({"questions": format!("{CITIES}\nWho? | a | b | c | d | e")}), 1);
    let before = party.scio();
    party.play(0, moves::swap()).unwrap();
    assert!(
        party.scio().question != before.question && party.scio().pictures[0].text != before.pictures[0].text
    );
    assert_refused!(party.play(0, moves::swap()), Refusal::NotAllowed(_));
}

#[test]
fn only_the_host_reads_the_list_and_it_outlasts_a_spell_of_halfword() {
    let mut party = Party::seeded(2, json!({"game": "scio", "questions": CITIES}), 1);
    for game in ["halfword", "scio"] {
        party.act(0, Action::Host(Control::Configure(settings(json!({"game": game})).unwrap()))).unwrap();
    }
    let view = json!(party.room.view(PATIENCE));
    assert!(view["settings"]["own_questions"] == 1 && !view.to_string().contains("Sam"));
    let lists = |seat| party.room.me_with_lists(&key(seat)).unwrap().lists;
    assert_eq!((lists(0).unwrap()["questions"].as_str(), lists(1)), (CITIES, None));
}

#[test]
fn own_questions_that_were_played_do_not_come_again_when_the_settings_are_saved_or_the_list_grows() {
    let list = |count| String::from_iter((0..count).map(|number| format!("Question {number}?\n")));
    for (seed, count) in (0..20).zip([10, 11].into_iter().cycle()) {
        let mut party = started(json!({"questions": list(10)}), seed);
        let mut played = ids(&mut party, 4);
        played.push(party.scio().question.id);
        party.play(0, Move::End).unwrap();
        party.next();
        let again = json!({"game": "scio", "total_rounds": 100, "questions": list(count), "seen": played});
        party.act(0, Action::Host(Control::Configure(settings(again).unwrap()))).unwrap();
        party.play(0, Move::Start).unwrap();
        let own = Vec::from_iter(ids(&mut party, 12).into_iter().filter(|id| id.starts_with("own-")));
        assert!(own.len() == count - 5 && own.iter().all(|id| !played.contains(id)), "{own:?}");
    }
}
