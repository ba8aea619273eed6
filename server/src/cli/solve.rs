use std::{
    io::{self, IsTerminal, Write},
    sync::{Arc, mpsc},
    thread,
    time::{Duration, Instant},
};

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};
use puzzle::{
    Board, Claim, Effort, Fewest, ParSearch, Size,
    solver::{Part, Search},
};
use rayon::{ThreadPool, ThreadPoolBuilder, prelude::*};
use reader::{Options, Source, read_board};

use super::{
    Failure, complain,
    input::read_boards,
    reading::{ReadingArgs, one_board},
    tables::TableArgs,
};
use crate::solving::{Cache, SolverTables, with_huge_pages};

/// A search that outlasts this is worth sharing among the threads.
const HARD_NODES: u64 = 1_000_000;
/// For one board, the small tables get about a second before the large ones are built.
const SMALL_TRY_NODES: u64 = 50_000_000;
/// Reading may run this far ahead of writing.
const MOST_PENDING: usize = 20_000;
/// A batch that ends sooner shows no bar.
const BAR_AFTER: Duration = Duration::from_millis(500);

#[derive(clap::Args)]
pub struct Args {
    /// Such as "7 1 0 3/5 9 2 8/13 6 11 4/10 14 15 12", or a scramble [default: boards from standard input]
    #[arg(allow_negative_numbers = true)]
    board: Vec<String>,
    /// Print a JSON object a line
    #[arg(long)]
    json: bool,
    /// How many threads share the boards, or one hard board; 0 is one for each core
    #[arg(long, default_value_t = 0, default_missing_value = "0", num_args = 0..=1, value_name = "N")]
    #[arg(value_parser = clap::value_parser!(u16).range(..=1_024))]
    threads: u16,
    /// How much work goes into the Par of a 5×5 or 6×6, from 1 to 2000
    #[arg(long, default_value_t = Effort::STANDARD, value_name = "N")]
    effort: Effort,
    #[command(flatten)]
    reading: ReadingArgs,
    #[command(flatten)]
    tables: TableArgs,
}

#[derive(serde::Serialize)]
struct Solved {
    board: String,
    claim: &'static str,
    moves: usize,
    route: puzzle::Route,
    lower_bound: usize,
    ms: f64,
}

struct Solver {
    all_tables: SolverTables,
    cache: Option<Cache>,
    effort: Effort,
    json: bool,
    options: Options,
}

impl Solver {
    /// Waits for the large tables, if this board would use them.
    fn prepare(&self, board: Board) {
        if let Some(cache) = self.cache.as_ref().filter(|_| board.size() == Size::FOUR) {
            self.all_tables.load_large(|| cache.load_or_build());
        }
    }

    /// Times the search alone.
    fn solve(&self, board: Board) -> String {
        let tables = self.all_tables.for_size(board.size());
        let started = Instant::now();
        let claim = match tables {
            Some(tables) => Claim::Fewest(prove(tables.search(board))),
            None => Claim::Par(ParSearch::new(board, self.effort).finish()),
        };
        self.line(board, &claim, started.elapsed())
    }

    /// Most boards are proven by the small tables long before the large ones could be built.
    fn solve_without_waiting(&self, board: Board) -> Option<String> {
        let tables = self
            .cache
            .as_ref()
            .filter(|cache| !cache.has_file())
            .and_then(|_| self.all_tables.for_size(board.size()))?;
        let started = Instant::now();
        let fewest = tables.search(board).run(SMALL_TRY_NODES)?;
        Some(self.line(board, &Claim::Fewest(fewest), started.elapsed()))
    }

    fn line(&self, board: Board, claim: &Claim, took: Duration) -> String {
        let route = self.options.goal.turn(claim.route());
        let written = self.options.goal.write(board);
        if !self.json {
            return format!("{written}\t{claim}\t{route}");
        }
        let (claim, lower_bound) = match claim {
            Claim::Fewest(fewest) => ("fewest", fewest.moves()),
            Claim::Par(_) => ("par", board.lower_bound() as usize),
        };
        let solved = Solved {
            board: written,
            claim,
            moves: route.len(),
            route,
            lower_bound,
            ms: took.as_micros() as f64 / 1e3,
        };
        serde_json::to_string(&solved).expect("a result is plain data")
    }
}

fn prove(mut search: Search) -> Fewest {
    match rayon::current_num_threads() {
        1 => search.finish(),
        threads => search.run(HARD_NODES).unwrap_or_else(|| {
            search.finish_in_parts(threads, |parts| parts.par_iter_mut().for_each(Part::run))
        }),
    }
}

pub fn run(args: Args) -> Result<(), Failure> {
    with_huge_pages(false, || solve_input(args))
}

fn solve_input(args: Args) -> Result<(), Failure> {
    let threads = crate::memory::threads_for(args.effort, args.threads.into())?;
    let pool = ThreadPoolBuilder::new().num_threads(threads).build();
    let pool = pool.map_err(|error| Failure::CannotRun(format!("{error}: try fewer --threads")))?;
    let options = args.reading.options();
    let solver = Solver {
        all_tables: SolverTables::default(),
        cache: args.tables.cache(),
        effort: args.effort,
        json: args.json,
        options,
    };
    if args.board.is_empty() || args.board == ["-"] {
        return solve_batch(Arc::new(solver), pool, io::stdin(), io::stdin().is_terminal());
    }
    let is_board = |text: &String| read_board(text, options).is_ok_and(|found| found.source == Source::Tiles);
    if args.board.len() > 1 && args.board.iter().any(is_board) {
        return solve_batch(Arc::new(solver), pool, io::Cursor::new(args.board.join("\n")), false);
    }
    let board = one_board(&args.board, options)?;
    let line = solver.solve_without_waiting(board).unwrap_or_else(|| {
        solver.prepare(board);
        pool.install(|| solver.solve(board))
    });
    Ok(writeln!(io::stdout(), "{line}")?)
}

/// One thread reads, the pool solves, and this one writes in the order of reading.
fn solve_batch(
    solver: Arc<Solver>,
    pool: ThreadPool,
    input: impl io::Read + Send + 'static,
    is_typed: bool,
) -> Result<(), Failure> {
    if is_typed {
        complain(&"type or paste boards, and end with Ctrl+D");
    }
    let style =
        ProgressStyle::with_template("{bar:40} {pos}/{len} boards, {eta} left").expect("a valid template");
    let bar = ProgressBar::with_draw_target(Some(0), ProgressDrawTarget::hidden()).with_style(style);
    let (pending, in_order) = mpsc::sync_channel(MOST_PENDING);
    let counter = bar.clone();
    let reading = thread::spawn(move || {
        read_boards(input, solver.options, |entry| {
            let solver = solver.clone();
            let (answer, awaited) = mpsc::sync_channel(1);
            if let Ok(board) = entry {
                solver.prepare(board);
            }
            pool.spawn_fifo(move || drop(answer.send(entry.map(|board| solver.solve(board)))));
            counter.inc_length(1);
            pending.send(awaited).ok()
        })
    });

    let mut started = None;
    let mut refused = 0;
    for awaited in in_order {
        let started = *started.get_or_insert_with(Instant::now);
        match awaited.recv().expect("every board gets an answer") {
            Ok(line) if io::stdout().is_terminal() => bar.suspend(|| writeln!(io::stdout(), "{line}"))?,
            Ok(line) => writeln!(io::stdout(), "{line}")?,
            Err(cause) => {
                bar.suspend(|| complain(&cause));
                refused += 1;
            }
        }
        bar.inc(1);
        if !is_typed && bar.is_hidden() && started.elapsed() > BAR_AFTER {
            bar.set_draw_target(ProgressDrawTarget::stderr());
        }
    }
    bar.finish_and_clear();
    reading.join().expect("reading does not panic")?;
    if bar.position() == 0 {
        complain(&"there is no board in the input");
    }
    if refused > 0 {
        return Err(Failure::BadInput(format!("{refused} of {} could not be read", bar.position())));
    }
    Ok(())
}
