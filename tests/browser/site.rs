//! A plain file host on this machine. It serves the built site under a sub-path, and can be made to fail.

use std::io::{BufRead, BufReader, Write};
use std::net::{TcpListener, TcpStream};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard};
use std::{fs, thread};

const SUB_PATH: &str = "/games/reversi/";
/// The name that the site's build has once it is "updated".
pub const NEXT_BUILD: &str = "next-build";

#[derive(Default)]
pub struct Host {
    /// A request whose path holds one of these is dropped.
    pub failing: Vec<&'static str>,
    pub is_updated: bool,
    pub bytes_sent: usize,
}

pub struct Site {
    pub address: String,
    host: Arc<Mutex<Host>>,
}

fn folder() -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).with_file_name("packages").join("web")
}

/// The name of the folder that has the build's files.
pub fn build() -> String {
    let entries = fs::read_dir(folder()).expect("`.ci/package web` has not been run");
    entries.flatten().find(|entry| entry.path().is_dir()).unwrap().file_name().into_string().unwrap()
}

impl Site {
    pub fn start() -> Site {
        let (listener, host) = (TcpListener::bind("127.0.0.1:0").unwrap(), Arc::<Mutex<Host>>::default());
        let site = Site {
            address: format!("http://{}{SUB_PATH}", listener.local_addr().unwrap()),
            host: host.clone(),
        };
        let build = build();
        thread::spawn(move || {
            for stream in listener.incoming().flatten() {
                let (host, build) = (host.clone(), build.clone());
                thread::spawn(move || answer(stream, &host, &build));
            }
        });
        site
    }

    pub fn host(&self) -> MutexGuard<'_, Host> {
        self.host.lock().unwrap()
    }
}

fn answer(mut stream: TcpStream, host: &Mutex<Host>, build: &str) -> Option<()> {
    let request: Vec<_> =
        BufReader::new(&stream).lines().map_while(Result::ok).take_while(|line| !line.is_empty()).collect();
    let (path, mut host) = (request.first()?.split(' ').nth(1)?, host.lock().unwrap());
    if host.failing.iter().any(|part| path.contains(part)) {
        return None;
    }
    let served_build = if host.is_updated { NEXT_BUILD } else { build };
    let name = path.strip_prefix(SUB_PATH).filter(|name| served_build == build || !name.contains(build))?;
    let name = if name.is_empty() { "index.html".to_owned() } else { name.replace(served_build, build) };
    let mut body = fs::read(folder().join(&name)).ok()?;
    if ["index.html", "service-worker.js"].contains(&name.as_str()) {
        body = String::from_utf8(body).unwrap().replace(build, served_build).into_bytes();
    }
    let kind = match name.rsplit('.').next()? {
        "html" => "text/html",
        "js" => "text/javascript",
        "css" => "text/css",
        "svg" => "image/svg+xml",
        _ => "application/octet-stream",
    };
    host.bytes_sent += body.len();
    drop(host);
    write!(
        stream,
        "HTTP/1.1 200 OK\r\nContent-Type: {kind}\r\nContent-Length: {}\r\nConnection: close\r\n\r\n",
        body.len()
    )
    .ok()?;
    stream.write_all(&body).ok()
}
