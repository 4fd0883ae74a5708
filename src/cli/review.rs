use std::path::{Path, PathBuf};

use super::game_file::{GameFile, game_file};
use super::input::{Input, InputArgs, refuse};
use super::output::{Failure, Outcome, progress_bar};
use super::review_text::{Reviewed, describe, list_in_round_order, side_json, summarise, to_json};
use super::sheet::is_html;
use crate::board::{ByColor, Color};
use crate::format::{Losses, one_line};
use crate::game::Game;
use crate::library::round_order;
use crate::openings::DealtStarts;
use crate::platform::desktop::parallel_review::judge_game;
use crate::platform::game_files::read_games;
use crate::platform::store::{OWN_STARTS, data_folder};
use crate::platform::system::{FileError, write_atomically};
use crate::print::annotated_games;
use crate::review::{Budget, Report, Reviewer, Verdicts};
use crate::words::message;

/// Each has a table of its own.
const MOST_THREADS: usize = 8;

#[derive(clap::Args)]
pub(super) struct Args {
    #[command(flatten)]
    input: InputArgs,
    /// Review every game of the file, and not only its first
    #[arg(long)]
    all: bool,
    /// Search N times as long as usual
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..=100_000))]
    effort: u32,
    /// Print one JSON object for each disc placed
    #[arg(long)]
    json: bool,
    /// Print only how each side played: its accuracy, how it won or lost, and the moves to learn from
    #[arg(long)]
    summary: bool,
    /// The first N moves were dealt, as the 8 of XOT are, and are not judged [default: what the file shows]
    #[arg(long, value_name = "N")]
    given: Option<u32>,
    /// Also write the game to a file. As .sgf, .pgn or .reversi it has the marks and reasons as comments, and .html is a page with diagrams
    #[arg(long, value_name = "FILE", value_parser = target)]
    out: Option<Target>,
}

#[derive(Clone)]
enum Target {
    Games(GameFile),
    Page(PathBuf),
}

fn target(name: &str) -> Result<Target, String> {
    match is_html(Path::new(name)) {
        true => Ok(Target::Page(name.into())),
        false => game_file(name).map(Target::Games).map_err(|known| format!("{known}, or .html for a page")),
    }
}

pub(super) fn run(args: Args) -> Outcome {
    super::language::use_the_users_language()?;
    let input = args.input.open()?;
    if input.selected.len() > 1 && !args.all {
        note!("{}", message!("review-first-game", file = &*input.name, count = input.selected.len()));
    }
    let wanted = input.selected.clone().take(if args.all { usize::MAX } else { 1 });
    args.check_target(&input, wanted.clone())?;
    // A reader that has seen enough, such as `head`, must not cost the file.
    let printed = |outcome| match outcome {
        Err(Failure::ClosedPipe) if args.out.is_some() => Ok(()),
        outcome => outcome,
    };
    let reviewer = |_| Reviewer::new(true).map(|it| it.with_budget(Budget::USUAL.times(args.effort)));
    let mut reviewers =
        (0..rayon::current_num_threads().min(MOST_THREADS)).map(reviewer).collect::<Result<Vec<_>, _>>()?;
    let starts =
        read_games(&data_folder().join(OWN_STARTS)).map(|list| DealtStarts::of(&list)).unwrap_or_default();
    let (mut listed, mut kept, mut refused) = (Vec::new(), Vec::new(), 0);
    for index in wanted {
        let mut game = match input.game(index) {
            Ok(game) => game,
            Err(error) if args.all => {
                refused += 1;
                printed(refuse(&error, args.json))?;
                continue;
            }
            Err(error) => return Err(error.into()),
        };
        match args.given {
            Some(given) => game.conditions_mut().given_moves = given,
            None => starts.mark(&mut game),
        }
        let bar = progress_bar(game.moves().count() as u64, "moves");
        let verdicts = judge_game(&game, &mut reviewers, &|| bar.inc(1));
        bar.finish_and_clear();
        printed(args.print(index + 1, &game, &verdicts))?;
        let report = Report::new(&game, game.line(), &verdicts);
        listed.push(Reviewed {
            number: index + 1,
            summaries: ByColor::from_fn(|side| report.summary(side)),
            game: game.clone(),
        });
        kept.extend(args.out.is_some().then_some((game, verdicts)));
    }
    if listed.len() > 1 && !args.json {
        printed(list_in_round_order(listed))?;
    }
    args.write(&input, kept)?;
    if args.all { input.conclude(refused) } else { Ok(()) }
}

impl Args {
    /// Refuses a file that would lose something, before any time is spent.
    fn check_target(&self, input: &Input, wanted: impl Iterator<Item = usize>) -> Outcome {
        match &self.out {
            Some(Target::Games(file)) => {
                let games: Vec<_> = wanted.filter_map(|index| input.document.game(index).ok()).collect();
                let losses = games.iter().find_map(|game| Losses::of(game, file.format));
                if games.is_empty() {
                    return Ok(());
                }
                file.refuse_lossy_overwrite(input, games.len(), losses.as_ref())?;
                file.check_room(games.len())
            }
            Some(Target::Page(path)) if input.is_from(path) => Err(FileError::new(
                path,
                "was not replaced, as a page cannot be read back. Give another file's name",
            )
            .into()),
            Some(Target::Page(_)) | None => Ok(()),
        }
    }

    fn print(&self, number: usize, game: &Game, verdicts: &Verdicts) -> Outcome {
        let say_json = |mut object: serde_json::Value| {
            object["game"] = number.into();
            say!("{object}")
        };
        if self.all && !self.json {
            let [black, white] = Color::BOTH.map(|side| one_line(&game.info().names[side]));
            let names = if black.is_empty() && white.is_empty() {
                String::new()
            } else {
                format!(": {black} - {white}")
            };
            say!("\n{}{names}", message!("review-game-number", number))?;
        }
        for node in game.line().filter(|_| !self.summary) {
            let Some(judgement) = game.placement(node).and_then(|it| verdicts.get(it)).cloned() else {
                continue;
            };
            let judgement = if game.is_given(node) { judgement.into_given() } else { judgement };
            match self.json {
                true => say_json(to_json(&judgement, game.is_given(node))),
                false => say!("{}", describe(game, node, &judgement)),
            }?;
        }
        let report = Report::new(game, game.line(), verdicts);
        match (self.summary, self.json) {
            (true, true) => {
                Color::BOTH.into_iter().try_for_each(|side| say_json(side_json(game, &report, side)))
            }
            (false, true) => Ok(()),
            (is_alone, false) => summarise(game, &report, is_alone),
        }
    }

    fn write(&self, input: &Input, mut games: Vec<(Game, Verdicts)>) -> Outcome {
        match self.out.as_ref().filter(|_| !games.is_empty()) {
            Some(Target::Games(file)) => {
                let mut writer = file.create(input, games.len())?;
                games.iter().try_for_each(|(game, verdicts)| writer.add(&verdicts.annotate(game)))?;
                writer.finish()
            }
            Some(Target::Page(path)) => {
                games.sort_by_cached_key(|(game, _)| round_order(game));
                Ok(write_atomically(path, annotated_games(&games).as_bytes())?)
            }
            None => Ok(()),
        }
    }
}
