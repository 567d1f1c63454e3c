//! A client for the two lists of photos that Parlour reads from Unsplash. It has been tried on a
//! recorded reply and a stand-in, never on the live service.

mod reply;

use std::time::Duration;

use parlour_rules::pictures::Picture;
use reqwest::{Client, ClientBuilder, RequestBuilder, StatusCode};

const PER_PAGE: u32 = 30;
const TIMEOUT: Duration = Duration::from_secs(6);

/// Holds the access key, and so has no `Debug`.
pub struct Unsplash {
    client: Client,
    url: String,
    key: String,
}

#[derive(Debug)]
pub struct Answer {
    /// Only those that Parlour may show.
    pub photos: Result<Vec<Picture>, Failure>,
    /// Of this hour's.
    pub requests_left: Option<u32>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Failure {
    WrongKey,
    RateLimit,
    /// No connection, or no whole reply in time.
    NoAnswer,
    /// A retired topic, or a search that Unsplash takes for spam.
    UnknownSource,
    BrokenReply,
}

/// A client builder with the cryptography that the rest of Parlour uses.
pub fn https() -> ClientBuilder {
    // It fails only if it has been done before.
    #[expect(
        deprecated,
        reason = "ring lacks post-quantum key exchange, but starts three times as fast as aws-lc"
    )]
    let _ = rustls::crypto::ring::default_provider().install_default();
    Client::builder()
}

impl Unsplash {
    pub fn new(url: &str, key: &str) -> Result<Self, reqwest::Error> {
        let client = https().timeout(TIMEOUT).user_agent("Parlour").build()?;
        Ok(Self { client, url: url.trim_end_matches('/').to_owned(), key: key.to_owned() })
    }

    /// Pages count from 1.
    pub async fn search(&self, term: &str, page: u32) -> Answer {
        let request = self.client.get(format!("{}/search/photos", self.url));
        self.ask(request.query(&[("query", term), ("content_filter", "high")]), page).await
    }

    /// Topics have no content filter.
    pub async fn topic(&self, slug: &str, page: u32) -> Answer {
        self.ask(self.client.get(format!("{}/topics/{slug}/photos", self.url)), page).await
    }

    async fn ask(&self, request: RequestBuilder, page: u32) -> Answer {
        let request = (request.query(&[("page", page), ("per_page", PER_PAGE)]))
            .header("Authorization", format!("Client-ID {}", self.key))
            .header("Accept-Version", "v1");
        let response = match request.send().await {
            Ok(response) => response,
            // A key with a line break in it makes no header.
            Err(error) if error.is_builder() => {
                return Answer { photos: Err(Failure::WrongKey), requests_left: None };
            }
            Err(_) => return Answer { photos: Err(Failure::NoAnswer), requests_left: None },
        };
        let requests_left =
            response.headers().get("X-Ratelimit-Remaining").and_then(|left| left.to_str().ok()?.parse().ok());
        let photos = match (response.status(), response.bytes().await) {
            (_, Err(_)) => Err(Failure::NoAnswer),
            (StatusCode::OK, Ok(body)) => reply::photos(&body).ok_or(Failure::BrokenReply),
            (StatusCode::TOO_MANY_REQUESTS, _) => Err(Failure::RateLimit),
            // Plain text, whatever the content type says.
            (StatusCode::FORBIDDEN, Ok(body)) if body.starts_with(b"Rate Limit") => Err(Failure::RateLimit),
            (StatusCode::UNAUTHORIZED | StatusCode::FORBIDDEN, _) => Err(Failure::WrongKey),
            (StatusCode::NOT_FOUND | StatusCode::GONE, _) => Err(Failure::UnknownSource),
            _ => Err(Failure::BrokenReply),
        };
        Answer { photos, requests_left }
    }
}

/// Whether `text` can be the id of a photo, a user or a topic, and so can stand in a URL as it is.
pub fn is_slug(text: &str) -> bool {
    (1..=60).contains(&text.len()) && text.bytes().all(|b| b.is_ascii_alphanumeric() || b"_-".contains(&b))
}
