//! Drawing a round's question and pictures.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::own_questions::QUESTIONS;
use super::{Entry, OwnQuestion, Question, Questions, Scio, ScioSettings};
use crate::language::{Language, Text};
use crate::pictures::{Category, Picture, Shelves};
use crate::random::Random;
use crate::room::{Dealer, OwnLists, RoomAccess};

pub(super) const PICTURES: usize = 5;
/// The dealer's pool for the site's questions. Own ones have another, so that these take even turns.
const CATEGORIES: &str = "categories";

/// A copy of what was dealt, so that a change to the catalogue never disturbs a round.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Hand {
    /// `None` for written answers.
    pub(super) category: Option<Category>,
    pub(super) question: Question,
    pub(super) pictures: Vec<Picture>,
    /// Whether the question is one of the room's own.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(super) is_own: bool,
}

/// What a table deals from.
pub(super) struct Stock<'a> {
    settings: &'a ScioSettings,
    questions: &'a Questions,
    shelves: &'a Shelves,
    lists: &'a OwnLists,
    seen: BTreeSet<&'a str>,
    dealer: &'a mut Dealer,
    random: Random,
}

impl<'a> Stock<'a> {
    pub(super) fn new(settings: &'a ScioSettings, room: &'a mut RoomAccess<Scio>) -> Self {
        let (questions, shelves, lists) = (room.catalogue, room.pictures, room.lists());
        Self {
            settings,
            questions,
            shelves,
            lists,
            seen: lists.seen().collect(),
            random: room.dealer.random(room.table.turn()),
            dealer: room.dealer,
        }
    }

    /// The room's own questions come first, and again only if there is nothing else. `None` if there is nothing.
    pub(super) fn deal(&mut self) -> Option<Hand> {
        match self.own_question() {
            Some((own, is_repeat)) if !is_repeat || self.settings.own_only => self.own_hand(own),
            None if self.settings.own_only => None,
            own => self.sites_hand().or_else(|| self.own_hand(own?.0)),
        }
    }

    /// Another question, if there is one: for the same pictures, unless the question was made for them.
    pub(super) fn swap(&mut self, hand: &Hand) -> Option<Hand> {
        let Some(category) = hand.category.filter(|_| !hand.is_own) else {
            return self.deal().filter(|other| other.question.id != hand.question.id);
        };
        let others = self.questions(category).filter(|question| question.id != hand.question.id);
        Some(Hand { question: next_question(category, others, &self.seen, self.dealer)?, ..hand.clone() })
    }

    /// The next, and whether the room has had it before.
    fn own_question(&mut self) -> Option<(OwnQuestion, bool)> {
        let own = self.lists.rows(QUESTIONS).iter().filter_map(|row| OwnQuestion::from_row(row));
        let own = Vec::from_iter(own.map(|question| (question.id(), question)));
        let ids = Vec::from_iter(own.iter().map(|(id, _)| id.as_str()));
        if let Some(place) = self.dealer.deal_once("q/own", &ids, |id| self.seen.contains(id)) {
            return Some((own[place].1.clone(), false));
        }
        let (_, question) = self.dealer.deal("q/own", own.iter(), |(id, _)| id)?;
        Some((question.clone(), true))
    }

    fn own_hand(&mut self, own: OwnQuestion) -> Option<Hand> {
        // Its language is not known, and every screen falls back on English.
        let in_any_language = |text: &String| Text::from([(Language::En, text.clone())]);
        let question = Question { id: own.id(), text: in_any_language(&own.text) };
        if own.answers.is_empty() {
            let category = own.category.or_else(|| self.next_category("categories/own", |_, _| true))?;
            return Some(Hand { is_own: true, ..self.hand(category, question)? });
        }
        let card = |(place, answer): (usize, &String)| Picture {
            id: format!("{}-{place}", question.id),
            alt: in_any_language(answer),
            text: Some(answer.clone()),
            ..Picture::default()
        };
        let mut pictures = Vec::from_iter(own.answers.iter().enumerate().map(card));
        while pictures.len() > PICTURES {
            pictures.remove(self.random.below(pictures.len() as u64) as usize);
        }
        Some(Hand { category: None, question, pictures, is_own: true })
    }

    fn questions(&self, category: Category) -> impl Iterator<Item = &'a Entry> + Clone + use<'a> {
        let family = self.settings.family;
        self.questions
            .get(&category)
            .into_iter()
            .flatten()
            .filter(move |it| !family || it.family == Some(true))
    }

    fn sites_hand(&mut self) -> Option<Hand> {
        let has_a_new_one = |stock: &Self, category| {
            let dealer = &mut stock.dealer.clone();
            next_question(category, stock.questions(category), &stock.seen, dealer).is_some()
                && !dealer.is_repeating(&question_pool(category))
        };
        let has_any = |stock: &Self, category| stock.questions(category).next().is_some();
        let new = (!self.seen.is_empty()).then(|| self.next_category(CATEGORIES, has_a_new_one)).flatten();
        let category = new.or_else(|| self.next_category(CATEGORIES, has_any))?;
        let question = next_question(category, self.questions(category), &self.seen, self.dealer)?;
        self.hand(category, question)
    }

    /// Among the chosen ones that have five pictures.
    fn next_category(&mut self, pool: &str, serves: impl Fn(&Self, Category) -> bool) -> Option<Category> {
        let ScioSettings { categories, family, .. } = self.settings;
        let playable = self.shelves.iter().filter(|&(category, shelf)| {
            categories.contains(category)
                && shelf.pictures(*family).nth(PICTURES - 1).is_some()
                && serves(self, *category)
        });
        let playable = Vec::from_iter(playable.map(|(&category, _)| category));
        self.dealer.deal(pool, playable.iter(), |category| category.into_str()).copied()
    }

    fn hand(&mut self, category: Category, question: Question) -> Option<Hand> {
        let pictures = self.shelves.get(&category)?.pictures(self.settings.family);
        let pool = format!("p/{}", category.into_str());
        let dealt = self.dealer.deal_several(PICTURES, &pool, pictures, |picture| &picture.id)?;
        let pictures = dealt.into_iter().cloned().collect();
        Some(Hand { category: Some(category), question, pictures, is_own: false })
    }
}

fn question_pool(category: Category) -> String {
    format!("q/{}", category.into_str())
}

/// Those that are `seen` come after all others.
fn next_question<'a>(
    category: Category,
    questions: impl Iterator<Item = &'a Entry> + Clone,
    seen: &BTreeSet<&str>,
    dealer: &mut Dealer,
) -> Option<Question> {
    let part =
        |part| questions.clone().filter(move |question| seen.contains(question.id.as_str()) == (part == 1));
    let parts = if seen.is_empty() { 1 } else { 2 };
    let entry = dealer.deal_in_parts(&question_pool(category), parts, part, |&question| &question.id)?;
    Some(Question { id: entry.id.clone(), text: entry.text.clone() })
}
