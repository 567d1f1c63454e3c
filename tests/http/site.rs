use crate::local::Local;

#[tokio::test]
async fn the_page_is_never_cached_and_its_hashed_assets_are_for_good() {
    let local = Local::start();
    let page = local.api.get("/").await;
    assert_eq!((page.status, page.header("cache-control")), (200, "no-cache"));
    assert!(page.header("content-security-policy").starts_with("default-src 'self';"));

    let script =
        page.text.split('"').find(|part| part.starts_with("./assets/") && part.ends_with(".js")).unwrap();
    let script = local.api.get(&script[1..]).await;
    assert_eq!(script.header("content-type"), "text/javascript");
    assert!(script.header("cache-control").contains("immutable"));
}

#[tokio::test]
async fn every_picture_of_the_deck_is_served() {
    let local = Local::start();
    for picture in parlour_content::catalogue(parlour_content::Bank::new(&Default::default()))
        .pictures
        .into_values()
        .flat_map(|shelf| shelf.deck)
    {
        let art = local.api.get(&picture.url).await;
        assert_eq!((art.status, art.header("content-type")), (200, "image/svg+xml"), "{}", picture.url);
    }
}

#[tokio::test]
async fn what_is_not_part_of_the_site_is_not_found() {
    let local = Local::start();
    for path in ["/nothing", "/deck/", "/assets/%2e%2e/%2e%2e/Cargo.toml", "/parlour.sqlite", "/no/such/page"]
    {
        assert_eq!(local.api.get(path).await.status, 404, "{path}");
    }
}

#[tokio::test]
async fn the_owners_texts_are_served_as_text() {
    let notice = "<b>Spielkreis Süd</b>\nHauptstraße 1";
    let local = Local::with(&[("PARLOUR_LEGAL_NOTICE", notice)]);
    let given = local.api.get("/legal-notice.txt").await;
    assert_eq!((&*given.text, given.header("content-type")), (notice, "text/plain; charset=utf-8"));
    assert_eq!(local.api.get("/contact.txt").await.text, "");
}
