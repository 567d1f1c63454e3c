//! What the site's owner has added to the built-in questions, changed in them, or deleted.

use std::collections::BTreeMap;
use std::time::Duration;

use parlour_rules::scio::Entry;
use tokio::time::{Instant, sleep_until};

use crate::document::WRITE_UNIT_BYTES;
use crate::revision::Raise;
use crate::{Store, StoreError};

const QUESTIONS: &str = "questions";
/// A transaction takes 100 writes, of which one is the revision's.
const PER_TRANSACTION: usize = 99;
/// API Gateway waits 29 seconds for a function.
const LONGEST: Duration = Duration::from_secs(18);

#[derive(Debug)]
pub struct StoredQuestions {
    pub revision: u64,
    /// By id. `None` hides a built-in question, in this release and all later ones.
    pub overrides: BTreeMap<String, Option<Entry>>,
}

#[derive(Debug)]
pub enum QuestionEdit {
    Put(Entry),
    HideBuiltIn(String),
    Delete(String),
}

impl Store {
    pub async fn questions(&self) -> Result<StoredQuestions, StoreError> {
        // The revision comes first: a write between the two then makes it look stale, never fresh.
        let revision = self.revision().await?.questions;
        Ok(StoredQuestions { revision, overrides: self.overrides().await? })
    }

    /// As in [`StoredQuestions`], for whoever will not edit them.
    pub async fn overrides(&self) -> Result<BTreeMap<String, Option<Entry>>, StoreError> {
        Ok(self.documents(QUESTIONS).await?.into_iter().collect())
    }

    /// Fails with [`StoreError::Overtaken`] if the questions have changed since they were `read`.
    /// Many edits are stored in steps, and a failure leaves the earlier steps in place. On a table with a cap each
    /// step takes a second, and what is left after [`LONGEST`] fails with [`StoreError::Unfinished`].
    pub async fn edit_questions(
        &self,
        read: &StoredQuestions,
        mut edits: &[QuestionEdit],
    ) -> Result<(), StoreError> {
        let (began, mut revision) = (Instant::now(), read.revision);
        while !edits.is_empty() {
            if began.elapsed() > LONGEST {
                return Err(StoreError::Unfinished(edits.len()));
            }
            let next_step = Instant::now() + Duration::from_secs(1);
            let (step, rest) = edits.split_at(self.step_length(edits));
            let writes = step.iter().map(|edit| match edit {
                QuestionEdit::Put(entry) => self.putting(QUESTIONS, &entry.id, entry),
                QuestionEdit::HideBuiltIn(id) => self.putting(QUESTIONS, id, &None::<Entry>),
                QuestionEdit::Delete(id) => self.deleting(QUESTIONS, id),
            });
            self.commit(writes.collect::<Result<_, _>>()?, Raise::Questions(revision)).await?;
            (edits, revision) = (rest, revision + 1);
            if self.content_units.is_some() && !edits.is_empty() {
                sleep_until(next_step).await;
            }
        }
        Ok(())
    }

    fn step_length(&self, edits: &[QuestionEdit]) -> usize {
        // The first two are the revision's.
        let mut units = 2;
        let fits = |edit: &&QuestionEdit| {
            units += edit.write_units();
            self.content_units.is_none_or(|most| units <= most)
        };
        edits.iter().take(PER_TRANSACTION).take_while(fits).count().max(1)
    }
}

impl QuestionEdit {
    /// At most. A write in a transaction costs double.
    fn write_units(&self) -> usize {
        let Self::Put(entry) = self else { return 2 };
        2 * (200 + entry.text.values().map(String::len).sum::<usize>()).div_ceil(WRITE_UNIT_BYTES)
    }
}
