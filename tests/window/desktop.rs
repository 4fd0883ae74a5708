//! A private X server with the real program in it, driven by xdotool and seen through its framebuffer.

use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use tempfile::TempDir;

/// Only reached by a test that is failing, so it can be generous.
const PATIENCE: Duration = Duration::from_secs(45);

pub type Rgb = [u8; 3];

/// Killed when dropped.
struct Process(Child);

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

pub struct Desktop {
    program: Option<Process>,
    _server: Process,
    display: String,
    pub folder: TempDir,
    scale: usize,
    window: String,
    /// The felt's left, top and side, in pixels.
    felt: [usize; 3],
}

pub fn is_felt([red, green, blue]: Rgb) -> bool {
    [(red, 0x2a), (green, 0x7f), (blue, 0x58)].into_iter().all(|(found, felt)| found.abs_diff(felt) < 22)
}

/// Waits until `attempt` succeeds, and fails with what it last saw.
pub fn eventually<T>(mut attempt: impl FnMut() -> Result<T, String>) -> T {
    let started = Instant::now();
    loop {
        match attempt() {
            Ok(value) => return value,
            Err(seen) => assert!(started.elapsed() < PATIENCE, "gave up waiting: {seen}"),
        }
        std::thread::sleep(Duration::from_millis(20));
    }
}

impl Desktop {
    pub fn new(scale: usize) -> Desktop {
        let folder = tempfile::tempdir().unwrap();
        let mut server = Command::new("Xvfb");
        server
            .args([
                "-displayfd",
                "1",
                "-noreset",
                "-nolisten",
                "tcp",
                "-screen",
                "0",
                &format!("{}x{}x24", 1200 * scale, 800 * scale),
                "-fbdir",
            ])
            .arg(folder.path());
        let mut server = Process(
            server.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().expect("these tests need Xvfb"),
        );
        let number = BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Desktop {
            program: None,
            _server: server,
            display: format!(":{number}"),
            folder,
            scale,
            window: String::new(),
            felt: [0; 3],
        }
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// With no session bus and no zenity there is no system file dialog, so the window uses its own.
    pub fn reversi(&self) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_reversi"));
        command
            .current_dir(self.folder.path())
            .env("DISPLAY", &self.display)
            .env("REVERSI_HOME", self.path("home"))
            .env("LANGUAGE", "en")
            .env_remove("REVERSI_LANG")
            .env_remove("WAYLAND_DISPLAY");
        command
            .env("WINIT_X11_SCALE_FACTOR", self.scale.to_string())
            .env("DBUS_SESSION_BUS_ADDRESS", "disabled:")
            .env("PATH", "");
        command
    }

    pub fn launch(&mut self, arguments: &[&str], environment: &[(&str, &str)]) {
        self.program =
            Some(Process(self.reversi().args(arguments).envs(environment.iter().copied()).spawn().unwrap()));
        self.window = eventually(|| self.xdotool(&["search", "--onlyvisible", "--name", "^Reversi - "]));
        self.xdotool(&["windowfocus", "--sync", &self.window]).unwrap();
        self.find_board();
    }

    /// Like `kill -9`.
    pub fn kill(&mut self) {
        self.program = None;
        eventually(|| {
            self.xdotool(&["search", "--name", "^Reversi - "])
                .err()
                .ok_or("the window is still there".to_owned())
        });
    }

    pub fn resize(&mut self, width: usize, height: usize) {
        let side = self.felt[2];
        self.xdotool(&[
            "windowsize",
            "--sync",
            &self.window,
            &(width * self.scale).to_string(),
            &(height * self.scale).to_string(),
        ])
        .unwrap();
        eventually(|| {
            self.find_board();
            if self.felt[2] == side { Err("the board keeps its size".to_owned()) } else { Ok(()) }
        });
    }

    /// In logical pixels.
    pub fn size(&self) -> [usize; 2] {
        let geometry = self.xdotool(&["getwindowgeometry", "--shell", &self.window]).unwrap();
        let value = |name| geometry.lines().find_map(|line| line.strip_prefix(name)).unwrap();
        ["WIDTH=", "HEIGHT="].map(|name| value(name).parse::<usize>().unwrap() / self.scale)
    }

    /// Finds the felt by its colour, as a player would, and not by asking the layout.
    fn find_board(&mut self) {
        self.felt = eventually(|| {
            let screen = self.screen();
            let (width, height, wide) = (1200 * self.scale, 800 * self.scale, 120 * self.scale);
            let rows: Vec<_> = (0..height)
                .filter(|&y| (0..width / 2).step_by(2).filter(|&x| is_felt(screen(x, y))).count() * 2 > wide)
                .collect();
            let (&top, &bottom) = rows.first().zip(rows.last()).ok_or("there is no felt")?;
            let left = (0..width).find(|&x| is_felt(screen(x, top + 4))).ok_or("there is no felt")?;
            let square = is_felt(screen(left + bottom - top - 2, bottom - 4))
                && !is_felt(screen(left + bottom - top + 6, bottom - 4));
            if square { Ok([left, top, bottom - top]) } else { Err("the felt is not square".to_owned()) }
        });
    }

    fn xdotool(&self, arguments: &[&str]) -> Result<String, String> {
        let output = Command::new("xdotool")
            .args(arguments)
            .env("DISPLAY", &self.display)
            .output()
            .expect("these tests need xdotool");
        if output.status.success() {
            Ok(String::from_utf8_lossy(&output.stdout).trim().to_owned())
        } else {
            Err(format!("xdotool {arguments:?} failed"))
        }
    }

    /// Key names with spaces between them.
    pub fn keys(&self, keys: &str) {
        self.xdotool(&["key"].into_iter().chain(keys.split(' ')).collect::<Vec<_>>()).unwrap();
    }

    /// Types the text and Enter.
    pub fn type_line(&self, text: &str) {
        self.xdotool(&["type", text]).unwrap();
        self.keys("Return");
    }

    /// Types each square and Enter.
    pub fn type_moves(&self, squares: &str) {
        self.keys(
            &squares
                .as_bytes()
                .chunks(2)
                .map(|name| format!("{} {} Return", char::from(name[0]), char::from(name[1])))
                .collect::<Vec<_>>()
                .join(" "),
        );
    }

    /// A point of a square, given in hundredths of a cell from its top left.
    fn point(&self, square: &str, across: usize, down: usize) -> (usize, usize) {
        let ([left, top, side], square) = (self.felt, square.parse::<reversi::Square>().unwrap());
        (
            left + side * (100 * usize::from(square.column()) + across) / 800,
            top + side * (100 * usize::from(square.row()) + down) / 800,
        )
    }

    /// Clicks near a square's corner, where a wrong scale would miss it, and takes the pointer away again.
    pub fn click(&self, square: &str) {
        let (x, y) = self.point(square, 92, 92);
        self.xdotool(&["mousemove", &x.to_string(), &y.to_string(), "click", "1", "mousemove", "1", "1"])
            .unwrap();
    }

    /// Reads the server's framebuffer, which is an XWD file: a header, a palette, then 32 bits a pixel.
    fn screen(&self) -> impl Fn(usize, usize) -> Rgb + use<> {
        let bytes = std::fs::read(self.path("Xvfb_screen0")).unwrap();
        let field = |index: usize| u32::from_be_bytes(bytes.as_chunks().0[index]) as usize;
        let (start, line) = (field(0) + 12 * field(19), field(12));
        move |x, y| {
            [2, 1, 0].map(|channel| bytes.get(start + y * line + 4 * x + channel).copied().unwrap_or(0))
        }
    }

    /// Waits until a square has a colour, so many hundredths of a cell right of its centre.
    pub fn expect_pixel(&self, square: &str, off_centre: usize, what: &str, is_right: impl Fn(Rgb) -> bool) {
        let (x, y) = self.point(square, 50 + off_centre, 50);
        eventually(|| {
            let color = self.screen()(x, y);
            if is_right(color) {
                Ok(())
            } else {
                Err(format!("{square} should show {what}, but is {color:?}"))
            }
        });
    }

    pub fn title(&self) -> String {
        self.xdotool(&["getwindowname", &self.window]).expect("the window has gone")
    }

    pub fn expect_title(&self, state: &str) {
        eventually(|| {
            let title = self.title();
            if title == format!("Reversi - {state}") {
                Ok(())
            } else {
                Err(format!("the title should end {state:?}, but is {title:?}"))
            }
        });
    }
}
