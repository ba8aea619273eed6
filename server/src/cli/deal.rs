use std::io::{self, BufWriter, Write};

use puzzle::{Seed, Shuffle, Size};

use super::Failure;
use crate::random;

#[derive(clap::Args)]
pub struct Args {
    /// The board's side: 3, 4, 5 or 6
    #[arg(long, default_value = "4", value_name = "N")]
    size: Size,
    /// full or quick
    #[arg(long, default_value = "full")]
    shuffle: Shuffle,
    /// 32 hexadecimal digits; further boards count up from it [default: random]
    #[arg(long, value_name = "HEX")]
    seed: Option<Seed>,
    /// How many boards
    #[arg(long, default_value_t = 1, value_name = "N")]
    count: u64,
    /// Print a JSON object a line, with the seed
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args) -> Result<(), Failure> {
    let mut out = BufWriter::new(io::stdout().lock());
    for index in 0..args.count {
        let seed = Seed(args.seed.map_or_else(random::bits, |first| first.0.wrapping_add(index.into())));
        let board = puzzle::deal(seed, args.size, args.shuffle);
        if args.json {
            writeln!(out, "{}", serde_json::json!({ "seed": seed, "board": board }))?;
        } else {
            writeln!(out, "{board}")?;
        }
    }
    Ok(out.flush()?)
}
