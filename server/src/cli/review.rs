use std::io::{self, Write};

use puzzle::{
    Board, Claim, ClaimSearch, Distance, Effort, Route,
    review::{self, Loss, Review},
    solver::Tables,
};
use race::Terms;

use super::{
    Failure,
    reading::ReadingArgs,
    reviewed_route::{self, MovesOf, Notation},
    tables::TableArgs,
};

/// Each loss that is shown needs a search of its own for the better move.
const LOSSES_SHOWN: usize = 10;

#[derive(clap::Args)]
pub struct Args {
    /// Such as "7 1 0 3/5 9 2 8/13 6 11 4/10 14 15 12"; or, by itself, a solution or a slidysim replay link
    board: String,
    /// The way that each tile moves, such as R2ULD
    route: Vec<String>,
    /// Whose way the route's letters give
    #[arg(long, value_enum, default_value = "tile")]
    moves_of: MovesOf,
    #[command(flatten)]
    reading: ReadingArgs,
    /// How long it took, to hold it against the speed limit
    #[arg(long, value_name = "N")]
    time_ms: Option<u32>,
    /// In moves a second
    #[arg(long, env = "TILERACE_SPEED_LIMIT", default_value_t = Terms::default().speed_limit, value_name = "N")]
    speed_limit: u32,
    /// Print a JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    tables: TableArgs,
}

#[derive(serde::Serialize)]
struct Reviewed {
    solved: bool,
    moves: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    rated: Option<bool>,
    /// Whether `distances` and `lost` are exact, or only lower bounds.
    exact: bool,
    distances: Vec<u32>,
    lost: u32,
    losses: Vec<Lost>,
    splits: Vec<Option<usize>>,
}

#[derive(serde::Serialize)]
struct Lost {
    after: usize,
    position: String,
    played: Route,
    lost: u32,
    better: Option<char>,
}

fn claim(board: Board, tables: Option<&Tables>) -> Claim {
    ClaimSearch::new(board, tables, Effort::STANDARD).run(u64::MAX).expect("a search with no budget ends")
}

fn explain(loss: &Loss, board: Board, route: &Route, tables: Option<&Tables>, notation: Notation) -> Lost {
    let position = board.along(route).nth(loss.after).expect("the loss is on the route");
    let played: Route = route.iter().skip(loss.after).take(loss.moves).collect();
    let played = notation.turn(&played);
    // Only a proof can call another move better.
    let shortest = tables.map(|_| notation.turn(claim(position, tables).route())).unwrap_or_default();
    let position = notation.goal.write(position);
    let better = shortest.iter().next().filter(|&first| played.iter().next() != Some(first));
    Lost { after: loss.after, position, played, lost: loss.lost, better: better.map(|first| first.letter()) }
}

pub fn run(args: Args) -> Result<(), Failure> {
    let options = args.reading.options();
    let notation = Notation { goal: options.goal, moves_of: args.moves_of };
    let (board, route) =
        reviewed_route::read(&args.board, &args.route, options, notation).map_err(Failure::BadInput)?;
    let all_tables = args.tables.without_building(board.size());
    let tables = all_tables.for_size(board.size());
    let distances = Review::new(board, &route).finish(tables);
    let losses = if tables.is_some() { review::losses(&distances) } else { review::detours(board, &route) };
    let terms = Terms { speed_limit: args.speed_limit, ..Terms::default() };
    let reviewed = Reviewed {
        solved: board.is_solved_by(&route),
        moves: route.len(),
        rated: args.time_ms.map(|time| !terms.is_too_fast(route.len(), time)),
        exact: tables.is_some(),
        lost: losses.iter().map(|loss| loss.lost).sum(),
        losses: losses
            .iter()
            .take(LOSSES_SHOWN)
            .map(|loss| explain(loss, board, &route, tables, notation))
            .collect(),
        splits: review::splits(board, &route),
        distances,
    };
    if args.json {
        writeln!(io::stdout(), "{}", serde_json::to_string(&reviewed).expect("a review is plain data"))?;
    } else {
        print(&reviewed, &claim(board, tables), terms.speed_limit)?;
    }
    Ok(())
}

/// Draws a line of bars, each as high as the furthest from done that its stretch of moves came.
fn chart(distances: &[u32]) -> String {
    const BARS: [char; 8] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
    let highest = |stretch: &[u32]| stretch.iter().copied().max().unwrap_or(0) as usize;
    let top = highest(distances).max(1);
    distances.chunks(distances.len().div_ceil(72)).map(|stretch| BARS[highest(stretch) * 7 / top]).collect()
}

fn print(reviewed: &Reviewed, claim: &Claim, speed_limit: u32) -> io::Result<()> {
    let Reviewed { solved, moves, rated, exact, distances, lost, losses, splits } = reviewed;
    let mut out = io::stdout().lock();
    if *solved {
        writeln!(out, "Solved in {moves} moves. {claim}.")?;
        match rated {
            Some(true) => writeln!(out, "Rated: within the speed limit of {speed_limit} moves a second.")?,
            Some(false) => writeln!(out, "Unrated: over the speed limit of {speed_limit} moves a second.")?,
            None => {}
        }
    } else {
        let left = distances[*moves];
        let left = if *exact { Distance::Exactly(left) } else { Distance::AtLeast(left) };
        writeln!(out, "Not solved: after {moves} moves it is {left} from done. {claim}.")?;
    }
    writeln!(
        out,
        "\nHow far from done{}:\n{}\n",
        if *exact { "" } else { ", as a lower bound" },
        chart(distances)
    )?;
    for (row, split) in (1..).zip(splits) {
        let rows = if row == splits.len() { "The last two rows".into() } else { format!("Row {row}") };
        writeln!(
            out,
            "{rows}: {}",
            split.map_or("not reached".into(), |moves| format!("in order after move {moves}"))
        )?;
    }
    match (losses.is_empty(), exact) {
        (true, true) => writeln!(out, "\nNo move led away from done.")?,
        (true, false) => writeln!(out, "\nNo move is proven to be lost.")?,
        (false, true) => writeln!(out, "\n{lost} moves were lost. The worst places:")?,
        (false, false) => writeln!(out, "\n{lost} moves led back to where they began. The worst places:")?,
    }
    for Lost { after, position, played, lost, better } in losses {
        let better = better.map(|letter| format!("; better: {letter}")).unwrap_or_default();
        writeln!(out, "  move {}, at {position}: {played} lost {lost}{better}", after + 1)?;
    }
    Ok(())
}
