use std::collections::BTreeMap;

use parlour_functions::admin::{Gallery, Listing, Overview};
use parlour_functions::claim::ClaimOutcome;
use parlour_functions::{ApiError, Outcome};
use ts_rs::{Config, TS, TypeVisitor};

const FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../static/src/api/types.ts");

#[derive(Default)]
struct Declarations(BTreeMap<String, String>);

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        let config = Config::new().with_large_int("number");
        if T::output_path().is_some() && self.0.insert(T::ident(&config), T::decl(&config)).is_none() {
            T::visit_dependencies(self);
        }
    }
}

#[test]
fn the_sites_types_are_those_of_the_api() {
    let mut declarations = Declarations::default();
    declarations.visit::<Outcome>();
    declarations.visit::<ClaimOutcome>();
    declarations.visit::<ApiError>();
    declarations.visit::<Listing>();
    declarations.visit::<Overview>();
    declarations.visit::<Gallery>();
    let exports: String =
        declarations.0.values().map(|declaration| format!("\nexport {declaration}\n")).collect();
    let current =
        format!("// Generated from the Rust types by `make generated`.\n{exports}").replace(" \n", "\n");
    if std::env::var_os("UPDATE_GENERATED").is_some() {
        std::fs::write(FILE, &current).unwrap();
    }
    assert!(std::fs::read_to_string(FILE).unwrap() == current, "run `make generated`");
}
