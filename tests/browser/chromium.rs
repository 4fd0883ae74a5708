//! Headless Chromium, driven over its debugging pipe.

use std::cell::{Cell, RefCell};
use std::io::{BufRead, BufReader, Write};
use std::path::PathBuf;
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::mpsc;
use std::time::{Duration, Instant};

use serde_json::{Value, json};
use tempfile::TempDir;

/// Only reached by a test that is failing, so it can be generous.
pub const PATIENCE: Duration = Duration::from_secs(150);

pub struct Chromium {
    process: Child,
    commands: RefCell<ChildStdin>,
    answers: mpsc::Receiver<Value>,
    last_id: Cell<u64>,
    folder: TempDir,
}

/// Waits until `attempt` succeeds, and fails with what it last saw.
pub fn eventually<T>(mut attempt: impl FnMut() -> Result<T, String>) -> T {
    let started = Instant::now();
    loop {
        match attempt() {
            Ok(value) => return value,
            Err(seen) => assert!(started.elapsed() < PATIENCE, "gave up waiting: {seen}"),
        }
        std::thread::sleep(Duration::from_millis(50));
    }
}

impl Chromium {
    /// `CHROMIUM` names the program, if it is not `chromium`.
    pub fn start() -> Chromium {
        let (folder, program) =
            (TempDir::new().unwrap(), std::env::var("CHROMIUM").unwrap_or("chromium".to_owned()));
        // The pipe is on the descriptors 3 and 4. As root, Chromium starts only without its sandbox.
        let script =
            r#"[ "$(id -u)" != 0 ] || set -- "$@" --no-sandbox; exec "$@" 3<&0 4>&1 >/dev/null 2>&1"#;
        let mut process = Command::new("sh")
            .args(["-c", script, "sh", &program, "--headless", "--remote-debugging-pipe", "--no-first-run"])
            .args([
                "--use-angle=swiftshader",
                "--enable-unsafe-swiftshader",
                "--disable-dev-shm-usage",
                "--lang=en-US",
            ])
            .args([
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync",
                "--disable-quic",
            ])
            .arg(format!("--user-data-dir={}", folder.path().join("profile").display()))
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let (output, (sender, answers)) = (BufReader::new(process.stdout.take().unwrap()), mpsc::channel());
        std::thread::spawn(move || {
            output
                .split(0)
                .map_while(Result::ok)
                .try_for_each(|bytes| sender.send(serde_json::from_slice(&bytes).unwrap()))
        });
        let commands = RefCell::new(process.stdin.take().unwrap());
        let chromium = Chromium { process, commands, answers, last_id: Cell::new(0), folder };
        chromium.call(
            None,
            "Browser.setDownloadBehavior",
            json!({"behavior": "allow", "downloadPath": chromium.file("")}),
        );
        chromium.call(
            None,
            "Browser.grantPermissions",
            json!({"permissions": ["clipboardReadWrite", "clipboardSanitizedWrite"]}),
        );
        chromium
    }

    /// A path in the folder that downloads go to.
    pub fn file(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// Sends a command to a tab's session or to the browser. A refusal is returned as null.
    pub fn call(&self, session: Option<&str>, method: &str, params: Value) -> Value {
        self.last_id.update(|id| id + 1);
        let mut command = json!({"id": self.last_id.get(), "method": method, "params": params});
        if let Some(session) = session {
            command["sessionId"] = session.into();
        }
        write!(self.commands.borrow_mut(), "{command}\0").expect("Chromium is not installed, or has ended");
        loop {
            let answer =
                self.answers.recv_timeout(PATIENCE).expect("Chromium is not installed, or does not answer");
            if answer["id"] == command["id"] {
                return answer["result"].clone();
            }
        }
    }
}

impl Drop for Chromium {
    fn drop(&mut self) {
        let _ = self.process.kill().and_then(|()| self.process.wait());
    }
}
