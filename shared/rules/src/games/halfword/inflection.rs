//! Whether two words are forms of one, as far as general rules can tell. A family lists the other forms.

use rust_stemmers::{Algorithm, Stemmer};

use super::words::{Edition, same_letters};
use crate::language::Language;

const SHORTEST_STEM: usize = 3;
/// In Russian, Belarusian and Ukrainian: the endings of any noun, those that only a noun which ends in a vowel
/// takes, and those of adjectives. So Китай is no form of кит, nor левый of лев.
const SLAVIC_ENDINGS: [&str; 3] = [
    "а я е є ы и і ї у ю ь й ью ей ом ем єм ам ям ах ях ами ями амі ямі ов ев ів їв аў яў оў еў ові еві",
    "о ою ею єю аю ой ай яй",
    "ая яя ое ее ае ые ие ыя ія ий ый ій ую юю ого его ага яга ому ему аму ым им ім ых их іх ыми ими ымі імі ої",
];

/// Snowball serves German. Elsewhere it would join different words, such as `puerto` and `puerta`, and it has no
/// Belarusian or Ukrainian.
pub(super) fn inflected(typed: &str, word: &str, language: Language, edition: Edition) -> bool {
    let share_a_stem = |stem: &dyn Fn(&str) -> String| {
        let own = stem(typed);
        own.chars().count() >= SHORTEST_STEM && own == stem(word)
    };
    let by_snowball = |stemmer: Stemmer| share_a_stem(&|word| stemmer.stem(word).into_owned());
    let is_slavic = match edition {
        Edition::First => {
            share_a_stem(&without_last_vowel)
                || (language == Language::Ru && by_snowball(Stemmer::create(Algorithm::Russian)))
        }
        Edition::Second => share_a_slavic_stem(typed, word),
    };
    is_slavic
        || is_plural(typed, word, language, edition)
        || is_plural(word, typed, language, edition)
        || (language == Language::De && by_snowball(Stemmer::create(Algorithm::German)))
}

fn is_plural(plural: &str, singular: &str, language: Language, edition: Edition) -> bool {
    let after = |ends: &[&str]| ends.iter().any(|end| singular.ends_with(end));
    // Without these conditions `hates` is the plural of `hat`, and `saves` of `safe`.
    let only_after = |ends: &[&str]| edition == Edition::First || after(ends);
    let is_german = language == Language::De && edition == Edition::Second;
    let endings = [
        ("s", "", true),
        ("es", "", language == Language::Es || only_after(&["s", "x", "z", "ch", "sh", "o"])),
        ("ies", "y", true),
        ("ves", "f", only_after(&["lf", "af", "rf", "of", "ief"])),
        ("ves", "fe", only_after(&["ife"])),
        ("ces", "z", true),
        ("n", "", is_german && after(&["el", "er"])),
        ("nen", "", is_german && after(&["in"])),
    ];
    let fits = |&(many, one, applies): &(&str, &str, bool)| {
        let stems = plural.strip_suffix(many).zip(singular.strip_suffix(one));
        applies && stems.is_some_and(|(a, b)| same_letters(a, b))
    };
    singular.chars().count() >= SHORTEST_STEM && endings.iter().any(fits)
}

fn share_a_slavic_stem(typed: &str, word: &str) -> bool {
    let begin_alike = typed.chars().take(2).eq(word.chars().take(2));
    begin_alike && !word.is_ascii() && {
        let endings = endings_for(word);
        let own = slavic_stems(word, endings);
        slavic_stems(typed, endings).iter().any(|stem| own.contains(stem))
    }
}

/// The groups of [`SLAVIC_ENDINGS`] that a word may take, to judge by its own.
fn endings_for(word: &str) -> &'static [&'static str] {
    let mut adjectival = "ая яя ое ее ае ые ие ыя ія ий ый ій ой ы і".split(' ');
    if adjectival.any(|ending| word.ends_with(ending)) {
        &SLAVIC_ENDINGS
    } else if word.ends_with(|last| "аяоеєиїую".contains(last)) {
        &SLAVIC_ENDINGS[..2]
    } else {
        &SLAVIC_ENDINGS[..1]
    }
}

/// All that its stem could be: nothing tells which of the `endings` a word has.
fn slavic_stems(word: &str, endings: &[&str]) -> Vec<String> {
    let mut stems = vec![];
    for ending in endings.iter().flat_map(|group| group.split(' ')).chain([""]) {
        let Some(stem) = word.strip_suffix(ending).map(|stem| stem.replace('ў', "в")) else { continue };
        let swapped = |(end, by): (&str, &str)| stem.strip_suffix(end).map(|rest| format!("{rest}{by}"));
        match ending {
            // As in парасольці, of парасолька.
            "і" | "е" | "ы" => {
                stems.extend([("ц", "к"), ("з", "г"), ("с", "х")].into_iter().filter_map(swapped))
            }
            // As in огірок, whose plural is огірки.
            "" | "ь" => {
                let fleeting = [("ок", "к"), ("ек", "к"), ("ак", "к"), ("ец", "ц"), ("ац", "ц")];
                stems.extend(fleeting.into_iter().filter_map(swapped))
            }
            _ => {}
        }
        stems.push(stem);
    }
    stems.retain(|stem| stem.chars().count() >= SHORTEST_STEM);
    stems
}

fn without_last_vowel(word: &str) -> String {
    const ENDINGS: [&str; 6] = ["ая", "ое", "ае", "ыя", "ія", "ий"];
    let stem = ENDINGS.iter().find_map(|ending| word.strip_suffix(ending));
    stem.or(word.strip_suffix(|c| "аяоеєыиіїуюьй".contains(c))).unwrap_or(word).replace('ў', "в")
}
