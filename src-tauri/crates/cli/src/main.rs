//! `llk`: Lianliankan for level makers, solvers and benchmarks.

mod args;
mod boards;
mod input;
mod output;
mod own;
mod race;
mod replays;
mod simulate;

use std::io::ErrorKind;
use std::process::ExitCode;

use clap::Parser;
use llk_engine::Code;
use llk_game::{Level, Setup};

use args::{Args, Command, Journey};
use output::Output;

fn main() -> ExitCode {
    let args = Args::parse();
    let out = Output { json: args.json };
    let outcome = match args.command {
        Command::Deal { code: Some(code), .. } => boards::deal(out, code.parse::<Code>().map(Some)),
        Command::Deal { daily: Some(date), .. } => {
            boards::deal(out, Setup::Daily { date }.code(0).map(Some))
        }
        Command::Deal { shape: Some(file), recipe, count, marks, .. } => {
            own::deal(out, &file, &recipe, marks.into(), count)
        }
        Command::Review { replay } => replays::review(out, &replay),
        Command::Challenge { read: Some(file), .. } => replays::read_challenge(out, &file),
        Command::Challenge { replay, .. } => replays::challenge(out, replay.as_deref()),
        Command::Words(args) => own::words(out, &args),
        Command::Deal { recipe, count, marks, .. } => {
            let marks = marks.into();
            boards::deal(
                out,
                recipe.codes(count).map(|codes| codes.map(|code| code.with_marks(marks))),
            )
        }
        Command::Levels { journey: Journey::First } => boards::levels(out, Level::all()),
        Command::Levels { journey: Journey::Wonder } => boards::levels(out, Level::wonders()),
        Command::Run { pace, gifts, seed } => boards::run(out, pace, gifts, seed),
        Command::Moves { file } => boards::moves(out, &file),
        Command::Solve(search) => boards::solve(out, &search),
        Command::Hint(search) => boards::hint(out, &search),
        Command::Reshuffle { file, seed } => boards::reshuffle(out, &file, seed),
        Command::Simulate { recipe, marks, games, player } => {
            simulate::run(out, &recipe, marks.into(), games, player)
        }
        Command::Race(race) => race::run(out, &race),
        Command::Rooms { wait_ms } => race::rooms(out, wait_ms),
    };
    match outcome {
        Err(error) if !is_closed_pipe(&error) => {
            eprintln!("llk: {}", output::explain(&error));
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

/// `llk deal --count 100 | head` is no failure.
fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error
        .downcast_ref::<std::io::Error>()
        .is_some_and(|error| error.kind() == ErrorKind::BrokenPipe)
}
