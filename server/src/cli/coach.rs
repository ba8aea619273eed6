use std::io::{self, Write};

use puzzle::{
    Route,
    coach::{Coach, Part, Stage},
};

use super::{
    Failure,
    reading::{ReadingArgs, one_board},
};

#[derive(clap::Args)]
pub struct Args {
    /// Such as "7 1 0 3/5 9 2 8/13 6 11 4/10 14 15 12", or a scramble
    #[arg(required = true, allow_negative_numbers = true)]
    board: Vec<String>,
    #[command(flatten)]
    reading: ReadingArgs,
    /// Print a JSON object
    #[arg(long)]
    json: bool,
}

#[derive(serde::Serialize)]
struct Coached {
    name: String,
    route: Route,
    /// The stage's shortest length from where it starts, if that is proven.
    fewest: Option<usize>,
}

pub fn run(args: Args) -> Result<(), Failure> {
    let options = args.reading.options();
    let board = one_board(&args.board, options)?;
    let (mut coach, mut position, mut stages) = (Coach::default(), board, Vec::new());
    for stage in Stage::all(position.size()) {
        let name =
            if stage.is_last() { "The last two rows".into() } else { format!("Row {}", stage.number()) };
        let fewest = coach.shortest(Part::Stage(stage), position).map(|route| route.len());
        let route = coach.route(Part::Stage(stage), position);
        position = position.after(&route).expect("the coach makes only legal moves");
        stages.push(Coached { name, route: options.goal.turn(&route), fewest });
    }
    let mut out = io::stdout().lock();
    if args.json {
        let board = options.goal.write(board);
        return Ok(writeln!(out, "{}", serde_json::json!({ "board": board, "stages": stages }))?);
    }
    for Coached { name, route, fewest } in stages {
        let shortest = fewest.map(|fewest| format!("; the shortest is {fewest}")).unwrap_or_default();
        match route.len() {
            0 => writeln!(out, "{name}: in order")?,
            1 => writeln!(out, "{name}: {route} (1 move{shortest})")?,
            moves => writeln!(out, "{name}: {route} ({moves} moves{shortest})")?,
        }
    }
    Ok(())
}
