use crate::moves;
use parlour_rules::halfword::{AnswerKey, Pack, Pair, Role, Winner, Word};
use parlour_rules::{Language, Move, Refusal::*};
use serde_json::json;

use crate::party::{Party, assert_refused};

fn accepts(language: Language, [word, other]: [&str; 2], guess: &str) -> bool {
    let pack = Pack("[home]\neasy: sofa (couch)".into());
    let listed = Some(pack.families()[0].words[0]).filter(|listed| listed.text == word);
    let words = [listed.unwrap_or(Word::plain(word)), Word::plain(other)];
    let key = AnswerKey::new(String::new(), words, ["custard", "Küche", word].into_iter(), language);
    key.accepts(guess, &Pair::new(word, other).unwrap(), language)
}

#[test]
fn a_guess_that_the_table_would_accept_is_right() {
    use Language::*;
    for (language, word, guesses) in [
        (En, "lifeguard", &["Life Guard", "lifeguards", "lifegaurd"][..]),
        (En, "hot dog", &["HOTDOG", "hot dogs", "a hot-dog!"]),
        (En, "jellyfish", &["jelly-fish"]),
        (En, "coffee", &["coffee.", "“coffee”", "cofee"]),
        (En, "octopus", &["an octopus", "octopuses"]),
        (En, "sofa", &["sofas", "couch", "the couches"]),
        (En, "fireworks", &["firework"]),
        (En, "mattress", &["matress"]),
        (En, "cat", &["cats"]),
        (En, "knife", &["knives"]),
        (En, "cherry", &["cherries"]),
        (En, "The Beatles", &["beatles"]),
        (En, "Hund", &["der Hund"]),
        (De, "Hund", &["der Hund", "Hunde"]),
        (De, "Haus", &["Häuser", "das haus"]),
        (De, "Auto", &["Autos"]),
        (De, "Rasenmäher", &["rasenmaeher", "Rasenmaeer", "Rasen Mäher"]),
        (Es, "lápiz", &["lapices", "el lapiz"]),
        (Es, "patatas fritas", &["patata frita", "unas patatas fritas"]),
        (Es, "camión", &["los camiones", "kamion"]),
        (Ru, "кошка", &["кошки", "кошку"]),
        (Ru, "красная шапочка", &["Красную Шапочку"]),
        (Ru, "самолёт", &["самолеты", "самалет"]),
        (Be, "дранікі", &["дранік"]),
        (Be, "леў", &["левы"]),
        (Uk, "м’яч", &["м'ячі", "мяч"]),
        (Uk, "вишня", &["вишні"]),
        (Uk, "огірок", &["огірки", "огірками"]),
        (De, "Kartoffel", &["Kartoffeln"]),
        (En, "œuf", &["oeuf", "l’œuf"]),
        (En, "Mac & cheese", &["mac and cheese", "mac cheese"]),
        (En, "rock and roll", &["rock & roll"]),
        (En, "パン", &["ハ\u{309a}ン"]),
    ] {
        for guess in guesses {
            assert!(accepts(language, [word, "zzz"], guess), "{guess} for {word}");
        }
    }
}

#[test]
fn another_word_is_never_right_and_short_words_stay_exact() {
    use Language::*;
    for (language, pair, guess) in [
        (Ru, ["мой", "твой"], "мои"),
        (Es, ["año", "mes"], "ano"),
        (Es, ["pato", "oca"], "pata"),
        (En, ["horse", "pony"], "house"),
        (En, ["angel", "angle"], "angle"),
        (En, ["angel", "angle"], "angles"),
        (En, ["desert", "dessert"], "dessert"),
        (En, ["desert", "dessert"], "desesrt"),
        (En, ["glass", "glasses"], "glasses"),
        (En, ["mustard", "ketchup"], "custard"),
        (En, ["mattress", "pillow"], "matres"),
        (De, ["Kuchen", "Torte"], "Küche"),
        (En, ["パン", "ごはん"], "バン"),
        (En, ["दिल", "सिर"], "दाल"),
        (En, ["C++", "C#"], "C"),
        (En, ["🙂", "🙁"], "?"),
    ] {
        assert!(!accepts(language, pair, guess), "{guess} for {pair:?}");
    }
    assert!(accepts(En, ["angel", "angle"], "angel") && accepts(En, ["glasses", "glass"], "glasses"));
}

/// Mr. White has been voted out in the second round, and is about to guess.
fn caught() -> (Party, u32) {
    let mut party = Party::dealt(7, json!({"pairs": "mattress, pillow", "specials": ["duelists"]}));
    let white = party.who(Role::MrWhite)[0];
    party.vote_out(party.plain()[0]);
    party.vote_out(white);
    party.next();
    (party, white)
}

#[test]
fn a_game_judges_with_its_key_and_one_from_the_first_release_exactly() {
    let (mut party, white) = caught();
    let guess = moves::guess(format!("the {}", party.card(party.plain()[0]).word.unwrap()));
    let mut stored = json!(party.room);
    stored["game"]["halfword"].as_object_mut().unwrap().remove("key");
    let mut old = party.clone();
    old.room = serde_json::from_value(stored).unwrap();
    for party in [&mut party, &mut old] {
        party.play(white, guess.clone()).unwrap();
    }
    assert_eq!([party.view().winners.len(), old.view().winners.len()], [1, 0]);
}

#[test]
fn an_accepted_guess_gives_the_winner_and_the_points_of_that_moment() {
    let (mut party, white) = caught();
    let mut lucky = party.clone();
    lucky.play(white, moves::guess(party.card(party.plain()[0]).word.unwrap())).unwrap();
    let accept = moves::accept_guess(white.into());
    party.play(white, moves::guess("bed thing".into())).unwrap();
    assert_refused!(party.play(0, accept.clone()), WrongPhase);
    party.vote_out(party.plain()[0]);
    party.who(Role::Undercover).into_iter().for_each(|seat| party.vote_out(seat));
    party.next();
    assert_eq!(party.game().result.unwrap().winner, Some(Winner::Table));

    assert_refused!(party.play(1, accept.clone()), NotAllowed(_));
    assert_refused!(party.play(0, moves::accept_guess(party.plain()[0].into())), BadChoice(_));
    for _ in 0..2 {
        party.play(0, accept.clone()).unwrap();
        let outcome = |party: &Party| {
            let (view, result) = (party.view(), party.game().result.unwrap());
            (
                result.winner,
                Vec::from_iter(result.points.iter().map(|it| it.points)),
                view.winners,
                view.standings,
            )
        };
        assert_eq!(outcome(&party), outcome(&lucky));
    }
    party.play(0, Move::Next).unwrap();
    assert_eq!(party.scores(), lucky.scores());
}
