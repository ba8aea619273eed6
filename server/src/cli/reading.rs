//! The flags that say how to read a board, and the words for what the reader finds.

use puzzle::{Board, Size};
use reader::{Found, Goal, Options, ReadError, Source};

use super::{Failure, complain};

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum GoalArg {
    /// 1 2 3 … 0
    GapLast,
    /// 0 1 2 3 …, as in research papers
    GapFirst,
}

#[derive(clap::Args)]
pub struct ReadingArgs {
    /// The size for moves that come with no board [default: the smallest that they fit]
    #[arg(long, value_name = "N")]
    size: Option<Size>,
    /// Where the gap is when the board is done
    #[arg(long, value_enum, default_value = "gap-last")]
    goal: GoalArg,
}

impl ReadingArgs {
    pub fn options(&self) -> Options {
        let goal = if self.goal == GoalArg::GapFirst { Goal::GapFirst } else { Goal::GapLast };
        Options { size: self.size, goal }
    }
}

/// Reads the one board of a command. Typed without quotes, it comes as many words.
pub fn one_board(words: &[String], options: Options) -> Result<Board, Failure> {
    let found = reader::read_board(&words.join(" "), options)
        .map_err(|cause| Failure::BadInput(explain(&cause, options)))?;
    if let Some(assumption) = assumption(&found) {
        complain(&assumption);
    }
    Ok(found.board)
}

/// The cause, with the flag that would mend it.
pub fn explain(cause: &ReadError, options: Options) -> String {
    let is_about_goal = matches!(cause, ReadError::OtherGoal | ReadError::LinkGoal);
    if !is_about_goal {
        return cause.to_string();
    }
    match options.goal {
        Goal::GapLast => format!("{cause}: if it is 0 1 2 …, add --goal gap-first"),
        Goal::GapFirst => format!("{cause}: leave out --goal gap-first"),
    }
}

/// What was assumed about moves that came with no board, if the size was.
pub fn assumption(found: &Found) -> Option<String> {
    let kind = if found.source == Source::Scramble { "a scramble" } else { "a solution" };
    let size = found.board.size();
    found
        .is_size_assumed
        .then(|| format!("read as {kind} of a {size}, the smallest that it fits; --size sets another"))
}
