//! Scio's built-in questions.

use parlour_rules::locale_file;
use parlour_rules::scio::{Entry, Questions};

use crate::built_in::{BuiltIn, with_texts};

pub(crate) fn built_in() -> impl Iterator<Item = Entry> {
    let all = with_texts(include_str!("../data/questions.json"), |language| {
        locale_file!(language, "questions.json")
    });
    all.into_iter().flat_map(|(category, questions)| {
        let entry = move |BuiltIn { id, adult, text }| Entry { id, category, text, family: Some(!adult) };
        questions.into_iter().map(entry)
    })
}

pub(crate) fn by_category(entries: Vec<Entry>) -> Questions {
    let mut questions = Questions::new();
    entries.into_iter().for_each(|entry| questions.entry(entry.category).or_default().push(entry));
    questions
}
