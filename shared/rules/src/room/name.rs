//! Players' names: what may be one, and when two are the same.

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use unicode_normalization::char::is_combining_mark;
use unicode_security::{MixedScript, skeleton};
use unicode_segmentation::UnicodeSegmentation;

use super::Refusal;
use crate::typed::{DECOMPOSED, tidy};

const MAX_CHARACTERS: usize = 30;
const MAX_BYTES: usize = 160;

/// A name that shows as something and cannot reorder the text round it.
///
/// ```
/// use parlour_rules::Name;
///
/// assert_eq!(Name::parse("  Ada \t King ")?.as_str(), "Ada King");
/// assert!(Name::parse("\u{200b}").is_err());
/// # Ok::<(), parlour_rules::Refusal>(())
/// ```
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct Name(String);

impl Name {
    pub fn parse(typed: &str) -> Result<Self, Refusal> {
        let name = tidy(typed);
        if name.chars().any(char::is_control) {
            Err(Refusal::BadName("A name cannot hold control characters."))
        } else if !name.chars().any(leaves_ink) {
            Err(Refusal::BadName("A name needs at least one visible character."))
        } else if name.graphemes(true).count() > MAX_CHARACTERS || name.len() > MAX_BYTES {
            Err(Refusal::BadName("A name can be at most 30 characters and 160 bytes long."))
        } else {
            Ok(Self(name))
        }
    }

    /// What stands in the place of a name that the room has forgotten.
    pub(super) fn unknown() -> Self {
        Self("?".to_owned())
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Whether a reader would take the two for one name.
    pub(super) fn reads_like(&self, other: &Self) -> bool {
        let spelling = |name: &Self| fold(DECOMPOSED.normalize(&name.0).chars());
        let shape = |name: &Self| fold(DECOMPOSED.normalize(&name.0).chars().flat_map(drawn_like));
        // On one phone one person types all the names, so nobody poses as another, and it is spared Unicode's table.
        let can_pose =
            cfg!(not(target_family = "wasm")) && !format!("{}{}", self.0, other.0).is_single_script();
        spelling(self) == spelling(other) || (can_pose && shape(self) == shape(other))
    }
}

/// Drops case, spacing, the kind of apostrophe, and whatever does not show. Upper case comes first so that `ß` meets `ss`.
fn fold(letters: impl Iterator<Item = char>) -> Vec<String> {
    let shown = letters.filter(|&c| !is_invisible(c)).map(|c| if is_blank(c) { ' ' } else { c });
    let folded: String = shown.flat_map(char::to_uppercase).flat_map(char::to_lowercase).collect();
    folded.replace(['’', 'ʼ', '‘', '`'], "'").split_whitespace().map(str::to_owned).collect()
}

/// What Unicode says that a letter can be taken for. It says so of `m` and `rn`, and of `I` and `l`, too, but Arnie
/// and Amie, or Ian and Lan, may sit at one table.
fn drawn_like(letter: char) -> Vec<char> {
    if letter.is_ascii_alphanumeric() {
        return vec![letter];
    }
    let as_capital = |twin| if twin == 'l' && letter.is_uppercase() { 'I' } else { twin };
    skeleton(&letter.to_string()).map(as_capital).collect()
}

pub(crate) fn leaves_ink(c: char) -> bool {
    !(is_blank(c) || is_invisible(c) || is_combining_mark(c))
}

fn is_blank(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{2800}' | '\u{1d159}' | '\u{fffc}')
}

/// Unicode's default ignorable code points. Emoji and Persian need some, so names keep them.
fn is_invisible(c: char) -> bool {
    matches!(c,
        '\u{ad}' | '\u{34f}' | '\u{115f}' | '\u{1160}' | '\u{17b4}' | '\u{17b5}'
        | '\u{180b}'..='\u{180f}' | '\u{200c}' | '\u{200d}' | '\u{2060}'..='\u{206f}' | '\u{3164}'
        | '\u{fe00}'..='\u{fe0f}' | '\u{ffa0}' | '\u{fff0}'..='\u{fffb}'
        | '\u{1bca0}'..='\u{1bca3}' | '\u{1d173}'..='\u{1d17a}' | '\u{e0000}'..='\u{e0fff}')
}

#[cfg(test)]
mod tests {
    use super::*;

    fn same(one: &str, other: &str) -> bool {
        Name::parse(one).unwrap().reads_like(&Name::parse(other).unwrap())
    }

    #[test]
    fn names_in_any_script_stay_as_typed() {
        for typed in ["<b>Bo</b>", "ليلى", "👩‍👩‍👧 Mia", "Ўладзя", "O’Neil", "李", "می‌رود"]
        {
            assert_eq!(Name::parse(typed).unwrap().as_str(), typed);
        }
    }

    #[test]
    fn a_name_that_shows_as_nothing_is_refused() {
        for typed in ["", " \t\n", "\u{200b}", "\u{3164}", "\u{2800}", "\u{301}", "\u{200d}\u{fe0f}"] {
            assert!(matches!(Name::parse(typed), Err(Refusal::BadName(_))), "{typed:?}");
        }
    }

    #[test]
    fn a_name_cannot_turn_the_text_round() {
        assert_eq!(Name::parse("\u{202e}Bo\u{2069}").unwrap().as_str(), "Bo");
        assert!(Name::parse("Bo\u{0}").is_err());
    }

    #[test]
    fn length_is_counted_as_a_reader_counts_it() {
        assert!(Name::parse(&"q\u{301}".repeat(30)).is_ok());
        assert!(Name::parse(&"q".repeat(31)).is_err());
        assert!(Name::parse(&"👩‍👩‍👧".repeat(8)).is_ok());
        assert!(Name::parse(&"👩‍👩‍👧".repeat(9)).is_err(), "162 bytes");
    }

    #[test]
    fn names_that_read_the_same_are_the_same() {
        for twin in ["anna ", "ANNA", "Ａｎｎａ", "An\u{200d}na", "Аnnа", "Anna\u{2800}"] {
            assert!(same("Anna", twin), "{twin:?}");
        }
        assert!(same("Zoë", "Zoe\u{308}"));
        assert!(same("Strauß", "STRAUSS"));
        assert!(same("ВЕРА", "вера"));
        assert!(same("O'Neil", "O’Neil"));
        assert!(
            same("Ivan", "Іvan") && same("Anna", "Ꭺnna") && same("Bob", "Bօb"),
            "Ukrainian, Cherokee, Armenian"
        );
    }

    #[test]
    fn names_that_read_differently_differ() {
        for (one, other) in [
            ("Zoë", "Zoe"),
            ("Anna", "Анна"),
            ("👍🏻", "👍🏿"),
            ("Jo Ann", "Joann"),
            ("Ian", "Lan"),
            ("Arnie", "Amie"),
            ("Mæja", "Maeja"),
            ("רון", "רוו"),
        ] {
            assert!(!same(one, other), "{one} and {other}");
        }
    }
}
