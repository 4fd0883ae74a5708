//! A tab of a phone's size, used by touch. It finds things as a screen reader would, in the page's mirror of the canvas.

use std::path::Path;

use serde_json::{Value, json};

use crate::chromium::{Chromium, eventually};

const EVERYTHING: &str =
    "[...document.querySelectorAll('#mirror > *, #panel:not([hidden]) > :not([hidden])')]";

pub struct Phone<'a> {
    chromium: &'a Chromium,
    target: Value,
    session: String,
}

impl<'a> Phone<'a> {
    pub fn open(chromium: &'a Chromium, address: &str) -> Phone<'a> {
        Phone::open_after(chromium, address, "")
    }

    /// `script` runs before the page's own.
    pub fn open_after(chromium: &'a Chromium, address: &str, script: &str) -> Phone<'a> {
        let target =
            chromium.call(None, "Target.createTarget", json!({"url": "about:blank"}))["targetId"].clone();
        let session =
            chromium.call(None, "Target.attachToTarget", json!({"targetId": target, "flatten": true}));
        let phone = Phone { chromium, target, session: session["sessionId"].as_str().unwrap().to_owned() };
        phone.call(
            "Emulation.setDeviceMetricsOverride",
            json!({"width": 390, "height": 844, "deviceScaleFactor": 1, "mobile": true}),
        );
        phone.call("Emulation.setTouchEmulationEnabled", json!({"enabled": true}));
        phone.call("Page.enable", json!({}));
        phone.call("Page.setInterceptFileChooserDialog", json!({"enabled": true}));
        phone.call("Page.addScriptToEvaluateOnNewDocument", json!({"source": script}));
        phone.call("Page.navigate", json!({"url": address}));
        phone
    }

    pub fn call(&self, method: &str, params: Value) -> Value {
        self.chromium.call(Some(&self.session), method, params)
    }

    pub fn run(&self, script: &str) -> Value {
        self.call(
            "Runtime.evaluate",
            json!({"expression": script, "awaitPromise": true, "returnByValue": true}),
        )["result"]["value"]
            .clone()
    }

    pub fn wait_until(&self, script: &str) {
        eventually(|| {
            if self.run(script) == true { Ok(()) } else { Err(format!("{script} in {:?}", self.texts())) }
        });
    }

    pub fn reload(&self) {
        self.run("window.isOld = true; location.reload()");
        self.wait_until("!window.isOld && document.title.includes('Black')");
    }

    pub fn close(self) {
        self.chromium.call(None, "Target.closeTarget", json!({"targetId": self.target}));
    }

    pub fn title(&self) -> String {
        self.run("document.title").as_str().unwrap_or_default().to_owned()
    }

    pub fn wait_for_title(&self, part: &str) {
        self.wait_until(&format!("document.title.includes({})", json!(part)));
    }

    pub fn texts(&self) -> Vec<String> {
        serde_json::from_value(self.run(&format!("{EVERYTHING}.map((it) => it.textContent)")))
            .unwrap_or_default()
    }

    /// Waits for a text that holds this, and returns the first.
    pub fn see(&self, part: &str) -> String {
        eventually(|| {
            let texts = self.texts();
            texts.iter().find(|text| text.contains(part)).cloned().ok_or(format!("{part:?} in {texts:?}"))
        })
    }

    /// Taps the last control whose name begins with this, once it has come to rest.
    pub fn tap(&self, name: &str) {
        let find = format!(
            "new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))).then(() => {EVERYTHING}
                .findLast((it) => it.textContent.startsWith({}) && (it.role || it.type) && it.role != 'status')
                .getBoundingClientRect().toJSON())",
            json!(name)
        );
        let mut last = Value::Null;
        let area = eventually(|| match self.run(&find) {
            area if area["width"].is_number() && area == last => Ok(area),
            area => {
                last = area;
                Err(format!("{name:?} in {:?}", self.texts()))
            }
        });
        let middle =
            |start: &str, size: &str| area[start].as_f64().unwrap() + area[size].as_f64().unwrap() / 2.0;
        let finger = json!([{"x": middle("x", "width"), "y": middle("y", "height")}]);
        self.call("Input.dispatchTouchEvent", json!({"type": "touchStart", "touchPoints": finger}));
        self.call("Input.dispatchTouchEvent", json!({"type": "touchEnd", "touchPoints": []}));
    }

    /// Presses a control as a screen reader does, which reaches one that has scrolled out of sight.
    pub fn press(&self, name: &str) {
        self.see(name);
        self.run(&format!(
            "{EVERYTHING}.findLast((it) => it.textContent.startsWith({})).click()",
            json!(name)
        ));
    }

    /// Answers the file dialog that has been opened.
    pub fn choose_file(&self, path: &Path) {
        self.wait_until("chooser.onchange !== null");
        let chooser =
            self.call("Runtime.evaluate", json!({"expression": "chooser"}))["result"]["objectId"].clone();
        self.call("DOM.setFileInputFiles", json!({"objectId": chooser, "files": [path]}));
    }

    pub fn downloaded(&self, name: &str) -> Vec<u8> {
        eventually(|| {
            std::fs::read(self.chromium.file(name)).map_err(|_| format!("{name} in {:?}", self.texts()))
        })
    }

    /// Shares with the button of this name, and returns the link.
    pub fn share(&self, name: &str) -> String {
        self.tap(name);
        self.see("link is copied");
        self.run("navigator.clipboard.readText()").as_str().unwrap().to_owned()
    }
}
