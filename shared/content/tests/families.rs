use std::collections::{BTreeMap, BTreeSet};

use parlour_content::packs;
use parlour_rules::halfword::{AnswerKey, Family, Level, Pair, Setup, Theme};
use parlour_rules::room::OwnLists;
use parlour_rules::{Dealer, Language, NewSettings, Settings};
use serde_json::json;
use strum::IntoEnumIterator;

#[test]
fn every_language_has_3000_pairs_from_families_that_keep_the_rules() {
    for (language, pack) in packs() {
        let families = pack.families();
        let lines = pack.0.lines().filter(|line| !line.is_empty() && !line.starts_with(['[', '#']));
        assert_eq!(families.len(), lines.count(), "{language:?} has a line that is no family");
        let (mut homes, mut pairs) = (BTreeMap::<String, u32>::new(), BTreeSet::new());
        for family in &families {
            let has = |text: &str| family.words.iter().any(|word| word.text == text);
            assert!((5..=8).contains(&family.words.len()), "{family:?}");
            assert!(family.vetoes.iter().all(|(one, other)| has(one) && has(other)), "{family:?}");
            for word in &family.words {
                assert!(
                    family.pairs().filter(|pair| pair.contains(word)).count() >= 4,
                    "{word:?} has few partners"
                );
                assert!(word.text.chars().count() <= 22, "{word:?} is too long for a card");
                *homes.entry(word.text.to_lowercase()).or_default() += 1;
            }
            for [one, other] in family.pairs() {
                assert_eq!(Pair::new(one.text, other.text).unwrap().words(), [one.text, other.text]);
                assert!(pairs.insert(BTreeSet::from([one.text, other.text])), "{one:?} and {other:?} again");
            }
        }
        assert!(pairs.len() >= 3000, "{language:?}");
        assert_eq!(homes.iter().find(|(_, families)| **families > 2), None);
        for (theme, level) in Theme::iter().flat_map(|theme| [(theme, Level::Easy), (theme, Level::Hard)]) {
            assert!(
                families.iter().filter(|it| (it.theme, it.level) == (theme, level)).count() >= 5,
                "{theme:?}"
            );
        }
    }
}

#[test]
fn in_every_pair_each_listed_guess_is_right_for_its_own_word_alone() {
    let mut faults = vec![];
    for (language, pack) in packs() {
        for pair in pack.families().iter().flat_map(Family::pairs) {
            let key = AnswerKey::new(String::new(), pair, [].into_iter(), language);
            for [word, other] in [pair, [pair[1], pair[0]]] {
                let dealt = Pair::new(word.text, other.text).unwrap();
                let misjudged = word
                    .also_right()
                    .chain(word.forms())
                    .chain([word.text])
                    .filter(|guess| !key.accepts(guess, &dealt, language));
                faults.extend(misjudged.map(|guess| format!("{guess} for {dealt:?}")));
            }
        }
    }
    assert_eq!(faults, [""; 0]);
}

#[test]
fn a_room_meets_every_family_before_any_returns_and_no_pair_twice_in_1500_deals() {
    let (packs, mut dealer) = (packs(), Dealer::new(5));
    let new = NewSettings::read(json!({"game": "halfword"}).as_object().unwrap()).unwrap();
    let Settings::Halfword(settings) = new.settings else { panic!("not Halfword") };
    let deal =
        |_| Setup::deal(vec![], &settings, &OwnLists::default(), &mut dealer, &packs).unwrap().dealt.pair;
    let dealt = Vec::from_iter((0..1500).map(deal));
    assert_eq!(BTreeSet::from_iter(dealt.iter().map(Pair::words)).len(), 1500);

    let families = packs[&Language::En].families();
    let family_of = |pair: &Pair| {
        families.iter().position(|it| it.pairs().any(|words| words.map(|word| word.text) == pair.words()))
    };
    for pass in dealt.chunks_exact(families.len()) {
        assert_eq!(BTreeSet::from_iter(pass.iter().map(family_of)).len(), families.len());
    }
    assert!(json!(dealer).to_string().len() < 100, "the room does not grow");
}

/// As one phone deals: it keeps its dealer, and adds each pair to what it has seen.
#[test]
fn no_family_returns_early_while_seen_grows() {
    let (packs, mut dealer, mut seen) = (packs(), Dealer::new(5), vec![]);
    let families = packs[&Language::En].families();
    let food = Vec::from_iter(families.iter().filter(|family| family.theme == Theme::Food));
    let deal = |_| {
        let request = json!({"game": "halfword", "themes": ["food"], "seen": seen});
        let new = NewSettings::read(request.as_object().unwrap()).unwrap();
        let Settings::Halfword(settings) = new.settings else { panic!("not Halfword") };
        let dealt =
            Setup::deal(vec![], &settings, &OwnLists::new(new.lists), &mut dealer, &packs).unwrap().dealt;
        seen.push(json!(dealt.key)["pair_id"].take());
        food.iter().position(|it| it.pairs().any(|words| words.map(|word| word.text) == dealt.pair.words()))
    };
    for pass in Vec::from_iter((0..2 * food.len()).map(deal)).chunks(food.len()) {
        assert_eq!(BTreeSet::from_iter(pass).len(), food.len());
    }
}
