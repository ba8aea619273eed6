use std::fmt::Write;

use leptos::prelude::*;
use race::solo::{Attempt, Average, average};

use crate::format;

/// More dots than this would only smear.
const SHOWN: usize = 200;
const WIDTH: usize = 300;
const HEIGHT: u64 = 120;

/// A dot for each finished attempt, and a line for the average of 5.
pub fn chart(all: &[Attempt]) -> Option<AnyView> {
    let first = all.len().saturating_sub(SHOWN);
    let times = || (first..all.len()).filter_map(|index| Some((index, all[index].time_ms?)));
    times().nth(1)?;
    let (least, most) = (times().map(|(_, time)| time).min()?, times().map(|(_, time)| time).max()?);
    let point = |index: usize, time: u32| {
        let down = u64::from(most - time.clamp(least, most)) * HEIGHT / u64::from(most - least).max(1);
        format!("{} {down}", (index - first) * WIDTH / (all.len() - first - 1))
    };
    let (mut dots, mut line, mut pen) = (String::new(), String::new(), 'M');
    for (index, time) in times() {
        write!(dots, "M{}h0", point(index, time)).ok();
    }
    for index in first.max(4)..all.len() {
        pen = match average(&all[index - 4..=index]) {
            Average::Time(time) => write!(line, "{pen}{}", point(index, time)).map_or(pen, |()| 'L'),
            Average::NotFinished => 'M',
        };
    }
    let label = format!(
        "Times of the last {} attempts, from {} to {}",
        all.len() - first,
        format::time(least),
        format::time(most)
    );
    let chart = view! {
        <figure class="card chart">
            <small>{format::time(most)}</small>
            <svg viewBox="-5 -5 310 130" role="img" aria-label=label>
                <path class="dots" d=dots />
                <path class="line" d=line />
            </svg>
            <small>{format::time(least)}</small>
            <figcaption class="fine">"Each dot is a time, oldest first. The line is the average of 5."</figcaption>
        </figure>
    };
    Some(chart.into_any())
}
