//! The words for columns and categories, in all six languages.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::language::Language;
use crate::pictures::Category;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Column {
    Category,
    /// Headed "question", in the language given.
    Question(Language),
    /// Headed by a language's code or name.
    In(Language),
}

const CATEGORY: &str = "category categories kategorie kategorien categoría categorías категория категории \
                        катэгорыя катэгорыі категорія категорії";

const QUESTION: [(Language, &str); 6] = [
    (Language::En, "question questions"),
    (Language::De, "frage fragen"),
    (Language::Es, "pregunta preguntas"),
    (Language::Ru, "вопрос вопросы"),
    (Language::Be, "пытанне пытанні"),
    (Language::Uk, "питання запитання"),
];

const LANGUAGES: [(Language, &str); 6] = [
    (Language::En, "en english"),
    (Language::De, "de deutsch german"),
    (Language::Es, "es español spanish"),
    (Language::Ru, "ru русский russian"),
    (Language::Be, "be беларуская belarusian"),
    (Language::Uk, "uk українська ukrainian"),
];

const CATEGORIES: [(Category, &str); 6] = [
    (Category::Nature, "nature natur naturaleza природа прырода"),
    (Category::Sport, "sport sports deporte deportes спорт"),
    (
        Category::Work,
        "work tech technology arbeit beruf job technik technologie trabajo tecnología técnica tecno \
        работа техника технологии праца тэхніка тэхналогіі робота праця техніка технології",
    ),
    (
        Category::Home,
        "home living zuhause haus heim wohnen leben casa hogar vivienda vida дом быт жильё уют \
        побыт жыллё утульнасць дім побут житло оселя затишок",
    ),
    (
        Category::Holidays,
        "holidays holiday vacation travel urlaub ferien reisen vacaciones viajes отпуск отдых каникулы \
        путешествия адпачынак водпуск канікулы падарожжы відпустка відпочинок канікули подорожі",
    ),
    (
        Category::Food,
        "food drink drinks essen trinken getränke comida bebida bebidas comer beber еда напитки \
        ежа напоі їжа напої",
    ),
];

const AND: &str = "and und y e и і й ды та";

/// No heading and no category's name has more letters.
const LONGEST: usize = 48;

#[derive(Clone, Copy, PartialEq)]
enum Meaning {
    Column(Column),
    Category(Category),
    And,
}

static MEANINGS: LazyLock<BTreeMap<String, Meaning>> = LazyLock::new(|| {
    let columns = (QUESTION.map(|(language, listed)| (Column::Question(language), listed)).into_iter())
        .chain(LANGUAGES.map(|(language, listed)| (Column::In(language), listed)))
        .chain([(Column::Category, CATEGORY)]);
    let lists = (columns.map(|(column, listed)| (Meaning::Column(column), listed)))
        .chain(CATEGORIES.map(|(category, listed)| (Meaning::Category(category), listed)))
        .chain([(Meaning::And, AND)]);
    lists.flat_map(|(meaning, listed)| words(listed).into_iter().map(move |word| (word, meaning))).collect()
});

/// In lower case, without accents, and split at whatever is no letter or digit.
fn words(text: &str) -> Vec<String> {
    let plain: String = text.nfkd().filter(|&c| !is_combining_mark(c)).flat_map(char::to_lowercase).collect();
    plain.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).map(str::to_owned).collect()
}

/// Of each word, if every one has one.
fn meanings(text: &str) -> Option<Vec<Meaning>> {
    let text = Some(text.trim()).filter(|text| text.nfkd().nth(LONGEST).is_none())?;
    words(text).iter().map(|word| MEANINGS.get(word).copied()).collect()
}

/// "Frage", "de" and "Question (de)" all head a column of questions.
pub fn column(heading: &str) -> Option<Column> {
    match meanings(heading)?[..] {
        [Meaning::Column(column)]
        | [Meaning::Column(Column::Question(_)), Meaning::Column(column @ Column::In(_))] => Some(column),
        _ => None,
    }
}

/// "food", "Essen und Trinken" and "Food & drink" all name one.
pub fn category(cell: &str) -> Option<Category> {
    let mut named = meanings(cell)?.into_iter().filter(|&meaning| meaning != Meaning::And);
    let first @ Meaning::Category(category) = named.next()? else { return None };
    named.all(|other| other == first).then_some(category)
}
