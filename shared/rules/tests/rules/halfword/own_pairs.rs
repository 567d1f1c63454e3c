use parlour_rules::Refusal;
use parlour_rules::halfword::{Pair, PairsRead};
use parlour_rules::lists::WhySkipped;

fn read(pasted: &str) -> Result<PairsRead, Refusal> {
    PairsRead::of(&pasted.into())
}

fn words(read: &PairsRead) -> Vec<[&str; 2]> {
    read.pairs.iter().map(Pair::words).collect()
}

#[test]
fn pairs_are_the_same_however_they_are_pasted() {
    for (pasted, skipped) in [
        ("coffee,tea\nice cream,cake", &[][..]),
        ("\u{feff}coffee; tea;\r\n;\r\n ice  cream ;cake\r\n", &[]),
        ("coffee\ttea\t\n\n\tice cream\tcake", &[]),
        ("\"coffee\",\"tea\"\rice cream, cake,\rTEA, Coffee", &[3]),
        ("\u{feff}\"coffee\",\"tea\"\u{200e}\n\u{200b}\n\u{200f}; ice cream\tcake", &[]),
        ("1. coffee, tea\n2) ice cream, cake.", &[]),
        ("1.\tcoffee, tea\n(2) ice cream, cake", &[]),
        ("• coffee, tea\n- ice cream, cake", &[]),
        ("* **coffee** / **tea**\n- [ ] ice cream / cake", &[]),
        ("1. **coffee – tea**\n2. **ice cream – cake**", &[]),
        ("“coffee”, “tea”\n„ice cream“, «cake»", &[]),
        ("word1,word2\ncoffee,tea\nice cream,cake", &[1]),
        ("Civilian;Undercover\ncoffee;tea\nice cream;cake", &[1]),
        ("Слово 1\tСлово 2\ncoffee\ttea\nice cream\tcake", &[1]),
        ("sep=;\ncoffee;tea\nice cream;cake", &[1]),
        ("# my list, at last\ncoffee - tea\n// more\nice cream / cake", &[1, 3]),
        ("coffee vs tea\nice cream vs. cake", &[]),
        ("coffee，tea\nice cream、cake", &[]),
        ("coffee-tea\nice cream-cake", &[]),
        ("My list\ncoffee/tea\nice cream/cake", &[1]),
        ("coffee    tea\nice cream  cake", &[]),
        ("coffee,tea,drinks\nice cream,cake,sweets", &[1, 2]),
        ("coffee\ttea\thot\nice cream\tcake\t", &[1]),
        ("food,coffee,tea\nfood,ice cream,cake", &[1, 2]),
        ("1,coffee,tea\n2,ice cream,cake", &[1, 2]),
        ("No.;Theme;Word A;Word B\n1;drinks;coffee;tea\n2;sweets;ice cream;cake", &[1, 2, 3]),
        ("| Civilian | Spy |\n| --- | :-: |\n| coffee | tea |\n| ice cream | cake |", &[1]),
        ("Friday\n\nDrinks:\ncoffee, tea\n\nSweets\nice cream, cake", &[1, 3, 6]),
        ("[26.12.26, 19:02] Ada: coffee, tea\n26/12/2026, 7:03 pm - Bo: ice cream, cake", &[]),
        (
            "Sure, here are two pairs for your game!\n\ncoffee, tea\nice cream, cake\n\nTell me if you want more of them.",
            &[1, 6],
        ),
        (r#"[["coffee","tea"],["ice cream","cake"]]"#, &[]),
        (
            "Here you go:\n```json\n[\n  [\n    \"coffee\",\n    \"tea\"\n  ],\n  [\"ice cream\", \"cake\"]\n]\n```\nEnjoy!",
            &[1, 11],
        ),
        (
            r#"{"pairs": [{"civilian": "coffee", "undercover": "tea", "theme": "x"}, {"word1": "ice cream", "word2": "cake"}]}"#,
            &[1],
        ),
        ("pairs = [\n  ('coffee', 'tea'),\n  ['ice cream', 'cake'],\n]", &[]),
    ] {
        let read = read(pasted).unwrap_or_else(|refusal| panic!("{pasted:?}: {refusal}"));
        assert_eq!(words(&read), [["coffee", "tea"], ["ice cream", "cake"]], "{pasted:?}");
        assert_eq!(Vec::from_iter(read.reading.skipped.iter().map(|it| it.row)), skipped, "{pasted:?}");
    }
}

#[test]
fn what_belongs_to_a_word_stays_in_it() {
    for (pasted, pair) in [
        ("hot-dog, burger", ["hot-dog", "burger"]),
        ("咖啡，茶", ["咖啡", "茶"]),
        ("\"salt, coarse\",pepper", ["salt, coarse", "pepper"]),
        ("salt, coarse; pepper", ["salt, coarse", "pepper"]),
        ("1.5 litres, 7 dwarfs", ["1.5 litres", "7 dwarfs"]),
        ("AC/DC, Tom & Jerry", ["AC/DC", "Tom & Jerry"]),
        ("rock 'n' roll, bat (animal)", ["rock 'n' roll", "bat (animal)"]),
        ("#hashtag, Washington D.C.", ["#hashtag", "Washington D.C."]),
        ("<b>bold</b>, =SUM(A1)", ["<b>bold</b>", "=SUM(A1)"]),
    ] {
        assert_eq!(words(&read(pasted).unwrap()), [pair], "{pasted:?}");
    }
}

#[test]
fn what_is_passed_over_is_told_with_its_reason() {
    let read = read("Drinks\ncoffee,tea,hot\nTea,coffee,").unwrap();
    let told = Vec::from_iter(read.reading.skipped.iter().map(|it| (&*it.text, it.why)));
    assert_eq!(
        told,
        [("Drinks", WhySkipped::Heading), ("hot", WhySkipped::Extra), ("Tea,coffee,", WhySkipped::Repeat)]
    );
}

#[test]
fn what_is_ambiguous_or_too_much_is_refused_with_its_line() {
    let many = |count| String::from_iter((0..count).map(|n| format!("a{n}, b{n}\n")));
    assert_eq!(read(&many(500)).unwrap().pairs.len(), 500);
    for (pasted, line, cause) in [
        ("a, b\n\nc", 3, "not_two_words"),
        ("a, b, c", 1, "not_two_words"),
        ("a, b\nc, d, e\nf, g", 2, "not_two_words"),
        ("coffee, tea\nhot-dog", 2, "not_two_words"),
        ("coffee-tea\nhot-dog-burger", 2, "not_two_words"),
        ("hot dog\nice cream", 1, "not_two_words"),
        ("[\n[\"a\", \"b\"],\n[\"c\"]\n]", 3, "not_two_words"),
        ("Käse, KAESE", 1, "same_words"),
        ("a, b\nK\u{fffd}se, Wurst", 2, "encoding"),
        (&format!("a, {}", "b".repeat(31)), 1, "word_length"),
        (&many(501), 501, "too_many_pairs"),
    ] {
        let refusal = read(pasted).expect_err(pasted);
        assert_eq!((refusal.line(), refusal.cause()), (Some(line), Some(cause)), "{pasted:?}");
    }
}

#[test]
fn any_list_is_written_so_that_it_reads_back() {
    for odd in ["plain", "salt, coarse", "a; b, c", "1. Mai", "\"quoted\"", "word", "[[x]]", "why:"] {
        let pairs = [Pair::new(odd, "spy").unwrap(), Pair::new("coffee", odd).unwrap()];
        assert_eq!(read(&Pair::write(&pairs)).unwrap().pairs, pairs, "{odd}");
    }
}
