//! A room's own questions are written back as a text that gives the same list again.
#![no_main]

use parlour_fuzz::quickly;
use parlour_rules::scio::{OwnQuestion, QuestionsRead};

libfuzzer_sys::fuzz_target!(|pasted: &str| {
    match quickly(|| QuestionsRead::of(&pasted.into())) {
        Ok(read) => {
            let again = QuestionsRead::of(&OwnQuestion::write(&read.questions).as_str().into());
            assert_eq!(again.map(|it| it.questions).as_ref(), Ok(&read.questions));
            assert_eq!(QuestionsRead::of(&format!("\u{feff}{pasted}\r\n").as_str().into()), Ok(read));
        }
        Err(refusal) => assert!(refusal.line().is_some()),
    }
});
