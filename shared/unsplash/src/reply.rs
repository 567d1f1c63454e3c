//! From Unsplash's JSON to pictures.

use parlour_rules::pictures::{Credit, Picture};
use parlour_rules::{Language, tidy};
use serde::Deserialize;
use serde_json::Value;

const IMAGES: &str = "https://images.unsplash.com/";
/// Unsplash's terms ask for this on every link to it.
const REFERRAL: &str = "?utm_source=parlour&utm_medium=referral";

/// A round copies its pictures into the room, so every field has a limit.
const MAX_URL_BYTES: usize = 400;
const MAX_LABEL_CHARACTERS: usize = 100;
const MAX_NAME_CHARACTERS: usize = 50;

#[derive(Deserialize)]
#[serde(untagged)]
enum Reply {
    Topic(Vec<Value>),
    Search { results: Vec<Value> },
}

#[derive(Deserialize)]
struct Photo {
    id: String,
    urls: Urls,
    user: User,
    alt_description: Option<String>,
    description: Option<String>,
    color: Option<String>,
    blur_hash: Option<String>,
    sponsorship: Option<Value>,
}

#[derive(Deserialize)]
struct Urls {
    raw: String,
}

#[derive(Deserialize)]
struct User {
    name: Option<String>,
    username: Option<String>,
    #[serde(default)]
    links: Links,
}

#[derive(Default, Deserialize)]
struct Links {
    html: Option<String>,
}

/// `None` if the body is no list of photos. One odd photo costs only itself.
pub(crate) fn photos(body: &[u8]) -> Option<Vec<Picture>> {
    let (Reply::Topic(results) | Reply::Search { results }) = serde_json::from_slice(body).ok()?;
    Some(results.into_iter().filter_map(|result| picture(serde_json::from_value(result).ok()?)).collect())
}

fn picture(photo: Photo) -> Option<Picture> {
    let is_free = photo.sponsorship.is_none() && photo.urls.raw.starts_with(IMAGES);
    let is_colour = |text: &String| {
        text.len() == 7
            && text.strip_prefix('#').is_some_and(|hex| hex.bytes().all(|b| b.is_ascii_hexdigit()))
    };
    let label = [photo.alt_description, photo.description]
        .into_iter()
        .find_map(|text| shortened(&text?, MAX_LABEL_CHARACTERS));
    (is_free && photo.urls.raw.len() <= MAX_URL_BYTES && crate::is_slug(&photo.id)).then_some(Picture {
        text: None,
        id: photo.id,
        // It carries the `ixid` that must be kept. The page adds the size.
        url: photo.urls.raw,
        alt: label.map(|label| (Language::En, label)).into_iter().collect(),
        credit: Some(credit(photo.user)?),
        color: photo.color.filter(is_colour),
        blur_hash: photo.blur_hash.filter(|hash| hash.len() <= 60),
    })
}

/// The link is made here, so that no reply can put an address of its choice on the page.
fn credit(user: User) -> Option<Credit> {
    let from_link = user.links.html.as_deref().and_then(|link| link.strip_prefix("https://unsplash.com/@"));
    let username = from_link.or(user.username.as_deref()).filter(|name| crate::is_slug(name))?;
    let name = user.name.as_deref().and_then(|name| shortened(name, MAX_NAME_CHARACTERS));
    Some(Credit {
        name: name.unwrap_or_else(|| username.to_owned()),
        url: format!("https://unsplash.com/@{username}{REFERRAL}"),
    })
}

/// `None` for a blank text.
fn shortened(text: &str, most: usize) -> Option<String> {
    let line = tidy(text);
    match line.char_indices().nth(most) {
        Some((end, _)) => Some(format!("{}…", &line[..end])),
        None => Some(line).filter(|line| !line.is_empty()),
    }
}
