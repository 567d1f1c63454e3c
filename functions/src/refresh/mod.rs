//! Fetching photos from Unsplash, one refresh at a time, and never during a player's request.
//!
//! The admin's button [`order`]s a run and hands it to a worker. The schedule is a worker that
//! orders its own. Whichever worker first writes its name on the run does the [`work`].

mod harvest;
mod invoke;
mod status;

use std::time::Duration;

use parlour_store::{Problem, RefreshState, Report, Run, StoreError, Trouble, now, random};
use serde::{Deserialize, Serialize};

pub(crate) use harvest::sources;
pub(crate) use status::RefreshStatus;

use crate::App;

/// Far longer than one request to Unsplash and the writes after it can take.
const LEASE: Duration = Duration::from_secs(60);
/// A restart or a deploy this soon after a good refresh does not cause another.
const FRESH_FOR: Duration = Duration::from_secs(12 * 60 * 60);

/// What the `refresh` function is invoked with. The schedule names no run.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Order {
    pub(crate) run: Option<u64>,
}

#[derive(Debug, thiserror::Error)]
pub enum RefreshError {
    #[error(transparent)]
    Store(#[from] StoreError),
    #[error("{0}")]
    Failed(String),
}

/// Starts a refresh in the background, unless one is running.
pub(crate) async fn order(app: &App) -> Result<RefreshStatus, StoreError> {
    // Small enough to pass through any JSON parser on its way to the worker.
    let id = random()? >> 16;
    let mut state = app.store.change_refresh(|state| begin(state, id)).await?;
    if state.run.as_ref().is_some_and(|run| run.id == id) {
        if let Some(function) = &app.config.refresh_function {
            if let Err(error) = invoke::in_background(function, &Order { run: Some(id) }).await {
                tracing::error!(%error, "the refresh function was not invoked");
                state = app.store.change_refresh(interrupt).await?;
            }
        } else {
            let app = app.clone();
            tokio::spawn(
                async move { work(&app, Some(id)).await.inspect_err(|error| tracing::error!(%error)) },
            );
        }
    }
    Ok(RefreshStatus::of(state))
}

/// Does the `ordered` run, or with `None` one of its own if there is a key, and one is due and wanted.
///
/// Only the latter fails for a problem with Unsplash: who pressed the button sees it on the page.
pub async fn work(app: &App, ordered: Option<u64>) -> Result<(), RefreshError> {
    if ordered.is_none() && !(app.config.has_unsplash_key() && app.config.daily_refresh) {
        return Ok(());
    }
    let worker = random()?;
    let id = ordered.unwrap_or(worker);
    let claim = |state: &mut RefreshState| {
        let fresh = |last: &Report| last.problems.is_empty() && now() < last.at.after(FRESH_FOR);
        if ordered.is_none() && !state.last.as_ref().is_some_and(fresh) {
            begin(state, id);
        }
        if let Some(run) = state.run.as_mut().filter(|run| run.id == id && run.worker.is_none()) {
            (run.worker, run.lease_ends) = (Some(worker), now().after(LEASE));
        }
    };
    if own_run(&mut app.store.change_refresh(claim).await?, worker).is_none() {
        return Ok(());
    }

    let harvested = harvest::harvest(app, worker).await;
    app.catalogue.expire().await;
    let report = harvested.as_ref().map_or_else(|_| failure(Trouble::Interrupted), Report::clone);
    let finish = |state: &mut RefreshState| {
        if own_run(state, worker).is_some() {
            (state.run, state.last) = (None, Some(report.clone()));
        }
    };
    app.store.change_refresh(finish).await?;
    if harvested?.problems.is_empty() || ordered.is_some() {
        Ok(())
    } else {
        Err(RefreshError::Failed(status::message(&report)))
    }
}

/// Ends a run that is known to have no worker.
pub async fn abandon(app: &App) -> Result<(), StoreError> {
    app.store.change_refresh(interrupt).await.map(drop)
}

fn begin(state: &mut RefreshState, id: u64) {
    bury_dead_run(state);
    state.run.get_or_insert(Run { id, worker: None, lease_ends: now().after(LEASE), requests_made: 0 });
}

fn own_run(state: &mut RefreshState, worker: u64) -> Option<&mut Run> {
    state.run.as_mut().filter(|run| run.worker == Some(worker))
}

fn bury_dead_run(state: &mut RefreshState) {
    if state.run.as_ref().is_some_and(|run| run.lease_ends < now()) {
        interrupt(state);
    }
}

fn interrupt(state: &mut RefreshState) {
    if let Some(run) = state.run.take() {
        state.last = Some(Report { at: run.lease_ends.min(now()), ..failure(Trouble::Interrupted) });
    }
}

fn failure(trouble: Trouble) -> Report {
    Report {
        at: now(),
        added: 0,
        retired: 0,
        problems: vec![Problem { trouble, category: None, source: None }],
    }
}
