//! A room's own questions are written back as a text that gives the same list again.
#![no_main]

use parlour_fuzz::quickly;
use parlour_rules::scio::{OwnQuestion, QuestionsRead};

libfuzzer_sys::fuzz_target!(|pasted: &str| {
    match quickly(|| QuestionsRead::from_pasted(pasted)) {
        Ok(read) => {
            let again = QuestionsRead::from_pasted(&OwnQuestion::write(&read.questions));
            assert_eq!(again.map(|it| it.questions).as_ref(), Ok(&read.questions));
            assert_eq!(QuestionsRead::from_pasted(&format!("\u{feff}{pasted}\r\n")), Ok(read));
        }
        Err(refusal) => assert!(refusal.line().is_some()),
    }
});
