//! The command line. Results go to standard output, all else to standard error.

mod backup;
mod coach;
mod database;
mod deal;
mod health;
mod input;
mod listening;
mod log;
mod moderate;
mod place;
mod platform;
mod reading;
mod review;
mod reviewed_route;
mod serve;
mod solve;
mod tables;
mod verify;

use std::{ffi::OsString, io, process::ExitCode};

use clap::{Parser, Subcommand, error::ErrorKind};

use crate::memory::{self, Shortage};

/// The sliding puzzle as a live race.
#[derive(Parser)]
#[command(name = "tilerace", version)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Serve the game, and print where to find it
    Serve(Box<serve::Args>),
    /// Deal boards, one a line
    Deal(deal::Args),
    /// Find the Fewest or Par of a board, or of each board on standard input
    Solve(solve::Args),
    /// Replay a route, and say where it lost moves
    Review(review::Args),
    /// Solve a board by the method that people learn, a stage at a time
    Coach(coach::Args),
    /// Check a race's record from its seed up
    Verify(verify::Args),
    /// Copy a SQLite database, even while it is being served
    Backup(backup::Args),
    /// Take a name or a player off the leaderboards
    Moderate(moderate::Args),
    /// Ask the server on this machine whether it is alive, at the address that serve would listen on
    Health(health::Args),
}

#[derive(Debug, thiserror::Error)]
enum Failure {
    #[error("{0}")]
    BadInput(String),
    #[error("{0}")]
    CannotRun(String),
    #[error("{0}: allow the process more, or give it a smaller job")]
    NoMemory(#[from] Shortage),
    #[error(transparent)]
    Io(#[from] io::Error),
}

/// Runs the command that the process's arguments name. Bad input exits with 2, and any other failure with 1.
pub fn main() -> ExitCode {
    memory::share_one_c_heap();
    let parsed = Cli::try_parse_from(std::env::args_os().map(with_gap_first));
    match &parsed {
        Ok(Cli { command: Command::Serve(args) }) => args.log.start(),
        _ => log::LogArgs::default().start(),
    }
    let outcome = match parsed {
        Ok(Cli { command }) => run(command),
        Err(help)
            if !help.use_stderr() || help.kind() == ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand =>
        {
            help.exit()
        }
        Err(error) => Err(Failure::BadInput(in_one_line(&error))),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        // The reader, such as `head`, has all that it wants.
        Err(Failure::Io(error)) if error.kind() == io::ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(failure) => {
            complain(&failure);
            ExitCode::from(if matches!(failure, Failure::BadInput(_)) { 2 } else { 1 })
        }
    }
}

fn run(command: Command) -> Result<(), Failure> {
    if matches!(command, Command::Serve(_) | Command::Solve(_) | Command::Review(_) | Command::Verify(_)) {
        memory::check_least()?;
    }
    match command {
        Command::Serve(args) => serve::run(*args),
        Command::Deal(args) => deal::run(args),
        Command::Solve(args) => solve::run(args),
        Command::Review(args) => review::run(args),
        Command::Coach(args) => coach::run(args),
        Command::Verify(args) => verify::run(args),
        Command::Backup(args) => backup::run(args),
        Command::Moderate(args) => moderate::run(args),
        Command::Health(args) => health::run(args),
    }
}

/// A board that starts with `-` or `-1` for its gap would be taken for a flag.
fn with_gap_first(argument: OsString) -> OsString {
    let rest = argument.to_str().and_then(|text| text.strip_prefix("-1").or_else(|| text.strip_prefix('-')));
    rest.filter(|rest| rest.starts_with([' ', ',', ';', '\t']))
        .map(|rest| format!("_{rest}").into())
        .unwrap_or(argument)
}

/// Unlike `eprintln!`, this does not panic if standard error is closed.
fn complain(message: &dyn std::fmt::Display) {
    io::Write::write_fmt(&mut io::stderr(), format_args!("tilerace: {message}\n")).ok();
}

/// Clap's cause and its tip, without the usage.
fn in_one_line(error: &clap::Error) -> String {
    let text = error.to_string();
    let lines = text.lines().map(str::trim).filter(|line| !line.is_empty());
    let cause: Vec<&str> =
        lines.take_while(|line| !line.starts_with("Usage:") && !line.starts_with("For more")).collect();
    format!("{} (add --help to see the choices)", cause.join("; ").trim_start_matches("error: "))
}
