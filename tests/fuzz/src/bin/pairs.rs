//! Pasted pairs give the same list again, and a guess is the word whichever way round it is compared.
#![no_main]

use parlour_rules::halfword::same_word;
use parlour_rules::{Refusal, Settings, SettingsRequest};
use serde_json::{Value, json};

fn settings(pairs: &Value) -> Result<Settings, Refusal> {
    serde_json::from_value::<SettingsRequest>(json!({"game": "halfword", "pairs": pairs})).unwrap().check()
}

libfuzzer_sys::fuzz_target!(|pasted: &str| {
    if let Some((word, guess)) = pasted.split_once(',').filter(|_| pasted.len() < 480) {
        assert!(same_word(word, word) && same_word(word, guess) == same_word(guess, word));
    }
    match settings(&json!(pasted)) {
        Ok(parsed) => {
            assert_eq!(settings(&json!(parsed)["pairs"]).as_ref(), Ok(&parsed));
            assert_eq!(settings(&json!(format!("\u{feff}{pasted}\r\n"))), Ok(parsed));
        }
        Err(refusal) => assert!(refusal.line().is_some()),
    }
});
