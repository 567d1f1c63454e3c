//! The one routine through which the questions change.

use parlour_content::{Bank, own_id};
use parlour_store::QuestionEdit;
use sha2::{Digest, Sha256};

use super::*;
use crate::edge::long_work::on_own_thread;

pub(super) fn id_from(key: &str) -> String {
    own_id(&Sha256::digest(key))
}

/// Stores the edits that `decide` makes of the questions as they stand, at the revision that it is given, unless a
/// rival changes them first. So two admins at once can neither add a duplicate nor delete the last two questions.
pub(super) async fn revise<T: Send + 'static>(
    app: &App,
    decide: impl FnOnce(&mut Bank, u64) -> ApiResult<(Vec<QuestionEdit>, T)> + Send + 'static,
) -> ApiResult<T> {
    let stored = app.store.questions().await?;
    let work = move || Ok((decide(&mut Bank::new(&stored.overrides), stored.revision)?, stored));
    let ((edits, answer), stored) = on_own_thread(work).await?;
    let written = app.store.edit_questions(&stored, &edits).await;
    app.catalogue.expire().await;
    Ok(written.map(|()| answer)?)
}
