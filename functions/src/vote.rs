//! Scio's ranking, or Halfword's ballot, count of hands, result or decision.

use axum::extract::State;
use axum::routing::post;
use parlour_rules::{Choice, Move};
use serde::Deserialize;

use crate::app::Reply;
use crate::edge::request::{Body, Caller, exactly_one};
use crate::{App, Endpoint};

pub static ENDPOINT: Endpoint =
    Endpoint { function: "vote", route: "POST /api/rooms/{code}/vote", handler: || post(vote) };

#[derive(Deserialize)]
struct Vote {
    turn: Choice,
    order: Option<Vec<Choice>>,
    target: Option<Choice>,
    hands: Option<Vec<Hands>>,
    tied: Option<Vec<Choice>>,
}

#[derive(Deserialize)]
struct Hands {
    seat: Choice,
    count: Choice,
}

async fn vote(State(app): State<App>, caller: Caller, Body(body): Body<Vote>) -> Reply {
    let counts = |hands: Vec<Hands>| hands.iter().map(|it| (it.seat, it.count)).collect();
    let play = exactly_one([
        ("order", body.order.map(Move::Rank)),
        ("target", body.target.map(Move::Target)),
        ("hands", body.hands.map(counts).map(Move::Hands)),
        ("tied", body.tied.map(Move::Tied)),
    ])?;
    app.play(caller, body.turn, play).await
}
