//! What the scripts do for us. `assets/web/page.js` and `worker.js` each define their part of the global `host`.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = host)]
extern "C" {
    /// The program cannot go on.
    fn crashed(cause: &str);

    // The page's part.

    /// Puts a file of the data folder into local storage, or removes it.
    #[wasm_bindgen(catch, js_name = keepFile)]
    pub fn keep_file(path: &str, bytes: Option<Vec<u8>>) -> Result<(), JsValue>;
    /// Asks the browser to keep our storage, and returns whether this is the first time.
    #[wasm_bindgen(js_name = askToPersist)]
    pub fn ask_to_persist() -> bool;
    pub fn download(name: &str, bytes: Vec<u8>);
    #[wasm_bindgen(js_name = chooseFiles)]
    pub fn choose_files(is_folder: bool);

    /// Sends a message to the worker of this number, starting it if need be.
    pub fn send(worker: usize, message: Vec<u8>);
    /// The worker has nothing to do, and may be ended if that lasts.
    pub fn rest(worker: usize);
    /// Makes a signal that a worker can look at in the middle of a search.
    #[wasm_bindgen(js_name = newSignal)]
    pub fn new_signal() -> String;
    #[wasm_bindgen(js_name = raiseSignal)]
    pub fn raise_signal(signal: &str);
    /// Says whether something is waiting for the large assets.
    #[wasm_bindgen(js_name = setWaiting)]
    pub fn set_waiting(is_waiting: bool);
    pub fn cores() -> usize;

    #[wasm_bindgen(js_name = copyText)]
    pub fn copy_text(text: &str, is_announced: bool);
    #[wasm_bindgen(js_name = copyImage)]
    pub fn copy_image(width: usize, rgba: &[u8]);
    #[wasm_bindgen(js_name = readClipboard)]
    pub fn read_clipboard();
    pub fn share(fragment: &str);
    #[wasm_bindgen(js_name = toggleFullScreen)]
    pub fn toggle_full_screen();
    pub fn play(samples: &[f32], rate: u32);
    #[wasm_bindgen(js_name = setTitle)]
    pub fn set_title(title: &str, language: &str);

    // A worker's part.

    pub fn post(message: Vec<u8>);
    #[wasm_bindgen(js_name = isRaised)]
    pub fn is_raised(signal: &str) -> bool;
}

/// A panic ends this instance of the program, so the player is told instead of being left to wait.
pub(super) fn report_panics() {
    std::panic::set_hook(Box::new(|panic| crashed(&panic.to_string())));
}
