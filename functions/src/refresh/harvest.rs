//! The requests of one refresh, and what becomes of their photos.

use std::collections::{BTreeMap, BTreeSet};

use parlour_content::default_searches;
use parlour_rules::pictures::Category;
use parlour_store::{Album, Photos, Problem, RefreshState, Report, Source, Store, StoreError, Trouble, now};
use parlour_unsplash::{Answer, Failure, Unsplash};
use strum::{EnumCount, IntoEnumIterator};

use super::{LEASE, failure, own_run};
use crate::App;

const REQUESTS_PER_CATEGORY: usize = 6;
/// A demo key has 50 an hour.
pub(super) const REQUESTS: usize = REQUESTS_PER_CATEGORY * Category::COUNT;
/// Half a page, so that a full album comes from twenty requests and not from ten.
const PHOTOS_PER_REQUEST: usize = 15;
const PHOTOS_PER_CATEGORY: usize = 300;
/// Further down, results drift from what was asked.
const LAST_PAGE: u32 = 10;

/// The owner's, and the built-in ones for a category in which they have set none.
pub(crate) async fn sources(store: &Store) -> Result<BTreeMap<Category, Vec<Source>>, StoreError> {
    let mut sources = store.sources().await?;
    for category in Category::iter() {
        let own = sources.entry(category).or_default();
        if own.is_empty() {
            own.extend(default_searches(category).into_iter().map(Source::Search));
        }
    }
    Ok(sources)
}

/// One category's part in a refresh.
struct Field {
    category: Category,
    sources: Vec<Source>,
    album: Album,
    asked: usize,
    found: usize,
    given_up: bool,
}

/// Photos are only ever added, and the oldest retired to make room, so no failure can lose any.
pub(super) async fn harvest(app: &App, worker: u64) -> Result<Report, StoreError> {
    let Some(key) = &app.config.unsplash_key else { return Ok(failure(Trouble::NoKey)) };
    let Ok(unsplash) = Unsplash::new(&app.config.unsplash_url, &key.0) else {
        return Ok(failure(Trouble::NoAnswer));
    };
    let (Photos { albums, banned }, sources) = tokio::try_join!(app.store.photos(), sources(&app.store))?;
    // A photo is in one category at most, or a room could meet it twice.
    let mut known: BTreeSet<_> =
        albums.values().flat_map(|album| &album.photos).map(|photo| photo.id.clone()).chain(banned).collect();
    let field = |((category, album), sources)| Field {
        category,
        sources,
        album,
        asked: 0,
        found: 0,
        given_up: false,
    };
    let mut fields: Vec<_> = albums.into_iter().zip(sources.into_values()).map(field).collect();
    // If the hour's requests run out early, they have gone where they were needed most.
    fields.sort_by_key(|field| field.album.photos.len());

    let (mut added, mut problems) = (0, vec![]);
    for request in 0..REQUESTS {
        let field = &mut fields[request % Category::COUNT];
        if field.given_up {
            continue;
        }
        let (source, Answer { photos, requests_left }) = field.ask(&unsplash).await;
        let trouble = photos.as_ref().err().map(|&failure| trouble(failure));
        let new: Vec<_> = photos
            .into_iter()
            .flatten()
            .filter(|photo| known.insert(photo.id.clone()))
            .take(PHOTOS_PER_REQUEST)
            .collect();
        added += new.len();
        field.album.photos.splice(0..0, new);

        let progress = |state: &mut RefreshState| {
            state.requests_left = requests_left.or(state.requests_left);
            if let Some(run) = own_run(state, worker) {
                (run.requests_made, run.lease_ends) = (request + 1, now().after(LEASE));
            }
        };
        if own_run(&mut app.store.change_refresh(progress).await?, worker).is_none() {
            return Ok(failure(Trouble::Interrupted));
        }
        let used_up = (requests_left == Some(0) && request + 1 < REQUESTS).then_some(Trouble::RateLimit);
        if let Some(fatal) =
            trouble.filter(|it| matches!(it, Trouble::WrongKey | Trouble::RateLimit)).or(used_up)
        {
            problems.extend(failure(fatal).problems);
            break;
        }
        let barren = (field.asked == REQUESTS_PER_CATEGORY && field.found == 0).then_some(Trouble::NoPhotos);
        let source = Some(source).filter(|_| trouble == Some(Trouble::UnknownSource));
        let problem =
            trouble.or(barren).map(|trouble| Problem { trouble, category: Some(field.category), source });
        problems.extend(problem.filter(|problem| !problems.contains(problem)));
        field.given_up = trouble == Some(Trouble::NoAnswer);
    }

    let mut retired = 0;
    for field in fields.iter_mut().filter(|field| field.asked > 0) {
        retired += field.album.photos.len().saturating_sub(PHOTOS_PER_CATEGORY);
        field.album.photos.truncate(PHOTOS_PER_CATEGORY);
        app.store.put_album(field.category, &field.album).await?;
    }
    Ok(Report { at: now(), added, retired, problems })
}

impl Field {
    /// Asks the next source in turn for its next page.
    async fn ask(&mut self, unsplash: &Unsplash) -> (Source, Answer) {
        let source = self.sources[self.album.requests_made % self.sources.len()].clone();
        let pages = &mut self.album.next_pages;
        let page = pages.iter().find(|(other, _)| *other == source).map_or(1, |&(_, page)| page);
        let answer = match &source {
            Source::Topic(slug) => unsplash.topic(slug, page).await,
            Source::Search(term) => unsplash.search(term, page).await,
        };
        if let Ok(photos) = &answer.photos {
            pages.retain(|(other, _)| *other != source && self.sources.contains(other));
            pages.extend((!photos.is_empty() && page < LAST_PAGE).then(|| (source.clone(), page + 1)));
            self.found += photos.len();
        }
        self.asked += 1;
        self.album.requests_made += 1;
        (source, answer)
    }
}

fn trouble(failure: Failure) -> Trouble {
    match failure {
        Failure::WrongKey => Trouble::WrongKey,
        Failure::RateLimit => Trouble::RateLimit,
        Failure::NoAnswer => Trouble::NoAnswer,
        Failure::UnknownSource => Trouble::UnknownSource,
        Failure::BrokenReply => Trouble::BrokenReply,
    }
}
