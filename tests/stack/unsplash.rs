//! A stand-in for Unsplash, on loopback.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex};

use axum::extract::{Query, Request};
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Response};
use axum::{Json, Router};
use serde_json::{Value, json};

use crate::proxied::listen;

type Answering = Box<dyn Fn(&PhotoRequest) -> Response + Send>;

#[derive(Debug, Clone)]
pub struct PhotoRequest {
    /// Counts all requests, from 0.
    pub number: usize,
    pub path: String,
    pub query: BTreeMap<String, String>,
    pub headers: HeaderMap,
}

impl PhotoRequest {
    /// An answer with this status is never sent.
    pub const SILENCE: StatusCode = StatusCode::IM_A_TEAPOT;

    /// Thirty photos that no other request gets, in the form of the list that was asked for.
    pub fn fresh_page(&self) -> Response {
        let photos = Vec::from_iter((0..30).map(|place| photo(&format!("{}-{place}", self.number))));
        let body = if self.path.starts_with("/topics/") {
            json!(photos)
        } else {
            json!({"total": 999, "results": photos})
        };
        ([("x-ratelimit-remaining", "14")], Json(body)).into_response()
    }

    pub fn is_for(&self, category: parlour_rules::pictures::Category) -> bool {
        self.query.get("query").is_some_and(|term| parlour_content::default_searches(category).contains(term))
    }
}

pub fn photo(id: &str) -> Value {
    json!({
        "id": id,
        "color": "#336699",
        "blur_hash": "L6PZfSi_.AyE_3t7t7R**0o#DgR4",
        "alt_description": "a lake at dawn",
        "sponsorship": null,
        "urls": {"raw": format!("https://images.unsplash.com/photo-{id}?ixid=abc")},
        "user": {"name": "A Photographer", "username": "someone"},
    })
}

pub struct Unsplash {
    url: String,
    state: Arc<Mutex<(Answering, Vec<PhotoRequest>)>>,
}

impl Unsplash {
    pub const KEY: &str = "the-access-key";

    pub async fn start(answer: impl Fn(&PhotoRequest) -> Response + Send + 'static) -> Self {
        let state = Arc::new(Mutex::new((Box::new(answer) as Answering, vec![])));
        let shared = state.clone();
        let handler = async move |Query(query), request: Request| {
            let response = {
                let (answer, all) = &mut *shared.lock().unwrap();
                let asked = PhotoRequest {
                    number: all.len(),
                    path: request.uri().path().into(),
                    query,
                    headers: request.headers().clone(),
                };
                all.push(asked.clone());
                answer(&asked)
            };
            if response.status() == PhotoRequest::SILENCE {
                std::future::pending::<()>().await;
            }
            response
        };
        Self { url: listen(Router::new().fallback(handler)).await, state }
    }

    pub fn variables(&self) -> [(&str, &str); 2] {
        [("UNSPLASH_API_URL", &self.url), ("UNSPLASH_ACCESS_KEY", Self::KEY)]
    }

    pub fn answer_with(&self, answer: impl Fn(&PhotoRequest) -> Response + Send + 'static) {
        self.state.lock().unwrap().0 = Box::new(answer);
    }

    pub fn asked(&self) -> Vec<PhotoRequest> {
        self.state.lock().unwrap().1.clone()
    }
}
