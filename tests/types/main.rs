//! Writes the site's types and constants from the Rust ones, or checks that they are up to date.
#![allow(clippy::unwrap_used)]

use std::any::type_name;
use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use parlour_functions::ApiError;
use parlour_functions::actions::RoomRequests;
use parlour_functions::admin::{Bans, Gallery, Listing, Overview};
use parlour_rules::games::{GameVisitor, visit_games};
use parlour_rules::room::{Game, MAX_PLAYERS, MAX_SEEN, OwnLists, View, read_fields};
use parlour_rules::{Fields, Language, Me};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::json;
use strum::IntoEnumIterator;
use ts_rs::{Config, TS, TypeVisitor};

fn config() -> Config {
    Config::new().with_large_int("number")
}

/// The types that are no one game's, and all the files' texts by their path.
#[derive(Default)]
struct Site {
    shared: Declarations,
    files: BTreeMap<String, String>,
}

/// By their names.
#[derive(Default)]
struct Declarations(BTreeMap<String, String>);

/// A game's own types, and the names of the shared ones that they use.
struct OfGame<'a> {
    own: Declarations,
    imports: BTreeSet<String>,
    shared: &'a mut Declarations,
}

impl Declarations {
    /// Whether it is new.
    fn add<T: TS + ?Sized>(&mut self) -> bool {
        T::output_path().is_some() && self.0.insert(T::ident(&config()), T::decl(&config())).is_none()
    }

    fn exports(&self) -> String {
        let text = String::from_iter(self.0.values().map(|declaration| format!("\nexport {declaration}\n")));
        text.replace(" \n", "\n")
    }
}

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        if self.add::<T>() {
            T::visit_dependencies(self);
        }
    }
}

impl TypeVisitor for OfGame<'_> {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        if !type_name::<T>().starts_with("parlour_rules::games::") {
            self.imports.extend(T::output_path().map(|_| T::ident(&config())));
            self.shared.visit::<T>();
        } else if self.own.add::<T>() {
            T::visit_dependencies(self);
        }
    }
}

impl OfGame<'_> {
    fn name<T: TS + 'static>(&mut self) -> String {
        self.visit::<T>();
        T::name(&config())
    }
}

impl GameVisitor for Site {
    fn visit<G>(&mut self, name: &'static str)
    where
        G: Game<
                SettingsRequest: TS + DeserializeOwned,
                SettingsView: TS + Serialize,
                Advice: TS,
                ListRead: TS,
            >,
        G: Game<Move: TS, Control: TS, Phase: TS, View: TS, Vote: TS, Card: TS>,
    {
        let mut game =
            OfGame { own: Declarations::default(), imports: BTreeSet::new(), shared: &mut self.shared };
        let settings = game.name::<G::SettingsView>();
        let (moves, controls) = (game.name::<G::Move>(), game.name::<G::Control>());
        let types = [
            ("name", format!("{name:?}")),
            ("settings", settings.clone()),
            ("settingsRequest", game.name::<G::SettingsRequest>()),
            (
                "advice",
                Some(game.name::<G::Advice>()).filter(|it| it != "Nothing").unwrap_or("object".into()),
            ),
            ("phase", game.name::<G::Phase>()),
            ("view", game.name::<G::View>()),
            ("vote", game.name::<G::Vote>()),
            ("card", game.name::<G::Card>()),
            (
                "requests",
                format!("{{ [One in {moves} as keyof One]: One[keyof One] }} & {{ host: {controls} }}"),
            ),
        ];
        game.visit::<G::ListRead>();
        let types = String::from_iter(types.map(|(field, kind)| format!("  {field}: {kind},\n")));
        let (defaults, _) = G::read_settings(&read_fields(&Fields::new()).unwrap()).unwrap();
        let defaults = json!(G::show_settings(&defaults, &OwnLists::default(), 0));
        let (imports, exports) = (Vec::from_iter(game.imports).join(", "), game.own.exports());
        let text = format!(
            "\nimport type {{ {imports} }} from \"../../api/types.ts\";\n{exports}\n\
            export type Types = {{\n{types}}};\n\nexport const DEFAULT_SETTINGS: {settings} = {defaults};\n"
        );
        self.files.insert(format!("games/{name}/types.ts"), text);
    }
}

#[test]
fn the_sites_types_are_those_of_the_api() {
    let mut site = Site::default();
    site.shared.visit::<RoomRequests>();
    site.shared.visit::<View<(), ()>>();
    site.shared.visit::<Me>();
    site.shared.visit::<ApiError>();
    site.shared.visit::<Listing>();
    site.shared.visit::<Overview>();
    site.shared.visit::<Gallery>();
    site.shared.visit::<Bans>();
    site.shared.visit::<parlour_content::sheet::Report>();
    visit_games(&mut site);
    site.files.insert("api/types.ts".into(), site.shared.exports());
    let languages = json!(Vec::from_iter(Language::iter()));
    let constants = format!(
        "\nexport const LANGUAGES = {languages} as const;\n\
        export const MAX_PLAYERS = {MAX_PLAYERS};\nexport const MAX_SEEN = {MAX_SEEN};\n"
    );
    site.files.insert("api/constants.ts".into(), constants);

    for (file, text) in site.files {
        let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../static/src").join(&file);
        let text = format!("// Generated from the Rust code by `make generated`.\n{text}");
        if std::env::var_os("UPDATE_GENERATED").is_some() {
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(&path, &text).unwrap();
        }
        assert!(fs::read_to_string(path).is_ok_and(|it| it == text), "{file}: run `make generated`");
    }
}
