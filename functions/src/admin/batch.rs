//! Deleting many questions at once, and putting them back. Sending either twice does no more than once.

use parlour_content::{Bank, QuestionFault};
use parlour_rules::room::{exactly_one, read_fields};
use parlour_store::QuestionEdit;
use parlour_unsplash::is_slug;

use super::questions::{Typed, deletion};
use super::*;
use crate::edge::request::LongBody;

const MOST: usize = 500;

#[derive(Deserialize)]
struct Request {
    delete: Option<Vec<String>>,
    restore: Option<Vec<Deleted>>,
}

#[derive(Deserialize)]
struct Deleted {
    id: String,
    #[serde(flatten)]
    typed: Typed,
}

enum Batch {
    Delete(Vec<String>),
    Restore(Vec<Deleted>),
}

pub(super) async fn change(State(app): State<App>, _: Admin, body: LongBody) -> ApiResult<StatusCode> {
    let batch = body.read(|body| read_fields::<Request>(body)?.check()).await?;
    revise(&app, |bank, _| Ok((batch.edits(bank)?, StatusCode::NO_CONTENT))).await
}

impl Request {
    fn check(self) -> ApiResult<Batch> {
        let batch = exactly_one([
            ("delete", self.delete.map(Batch::Delete)),
            ("restore", self.restore.map(Batch::Restore)),
        ])?;
        match &batch {
            Batch::Delete(ids) if ids.len() <= MOST => Ok(batch),
            Batch::Restore(all) if all.len() <= MOST && all.iter().all(|it| is_slug(&it.id)) => Ok(batch),
            _ => Err(ApiError::bad_request("Send up to 500 questions, each with the id that it had.")),
        }
    }
}

impl Batch {
    fn edits(self, bank: &mut Bank) -> ApiResult<Vec<QuestionEdit>> {
        let mut edits = vec![];
        match self {
            Self::Delete(ids) => {
                for id in ids {
                    edits.extend(bank.remove(&id)?.map(|_| deletion(bank, id)));
                }
            }
            Self::Restore(questions) => {
                for Deleted { id, typed } in questions {
                    // One that is back already, or has been written anew meanwhile, stays as it is.
                    match bank.get(&id).is_none().then(|| bank.put(id, typed.draft()?)) {
                        None | Some(Err(QuestionFault::Duplicate)) => {}
                        Some(entry) => edits.push(QuestionEdit::Put(entry?)),
                    }
                }
            }
        }
        Ok(edits)
    }
}
