//! Listing questions, and changing them one at a time.

use std::collections::BTreeMap;

use parlour_content::{Bank, Draft, QuestionFault};
use parlour_rules::Language;
use parlour_rules::pictures::Category;
use parlour_rules::scio::Entry;
use parlour_store::{QuestionEdit, random};
use serde_json::json;

use super::*;

#[derive(Serialize, TS)]
pub struct Listing {
    questions: Vec<Entry>,
    parts: usize,
}

#[derive(Deserialize)]
pub(super) struct Paging {
    part: Option<usize>,
}

#[derive(Deserialize)]
pub(super) struct Typed {
    category: Category,
    text: BTreeMap<Language, String>,
    family: Option<bool>,
}

#[derive(Deserialize)]
pub(super) struct Addition {
    #[serde(flatten)]
    typed: Typed,
    /// Any text of the caller's. With it, sending the same question again adds nothing and is answered alike.
    key: Option<String>,
}

#[derive(Deserialize)]
pub(super) struct Edit {
    #[serde(flatten)]
    typed: Typed,
    /// The question as the caller read it.
    before: Option<Typed>,
}

/// All of them, or with `?part=N` as many as a Lambda can always answer with.
pub(super) async fn list(
    State(app): State<App>,
    _: Admin,
    InQuery(paging): InQuery<Paging>,
) -> ApiResult<Json<Listing>> {
    let entries = Bank::new(&app.store.overrides().await?).into_entries();
    let part = match paging.part {
        Some(number) => Part::of(entries, number)?,
        None => Part { entries, parts: 1 },
    };
    Ok(Json(Listing { questions: part.entries, parts: part.parts }))
}

pub(super) async fn add(
    State(app): State<App>,
    _: Admin,
    Body(Addition { typed, key }): Body<Addition>,
) -> ApiResult<(StatusCode, Json<Entry>)> {
    // With the key alone, a page that missed the reply would overwrite its first question with its second.
    let id = id_from(&json!([key.unwrap_or(random()?.to_string()), typed.draft()?]).to_string());
    Ok((StatusCode::CREATED, revise(&app, move |bank, _| typed.put(bank, &id)).await?))
}

pub(super) async fn edit(
    State(app): State<App>,
    _: Admin,
    InPath(id): InPath<String>,
    Body(Edit { typed, before }): Body<Edit>,
) -> ApiResult<Json<Entry>> {
    revise(&app, move |bank, _| {
        let stored = require(bank, &id)?;
        let is_stored = |it: &Typed| it.draft().is_ok_and(|draft| draft.is(stored));
        if before.is_some_and(|before| !is_stored(&before) && !is_stored(&typed)) {
            return Err(QuestionFault::ChangedMeanwhile.into());
        }
        typed.put(bank, &id)
    })
    .await
}

pub(super) async fn remove(
    State(app): State<App>,
    _: Admin,
    InPath(id): InPath<String>,
) -> ApiResult<StatusCode> {
    revise(&app, move |bank, _| {
        require(bank, &id)?;
        bank.remove(&id)?;
        Ok((vec![deletion(bank, id)], StatusCode::NO_CONTENT))
    })
    .await
}

pub(super) fn deletion(bank: &Bank, id: String) -> QuestionEdit {
    if bank.is_built_in(&id) { QuestionEdit::HideBuiltIn(id) } else { QuestionEdit::Delete(id) }
}

impl Typed {
    pub(super) fn draft(&self) -> Result<Draft, QuestionFault> {
        let text = self.text.iter().map(|(&language, text)| (language, text.as_str()));
        Draft::new(self.category, text).map(|draft| draft.marked(self.family))
    }

    fn put(&self, bank: &mut Bank, id: &str) -> ApiResult<(Vec<QuestionEdit>, Json<Entry>)> {
        let entry = bank.put(id.to_owned(), self.draft()?)?;
        Ok((vec![QuestionEdit::Put(entry.clone())], Json(entry)))
    }
}

fn require<'a>(bank: &'a Bank, id: &str) -> ApiResult<&'a Entry> {
    bank.get(id).ok_or(ApiError::new(ErrorCode::NotFound, "There is no question with that id."))
}
