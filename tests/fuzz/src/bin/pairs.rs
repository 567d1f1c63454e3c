//! Pasted pairs give the same list again, and judging any guess takes the word and never the other one.
#![no_main]

use parlour_fuzz::quickly;
use parlour_rules::Language;
use parlour_rules::halfword::{AnswerKey, Pair, PairsRead, Word, same_word};

libfuzzer_sys::fuzz_target!(|pasted: &str| {
    if let Some((word, guess)) = pasted.split_once(',').filter(|_| pasted.len() < 480) {
        assert!(same_word(word, word) && same_word(word, guess) == same_word(guess, word));
    }
    let read = |text: String| PairsRead::of(&text.as_str().into());
    match quickly(|| read(pasted.into())) {
        Ok(parsed) => {
            assert_eq!(read(Pair::write(&parsed.pairs)).map(|it| it.pairs).as_ref(), Ok(&parsed.pairs));
            assert_eq!(read(format!("\u{feff}{pasted}\r\n")).as_ref(), Ok(&parsed));
            for (pair, language) in parsed.pairs.iter().zip([Language::De, Language::Ru]) {
                let key =
                    AnswerKey::new(String::new(), pair.words().map(Word::plain), [].into_iter(), language);
                assert_eq!(pair.words().map(|guess| key.accepts(guess, pair, language)), [true, false]);
            }
        }
        Err(refusal) => assert!(refusal.line().is_some()),
    }
});
