//! The large assets, which are fetched once the board is shown. A job that needs them is held back until then.

use std::borrow::Cow;

use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = host)]
extern "C" {
    #[wasm_bindgen(js_name = assetLength)]
    fn asset_length(name: &str) -> usize;

    #[wasm_bindgen(js_name = readAsset)]
    fn read_asset(name: &str, into: &mut [u8]);

    #[wasm_bindgen(js_name = hasAssets)]
    pub(crate) fn have_arrived() -> bool;
}

fn asset(name: &str) -> Vec<u8> {
    let mut bytes = vec![0; asset_length(name)];
    read_asset(name, &mut bytes);
    bytes
}

pub(crate) fn network() -> Cow<'static, [u8]> {
    asset("master.weights").into()
}

pub(crate) fn human_model() -> Cow<'static, [u8]> {
    asset("human.weights").into()
}

pub(crate) fn book() -> Cow<'static, [u8]> {
    asset("openings.book").into()
}
