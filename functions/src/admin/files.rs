//! Questions in and out as files.

use std::collections::BTreeSet;

use axum::body::Bytes;
use axum::extract::rejection::BytesRejection;
use axum::http::HeaderName;
use axum::http::header::{CONTENT_DISPOSITION, CONTENT_ENCODING, CONTENT_TYPE};
use axum::response::{IntoResponse, Response};
use parlour_content::sheet::{self, Decisions, Import, Report};
use parlour_content::{Bank, QuestionFault};
use parlour_rules::Language;
use parlour_store::{QuestionEdit, random};

use super::*;
use crate::edge::long_work::on_own_thread;

#[derive(Deserialize)]
pub(super) struct Options {
    language: Option<Language>,
    #[serde(default)]
    dry_run: bool,
    /// The `revision` of a preview. If the questions have changed since, nothing is stored.
    previewed: Option<u64>,
    /// Rows' numbers, with commas between them.
    replace: Option<String>,
    keep: Option<String>,
}

#[derive(Deserialize)]
pub(super) struct Export {
    part: Option<usize>,
    #[serde(default)]
    semicolons: bool,
}

pub(super) async fn import(
    State(app): State<App>,
    _: Admin,
    InQuery(options): InQuery<Options>,
    file: Result<Bytes, BytesRejection>,
) -> ApiResult<Json<Report>> {
    let Options { language, dry_run, previewed, replace, keep } = options;
    let (file, decisions) = (bytes(file, "4 MB")?, Decisions { replace: rows(replace)?, keep: rows(keep)? });
    let (sheet, key) = (on_own_thread(move || Ok(sheet::read(&file, language)?)).await?, random()?);
    revise(&app, move |bank, revision| {
        if previewed.is_some_and(|previewed| previewed != revision) {
            return Err(QuestionFault::ChangedMeanwhile.into());
        }
        let Import { entries, mut report } =
            Import::of(sheet, bank, &decisions, |row| id_from(&format!("{key} {row}")))?;
        report.revision = revision;
        let edits = entries.into_values().filter(|_| !dry_run).map(QuestionEdit::Put);
        Ok((edits.collect(), Json(report)))
    })
    .await
}

fn rows(listed: Option<String>) -> ApiResult<BTreeSet<usize>> {
    let numbers = listed.iter().flat_map(|listed| listed.split_terminator(',')).map(str::parse);
    numbers
        .collect::<Result<_, _>>()
        .map_err(|_| ApiError::bad_request("`replace` and `keep` list rows, as in 3,7."))
}

pub(super) async fn export(
    State(app): State<App>,
    _: Admin,
    InQuery(asked): InQuery<Export>,
) -> ApiResult<Response> {
    let number = asked.part.unwrap_or(1);
    let Part { entries, parts } = Part::of(Bank::new(&app.store.overrides().await?).into_entries(), number)?;
    let file = sheet::write(&entries, if asked.semicolons { b';' } else { b',' });
    let name = if parts == 1 { "questions".to_owned() } else { format!("questions-{number}-of-{parts}") };
    let headers = [
        (CONTENT_TYPE, "text/csv; charset=utf-8".to_owned()),
        // With this Lambda's library passes the bytes on as they are. As text they would lose the byte-order mark.
        (CONTENT_ENCODING, "identity".to_owned()),
        (CONTENT_DISPOSITION, format!("attachment; filename=\"{name}.csv\"")),
        (HeaderName::from_static("parlour-parts"), parts.to_string()),
    ];
    Ok((headers, file.map_err(|cause| ApiError::new(ErrorCode::TryAgain, cause.to_string()))?)
        .into_response())
}
