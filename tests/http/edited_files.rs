//! Export, edit and import, and other ways in which the owner's changes could get lost.

use serde_json::{Value, json};

use crate::local::Local;

fn food(text: Value) -> Value {
    json!({"category": "food", "text": text})
}

#[tokio::test]
async fn an_edited_export_changes_questions_and_adds_translations_after_a_preview_that_stores_nothing() {
    let Local { api, .. } = &Local::start();
    let tea = api.admin("POST questions", food(json!({"en": "Tea?", "es": "¿Té?"}))).await.expect(201);
    let before = api.questions().await;
    let file = String::from_utf8(api.export("").await.0).unwrap();
    let file = file.replace("food,Tea?,,¿Té?", "home,Green tea?,Grüner Tee?,") + "food,New?,,,,,,,\r\n";

    let preview = api.import("en&dry_run=true", file.clone()).await;
    assert_eq!((preview.counts(), api.questions().await), ([1, 1, 360], before));
    assert_eq!(api.import("en", file.clone()).await.ok(), preview.ok());
    let text = json!({"en": "Green tea?", "de": "Grüner Tee?", "es": "¿Té?"});
    assert!(
        api.questions()
            .await
            .contains(&json!({"id": tea["id"], "category": "home", "text": text, "family": false}))
    );
    assert_eq!(api.import("en", file).await.counts(), [0, 0, 362]);
}

#[tokio::test]
async fn a_copied_row_cannot_overwrite_its_original_and_foreign_ids_mean_nothing() {
    let Local { api, .. } = &Local::start();
    let id = api.questions().await[0]["id"].as_str().unwrap().to_owned();
    let reply = api.import("en", format!("category,en,id\nfood,One?,{id}\nfood,Two?,{id}")).await.expect(422);
    assert_eq!((&reply["error"]["reason"], &reply["error"]["row"]), (&json!("repeated_id"), &json!(3)));
    let reply = api.import("en", "ID,category,en,Notes\n1,food,One?,\n1,food,Two?,").await;
    assert_eq!((reply.counts(), &reply.ok()["other_columns"]), ([2, 0, 0], &json!(["Notes"])));
}

#[tokio::test]
async fn an_edit_of_a_question_that_has_changed_is_refused_and_a_repeated_request_is_not() {
    let Local { api, .. } = &Local::start();
    let mut addition = food(json!({"en": "Tea?"}));
    addition["key"] = "the page's own".into();
    let tea = api.admin("POST questions", addition.clone()).await.expect(201);
    assert_eq!(api.admin("POST questions", addition.clone()).await.expect(201), tea);
    addition["text"]["en"] = "Coffee?".into();
    api.admin("POST questions", addition).await.expect(201);
    assert_eq!(api.questions().await.len(), 362);

    let route = format!("PUT questions/{}", tea["id"].as_str().unwrap());
    let edit = |text| json!({"category": "food", "text": text, "before": tea});
    for _attempt in 0..2 {
        api.admin(&route, edit(json!({"en": "Tea?", "de": "Tee?"}))).await.ok();
    }
    let older = api.admin(&route, edit(json!({"en": "Tea?", "es": "¿Té?"}))).await.expect(422);
    assert_eq!(older["error"]["reason"], "changed_meanwhile");
}

#[tokio::test]
async fn the_owner_marks_a_question_for_children_in_the_editor_or_the_sheet() {
    let Local { api, .. } = &Local::start();
    let tea = api.admin("POST questions", food(json!({"en": "Tea?"}))).await.expect(201);
    let others =
        Vec::from_iter(api.questions().await.into_iter().filter(|it| *it != tea).map(|it| it["id"].clone()));
    assert_eq!(api.admin("POST questions/batch", json!({"delete": others})).await.status, 204);
    let is_dealt = async || {
        let party = api.party(2, json!({"game": "scio", "family": true})).await;
        party.play(0, "start", json!({})).await.status == 200
    };
    assert!(!is_dealt().await);

    let route = format!("PUT questions/{}", tea["id"].as_str().unwrap());
    api.admin(&route, json!({"category": "food", "text": {"en": "Tea?"}, "family": true})).await.ok();
    api.admin(&route, food(json!({"en": "Green tea?"}))).await.ok();
    assert!(is_dealt().await);

    let file = String::from_utf8(api.export("").await.0).unwrap();
    assert_eq!(api.import("en", file.replace(",yes,", ",,")).await.counts(), [0, 0, 1]);
    assert_eq!(
        api.import("en", file.replace(",yes,", ",maybe,")).await.expect(422)["error"]["reason"],
        "not_yes_or_no"
    );
    assert_eq!(
        api.import("en", file.replace(",yes,", ",Nein,")).await.ok()["rows"][0]["family_before"],
        true
    );
    assert!(!is_dealt().await);
}

#[tokio::test]
async fn many_questions_are_deleted_at_once_and_put_back_as_they_were() {
    let Local { api, .. } = &Local::start();
    api.admin("POST questions", food(json!({"en": "Tea?"}))).await.expect(201);
    let all = api.questions().await;
    let ids = Vec::from_iter(all.iter().map(|it| &it["id"]));
    let last = api.admin("POST questions/batch", json!({"delete": ids})).await.expect(422);
    assert_eq!((&last["error"]["reason"], api.questions().await.len()), (&json!("last"), 361));
    for (body, left) in [(json!({"delete": ids[1..]}), &all[..1]), (json!({"restore": all[1..]}), &all[..])] {
        for _attempt in 0..2 {
            assert_eq!(api.admin("POST questions/batch", body.clone()).await.status, 204);
            assert_eq!(api.questions().await, left);
        }
    }
}
