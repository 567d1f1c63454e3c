//! A name is within its limits, stays as it is when typed again, and cannot be taken twice.
#![no_main]

use parlour_fuzz::quickly;
use parlour_rules::halfword::seating;
use parlour_rules::{AnyGame, Name, NewSettings, Refusal, Settings};

libfuzzer_sys::fuzz_target!(|typed: &str| {
    let Ok(name) = quickly(|| Name::parse(typed)) else { return };
    assert!((1..=160).contains(&name.as_str().len()));
    assert_eq!(Name::parse(name.as_str()).as_ref(), Ok(&name));
    let twins = [typed.to_owned(), format!(" {} ", name.as_str())];
    let settings = NewSettings::without_lists(Settings::Scio(Default::default()));
    assert_eq!(seating::<AnyGame>(&twins, settings, 0), Err(Refusal::NameTaken));
});
