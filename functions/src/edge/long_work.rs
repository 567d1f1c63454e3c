//! Keeping long computations off the threads that serve moves.

use tokio::sync::Semaphore;
use tokio::task::spawn_blocking;

use super::error::{ApiError, ApiResult, ErrorCode};

/// For what anybody can ask for. One runs at a time, so that a flood of them leaves the other cores to the games.
pub(crate) async fn long_work<T: Send + 'static>(
    work: impl FnOnce() -> ApiResult<T> + Send + 'static,
) -> ApiResult<T> {
    static TURN: Semaphore = Semaphore::const_new(1);
    let turn = TURN.acquire().await;
    // The thread holds the turn, since it runs on when a caller hangs up.
    on_own_thread(move || (work(), turn).0).await
}

/// For the owner's work, which can take too long to stand in that line.
pub(crate) async fn on_own_thread<T: Send + 'static>(
    work: impl FnOnce() -> ApiResult<T> + Send + 'static,
) -> ApiResult<T> {
    let stopped = |_| ApiError::new(ErrorCode::TryAgain, "The server is stopping. Send this again.");
    spawn_blocking(work).await.map_err(stopped)?
}
