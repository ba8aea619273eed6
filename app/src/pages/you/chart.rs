//! The chart of the latest times.

use leptos::prelude::*;
use race::solo::{Attempt, Average, average};

use crate::text::{self, t};

/// More dots than this would only smear.
const SHOWN: usize = 200;
const WIDTH: usize = 300;
const HEIGHT: u64 = 60;

/// The chart's range, and its two SVG paths.
struct Plot {
    least: u32,
    most: u32,
    dots: String,
    line: String,
}

/// There is no plot until two attempts have been finished.
fn plot(attempts: &[Attempt]) -> Option<Plot> {
    let first = attempts.len().saturating_sub(SHOWN);
    let times: Vec<(usize, u32)> =
        (first..attempts.len()).filter_map(|nth| Some((nth, attempts[nth].time_ms?))).collect();
    if times.len() < 2 {
        return None;
    }
    let least = times.iter().map(|&(_, time)| time).min()?;
    let most = times.iter().map(|&(_, time)| time).max()?;
    let point = |nth: usize, time: u32| {
        let across = (nth - first) * WIDTH / (attempts.len() - first - 1);
        let down = u64::from(most - time.clamp(least, most)) * HEIGHT / u64::from(most - least).max(1);
        format!("{across} {down}")
    };
    let dots = times.iter().map(|&(nth, time)| format!("M{}h0", point(nth, time))).collect();
    let mut line = String::new();
    // The pen is lifted over an average that was not finished.
    let mut pen = 'M';
    for nth in first.max(4)..attempts.len() {
        if let Average::Time(time) = average(&attempts[nth - 4..=nth]) {
            line += &format!("{pen}{}", point(nth, time));
            pen = 'L';
        } else {
            pen = 'M';
        }
    }
    Some(Plot { least, most, dots, line })
}

/// A dot for each finished attempt, and a line for the average of 5.
#[component]
pub fn TimeChart(
    /// The attempts at one kind of board, oldest first.
    attempts: Vec<Attempt>,
) -> impl IntoView {
    plot(&attempts).map(|plot| {
        let least = text::time(plot.least);
        let most = text::time(plot.most);
        let label = t!(statistics_chart, attempts = attempts.len().min(SHOWN), least, most);
        view! {
            <figure class="chart">
                <small>{most}</small>
                <svg viewBox="-5 -5 310 70" role="img" aria-label=label>
                    <path class="dots" d=plot.dots />
                    <path class="line" d=plot.line />
                </svg>
                <small>{least}</small>
                <figcaption class="fine">{t!(statistics_chart_key)}</figcaption>
            </figure>
        }
    })
}

#[test]
fn the_slowest_time_is_at_the_top_and_the_line_breaks_where_there_is_no_average() {
    let attempt = |time| Attempt {
        at: 0,
        seed: puzzle::Seed(0),
        time_ms: (time > 0).then_some(time),
        moves: 9,
        claim: None,
    };
    assert!(plot(&[1_000, 0].map(attempt)).is_none());
    let plot = plot(&[0, 1_000, 2_000, 2_000, 2_000, 0, 3_000].map(attempt)[..]).unwrap();
    assert_eq!(plot.dots, "M50 60h0M100 30h0M150 30h0M200 30h0M300 0h0");
    assert_eq!(plot.line, "M200 30L250 30L300 20");
}
