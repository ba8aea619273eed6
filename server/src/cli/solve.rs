use std::{
    io::{self, Write},
    time::Instant,
};

use puzzle::Board;

use super::{Failure, complain};
use crate::solving::Shelf;

#[derive(clap::Args)]
pub struct Args {
    /// Such as "7 1 0 3/5 9 2 8/13 6 11 4/10 14 15 12" [default: standard input]
    board: Option<String>,
    /// Print a JSON object a line
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args) -> Result<(), Failure> {
    let (shelf, mut refused) = (Shelf::default(), 0);
    let lines: Vec<String> =
        args.board.map_or_else(|| io::stdin().lines().collect(), |board| Ok(vec![board]))?;
    for (number, line) in (1..).zip(lines).filter(|(_, line)| !line.trim().is_empty()) {
        let search = line.parse::<Board>().map_err(|error| error.to_string()).and_then(|board| {
            Ok((board, shelf.search(board).ok_or("only 3×3 and 4×4 boards can be solved")?))
        });
        match search {
            Ok((board, search)) => {
                let started = Instant::now();
                let fewest = search.finish();
                let (moves, route, ms) =
                    (fewest.moves(), fewest.route(), started.elapsed().as_secs_f64() * 1e3);
                let json = serde_json::json!({
                    "board": board, "claim": "fewest", "moves": moves, "route": route, "lower_bound": moves, "ms": ms,
                });
                let text =
                    if args.json { json.to_string() } else { format!("{board}\tFewest {moves}\t{route}") };
                writeln!(io::stdout(), "{text}")?;
            }
            Err(cause) => {
                complain(&format!("line {number}: {cause}"));
                refused += 1;
            }
        }
    }
    if refused == 0 { Ok(()) } else { Err(Failure::BadInput(format!("{refused} not solved"))) }
}
