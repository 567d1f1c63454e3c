use encoding_rs::{WINDOWS_1251, WINDOWS_1252};
use parlour_content::sheet::read;
use parlour_rules::Language;
use parlour_test_stack::Api;
use serde_json::{Value, json};

use crate::local::Local;

const CLEAN: &str =
    "category,question\nnature,Wo wärst du gern?\nfood,\"Süß, sauer – was denn?\"\nholidays,Wohin?\n";

fn drafts(file: &[u8], language: Language) -> Vec<parlour_content::Draft> {
    read(file, Some(language)).unwrap().lines.into_iter().map(|line| line.draft).collect()
}

#[test]
fn a_file_as_spreadsheets_save_it_reads_like_a_clean_one() {
    let tabs = "KATEGORIE\tFrage\r\nNatur\tWo wärst du gern?\r\nEssen & Trinken\tSüß, sauer – was denn?\r\nUrlaub\tWohin?";
    let excel = "Meine Fragen, 2026;\r\n;\r\nKategorie;Frage\r\n natur ;Wo wärst du gern?\r\n;\r\nEssen und Trinken;Süß, sauer – was denn?\r\nFERIEN;Wohin?\r\n;\r\n";
    let utf16 =
        |bytes: fn(u16) -> [u8; 2]| Vec::from_iter(format!("\u{feff}{tabs}").encode_utf16().flat_map(bytes));
    let files: [Vec<u8>; 12] = [
        format!("Questions, category list\n{}", CLEAN.replace("question", "question,Checked?,Notes: mine").replace("Wohin?", "Wohin?,,see: [\"a\"]")).into(),
        "| Frage | Kategorie |\n|---|---|\n| Wo wärst du gern? | Natur |\n| Süß, sauer – was denn? | Essen |\n| Wohin? | Urlaub |".into(),
        "- question: Wo wärst du gern?\n  category: nature\n- question: Süß, sauer – was denn?\n  category: food\n- question: Wohin?\n  category: holidays".into(),
        format!("\u{feff}{CLEAN}\n\n").into(),
        CLEAN.replace('\n', "\r").into(),
        CLEAN.replace('ä', "a\u{308}").replace(' ', "\u{a0}").into(),
        format!("sep=;\n{excel}").into(),
        WINDOWS_1252.encode(excel).0.into(),
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
        "Nr,de,Notes,Categoría\n1,Wo wärst du gern?,,Naturaleza\n2,\"Süß,\nsauer – was denn?\",ok,Їжа та напої\n3,Wohin?,,адпачынак\n".into(),
        CLEAN.replace("holidays", "category,question\nholidays").into(),
    ];
    for file in files {
        assert_eq!(
            drafts(&file, Language::De),
            drafts(CLEAN.as_bytes(), Language::De),
            "{}",
            String::from_utf8_lossy(&file)
        );
    }
}

#[test]
fn the_cyrillic_code_page_is_read_in_each_of_its_languages() {
    for (language, file) in [
        (Language::Ru, "Категория;Вопрос\nЕда;Что вы съели бы ещё?"),
        (Language::Be, "Катэгорыя;Пытанне\nПрырода;Дзе вы паставілі б намёт ўначы?"),
        (Language::Uk, "Категорія;Питання\nДім і побут;Що є у вашій їдальні?"),
    ] {
        assert_eq!(drafts(&WINDOWS_1251.encode(file).0, language), drafts(file.as_bytes(), language));
    }
}

#[tokio::test]
async fn a_bad_row_is_named_as_a_spreadsheet_numbers_it_and_nothing_is_added() {
    let Local { api, .. } = &Local::start();
    let before = api.questions().await;
    let start = "Title\n\ncategory,question\nfood,\"Two\nlines?\"\n\n,\n";
    for (file, row, reason) in [
        (format!("{start}cars,Which?"), 7, "unknown_category"),
        (format!("{start},Which?"), 7, "unknown_category"),
        (format!("{start}food,"), 7, "empty"),
        (format!("{start}food,{}", "q".repeat(201)), 7, "too_long"),
        (format!("{start}food,Tea, or coffee?"), 7, "stray_cell"),
        (format!("{start}food,\"Tea?\nfood,Coffee?"), 7, "open_quote"),
        (format!("sep=,\r\n{}home,Fine?\r\nx,y", start.replace('\n', "\r\n")), 8, "unknown_category"),
        ("\ncategory,question,en\nfood,a,b".into(), 2, "repeated_column"),
        (
            "[{\"question\": \"Who?\", \"category\": \"food\"},\n{\"question\": \"Why?\"}]".into(),
            2,
            "unknown_category",
        ),
        ("food,Which?".into(), 1, "no_header"),
        ("PK\u{3}\u{4}\0\0".into(), 1, "bad_workbook"),
        (format!("{start}food,??? ?? ???????"), 7, "lost_letters"),
        ("category,en,de\nfood,Tea, or coffee?,".into(), 2, "stray_cell"),
        ("category,en,ua\nfood,Tea?,Чай?".into(), 1, "country_for_language"),
        ("Title\ncategory;BY\nfood;Гарбата?".into(), 2, "country_for_language"),
        (String::new(), 1, "no_header"),
    ] {
        let reply = api.import("en", file).await;
        assert!(reply.refused(422, "bad_file").starts_with(&format!("Row {row}: ")), "{}", reply.text);
        assert_eq!(reply.expect(422)["error"]["reason"], reason);
    }
    api.import("fr", CLEAN).await.refused(400, "bad_request");
    api.import("en", " ".repeat(4 * 1024 * 1024 + 1)).await.refused(413, "too_large");
    assert_eq!(api.questions().await, before);
}

#[tokio::test]
async fn duplicates_are_skipped_whether_stored_or_in_the_file() {
    let Local { api, .. } = &Local::start();
    assert_eq!(api.import("de", format!("{CLEAN}holidays, WOHIN?\nhome,Wohin?")).await.counts(), [4, 0, 1]);
    assert_eq!(api.import("de", CLEAN).await.counts(), [0, 0, 3]);
}

async fn texts(api: &Api) -> Vec<String> {
    let mut texts = Vec::from_iter(
        api.questions().await.iter().map(|it: &Value| format!("{} {}", it["category"], it["text"])),
    );
    texts.sort();
    texts
}

#[tokio::test]
async fn the_export_has_no_formula_and_imports_back_unchanged() {
    let Local { api, .. } = &Local::start();
    for text in ["=1+1", "+49?", "-1 or 2?", "@home?", "'=quoted", "'Tis fine?", "a;b, \"c\"?"] {
        api.admin("POST questions", json!({"category": "home", "text": {"uk": text}})).await.expect(201);
    }
    for (query, delimiter) in [("", ','), ("semicolons=true", ';')] {
        let file = String::from_utf8(api.export(query).await.0).unwrap();
        assert!(file.starts_with(
            &"\u{feff}category,en,de,es,ru,be,uk,family,id\r\n".replace(',', &delimiter.to_string())
        ));
        assert!(
            file.split(delimiter).all(|cell| !cell.trim_start_matches('"').starts_with(['=', '+', '-', '@']))
        );

        assert_eq!(api.import("en", file.clone()).await.ok()["added"], 0);
        let elsewhere = Local::start();
        assert_eq!(elsewhere.api.import("en", file).await.ok()["added"], 7);
        assert_eq!(texts(&elsewhere.api).await, texts(api).await);
    }
}

#[test]
fn json_keeps_the_mark_for_children() {
    let json = r#"{"questions": [{"question": "Who?", "category": "food", "family": true}]}"#;
    assert_eq!(
        drafts(json.as_bytes(), Language::En),
        drafts(b"category,question,family\nfood,Who?,yes", Language::En)
    );
}
