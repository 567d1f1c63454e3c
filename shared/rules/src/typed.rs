//! Tidying text as people type and paste it.

use icu_normalizer::{ComposingNormalizerBorrowed, DecomposingNormalizerBorrowed};

/// With each accent joined to its letter.
pub(crate) const COMPOSED: ComposingNormalizerBorrowed = ComposingNormalizerBorrowed::new_nfc();
/// With accents apart from their letters, and ligatures and wide letters as plain ones.
pub(crate) const DECOMPOSED: DecomposingNormalizerBorrowed = DecomposingNormalizerBorrowed::new_nfkd();

/// One line in one normal form, with single spaces and no unseen marks.
pub fn tidy(typed: &str) -> String {
    single_spaced(&COMPOSED.normalize(&unmarked(typed)))
}

/// One line, with single spaces between its words and none round them.
pub(crate) fn single_spaced(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Copying from a chat or a file brings along marks that nobody can see to delete: direction
/// controls, the zero-width space and the byte-order mark.
pub(crate) fn unmarked(text: &str) -> String {
    let is_mark = |c: &char| {
        matches!(c,
            '\u{61c}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}'
            | '\u{2066}'..='\u{2069}' | '\u{feff}')
    };
    text.chars().filter(|c| !is_mark(c)).collect()
}

/// Tabs and line breaks stay.
pub(crate) fn without_controls(text: &str) -> String {
    text.replace(|c: char| c.is_control() && !c.is_whitespace(), "")
}
