//! The one reader of lists, whichever game a list is for.

use parlour_rules::room::GameList;
use parlour_rules::{AnyGame, Random, Refusal};
use serde_json::{Value, json};

use crate::moves::fields;

fn read(field: &str, list: Value) -> Result<Value, Refusal> {
    AnyGame::read_list(&fields(json!({field: list})))
}

/// Each has a list, and what its writer means by it. That is null if it must be refused, and `refused` is the line
/// of one that cannot be read as it is meant.
#[test]
fn no_list_is_misread() {
    for file in [include_str!("lists/written-blind.json"), include_str!("lists/awkward.json")] {
        for case in serde_json::from_str::<Vec<Value>>(file).unwrap() {
            let field = if case["pairs"].is_null() { "questions" } else { "pairs" };
            match read(field, case[field].clone()) {
                Ok(read) => {
                    assert_eq!((&read[field], case.get("refused")), (&case["right"], None), "{}", case[field])
                }
                Err(refusal) => {
                    assert_eq!(json!(refusal.line()), case["refused"], "{refusal} {}", case[field])
                }
            }
        }
    }
}

const WORDS: [&str; 14] = [
    "otter",
    "ice cream",
    "yo-yo",
    "Käse",
    "AC/DC",
    "пудель",
    "м’яч",
    "7 dwarfs",
    "R2-D2",
    "Tom & Jerry",
    "St. Louis",
    "año",
    "rock 'n' roll",
    "咖啡",
];
const MARKERS: [&str; 10] =
    ["", "#. ", "#) ", "- ", "* ", "• ", "# - ", "Item #: ", "🎲 ", "[26.12.26, 19:0#] Ada: "];
const TITLES: [&str; 7] = [
    "",
    "Our list\n\n",
    "# Friday, at last\n",
    "Sure, here you go:\n\n",
    "**Party**\n\n",
    "// mine\n",
    "\u{feff}\n",
];
const CLOSINGS: [&str; 4] =
    ["", "\n", "\n\nEnjoy, everyone!", "\n\nLet me know if you would like some more of them."];

fn one_of<T: Copy>(random: &mut Random, options: &[T]) -> T {
    random.pick(options).unwrap()
}

/// As lines, in one of the `forms` in which each `@` stands for a cell.
fn as_lines(random: &mut Random, rows: &[Vec<String>], forms: &[&str]) -> String {
    let (marker, form) = (one_of(random, &MARKERS), one_of(random, forms));
    let line = |(number, cells): (usize, &Vec<String>)| {
        let line = cells.iter().fold(form.to_owned(), |line, cell| line.replacen('@', cell, 1));
        marker.replace('#', &number.to_string()) + &line
    };
    let lines = Vec::from_iter((1..).zip(rows).map(line)).join(one_of(random, &["\n", "\n", "\n\n"]));
    let text = [one_of(random, &TITLES), &lines, one_of(random, &CLOSINGS)].concat();
    text.replace('\n', one_of(random, &["\n", "\r\n"]))
}

fn as_table(random: &mut Random, rows: &[Vec<String>], names: &[&str]) -> String {
    let each =
        |row: &dyn Fn(&Vec<String>) -> String, between| Vec::from_iter(rows.iter().map(row)).join(between);
    let named = |cells: &Vec<String>, between| {
        Vec::from_iter(names.iter().zip(cells).map(|(name, cell)| format!("{name}: {cell:?}"))).join(between)
    };
    let text = match (random.below(6), one_of(random, &[",", ";", "\t"])) {
        (0, _) => serde_json::to_string_pretty(rows).unwrap(),
        (1, _) => format!(
            "const list = [\n{},\n];",
            each(&|cells| format!("  {{ {} }}", named(cells, ", ")), ",\n")
        ),
        (2, _) => each(&|cells| format!("- {}", named(cells, "\n  ")), "\n"),
        (3, _) => format!(
            "| {} |\n|---|---|\n{}",
            names.join(" | "),
            each(&|it| format!("| {} |", it.join(" | ")), "\n")
        ),
        (4, sign) => format!(
            "{}\n{}",
            names.join(sign),
            each(&|it| format!("\"{}\"", it.join(&format!("\"{sign}\""))), "\n")
        ),
        (_, sign) => each(&|it| format!("\"{}\"", it.join(&format!("\"{sign}\""))), "\r\n"),
    };
    if random.below(3) == 0 { format!("Here they are:\n```\n{text}\n```\nHave fun!") } else { text }
}

/// `write` gives a list and what it means. Few may be refused, or refusing all would pass.
fn assert_read_exactly_or_refused(field: &str, write: impl Fn(&mut Random, Vec<String>) -> (String, Value)) {
    let mut refused = vec![];
    for seed in 0..3000 {
        let (mut random, mut words) = (Random::new(seed), WORDS.map(str::to_owned).to_vec());
        random.shuffle(&mut words);
        let (text, right) = write(&mut random, words);
        match read(field, json!(text)) {
            Ok(read) => assert_eq!(read[field], right, "seed {seed}:\n{text}"),
            Err(refusal) => refused.push(format!("line {}:\n{text}", refusal.line().unwrap())),
        }
    }
    assert!(refused.len() < 60, "{} refused, such as {}", refused.len(), refused[..5].join("\n\n"));
}

#[test]
fn random_lists_of_pairs_come_back_exactly_or_are_refused_by_line() {
    let forms = [
        "@, @",
        "@;@",
        "@\t@",
        "@ - @",
        "@ / @",
        "@ vs. @",
        "@ => @",
        "@ | @",
        "**@** – **@**",
        "“@”, “@”",
        "@ – @ (both well known)",
        "Things: @ / @",
        "Civilian: @, Spy: @",
    ];
    assert_read_exactly_or_refused("pairs", |random, words| {
        let rows = Vec::from_iter(words.chunks(2).take(2 + random.below(6) as usize).map(<[String]>::to_vec));
        let text = if random.below(3) == 0 {
            as_table(random, &rows, &["word1", "word2"])
        } else {
            as_lines(random, &rows, &forms)
        };
        (text, json!(rows))
    });
}

#[test]
fn random_lists_of_questions_come_back_exactly_or_are_refused_by_line() {
    let alone = ["@", "**@**", "“@”", "@ – tells you a lot", "@\n   - A good one to begin with"];
    let with_answers = [
        "@ | @ | @ | @ | @",
        "@ @, @, @ or @",
        "@ A) @ B) @ C) @ D) @",
        "@ (@ / @ / @ / @)",
        "@\t@\t@\t@\t@",
        "@\n   - @\n   - @\n   - @\n   - @",
        "**@**\na) @\nb) @\nc) @\nd) @",
        "@\n   Options: @, @, @, @",
    ];
    assert_read_exactly_or_refused("questions", |random, words| {
        let answers = one_of(random, &[0, 4]);
        let row = |at: usize| {
            let text =
                one_of(&mut Random::new(at as u64), &["Why @?", "Tired, cold: is it @?", "¿Y @, qué?"])
                    .replace('@', &words[at]);
            Vec::from_iter([text].into_iter().chain(words[at + 1..][..answers].iter().cloned()))
        };
        let rows = Vec::from_iter((0..2 + random.below(6) as usize).map(row));
        let text = match (random.below(3), answers) {
            (0, 4) => as_table(random, &rows, &["question", "option1", "option2", "option3", "option4"]),
            (_, 4) => as_lines(random, &rows, &with_answers),
            _ => as_lines(random, &rows, &alone),
        };
        (
            text,
            rows.iter().map(|row| json!({"text": row[0], "category": null, "answers": row[1..]})).collect(),
        )
    });
}

#[test]
fn a_host_chooses_other_columns() {
    let text = "word,hint,decoy\notter,swims,beaver\nflute,whistles,oboe";
    let usual = read("pairs", json!(text)).unwrap();
    assert_eq!(usual["columns"][1], json!({"name": "hint", "example": "swims", "taken": false}));
    assert_eq!(usual["pairs"][0], json!(["otter", "beaver"]));
    assert_eq!(
        read("pairs", json!({"text": text, "columns": [0, 1]})).unwrap()["pairs"][1],
        json!(["flute", "whistles"])
    );
    assert_eq!(read("pairs", json!("otter, beaver")).unwrap()["columns"], json!([]));
}

#[test]
fn a_row_stays_struck_or_brought_back_when_the_list_is_edited_elsewhere() {
    let text = "Snakes, Ladders\n\notter, beaver\nflute, oboe";
    let first = read("pairs", json!(text)).unwrap();
    assert_eq!(first["skipped"][0]["can_keep"], true);
    let mut chosen = json!({"struck": [first["ids"][0]], "kept": [first["skipped"][0]["id"]]});
    chosen["text"] = format!("# New\n{text}\nplum, fig").into();
    let second = read("pairs", chosen).unwrap();
    assert_eq!(second["pairs"], json!([["Snakes", "Ladders"], ["flute", "oboe"], ["plum", "fig"]]));
    assert_eq!((&second["skipped"][1]["why"], &second["skipped"][1]["row"]), (&json!("struck"), &json!(4)));
    let none = read("pairs", json!({"text": format!("{text}\noboe, flute"), "struck": first["ids"]}));
    assert_eq!(none.unwrap_err().cause(), Some("nothing_left"));
}

#[test]
fn a_spare_column_does_not_hide_a_struck_row() {
    let text = String::from_iter((0..300).map(|number| format!("a{number},b{number},note\n")));
    let last = read("pairs", json!(text)).unwrap()["ids"][299].take();
    let skipped = read("pairs", json!({"text": text, "struck": [last]})).unwrap()["skipped"].take();
    assert_eq!(skipped.as_array().unwrap().last().unwrap()["why"], "struck");
}

#[test]
fn a_list_over_the_limit_gives_its_first_entries_if_asked() {
    for (field, most, line) in [("pairs", 500, "a#, b#\n"), ("questions", 200, "Why #?\n")] {
        let text = String::from_iter((0..most + 3).map(|number| line.replace('#', &number.to_string())));
        assert_eq!(read(field, json!(text)).unwrap_err().line(), Some(most + 1));
        let first = read(field, json!({"text": text, "first": true})).unwrap();
        assert_eq!((first[field].as_array().unwrap().len(), &first["skipped_count"]), (most, &json!(3)));
    }
}
