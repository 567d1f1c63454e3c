//! Parlour's API. Each action is a module with one [`Endpoint`], and a binary of the same name in
//! `src/bin` runs it on Lambda. The local server mounts all [`endpoints`] on one router.

pub mod admin;
pub mod claim;
pub mod create;
pub mod discard;
pub mod guess;
pub mod host;
pub mod join;
pub mod leave;
pub mod me;
pub mod next;
pub mod ready;
pub mod refresh;
pub mod score;
pub mod start;
pub mod swap;
pub mod view;
pub mod vote;

mod app;
mod config;
mod edge;
pub mod lambda;
mod library;

pub use app::{App, Outcome};
pub use config::{Config, ConfigError};
pub use edge::endpoint::{Endpoint, router};
pub use edge::error::{ApiError, ErrorCode};
pub use edge::limit::Address;

/// Every route of the API.
pub fn endpoints() -> Vec<Endpoint> {
    let rooms = [
        create::ENDPOINT,
        view::ENDPOINT,
        me::ENDPOINT,
        join::ENDPOINT,
        start::ENDPOINT,
        swap::ENDPOINT,
        discard::ENDPOINT,
        ready::ENDPOINT,
        vote::ENDPOINT,
        guess::ENDPOINT,
        score::ENDPOINT,
        next::ENDPOINT,
        leave::ENDPOINT,
        host::ENDPOINT,
        claim::ENDPOINT,
    ];
    [&rooms, admin::QUESTIONS, admin::PICTURES].concat()
}
