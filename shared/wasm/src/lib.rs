//! Halfword's rules for the browser. Nothing is kept between calls.

mod games;
mod request;

use wasm_bindgen::prelude::wasm_bindgen;

/// Takes and gives JSON.
#[wasm_bindgen]
pub fn answer(request: &str) -> String {
    request::answer(request).to_string()
}
