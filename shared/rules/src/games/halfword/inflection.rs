//! Whether two words are forms of one, as far as general rules can tell. A family lists the other forms.

use rust_stemmers::{Algorithm, Stemmer};

use super::grammar::{Grammar, Plural, Rules};
use super::words::{Edition, same_letters};
use crate::language::{Language, Words};

const SHORTEST_STEM: usize = 3;

pub(super) fn inflected(typed: &str, word: &str, grammar: &Grammar) -> bool {
    let share_a_stem = |stem: &dyn Fn(&str) -> String| {
        let own = stem(typed);
        own.chars().count() >= SHORTEST_STEM && own == stem(word)
    };
    let by_snowball = |stemmer: Stemmer| share_a_stem(&|word| stemmer.stem(word).into_owned());
    let is_another_case = match grammar.edition {
        Edition::First => {
            share_a_stem(&first_editions_stem)
                || (grammar.chosen == Language::Ru && by_snowball(Stemmer::create(Algorithm::Russian)))
        }
        Edition::Second => are_cases_of_one(typed, word, grammar),
    };
    is_another_case
        || is_plural(typed, word, grammar)
        || is_plural(word, typed, grammar)
        || grammar.chosen.stemmer().is_some_and(by_snowball)
}

fn is_plural(many: &str, one: &str, grammar: &Grammar) -> bool {
    // The first edition had no conditions, and no plurals for the chosen language alone.
    let is_first = grammar.edition == Edition::First;
    let fits = |Plural { plural, singular, after }: &Plural| {
        let stems = many.strip_suffix(plural).zip(one.strip_suffix(singular));
        stems.is_some_and(|(a, b)| same_letters(a, b))
            && (is_first || after.as_ref().is_none_or(|ends| ends.iter().any(|end| one.ends_with(end))))
    };
    let rules = grammar.in_any_room.iter().chain((!is_first).then_some(&grammar.when_chosen));
    one.chars().count() >= SHORTEST_STEM && rules.flat_map(|rules| &rules.plurals).any(fits)
}

fn are_cases_of_one(typed: &str, word: &str, grammar: &Grammar) -> bool {
    let begin_alike = typed.chars().take(2).eq(word.chars().take(2));
    begin_alike && !word.is_ascii() && {
        let endings = endings_for(word, grammar);
        let own = stems(word, &endings, grammar);
        stems(typed, &endings, grammar).iter().any(|stem| own.contains(stem))
    }
}

/// Those that a word may take, to judge by its own.
fn endings_for(word: &str, grammar: &Grammar) -> Vec<&'static str> {
    let ends_in = |kind: fn(&Rules) -> &Words| grammar.words(kind).any(|ending| word.ends_with(ending));
    let mut endings = Vec::from_iter(grammar.words(|it| &it.noun_endings).chain([""]));
    let is_adjective = ends_in(|it| &it.adjectives_end_in);
    if is_adjective || ends_in(|it| &it.vowels) {
        endings.extend(grammar.words(|it| &it.endings_after_a_vowel));
    }
    if is_adjective {
        endings.extend(grammar.words(|it| &it.adjective_endings));
    }
    endings
}

/// All that its stem could be: nothing tells which of the `endings` a word has.
fn stems(word: &str, endings: &[&str], grammar: &Grammar) -> Vec<String> {
    let mut stems = vec![];
    for (ending, stem) in endings.iter().filter_map(|&ending| Some((ending, word.strip_suffix(ending)?))) {
        let same = grammar.words(|it| &it.same_in_a_stem).filter_map(|letters| letters.split_once('>'));
        let stem = same.fold(stem.to_owned(), |stem, (letter, other)| stem.replace(letter, other));
        let changes = grammar.rules().flat_map(|rules| &rules.stem_changes);
        let changes = changes.filter(|it| it.before.has(if ending.is_empty() { "-" } else { ending }));
        for (end, otherwise) in changes.flat_map(|it| it.changes.iter()).filter_map(|it| it.split_once('>')) {
            stems.extend(stem.strip_suffix(end).map(|rest| format!("{rest}{otherwise}")));
        }
        stems.push(stem);
    }
    stems.retain(|stem| stem.chars().count() >= SHORTEST_STEM);
    stems
}

/// Saves of the first edition are replayed by it, so it is in no file that a translator edits.
fn first_editions_stem(word: &str) -> String {
    const ENDINGS: [&str; 6] = ["ая", "ое", "ае", "ыя", "ія", "ий"];
    let stem = ENDINGS.iter().find_map(|ending| word.strip_suffix(ending));
    stem.or(word.strip_suffix(|c| "аяоеєыиіїуюьй".contains(c))).unwrap_or(word).replace('ў', "в")
}
