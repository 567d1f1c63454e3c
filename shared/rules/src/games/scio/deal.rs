//! Drawing a round's question and pictures.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::own_questions::QUESTIONS;
use super::{Category, OwnQuestion, Picture, Question, Scio, ScioSettings, Shelf, Shelves};
use crate::language::{Language, Text};
use crate::room::{Dealer, OwnLists, RoomAccess};

const PICTURES: usize = 5;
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
    shelves: &'a Shelves,
    lists: &'a OwnLists,
    seen: BTreeSet<&'a str>,
    dealer: &'a mut Dealer,
}

impl<'a> Stock<'a> {
    pub(super) fn new(settings: &'a ScioSettings, room: &'a mut RoomAccess<Scio>) -> Self {
        let lists = &*room.lists;
        Self { settings, shelves: room.catalogue, lists, seen: lists.seen().collect(), dealer: room.dealer }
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
        let questions = self.shelves.get(&category)?.questions(self.settings.family);
        let others = questions.filter(|question| question.id != hand.question.id);
        Some(Hand {
            question: next_question(category, others, &self.seen, self.dealer)?.clone(),
            ..hand.clone()
        })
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
        let pictures = own.answers.iter().enumerate().map(card).collect();
        Some(Hand { category: None, question, pictures, is_own: true })
    }

    fn sites_hand(&mut self) -> Option<Hand> {
        let (family, seen, dealer) = (self.settings.family, self.seen.clone(), self.dealer.clone());
        let has_a_new_one = |category, shelf: &Shelf| {
            let dealer = &mut dealer.clone();
            next_question(category, shelf.questions(family), &seen, dealer).is_some()
                && !dealer.is_repeating(&question_pool(category))
        };
        let category =
            (!seen.is_empty()).then(|| self.next_category(CATEGORIES, has_a_new_one)).flatten().or_else(
                || self.next_category(CATEGORIES, |_, shelf| shelf.questions(family).next().is_some()),
            )?;
        let questions = self.shelves.get(&category)?.questions(family);
        let question = next_question(category, questions, &seen, self.dealer)?;
        self.hand(category, question.clone())
    }

    /// Among the chosen ones that have five pictures.
    fn next_category(&mut self, pool: &str, serves: impl Fn(Category, &Shelf) -> bool) -> Option<Category> {
        let ScioSettings { categories, family, .. } = self.settings;
        let playable = self.shelves.iter().filter(|&(category, shelf)| {
            categories.contains(category)
                && shelf.pictures(*family).nth(PICTURES - 1).is_some()
                && serves(*category, shelf)
        });
        let playable = Vec::from_iter(playable.map(|(&category, _)| category));
        self.dealer.deal(pool, playable.iter(), |category| category.into_str()).copied()
    }

    fn hand(&mut self, category: Category, question: Question) -> Option<Hand> {
        let (shelf, pool) = (self.shelves.get(&category)?, format!("p/{}", category.into_str()));
        let mut pictures: Vec<Picture> = vec![];
        while pictures.len() < PICTURES {
            // The pool may run out and start again in the middle of a hand.
            let is_unheld = |picture: &&Picture| pictures.iter().all(|held| held.id != picture.id);
            let unheld = shelf.pictures(self.settings.family).filter(is_unheld);
            pictures.push(self.dealer.deal(&pool, unheld, |picture| &picture.id)?.clone());
        }
        Some(Hand { category: Some(category), question, pictures, is_own: false })
    }
}

fn question_pool(category: Category) -> String {
    format!("q/{}", category.into_str())
}

/// Those that are `seen` come after all others.
fn next_question<'a>(
    category: Category,
    questions: impl Iterator<Item = &'a Question> + Clone,
    seen: &BTreeSet<&str>,
    dealer: &mut Dealer,
) -> Option<&'a Question> {
    let part =
        |part| questions.clone().filter(move |question| seen.contains(question.id.as_str()) == (part == 1));
    let parts = if seen.is_empty() { 1 } else { 2 };
    dealer.deal_in_parts(&question_pool(category), parts, part, |&question| &question.id)
}
