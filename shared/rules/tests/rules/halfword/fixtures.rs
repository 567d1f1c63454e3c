//! Writes the views that the browser tests show on every screen of Halfword, so that they are real ones.

use crate::moves;
use std::collections::BTreeMap;

use parlour_rules::halfword::{Role, Special, Voting};
use parlour_rules::{Action, Move};
use serde_json::{Value, json};

use crate::moves::voting_by;
use crate::party::{Party, key};

const FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/browser/halfword-views.json");
const NAMES: [&str; 20] = [
    "Greta",
    "Chen",
    "Ўладзя",
    "José",
    "Ada",
    "Олена",
    "Kwame",
    "Bo",
    "Priya",
    "Maximiliane von Hohenlohe-Berg",
    "ليلى",
    "Søren",
    "Tom",
    "Nana",
    "Grandpa Joe",
    "Zoë",
    "Ib",
    "Finn",
    "👩‍🚀 Mia",
    "Олександра",
];

#[derive(Default)]
struct Fixtures(BTreeMap<String, Value>);

impl Fixtures {
    fn add(&mut self, name: &str, party: &Party, seat: u32) {
        let mut view = json!(party.view());
        for list in ["players", "departed", "standings"] {
            for player in view[list].as_array_mut().into_iter().flatten() {
                player["name"] = NAMES[player["seat"].as_u64().unwrap() as usize].into();
            }
        }
        self.0.insert(name.into(), json!({"view": view, "me": party.room.me(&key(seat)).unwrap()}));
    }

    fn plain_game(&mut self) {
        let settings = json!({"game": "halfword", "pairs": "coffee, tea", "hourglass": 30});
        self.add("lobby", &Party::seeded(5, settings.clone(), 1), 0);
        let mut party = Party::dealt_so(6, settings, |party| {
            party.who(Role::MrWhite) == [2] && party.who(Role::Undercover) == [4]
        });
        self.add("deal", &party, 0);
        self.add("deal-mr-white", &party, 2);
        party.next();
        self.add("clues", &party, 0);
        party.vote_out(5);
        self.add("verdict", &party, 0);
        party.call_vote();
        party.join().unwrap();
        party.name(1, 2);
        for (name, seat) in [("vote", 0), ("vote-sent", 1), ("vote-out", 5), ("vote-watching", 6)] {
            self.add(name, &party, seat);
        }
        for (name, voting) in [("hands", Voting::Hands), ("result", Voting::Result)] {
            let mut party = party.clone();
            party.act(0, Action::Host(voting_by(voting))).unwrap();
            self.add(name, &party, 0);
            self.add(&format!("{name}-guest"), &party, 1);
        }
        party.tie(1, 2);
        self.add("runoff", &party, 0);
        let mut drawn = party.clone();
        drawn.tie(1, 2);
        self.add("verdict-lot", &drawn, 0);
        party.vote_out(2);
        party.next();
        self.add("guess", &party, 2);
        self.add("guess-guest", &party, 0);

        let mut lucky = party.clone();
        lucky.play(2, moves::guess(party.card(0).word.unwrap())).unwrap();
        self.add("over-mr-white", &lucky, 0);
        let mut silent = party.clone();
        silent.play(2, Move::Next).unwrap();
        self.add("clues-no-guess", &silent, 1);
        party.play(2, moves::guess("cocoa".into())).unwrap();
        self.add("clues-after-guess", &party, 1);
        let mut ended = party.clone();
        ended.play(0, Move::End).unwrap();
        self.add("over-ended", &ended, 0);
        party.vote_out(1);
        party.vote_out(3);
        party.next();
        self.add("over-hunted", &party, 1);
    }

    fn typed_game(&mut self) {
        const CLUES: [&str; 6] = [
            "loud",
            "on Saturday mornings, next door",
            "Gartenwerkzeugaufbewahrungsschrank, grün",
            "✂️🌿",
            "гострий",
            "my dad",
        ];
        let settings = json!({"pairs": "Rasenmäher, Heckenschere", "clues": "typed"});
        let mut party = Party::dealt_so(6, settings, |party| party.who(Role::Civilian).starts_with(&[0, 1]));
        party.next();
        for (place, clue) in CLUES.iter().cycle().take(11).enumerate() {
            let speaker = party.game().speaker.unwrap().0;
            if place == 3 {
                self.add("typed", &party, speaker);
                self.add("typed-guest", &party, party.game().speakers[0].0);
            }
            party.play(speaker, moves::typed_clue(clue.to_string())).unwrap();
            if place == 5 {
                self.add("typed-all", &party, 0);
                party.vote_out(1);
                party.next();
            }
        }
        party.call_vote();
        self.add("typed-vote", &party, 0);
    }

    fn crowd_with_specials(&mut self) {
        let specials =
            ["goddess", "lovers", "revenger", "duelists", "ghost", "mr_meme", "boomerang", "joy_fool"];
        let settings =
            json!({"pairs": "дранікі, налеснікі", "specials": specials, "undercover": 1, "mr_white": 0});
        for (name, players) in [("lobby-misfit", 8), ("lobby-crowd", 20)] {
            let mut chosen = settings.clone();
            (chosen["game"], chosen["mr_white"], chosen["undercover_side"]) =
                (json!("halfword"), json!(1), json!("table"));
            self.add(name, &Party::seeded(players, chosen, 1), 0);
        }
        let mut party = Party::dealt_so(20, settings, |party| {
            party.card(party.who(Role::Undercover)[0]).special.is_none()
        });
        let [goddess, boomerang, revenger, lover] =
            [Special::Goddess, Special::Boomerang, Special::Revenger, Special::Lovers]
                .map(|it| party.holding(it)[0]);
        self.add("deal-lover", &party, lover);
        party.next();
        self.add("clues-crowd", &party, 0);
        party.call_vote();
        self.add("vote-crowd", &party, 0);
        party.tie(boomerang, lover);
        self.add("goddess", &party, goddess);
        party.name(goddess, boomerang);
        self.add("boomerang", &party, lover);
        party.name(boomerang, revenger);
        self.add("revenger", &party, revenger);
        party.name(revenger, lover);
        self.add("verdict-chain", &party, 0);
        party.vote_out(party.holding(Special::Duelists)[0]);
        party.vote_out(party.holding(Special::Ghost)[0]);
        party.call_vote();
        party.leave(party.plain()[1]);
        self.add("vote-again", &party, 0);
        party.finish([]);
        self.add("over-table", &party, 0);
    }
}

#[test]
fn the_sites_fixtures_are_current() {
    let mut fixtures = Fixtures::default();
    fixtures.plain_game();
    fixtures.typed_game();
    fixtures.crowd_with_specials();
    let lines = Vec::from_iter(fixtures.0.iter().map(|(name, fixture)| format!("  \"{name}\": {fixture}")));
    let current = format!("{{\n{}\n}}\n", lines.join(",\n"));
    if std::env::var_os("UPDATE_GENERATED").is_some() {
        std::fs::write(FILE, &current).unwrap();
    }
    assert!(std::fs::read_to_string(FILE).unwrap() == current, "run `make generated`");
}
