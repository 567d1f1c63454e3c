//! A refresh as the admin is told of it.

use parlour_store::{Problem, RefreshState, Report, Source, Trouble};
use serde::Serialize;
use ts_rs::TS;

use super::bury_dead_run;
use super::harvest::REQUESTS;

#[derive(Debug, Serialize, TS)]
pub(crate) struct RefreshStatus {
    pub(crate) running: bool,
    /// From 0 to 1.
    progress: f32,
    requests_left: Option<u32>,
    last: Option<LastRefresh>,
}

#[derive(Debug, Serialize, TS)]
struct LastRefresh {
    ok: bool,
    message: String,
    #[serde(flatten)]
    report: Report,
}

impl RefreshStatus {
    pub(crate) fn of(mut state: RefreshState) -> Self {
        bury_dead_run(&mut state);
        let last = |report: Report| LastRefresh {
            ok: report.problems.is_empty(),
            message: message(&report),
            report,
        };
        Self {
            running: state.run.is_some(),
            progress: state.run.map_or(0.0, |run| run.requests_made as f32 / REQUESTS as f32),
            requests_left: state.requests_left,
            last: state.last.map(last),
        }
    }
}

/// In English, for scripts and the log. The admin's page has its own words for each problem.
pub(super) fn message(report: &Report) -> String {
    let sentences = report.problems.iter().map(sentence).chain([format!("New photos: {}.", report.added)]);
    let retired = (report.retired > 0).then(|| format!("Old photos that made room: {}.", report.retired));
    sentences.chain(retired).collect::<Vec<_>>().join(" ")
}

fn sentence(problem: &Problem) -> String {
    let category = problem.category.map_or("any category", |category| category.into_str());
    let source = problem.source.as_ref().map_or("", |(Source::Topic(name) | Source::Search(name))| name);
    match problem.trouble {
        Trouble::NoKey => "There is no Unsplash access key: set UNSPLASH_ACCESS_KEY.".to_owned(),
        Trouble::WrongKey => "Unsplash did not accept the access key.".to_owned(),
        Trouble::RateLimit => "Unsplash's rate limit for this hour is used up.".to_owned(),
        Trouble::NoAnswer => format!("Unsplash did not answer in time for {category}."),
        Trouble::BrokenReply => format!("Unsplash sent an error or a broken reply for {category}."),
        Trouble::UnknownSource => format!("Unsplash does not offer “{source}”, a source for {category}."),
        Trouble::NoPhotos => format!("Unsplash had no photos for {category}."),
        Trouble::Interrupted => "The refresh was interrupted.".to_owned(),
    }
}
