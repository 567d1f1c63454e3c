//! A game that Parlour does not have needs its own folder and a line in the list, and nothing else.

use std::time::Duration;

use parlour_rules::{Clock, Code, Key, Refusal};
use parlour_store::{Errand, Rooms, StoreError, Watch, now};
use parlour_test_stack::Proxied;
use serde_json::{Value, json};

use games::highest::HighestMove::Bid;
use games::{Action, AnyGame, Catalogue, Control, GameMove, Move, NewSettings, SettingsRequest};

#[path = "."]
#[allow(dead_code, unreachable_pub, reason = "the list declares all that a whole site needs")]
mod games {
    pub(super) mod highest;

    use parlour_rules::{halfword, scio};

    parlour_rules::list_games! {
        scio: Scio,
        halfword: Halfword,
        highest: Highest,
    }
}

const PATIENCE: Duration = Duration::from_secs(120);

struct Party {
    rooms: Rooms<AnyGame>,
    code: Code,
}

fn settings(sent: Value) -> NewSettings {
    serde_json::from_value::<SettingsRequest>(sent).unwrap().check().unwrap()
}

fn key(seat: u32) -> Key {
    Key::new(seat.to_string())
}

impl Party {
    async fn act(&self, seat: u32, action: Action) -> Result<(), Refusal> {
        let (clock, catalogue) = (Clock { now: now(), patience: PATIENCE }, Catalogue::default());
        let errand = Errand { key: key(seat), action, sequence: None };
        match self
            .rooms
            .change(&self.code, &errand, |room, it| room.apply(&it.key, &it.action, clock, &catalogue))
            .await
        {
            Err(StoreError::Refused(refusal)) => Err(refusal),
            Err(failure) => panic!("{failure}"),
            Ok(_) => Ok(()),
        }
    }

    async fn play(&self, seat: u32, play: impl Into<Move>) -> Result<(), Refusal> {
        let turn = self.view().await["turn"].as_i64().unwrap();
        self.act(seat, Action::Play { turn, play: play.into() }).await
    }

    async fn view(&self) -> Value {
        json!(self.rooms.read(&self.code).await.unwrap().view(PATIENCE))
    }

    async fn shows(&self, expected: Value) {
        let view = self.view().await;
        for (field, value) in expected.as_object().unwrap() {
            assert_eq!(view[field], *value, "{field}");
        }
    }
}

#[tokio::test]
async fn a_third_game_plays_through_the_room_and_the_store() {
    let stack = Proxied::start().await;
    let rooms = Rooms::new(stack.store.clone(), Watch::by_rereading());
    let party = Party { code: rooms.create(&settings(json!({"game": "scio"}))).await.unwrap(), rooms };
    for seat in 0..4 {
        party.act(seat, Action::Join { name: format!("Player {seat}") }).await.unwrap();
    }
    let chosen = json!({"game": "highest", "top": 5});
    party.act(0, Action::Host(Control::Configure(settings(chosen.clone())))).await.unwrap();
    party.shows(json!({"game": "highest", "settings": chosen, "min_players": 3, "highest": null})).await;

    party.play(0, Move::Start).await.unwrap();
    for (seat, bid) in [(0, 5), (1, 5), (2, 3)] {
        party.play(seat, GameMove::Highest(Bid(bid))).await.unwrap();
    }
    assert_eq!(party.play(3, GameMove::Highest(Bid(6))).await.unwrap_err().code(), "bad_choice");
    let swap = GameMove::Scio(parlour_rules::scio::ScioMove::Swap);
    assert_eq!(party.play(0, swap).await, Err(Refusal::WrongPhase));
    party.shows(json!({"phase": "bid", "awaited": [3], "highest": {"bids": null}, "scio": null})).await;
    assert_eq!(json!(party.rooms.read(&party.code).await.unwrap().me(&key(2)).unwrap())["vote"], 3);

    party.act(3, Action::Leave).await.unwrap();
    party
        .shows(json!({"phase": "over", "winners": [2], "highest": {"bids": {"0": 5, "1": 5, "2": 3}}}))
        .await;
    party.play(0, Move::Next).await.unwrap();
    party.shows(json!({"phase": "lobby", "highest": null})).await;
}
