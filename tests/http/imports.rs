//! A file that is imported, mended and imported again, and what its preview tells.

use parlour_test_stack::Api;
use serde_json::{Value, json};

use crate::local::Local;

const TYPO: &str = "category,en,de\nfood,What would you eat for brekfast?,";
const MENDED: &str = "category,en,de\nfood,What would you eat for breakfast?,";

async fn own_texts(api: &Api) -> Vec<Value> {
    let own = api.questions().await.into_iter().filter(|it| it["id"].as_str().unwrap().starts_with('q'));
    own.map(|it| it["text"].clone()).collect()
}

#[tokio::test]
async fn a_row_without_an_id_brings_its_translation_to_the_question_that_it_added() {
    let Local { api, .. } = &Local::start();
    api.import("en", MENDED).await.ok();
    assert_eq!(api.import("en", format!("{MENDED}Was frühstückst du?")).await.counts(), [0, 1, 0]);
    let both = json!({"en": "What would you eat for breakfast?", "de": "Was frühstückst du?"});
    assert_eq!(own_texts(api).await, [both]);
}

#[tokio::test]
async fn a_near_duplicate_is_shown_as_one_and_replaces_the_question_or_is_skipped_as_the_owner_decides() {
    let german = |line: &str| format!("{MENDED}{line}");
    for (first, second, undecided) in
        [(TYPO.into(), MENDED.into(), [1, 0, 0]), (german("Was?"), german("Wie?"), [0, 0, 1])]
    {
        let Local { api, .. } = &Local::start();
        api.import("en", first).await.ok();
        let before = own_texts(api).await;
        let preview = api.import("en&dry_run=true", second.clone()).await;
        assert_eq!((preview.counts(), &preview.ok()["similar"]), (undecided, &json!(1)));
        assert_eq!(preview.ok()["rows"][0]["similar"]["text"], before[0]);
        assert_eq!(api.import("en&keep=2", second.clone()).await.counts(), [0, 0, 1]);
        assert_eq!(api.import("en&replace=2,9", second.clone()).await.counts(), [0, 1, 0]);
        assert_eq!(own_texts(api).await, [preview.ok()["rows"][0]["text"].clone()]);
        assert_eq!(api.import("en&replace=2", second).await.counts(), [0, 0, 1]);
    }
}

#[tokio::test]
async fn slips_in_two_words_and_a_lost_space_make_near_duplicates_too() {
    let Local { api, .. } = &Local::start();
    api.import("en", "category,en\nfood,Which zebra stew would you cook for a giraffe?").await.ok();
    for text in [
        "Wich zebra stew would you cook for a girafe?",
        "Which zebar stwe would you cook for a giraffe?",
        "Which zebra stew wouldyou cook for a giraffe?",
    ] {
        let preview = api.import("en&dry_run=true", format!("category,en\nfood,{text}")).await.ok();
        assert_eq!(preview["similar"], 1, "{text}");
    }
}

#[tokio::test]
async fn questions_that_only_look_alike_are_no_near_duplicates() {
    let Local { api, .. } = &Local::start();
    let file = |lines: [&str; 3]| format!("category,en\nfood,{}", lines.join("\nfood,"));
    api.import("en", file(["What did you eat on day 1?", "Tea?", "What would you cook for your dad?"]))
        .await
        .ok();
    let second = file(["What did you eat on day 2?", "Pea?", "What would you cook for your boss?"]);
    assert_eq!(api.import("en", second).await.ok()["similar"], 0);
}

#[tokio::test]
async fn the_preview_tells_of_deleted_questions_absent_rows_and_new_categories() {
    let Local { api, .. } = &Local::start();
    let all = api.questions().await;
    let file = String::from_utf8(api.export("").await.0).unwrap();
    api.delete_question(&all[0]).await;
    let mut lines = Vec::from_iter(file.lines().take(4).map(str::to_owned));
    lines[2] = lines[2].replacen("nature", "food", 1);
    let report = api.import("en&dry_run=true", lines.join("\n")).await.ok();
    assert_eq!([&report["deleted"], &report["absent"]], [1, 357]);
    assert_eq!(
        [&report["rows"][0]["was_deleted"], &report["rows"][1]["category_before"]],
        [&json!(true), &json!("nature")]
    );
    assert_eq!(api.import("en&dry_run=true", MENDED).await.ok()["absent"], 0);
}

#[tokio::test]
async fn an_import_is_refused_if_the_questions_have_changed_since_its_preview() {
    let Local { api, .. } = &Local::start();
    let previewed =
        async || format!("en&previewed={}", api.import("en&dry_run=true", MENDED).await.ok()["revision"]);
    let stale = previewed().await;
    api.delete_question(&api.questions().await[0]).await;
    assert_eq!(api.import(&stale, MENDED).await.expect(422)["error"]["reason"], "changed_meanwhile");
    assert_eq!(api.import(&previewed().await, MENDED).await.counts(), [1, 0, 0]);
}

#[tokio::test]
async fn a_spreadsheets_errors_and_lost_umlauts_are_refused_with_their_row() {
    let Local { api, .. } = &Local::start();
    let errors =
        ["#N/A", "#DIV/0!", "#NV", "#ЗНАЧ!", "#¿NOMBRE?", "Err:502"].map(|text| (text, "error_value"));
    for (text, reason) in errors
        .into_iter()
        .chain(["Was kochst du f?r uns?", "?ber was?", "?Te gusta?"].map(|it| (it, "lost_letters")))
    {
        let error =
            api.import("de", format!("category,de\nfood,#1 Pizza?\nfood,{text}")).await.expect(422)["error"]
                .take();
        assert_eq!((&error["reason"], &error["row"]), (&json!(reason), &json!(3)), "{text}");
    }
    // Unicode has every letter, so there a question mark is meant.
    assert_eq!(api.import("en", "category,en\nfood,Tea?or café?").await.counts(), [1, 0, 0]);
    assert_eq!(api.import("en", "\u{feff}category,en\nfood,Wine?or not").await.counts(), [1, 0, 0]);
    assert_eq!(api.import("en", api.export("").await.0).await.counts(), [0, 0, 362]);
}
