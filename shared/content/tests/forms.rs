//! A word in its other forms, judged with the built-in families at hand.

use parlour_content::packs;
use parlour_rules::halfword::{AnswerKey, Pair, Setup};
use parlour_rules::room::OwnLists;
use parlour_rules::{Dealer, Language, NewSettings, Settings};
use serde_json::json;

/// Of a game with that word among a room's own.
#[allow(clippy::unwrap_used, clippy::panic)]
fn key(word: &str, language: Language) -> AnswerKey {
    let request = json!({"game": "halfword", "words": language, "pairs": [[word, "zzz"]]});
    let new = NewSettings::read(request.as_object().unwrap()).unwrap();
    let Settings::Halfword(settings) = new.settings else { panic!("not Halfword") };
    let setup = Setup::deal(vec![], &settings, &OwnLists::new(new.lists), &mut Dealer::new(1), &packs());
    setup.unwrap().dealt.key.unwrap()
}

#[test]
fn a_clue_is_refused_for_a_form_of_its_word_and_not_for_another_word_that_looks_like_one() {
    use Language::*;
    for (language, word, refused, accepted) in [
        (Uk, "парасолька", &["під парасолькою", "на парасольці", "п’ять парасольок"][..], &["пара"][..]),
        (Be, "кепка", &["пад кепкай", "у кепцы"], &["кепска"]),
        (Ru, "стол", &["за столом"], &["столица", "сто"]),
        (Ru, "кит", &["с китом", "киты"], &["Китай"]),
        (Ru, "соль", &["с солью", "без соли"], &["соло"]),
        (Ru, "лев", &["льва"], &["левый"]),
        (Ru, "сыр", &["с сыром"], &["сырой"]),
        (Ru, "сова", &["с совой", "много сов"], &["совет"]),
        (Ru, "мороженое", &["с мороженым", "мороженого"], &["мороз"]),
        (En, "avion", &["l'avion", "par avion"], &["avian"]),
        (En, "swimming", &["swim", "she swam", "he swims"], &["pool"]),
        (En, "mouse", &["three blind mice"], &["house"]),
        (En, "hat", &["hats"], &["she hates it", "that"]),
        (En, "car", &["two cars"], &["who cares"]),
        (En, "safe", &["safes"], &["it saves"]),
        (En, "box", &["boxes"], &["boxer"]),
        (En, "sofa", &["sofas"], &["couch"]),
        (En, "Mac & cheese", &["mac and cheese"], &["cheese"]),
        (Es, "flor", &["unas flores"], &["florero"]),
    ] {
        let key = key(word, language);
        for (clues, gives_away) in [(refused, true), (accepted, false)] {
            for clue in clues {
                assert_eq!(key.gives_away(clue, word, language), gives_away, "{clue} for {word}");
            }
        }
    }
}

#[test]
fn a_rooms_own_word_has_the_forms_of_its_built_in_twin_in_whichever_language() {
    for (word, guess) in [("стіл", "столи"), ("Стіл", "столами"), ("Mouse", "mice")] {
        for language in [Language::En, Language::Uk] {
            assert!(
                key(word, language).accepts(guess, &Pair::new(word, "zzz").unwrap(), language),
                "{guess}"
            );
        }
    }
}
