//! Whatever is read from a question file comes back unchanged from its export.
#![no_main]

use std::sync::{LazyLock, Mutex};

use parlour_content::{Bank, sheet};
use parlour_fuzz::quickly;
use parlour_rules::Language;
use strum::IntoEnumIterator;

static BANK: LazyLock<Mutex<Bank>> = LazyLock::new(|| Bank::new(&Default::default()).into());

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    let language = Language::iter().nth(file.len() % 7);
    for sheet::Line { draft, .. } in
        quickly(|| sheet::read(file, language)).map_or(vec![], |sheet| sheet.lines)
    {
        let Ok(entry) = BANK.lock().unwrap().put("own".into(), draft.clone()) else { continue };
        let draft = draft.marked(entry.family);
        let export = sheet::write(&[entry], b",;"[file.len() % 2]).unwrap();
        assert_eq!(
            sheet::read(&export, None).unwrap().lines,
            [sheet::Line { row: 2, id: "own".into(), draft }]
        );
    }
});
