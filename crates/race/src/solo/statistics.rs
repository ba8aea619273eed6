use super::Attempt;

/// How many attempts each average takes.
pub const AVERAGES: [usize; 4] = [5, 12, 50, 100];

/// A time in milliseconds. Not finishing is worse than any.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Average {
    /// The mean of the attempts that were kept.
    Time(u32),
    /// More attempts were unfinished than the average leaves out, or there were none.
    NotFinished,
}

/// The speedsolvers' average: the best and the worst 5% are dropped, rounded up, and the mean of
/// the rest is cut to milliseconds. One attempt alone is its own time.
pub fn average(attempts: &[Attempt]) -> Average {
    let mut times: Vec<u32> = attempts.iter().filter_map(|attempt| attempt.time_ms).collect();
    times.sort_unstable();
    average_of_sorted(&times, attempts.len())
}

/// The average of `count` attempts, of which those that were finished have these `times`.
fn average_of_sorted(times: &[u32], count: usize) -> Average {
    let dropped = if count < 3 { 0 } else { count.div_ceil(20) };
    match times.get(dropped..count - dropped) {
        Some(kept @ [_, ..]) => {
            Average::Time((kept.iter().copied().map(u64::from).sum::<u64>() / kept.len() as u64) as u32)
        }
        _ => Average::NotFinished,
    }
}

/// The figures for attempts of one size and shuffle, oldest first.
#[derive(Clone, Copy)]
pub struct Statistics<'a>(pub &'a [Attempt]);

impl Statistics<'_> {
    /// The attempts that were not dropped, oldest first, each with its time.
    pub fn finished(self) -> impl Iterator<Item = (u32, Attempt)> {
        self.0.iter().filter_map(|attempt| Some((attempt.time_ms?, *attempt)))
    }

    /// The average of the last `count`, if there are so many.
    pub fn latest(self, count: usize) -> Option<Average> {
        self.0.windows(count).next_back().map(average)
    }

    /// The best average of any `count` in a row.
    pub fn best(self, count: usize) -> Option<Average> {
        // The window's times stay sorted as it slides, since sorting each anew is too slow for years of solves.
        let mut window: Vec<u32> = Vec::new();
        let slide = |(nth, attempt): (usize, &Attempt)| {
            if let Some(time) = attempt.time_ms {
                window.insert(window.partition_point(|&other| other < time), time);
            }
            if let Some(time) = nth.checked_sub(count).and_then(|left| self.0[left].time_ms) {
                window.remove(window.partition_point(|&other| other < time));
            }
            (nth + 1 >= count).then(|| average_of_sorted(&window, count))
        };
        self.0.iter().enumerate().filter_map(slide).min()
    }

    /// The fewest moves that any finished attempt took.
    pub fn least_moves(self) -> Option<u32> {
        self.finished().map(|(_, attempt)| attempt.moves).min()
    }

    /// All the finished attempts' moves over all their time, in hundredths of a move a second.
    pub fn pace(self) -> Option<i64> {
        let time: i64 = self.finished().map(|(time_ms, _)| i64::from(time_ms)).sum();
        let moves: i64 = self.finished().map(|(_, attempt)| i64::from(attempt.moves)).sum();
        (moves * 100_000).checked_div(time)
    }

    /// The mean of moves less Fewest or Par, in hundredths of a move.
    pub fn moves_over(self) -> Option<i64> {
        let over = self
            .finished()
            .filter_map(|(_, attempt)| Some(i64::from(attempt.moves) - i64::from(attempt.claim?)));
        let (count, sum) = over.fold((0, 0), |(count, sum), over| (count + 1, sum + over));
        (sum * 100).checked_div(count)
    }
}
