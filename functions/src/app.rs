//! What every handler has at hand, and the one routine through which they change a room.

use std::sync::Arc;

use axum::Json;
use parlour_rules::{Action, Choice, Context, Me, Move, Room, View};
use parlour_store::{Change, Store, now, within_deadline};
use serde::Serialize;
use ts_rs::TS;

use crate::Config;
use crate::edge::error::ApiResult;
use crate::edge::request::Caller;
use crate::edge::unknown_codes::UnknownCodes;
use crate::library::Library;

#[derive(Debug, Clone)]
pub struct App {
    pub(crate) store: Store,
    pub(crate) config: Arc<Config>,
    pub(crate) library: Library,
    pub(crate) unknown_codes: UnknownCodes,
}

/// The answer to an accepted action.
#[derive(Debug, Serialize, TS)]
pub struct Outcome {
    view: View,
    me: Me,
}

pub(crate) type Reply = ApiResult<Json<Outcome>>;

impl App {
    pub fn new(store: Store, config: Config) -> Self {
        let library = Library::new(store.clone(), config.content_ttl);
        Self { store, config: Arc::new(config), library, unknown_codes: UnknownCodes::default() }
    }

    pub(crate) async fn change(&self, Caller { code, key }: &Caller, action: &Action) -> ApiResult<Change> {
        let patience = self.config.patience;
        let change = within_deadline(async {
            let catalogue = &if action.may_deal() { self.library.catalogue().await? } else { Arc::default() };
            let apply = |room: &Room| room.apply(key, action, &Context { now: now(), patience, catalogue });
            self.store.change_room(code, apply).await
        });
        Ok(change.await?)
    }

    pub(crate) async fn act(&self, caller: Caller, action: Action) -> Reply {
        let Change { before, after } = self.change(&caller, &action).await?;
        // Someone who has just left is answered with the seat they had.
        let me = after.me(&caller.key).or_else(|_| before.me(&caller.key))?;
        Ok(Json(Outcome { view: after.view(self.config.patience), me }))
    }

    pub(crate) async fn play(&self, caller: Caller, turn: Choice, play: Move) -> Reply {
        self.act(caller, Action::Play { turn, play }).await
    }
}
