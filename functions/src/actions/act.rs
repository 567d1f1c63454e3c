//! The one routine through which the handlers change a room.

use std::sync::Arc;

use parlour_rules::{Clock, Me, Room, View};
use parlour_store::{Errand, Written, now, within_deadline};

use super::*;

/// The answer to an accepted action.
#[derive(Debug, Serialize)]
pub(super) struct Outcome {
    pub(super) view: View,
    me: Me,
}

pub(super) type Reply<T = Outcome> = ApiResult<Json<T>>;

impl App {
    pub(super) async fn change(
        &self,
        Caller { code, key, sequence }: &Caller,
        action: &Action,
    ) -> ApiResult<Written> {
        let patience = self.config.patience;
        let change = within_deadline(async {
            let catalogue = &if action.may_deal() { self.catalogue.get().await? } else { Arc::default() };
            let rules = |room: &Room, Errand { key, action, sequence }: &Errand| {
                room.apply_in_order(key, action, *sequence, Clock { now: now(), patience }, catalogue)
            };
            let errand = Errand { key: key.clone(), action: action.clone(), sequence: *sequence };
            self.rooms.change(code, &errand, rules).await
        });
        let change = change.await?;
        if change.is_news {
            self.push(&change.after).await;
        }
        Ok(change)
    }

    pub(super) async fn act(&self, caller: Caller, action: Action) -> Reply {
        let Written { before, after, .. } = self.change(&caller, &action).await?;
        // Someone who has just left is answered with the seat they had.
        let me = after.me(&caller.key).or_else(|_| before.me(&caller.key))?;
        Ok(Json(Outcome { view: after.view(self.config.patience), me }))
    }
}
