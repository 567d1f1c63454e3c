//! The players' routes, each with a Lambda function of its own.

mod act;
pub mod claim;
pub mod clue;
pub mod create;
pub mod discard;
pub mod guess;
pub mod health;
pub mod host;
pub mod join;
pub mod leave;
pub mod lists;
pub mod me;
pub mod next;
pub mod ready;
pub mod score;
pub mod seat;
pub mod start;
pub mod swap;
pub mod view;
pub mod vote;

// Each handler takes what they all need from here.
use axum::Json;
use axum::extract::State;
use parlour_rules::room::{HostRequest, exactly_one};
use parlour_rules::{Action, Fields, Verb};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use act::Reply;

use crate::edge::error::ApiResult;
use crate::edge::request::{Body, Caller, InQuery, InRoom, LongBody};
use crate::{App, Endpoint};

/// Gives each module's `handle` the route `POST /api/rooms/{code}/MODULE`, as an endpoint of the module's name.
macro_rules! list_actions {
    ($($action:ident),+) => {
        $(#[allow(non_upper_case_globals)]
        pub static $action: Endpoint = Endpoint {
            function: stringify!($action),
            route: concat!("POST /api/rooms/{code}/", stringify!($action)),
            handler: || axum::routing::post($action::handle),
        };)+

        pub(crate) static ENDPOINTS: &[Endpoint] = &[
            create::ENDPOINT, health::ENDPOINT, lists::ENDPOINT, view::ENDPOINT, me::ENDPOINT, $($action),+
        ];
    };
}

list_actions!(claim, clue, discard, guess, host, join, leave, next, ready, score, seat, start, swap, vote);

/// The bodies that the room reads itself. The other actions hand theirs to its game.
#[derive(Debug, TS)]
pub struct RoomRequests {
    #[ts(inline)]
    pub claim: claim::Request,
    #[ts(inline)]
    pub host: HostRequest,
    #[ts(inline)]
    pub join: join::Request,
    #[ts(inline)]
    pub leave: leave::Request,
    #[ts(inline)]
    pub next: next::Request,
    #[ts(inline)]
    pub seat: seat::Request,
    #[ts(inline)]
    pub start: start::Request,
}
