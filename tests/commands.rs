//! The subcommands, run as a script would run them.

use std::fs;
use std::io::{ErrorKind, Write};
use std::path::Path;
use std::process::{Command, Stdio};

use serde_json::{Value, json};

const REVERSI: &str = env!("CARGO_BIN_EXE_reversi");
const WIPE_OUT: &str = "d3c3b3d2e1d6d7e3f4";

struct Ran {
    status: Option<i32>,
    out: String,
    errors: String,
}

impl Ran {
    fn objects(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

fn command(folder: &Path, arguments: &[&str]) -> Command {
    let mut command = Command::new(REVERSI);
    command
        .args(arguments)
        .current_dir(folder)
        .env("REVERSI_HOME", folder)
        .env("LANGUAGE", "en")
        .env_remove("REVERSI_LANG")
        .env_remove("DISPLAY")
        .env_remove("WAYLAND_DISPLAY");
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

fn run_in(folder: &Path, arguments: &[&str], input: &str) -> Ran {
    let mut child = command(folder, arguments).spawn().unwrap();
    if let Err(cause) = child.stdin.take().unwrap().write_all(input.as_bytes()) {
        // A command that refuses its arguments may have ended without reading.
        assert_eq!(cause.kind(), ErrorKind::BrokenPipe);
    }
    let output = child.wait_with_output().unwrap();
    Ran {
        status: output.status.code(),
        out: String::from_utf8(output.stdout).unwrap(),
        errors: String::from_utf8(output.stderr).unwrap(),
    }
}

/// The arguments are split at spaces.
fn run(arguments: &str, input: &str) -> Ran {
    run_in(tempfile::tempdir().unwrap().path(), &arguments.split(' ').collect::<Vec<_>>(), input)
}

#[test]
fn perft_prints_the_count_alone() {
    assert_eq!(run("perft 9", "").out, "3005288\n");
}

#[test]
fn explore_gives_every_legal_move_a_chance_and_a_finished_game_none() {
    let games = run("explore - --json", &format!("f5d6c3d3c4\n\n{WIPE_OUT}\n")).objects();
    let moves = games[0]["moves"].as_array().unwrap();
    let mut squares: Vec<_> = moves.iter().map(|each| each["move"].as_str().unwrap()).collect();
    assert!(squares[0] == "f4" && games[0]["name"].is_string());
    squares.sort();
    assert_eq!(squares, ["b3", "b5", "f3", "f4", "g5", "g6"]);
    assert!((moves.iter().map(|each| each["likely"].as_f64().unwrap()).sum::<f64>() - 1.0).abs() < 1e-5);
    assert_eq!(games[1]["moves"], json!([]));
}

#[test]
fn bad_usage_is_status_2_and_bad_input_status_1() {
    for (arguments, status, message) in [
        ("perft many", 2, "invalid value"),
        ("match hard harder", 2, "beginner, easy, medium"),
        ("match hard,speed=1 easy", 2, "depth=N, exact=N"),
        ("match hard easy --games 3", 2, "even"),
        ("convert - game.doc", 2, ".reversi, .txt, .ggf, .sgf, .pgn"),
        ("show missing.txt", 1, "missing.txt: cannot be read"),
        ("match easy,weights=missing.toml easy", 1, "missing.toml"),
        ("match easy,weights=. easy", 1, "not an ordinary file"),
        ("match easy gtp:no-such-engine-anywhere", 1, "could not be started"),
        ("manual missing", 1, "missing: cannot be written"),
        ("train . --out weights", 1, "holds no .games files"),
    ] {
        let ran = run(arguments, "");
        assert!(
            ran.status == Some(status) && ran.errors.contains(message) && ran.out.is_empty(),
            "{arguments}: {}",
            ran.errors
        );
    }
}

#[cfg(all(feature = "window", target_os = "linux"))]
#[test]
fn without_a_display_the_window_says_so() {
    let ran = run("--seed 1", "");
    assert!(ran.status == Some(1) && ran.errors.contains("there is no display"), "{}", ran.errors);
}

#[test]
fn show_prints_the_good_games_around_a_refused_one() {
    let ran = run("show - --json", &format!("{WIPE_OUT}\nf5d6c3a1\nf5f6e6\n"));
    let games = ran.objects();
    assert_eq!(
        [&games[0]["moves"], &games[0]["black"], &games[0]["white"], &games[2]["moves"]],
        [&json!(WIPE_OUT), &json!(13), &json!(0), &json!("f5f6e6")]
    );
    assert_eq!(games[0]["start"], reversi::Position::START.to_string());
    assert!(
        games[1]["error"].as_str().unwrap().contains("game 2 (line 2): move 4 (a1)") && ran.status == Some(1)
    );
    assert!(run("show - --game 2", "f5").errors.contains("the file has 1"));
}

#[test]
fn a_closed_pipe_is_not_a_crash() {
    let folder = tempfile::tempdir().unwrap();
    let mut child = command(folder.path(), &["show", "-"]).spawn().unwrap();
    drop(child.stdout.take());
    child.stdin.take().unwrap().write_all(b"f5").unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty());
}

#[test]
fn convert_draws_one_game_without_a_display() {
    let folder = tempfile::tempdir().unwrap();
    let convert = |arguments: &str, input| {
        let ran =
            run_in(folder.path(), &format!("convert - {arguments}").split(' ').collect::<Vec<_>>(), input);
        let name = arguments.split(' ').next().unwrap();
        fs::read(folder.path().join(name)).map_err(|_| ran.errors)
    };
    let (diagram, two) = (convert("a.PNG", "f5d6c3").unwrap(), "f5f6\nf5d6c3");
    assert!(diagram.starts_with(b"\x89PNG") && convert("b.gif", "f5d6c3").unwrap().starts_with(b"GIF89a"));
    assert!(convert("c.png --game 2", two).unwrap() == diagram);
    assert!(convert("d.png --until 3", "f5d6c3d3").unwrap() == diagram);
    assert!(convert("e.png --position", "f5d6c3").unwrap() != diagram);
    for (arguments, input, cause) in [
        ("x.png", two, "--game N"),
        ("x.png --game 3", two, "game 3"),
        ("x.png", "f5f5", "f5"),
        ("x.png --until 2", "f5", "past the game's last move"),
        ("x.gif --position", "f5", ".png"),
        ("x.sgf --position", "f5", "for a picture"),
    ] {
        let errors = convert(arguments, input).unwrap_err();
        assert!(errors.contains(cause), "{arguments}: {errors}");
    }
}

#[test]
fn convert_says_what_is_lost_and_never_damages_a_file() {
    let folder = tempfile::tempdir().unwrap();
    let convert = |out, input| run_in(folder.path(), &["convert", "-", out], input);
    assert!(convert("game.txt", "(;GM[2];B[f5](;W[d6])(;W[f6]))").errors.contains("cannot hold variations"));
    for bad in ["f5a1", "f5d6c3\nf5f6a1", ""] {
        assert_eq!(convert("game.txt", bad).status, Some(1));
        assert_eq!(fs::read_to_string(folder.path().join("game.txt")).unwrap(), "f5d6\n");
    }
    assert!(convert("game.reversi", "f5d6c3\nf5f6e6").errors.contains("--game N"));
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn a_file_is_never_cut_down_to_a_part_of_itself() {
    let folder = tempfile::tempdir().unwrap();
    let (path, games) = (folder.path().join("games.pgn"), "[Event \"A\"]\n1. c4 *\n[Event \"B\"]\n1. d3 *\n");
    fs::write(&path, games).unwrap();
    for (arguments, input) in [
        (&["convert", "games.pgn", "games.pgn", "--game", "1"][..], ""),
        (&["convert", "./games.pgn", path.to_str().unwrap(), "--game", "2"], ""),
        (&["convert", "-", "games.pgn", "--game", "1"], games),
        (&["review", "games.pgn", "--out", "games.pgn"], ""),
    ] {
        let ran = run_in(folder.path(), arguments, input);
        assert!(ran.status == Some(1) && ran.errors.contains("lose 1 of its 2 games"), "{}", ran.errors);
        assert_eq!(fs::read_to_string(&path).unwrap(), games);
    }
    assert_eq!(run_in(folder.path(), &["convert", "games.pgn", "games.pgn"], "").status, Some(0));
    assert_eq!(run_in(folder.path(), &["show", "games.pgn", "--json"], "").objects().len(), 2);

    fs::write(&path, b"[Black \"Zo\xe9\"]\n1. c4 *\n").unwrap();
    assert!(run_in(folder.path(), &["convert", "games.pgn", "games.pgn"], "").errors.contains("was a guess"));
    assert!(fs::read(&path).unwrap().contains(&0xe9));

    fs::write(folder.path().join("named.txt"), games).unwrap();
    assert!(
        run_in(folder.path(), &["convert", "named.txt", "named.txt"], "").errors.contains("would lose names")
    );
}

#[test]
fn unread_lines_and_contradicted_winners_are_reported() {
    let ran = run("show - --json", "c4e3f6\nBlanc e6 Noir f5 Blanc c5");
    assert!(
        ran.status == Some(1) && ran.errors.contains("line 2: \"e6f5c5\" was not read"),
        "{}",
        ran.errors
    );
    let ran = run("show - --json", "c4e3f6\n# d3c5f6");
    assert!(ran.status == Some(0) && ran.errors.contains("line 2:") && ran.objects().len() == 1);
    let ran = run("show - --json", &format!("[Result \"0-1\"]\n{WIPE_OUT}"));
    assert!(ran.errors.contains("(White wins) contradicts the board (Black wins by 64)"), "{}", ran.errors);
    assert_eq!((ran.status, &ran.objects()[0]["result"]), (Some(0), &json!("White wins")));
}

#[test]
fn what_show_prints_reads_back() {
    let shown = run("show -", "c4e3f6").out;
    let games = run("show - --json", &shown).objects();
    assert_eq!((games.len(), &games[0]["moves"]), (1, &json!("c4e3f6")));
}

#[test]
fn a_name_cannot_steer_the_terminal() {
    let name = "Ann\u{202e}\u{2066}\u{9b}\u{1b}[2J";
    let game = format!("(;GM[2]PB[{name}];B[c4])(;GM[{name}])");
    for arguments in ["show -", "show - --json"] {
        let ran = run(arguments, &game);
        assert!(
            ran.out.contains("Ann")
                && ran.out.is_ascii()
                && ran.errors.is_ascii()
                && !ran.out.contains('\u{1b}')
        );
    }
    assert_eq!(run("show - --json", &game).objects()[0]["black_name"], name);
}

#[test]
fn review_writes_its_file_when_nobody_reads_its_output() {
    let folder = tempfile::tempdir().unwrap();
    let mut child = command(folder.path(), &["review", "-", "--out", "notes.sgf"]).spawn().unwrap();
    drop(child.stdout.take());
    child.stdin.take().unwrap().write_all(format!("XO-{} X;c1", "-".repeat(61)).as_bytes()).unwrap();
    assert!(child.wait().unwrap().success());
    assert!(fs::read_to_string(folder.path().join("notes.sgf")).unwrap().contains(";B[c1]"));
}

#[cfg(unix)]
fn signal(child: &std::process::Child, name: &str) {
    assert!(Command::new("kill").args([name, &child.id().to_string()]).status().unwrap().success());
}

/// Starts a conversion that cannot finish until its messages are read, and waits for its draft.
#[cfg(unix)]
fn stalled_conversion(folder: &Path, launcher: &str) -> std::process::Child {
    fs::write(folder.join("in.sgf"), "(;GM[2];B[c4])(;GM[2];B[a1])".repeat(20_000)).unwrap();
    let mut command = Command::new(launcher);
    command.args([REVERSI, "convert", "in.sgf", "out.txt"]).current_dir(folder);
    let child = command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    while fs::read_dir(folder).unwrap().count() < 2 {
        std::thread::sleep(std::time::Duration::from_millis(2));
    }
    child
}

#[cfg(unix)]
#[test]
fn an_interrupted_conversion_leaves_no_draft() {
    for name in ["-INT", "-TERM"] {
        let folder = tempfile::tempdir().unwrap();
        let child = stalled_conversion(folder.path(), "env");
        signal(&child, name);
        let output = child.wait_with_output().unwrap();
        assert!(String::from_utf8(output.stderr).unwrap().ends_with("the command was interrupted\n"));
        assert_eq!((output.status.code(), fs::read_dir(folder.path()).unwrap().count()), (Some(1), 1));
    }
}

#[cfg(unix)]
#[test]
fn under_nohup_a_hangup_is_ignored() {
    let folder = tempfile::tempdir().unwrap();
    let child = stalled_conversion(folder.path(), "nohup");
    signal(&child, "-HUP");
    child.wait_with_output().unwrap();
    assert_eq!(fs::read_to_string(folder.path().join("out.txt")).unwrap().lines().count(), 20_000);
}

#[test]
fn solve_handles_passes_and_finished_games_and_checks_the_file() {
    let rest = "-".repeat(61);
    let problems = format!("XO-{rest} X; C1:+64;\nXO-{rest} O\nXX-{rest} O\n");
    for table in ["on", "off", "1"] {
        let ran = run(&format!("solve - --json --table {table}"), &problems);
        let answers: Vec<_> =
            ran.objects().iter().map(|answer| json!([answer["score"], answer["move"]])).collect();
        assert_eq!(
            (answers, ran.status),
            (vec![json!([64, "c1"]), json!([-64, "pass"]), json!([-64, null])], Some(0))
        );
    }
    let ran = run("solve -", &problems.replace("+64", "+2"));
    assert!(ran.status == Some(1) && ran.errors.contains("expects +2, but the score is +64"));
}

#[test]
fn review_gives_a_line_for_each_disc_and_exports_its_marks() {
    let folder = tempfile::tempdir().unwrap();
    let mut game = reversi::Game::default();
    while game.position().empty_squares().len() > 12 {
        game.play(game.position().legal_moves().last().unwrap()).unwrap();
    }
    let mut ending = reversi::Game::new(game.position());
    while let Some(square) = ending.position().legal_moves().last() {
        ending.play(square).unwrap();
    }
    let ran = run_in(
        folder.path(),
        &["review", "-", "--json", "--out", "notes.sgf"],
        &format!("{};{}", ending.start(), ending.transcript()),
    );
    let moves = ran.objects();
    assert_eq!(
        moves.iter().map(|each| each["move"].as_str().unwrap()).collect::<String>(),
        ending.transcript()
    );
    assert!(
        moves
            .iter()
            .all(|each| each["exact"] == true && (each["loss"] == 0.0) == (each["move"] == each["best"]))
    );
    let marked = moves.iter().filter(|each| !each["mark"].is_null()).count();
    assert!(
        marked > 0
            && fs::read_to_string(folder.path().join("notes.sgf")).unwrap().matches("]C[").count() == marked
    );
}

#[test]
fn a_match_depends_on_its_seed_and_not_on_its_threads() {
    let play =
        |more: &str| run(&format!("match medium beginner --games 12 --json {more}"), "").objects().remove(0);
    let result = play("--threads 1");
    assert_eq!(result, play("--threads 3"));
    assert!(
        result["games"] == 12
            && result["score"].as_f64() > Some(0.7)
            && result["elo_low"].as_f64() < result["elo_high"].as_f64()
    );
}

#[test]
fn match_drives_engines_over_both_protocols() {
    let (gtp, nboard) =
        (format!("gtp:\"{REVERSI}\" gtp --player random"), format!("nboard:3:\"{REVERSI}\" nboard"));
    let ran = run_in(Path::new("."), &["match", &nboard, &gtp, "--games", "6", "--json"], "");
    assert_eq!((&ran.objects()[0]["wins"], ran.errors.as_str()), (&json!(6), ""));
}

#[cfg(unix)]
#[test]
fn an_engine_that_hangs_dies_or_cheats_forfeits_and_leaves_no_process() {
    let folder = tempfile::tempdir().unwrap();
    for (engine, reason) in [
        ("gtp:sleep 600 & echo $! > pid; wait", "no answer within"),
        ("gtp:yes", "no answer within"),
        ("nboard:1:exit 3", "exited"),
        ("gtp:printf 'Cannot open %s.dat' eval >&2; exit 1", "Cannot open eval.dat"),
        ("gtp:while read line; do printf '= d4\\n\\n'; done", "illegal move \"d4\""),
    ] {
        let ran = run_in(
            folder.path(),
            &["match", "easy", engine, "--games", "2", "--deadline", "1", "--json"],
            "",
        );
        assert!(
            ran.objects()[0]["wins"] == 2 && ran.errors.matches(reason).count() == 2,
            "{engine}: {}",
            ran.errors
        );
    }
    let pid = fs::read_to_string(folder.path().join("pid")).unwrap();
    let state = Command::new("ps").args(["-o", "stat=", "-p", pid.trim()]).output().unwrap().stdout;
    assert!(matches!(state.trim_ascii().first(), None | Some(b'Z')));
}

#[test]
#[ignore = "needs Debian's grhino"]
fn hard_plays_the_real_gtp_rhino() {
    let ran = run_in(
        Path::new("."),
        &["match", "hard", "gtp:/usr/games/gtp-rhino -b 0 -l 1", "--games", "4", "--json"],
        "",
    );
    assert_eq!((ran.errors.as_str(), &ran.objects()[0]["games"]), ("", &json!(4)));
}

#[test]
fn tune_is_seeded_and_its_result_plays() {
    let folder = tempfile::tempdir().unwrap();
    let tuned = ["a.toml", "b.toml"].map(|name| {
        run_in(
            folder.path(),
            &["tune", "--rounds", "30", "--depth", "1", "--openings", "2", "--out", name],
            "",
        );
        fs::read_to_string(folder.path().join(name)).unwrap()
    });
    assert_eq!(tuned[0], tuned[1]);
    assert_eq!(
        run_in(folder.path(), &["match", "easy,weights=a.toml", "random", "--games", "2"], "").status,
        Some(0)
    );
}

fn wait_for(path: &Path) {
    while !path.exists() {
        std::thread::sleep(std::time::Duration::from_millis(2));
    }
}

#[cfg(unix)]
#[test]
fn tune_keeps_its_result_on_ctrl_c() {
    let folder = tempfile::tempdir().unwrap();
    let child = command(folder.path(), &["tune", "--rounds", "4000000000"]).spawn().unwrap();
    wait_for(&folder.path().join("tuned.toml"));
    signal(&child, "-INT");
    assert!(
        String::from_utf8(child.wait_with_output().unwrap().stdout).unwrap().contains("is in tuned.toml")
    );
    assert_eq!(
        run_in(folder.path(), &["match", "easy,weights=tuned.toml", "random", "--games", "2"], "").status,
        Some(0)
    );
}

#[test]
fn weights_grow_from_the_rules_alone_and_a_killed_run_resumes_to_the_same_ones() {
    let folder = tempfile::tempdir().unwrap();
    let run = |arguments: &str| run_in(folder.path(), &arguments.split(' ').collect::<Vec<_>>(), "");
    let selfplay = "selfplay games --games 2000 --depth 1 --exact 4 --lambda 1 --explore 0";
    run(selfplay);
    let second = folder.path().join("games/seed1-000001.games");
    let games = fs::read(&second).unwrap();
    fs::remove_file(&second).unwrap();
    run(selfplay);
    assert!(fs::read(&second).unwrap() == games);

    assert!(run("train games --epochs 3 --probes 0 --out whole").out.contains("held out"));
    let mut killed =
        command(folder.path(), &["train", "games", "--epochs", "3", "--probes", "0", "--out", "resumed"])
            .spawn()
            .unwrap();
    wait_for(&folder.path().join("resumed.checkpoint"));
    killed.kill().and_then(|()| killed.wait()).unwrap();
    assert!(
        run("train games --epochs 2 --probes 0 --out resumed").errors.contains("other games or settings")
    );
    assert!(run("train games --epochs 3 --probes 0 --out resumed").errors.contains("Resuming"));
    assert!(
        fs::read(folder.path().join("whole")).unwrap() == fs::read(folder.path().join("resumed")).unwrap()
    );

    let result =
        run("match master,depth=1,exact=0,weights=whole random --games 100 --json").objects().remove(0);
    assert!(result["score"].as_f64() > Some(0.65), "{result}");
}

#[test]
fn anchoring_writes_weights_that_play_and_refuses_those_that_cannot_search_deeply() {
    let folder = tempfile::tempdir().unwrap();
    let run = |arguments: &str| run_in(folder.path(), &arguments.split(' ').collect::<Vec<_>>(), "");
    let shipped = include_bytes!("../assets/master.weights");
    fs::write(folder.path().join("shipped"), shipped).unwrap();
    run("selfplay games --weights shipped --games 100 --depth 1 --exact 4");

    assert_eq!(run("anchor games --from shipped --out anchored --positions 2").out.lines().count(), 1 + 16);
    assert!(fs::read(folder.path().join("anchored")).unwrap() != shipped);
    let result =
        run("match master,depth=1,exact=0,weights=anchored random --games 20 --json").objects().remove(0);
    assert!(result["score"].as_f64() > Some(0.9), "{result}");

    run("train games --epochs 1 --probes 0 --out unfitted");
    assert!(run("anchor games --from unfitted --out refused").errors.contains("--probes 0"));
    assert!(!folder.path().join("refused").exists());
}

#[test]
fn assess_compares_the_search_and_the_review_with_the_solver() {
    let ending = "f5d6c3d3c4f4c5b3c2e3d2c6b4b5f2e2f3c1a3a4a5g4e1d1g3f6e6g5h4h3h2g6f7e7h5h6h7f1g1b6c7d7b1g2e8f8d8c8b8a6";
    let search = run("assess search - --empties 12-12", ending);
    let exact: Vec<_> = search.out.lines().last().unwrap().split_whitespace().collect();
    assert_eq!(
        (&exact[..3], &exact[4..7]),
        (&["end,", "Full", "1"][..], &["0.00", "0.00", "100%"][..]),
        "{}",
        search.out
    );
    assert!(run("assess review -", WIPE_OUT).out.starts_with("1 games took"));
}
