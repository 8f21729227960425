//! `llk`: Lianliankan for level makers, solvers and benchmarks.

mod args;
mod boards;
mod output;
mod simulate;

use std::io::ErrorKind;
use std::process::ExitCode;

use clap::Parser;

use args::{Args, Command};
use output::Output;

fn main() -> ExitCode {
    let args = Args::parse();
    let out = Output { json: args.json };
    let outcome = match args.command {
        Command::Deal { recipe, code, count } => boards::deal(out, &recipe, code.as_deref(), count),
        Command::Moves { file } => boards::moves(out, &file),
        Command::Solve(search) => boards::solve(out, &search),
        Command::Hint(search) => boards::hint(out, &search),
        Command::Reshuffle { file, seed } => boards::reshuffle(out, &file, seed),
        Command::Simulate { recipe, games, player } => simulate::run(out, &recipe, games, player),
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
