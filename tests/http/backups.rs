//! Backing up, stopping, and starting on a folder that is old or damaged.

use std::fs;
use std::path::Path;
use std::process::Command;
use std::sync::Mutex;

use futures_util::future::join_all;
use parlour_test_stack::ADMIN_TOKEN;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::live::{connect, next_view};
use crate::local::{Local, complaint, parlour};

const SAMPLES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/samples");

fn command(verb: &str, data: &Path, file: &Path) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_parlour"));
    command.args([verb, "--data"]).args([data, file]);
    command
}

fn restored(file: &Path) -> Local {
    let data = TempDir::new().unwrap();
    assert!(command("restore", data.path(), file).status().unwrap().success());
    Local::run(&mut parlour(0, data.path()), data)
}

/// It keeps the tests' token in its folder.
fn with_own_token() -> Local {
    let data = TempDir::new().unwrap();
    fs::write(data.path().join("admin-token"), ADMIN_TOKEN).unwrap();
    Local::run(&mut parlour(0, data.path()), data)
}

#[tokio::test]
async fn a_backup_taken_while_twenty_rooms_play_has_every_move_answered_before_it_and_all_content() {
    let (local, scratch) = (with_own_token(), TempDir::new().unwrap());
    let (api, file) = (&local.api, scratch.path().join("backup"));
    api.import("en", "category,question\nfood,Kept?").await.ok();
    api.admin("PUT bans/a-photo", json!({})).await;
    let parties = join_all((0..20).map(|_| api.voting(3))).await;
    let (answered, is_done) = (Mutex::new([0; 20]), Mutex::new(false));
    let play = async |room: usize| {
        while !*is_done.lock().unwrap() {
            let reply = parties[room].send(1, "vote", json!({"turn": 2, "order": [0, 1, 2, 3]})).await;
            if reply.status == 200 {
                answered.lock().unwrap()[room] = reply.ok()["view"]["version"].as_u64().unwrap();
            }
        }
    };
    let back_up = async {
        while answered.lock().unwrap().contains(&0) {
            tokio::time::sleep(std::time::Duration::from_millis(50)).await;
        }
        let (before, mut backup) = (*answered.lock().unwrap(), command("backup", local.data.path(), &file));
        assert!(tokio::task::spawn_blocking(move || backup.status()).await.unwrap().unwrap().success());
        *is_done.lock().unwrap() = true;
        before
    };
    let (_, before) = tokio::join!(join_all((0..20).map(play)), back_up);

    let copy = restored(&file);
    for (party, version) in parties.iter().zip(before) {
        assert!(copy.api.room(&party.code).view().await["version"].as_u64().unwrap() >= version);
    }
    assert_eq!(copy.api.questions().await, api.questions().await);
    assert_eq!(copy.api.admin("GET bans", json!({})).await.ok()["bans"][0]["id"], "a-photo");
}

#[test]
fn what_would_lose_data_or_is_no_backup_is_refused_by_name() {
    let (local, scratch) = (Local::start(), TempDir::new().unwrap());
    let (data, file, new) = (local.data.path(), scratch.path().join("backup"), scratch.path().join("new"));
    assert!(complaint(&mut command("backup", &new, &file)).contains("holds no database"));
    assert!(
        complaint(&mut command("backup", data, &data.join("parlour.sqlite"))).contains("in the data folder")
    );
    assert!(command("backup", data, &file).status().unwrap().success());
    assert!(complaint(&mut command("restore", data, &file)).contains("in use"));
    assert!(complaint(&mut command("restore", scratch.path(), &file)).contains("holds data already"));
    let said = String::from_utf8(command("backup", data, &file).output().unwrap().stdout).unwrap();
    assert!(said.starts_with("Wrote a backup of") && said.contains(file.to_str().unwrap()), "{said}");
    let whole = fs::read(&file).unwrap();
    fs::write(&file, "my thesis").unwrap();
    assert!(complaint(&mut command("backup", data, &file)).contains("it is no backup"));
    assert_eq!(fs::read(&file).unwrap(), b"my thesis");
    for bytes in [&whole[..whole.len() / 2], b"", b"category,question"] {
        fs::write(&file, bytes).unwrap();
        assert!(complaint(&mut command("restore", &new, &file)).contains("no whole backup"));
        assert!(!new.exists());
    }
}

#[tokio::test]
async fn a_signal_answers_held_polls_and_leaves_everything_in_the_database_file() {
    for signal in ["TERM", "INT"] {
        let mut local = Local::with(&[("PARLOUR_HOLD_S", "3600")]);
        let party = local.api.lobby(1).await;
        let mut socket = connect(&local.api, &party.code).await.unwrap();
        party.join(1).await.ok();
        let view = next_view(&mut socket).await;
        let stop = async {
            tokio::time::sleep(std::time::Duration::from_secs(1)).await;
            local.stop(signal).await
        };
        let (poll, has_exited_well) = tokio::join!(party.poll(&view["version"]), stop);
        assert_eq!((poll.ok()["unchanged"].take(), has_exited_well), (json!(true), true));

        let data = TempDir::new().unwrap();
        fs::copy(local.data.path().join("parlour.sqlite"), data.path().join("parlour.sqlite")).unwrap();
        let copy = Local::run(&mut parlour(0, data.path()), data);
        assert_eq!(copy.api.room(&party.code).view().await, view);
    }
}

#[tokio::test]
async fn a_database_that_is_cut_short_or_empty_is_refused_and_left_alone() {
    let mut local = Local::start();
    local
        .api
        .import("en", String::from_iter((0..500).map(|n| format!("category,en\nfood,Number {n}?\n"))))
        .await
        .ok();
    assert!(local.stop("TERM").await);
    let file = local.data.path().join("parlour.sqlite");
    let whole = fs::read(&file).unwrap();
    for length in [whole.len() - 4096, whole.len() / 2, 4096, 0] {
        fs::write(&file, &whole[..length]).unwrap();
        let said = complaint(&mut parlour(0, local.data.path()));
        assert!(said.contains("damaged") && said.contains("`parlour restore`"), "{said}");
        assert_eq!(fs::read(&file).unwrap(), whole[..length]);
    }
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn a_full_disk_refuses_moves_serves_views_and_recovers() {
    use rlimit::{INFINITY, Resource, prlimit};

    // A write past the limit on a file's size then fails as one to a full disk does.
    let local = Local::after("trap '' XFSZ; exec 2>/dev/null");
    let limit =
        |bytes| prlimit(local.process.id() as i32, Resource::FSIZE, Some((bytes, INFINITY)), None).unwrap();
    let party = local.api.lobby(2).await;
    let view = party.view().await;
    limit(0);
    party.join(2).await.refused(503, "try_again");
    assert_eq!(party.view().await, view);
    limit(INFINITY);
    party.join(2).await.ok();
}

async fn assert_has_the_samples_content(local: &Local) {
    let written: Value =
        serde_json::from_slice(&fs::read(format!("{SAMPLES}/folder-1.json")).unwrap()).unwrap();
    let mut questions = local.api.questions().await;
    questions.iter_mut().for_each(|question| drop(question.as_object_mut().unwrap().remove("family")));
    assert!(questions.contains(&written["added"]) && questions.contains(&written["edited"]));
    assert!(questions.iter().all(|question| question["id"] != written["deleted"]));
    assert_eq!(local.api.admin("GET bans", json!({})).await.ok()["bans"][0]["id"], "a-photo");
    assert_eq!(
        local.api.admin("GET pictures/food", json!({})).await.ok()["searches"],
        json!(["paris, france"])
    );
}

/// As that release left it after SIGTERM, with all its data in the log.
#[tokio::test]
async fn a_data_folder_of_the_first_release_opens_whole() {
    let data = TempDir::new().unwrap();
    for file in fs::read_dir(format!("{SAMPLES}/folder-1")).unwrap().map(Result::unwrap) {
        fs::copy(file.path(), data.path().join(file.file_name())).unwrap();
    }
    assert_has_the_samples_content(&Local::run(&mut parlour(0, data.path()), data)).await;
}

#[tokio::test]
async fn a_backup_of_format_1_is_restored_whole() {
    assert_has_the_samples_content(&restored(Path::new(&format!("{SAMPLES}/backup-1.sqlite")))).await;
}

#[tokio::test]
async fn nothing_of_an_expired_room_can_be_read_in_the_data_folder() {
    erases_rooms_after("PutItem", |mut item| {
        item["expires"] = json!({"N": "1"});
        json!({"TableName": "parlour", "Item": item})
    })
    .await;
}

#[tokio::test]
async fn nor_of_one_that_was_only_marked_as_deleted() {
    erases_rooms_after("TransactWriteItems", |item| {
        let key = json!({"pk": item["pk"], "sk": item["sk"]});
        json!({"TransactItems": [{"Delete": {"TableName": "parlour", "Key": key}}]})
    })
    .await;
}

/// `operation` is done to every item while the server is stopped.
async fn erases_rooms_after(operation: &str, request: impl Fn(Value) -> Value) {
    let mut local = Local::start();
    for _ in 0..50 {
        local.api.lobby(1).await;
    }
    assert!(local.stop("TERM").await);
    let data = local.data.path().to_owned();
    let holds_a_name = || {
        let files = fs::read_dir(&data).unwrap().filter_map(|file| fs::read(file.unwrap().path()).ok());
        files.into_iter().any(|bytes| bytes.windows(8).any(|run| run == b"Player 0"))
    };
    assert!(holds_a_name());
    let engine = parlour_engine::Engine::open(&data.join("parlour.sqlite")).unwrap();
    let scanned: Value =
        serde_json::from_str(&engine.answer("Scan", br#"{"TableName": "parlour"}"#).1).unwrap();
    for item in scanned["Items"].as_array().unwrap().clone() {
        assert_eq!(engine.answer(operation, request(item).to_string().as_bytes()).0, 200);
    }
    drop(engine);

    local.crash_and_restart();
    let erased = async {
        while holds_a_name() {
            tokio::time::sleep(std::time::Duration::from_millis(50)).await;
        }
    };
    tokio::time::timeout(std::time::Duration::from_secs(30), erased).await.unwrap();
    local.api.lobby(1).await;
}
