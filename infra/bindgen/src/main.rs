//! wasm-bindgen's command, as much of it as the site's build needs. As a member of the workspace it has the
//! library's exact version, which it must, and nobody has to install it.

use std::env;
use std::error::Error;

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let [_, compiled, folder] = &Vec::from_iter(env::args())[..] else {
        return Err("give the compiled file, and a folder to write to".into());
    };
    let mut bindgen = Bindgen::new();
    bindgen.input_path(compiled).out_name("rules").web(true)?.omit_default_module_path(false);
    Ok(bindgen.remove_name_section(true).remove_producers_section(true).generate(folder)?)
}
