//! The review's chart: time across, and how far from done upward.

use leptos::{ev::MouseEvent, prelude::*, svg};

use crate::{
    play::story::{LISTED, Moment, Review},
    text::{self, t},
    ui::token_colour,
};

const WIDTH: i64 = 300;
const HEIGHT: i64 = 150;
const MARGIN: i64 = 6;
/// The strip under the chart that shows who led.
const STRIP: i64 = HEIGHT + 12;
/// In a larger race, only the chosen solve's losses are marked.
const MOST_MARKED: usize = 4;
/// The style sheet has this many patterns of dashes, the first of which is none.
const DASHES: usize = 4;

/// Follows the colour of a solve's line, which is its token's.
pub fn colour_of(review: Review, solve: usize) -> Option<&'static str> {
    review.story.read_value().solves[solve].token.map(|token| token_colour(token.get()))
}

/// Follows the `data-dash` that tells a line from those before it of the same colour, as in a race of more than ten.
pub fn dash_of(review: Review, solve: usize) -> String {
    let colour = colour_of(review, solve);
    ((0..solve).filter(|&before| colour_of(review, before) == colour).count() % DASHES).to_string()
}

/// Turns the review into points and SVG paths. Each method follows the review.
#[derive(Clone, Copy)]
struct Plot {
    review: Review,
    /// The time at the right edge.
    end: u32,
    /// The distance at the top edge.
    furthest: Memo<u32>,
}

impl Plot {
    fn x(self, time: u32) -> i64 {
        i64::from(time) * WIDTH / i64::from(self.end.max(1))
    }

    fn y(self, distance: u32) -> i64 {
        HEIGHT - i64::from(distance) * HEIGHT / i64::from(self.furthest.get().max(1))
    }

    /// A moment is drawn where its solve makes its next move.
    fn point(self, moment: Moment) -> Option<(i64, i64)> {
        let solve = &self.review.story.read_value().solves[moment.solve];
        let time = solve.times.get(moment.after).copied().unwrap_or(solve.end());
        Some((self.x(time), self.y(self.review.distance(moment)?)))
    }

    /// A solve's distance, in steps.
    fn steps(self, nth: usize) -> String {
        let solve = &self.review.story.read_value().solves[nth];
        let known = &self.review.distances.read()[nth];
        let Some((&start, later)) = known.split_first() else { return String::new() };
        let mut path = format!("M0 {}", self.y(start));
        for (&time, &distance) in solve.times.iter().zip(later) {
            path += &format!("H{}V{}", self.x(time), self.y(distance));
        }
        // A solve that stopped short stays where it stopped.
        if known.len() == solve.positions.len() && known.last() != Some(&0) {
            path += &format!("H{WIDTH}");
        }
        path
    }

    /// A solve's losses, worst first, each with its point.
    fn losses(self, solve: usize) -> impl Iterator<Item = (Moment, (i64, i64))> {
        let moments =
            self.review.losses(solve).into_iter().map(move |loss| Moment { solve, after: loss.after });
        moments.filter_map(move |moment| Some((moment, self.point(moment)?)))
    }

    /// The parts of the strip in which a solve led.
    fn leads(self, solve: usize) -> String {
        let leads = self.review.leads.get();
        let ends = leads.iter().skip(1).map(|next| next.time).chain([self.end]);
        let mut path = String::new();
        for (lead, until) in leads.iter().zip(ends).filter(|(lead, _)| lead.solve == solve) {
            let from = self.x(lead.time);
            path += &format!("M{from} {STRIP}H{}", self.x(until).max(from + 1));
        }
        path
    }

    /// A line and a ring at the shown moment.
    fn cursor(self) -> Option<String> {
        let (x, y) = self.point(self.review.shown.get())?;
        Some(format!("M{x} 0V{HEIGHT}M{x} {y}m-6 0a6 6 0 1 0 12 0a6 6 0 1 0-12 0"))
    }

    /// Whatever loss or change of lead is nearest to a point.
    fn nearest(self, x: i64, y: i64) -> Option<Moment> {
        let losses = (0..self.review.story.read_value().solves.len()).flat_map(|solve| self.losses(solve));
        let leads = self
            .review
            .leads
            .get()
            .into_iter()
            .filter_map(|lead| Some((lead.slip?, (self.x(lead.time), STRIP))));
        let (moment, _) = losses.chain(leads).min_by_key(|(_, at)| (at.0 - x).pow(2) + (at.1 - y).pow(2))?;
        Some(moment)
    }
}

/// A line for each solve. A tap chooses the nearest loss or change of lead.
#[component]
pub fn DistanceChart(review: Review, on_choose: Callback<Moment>) -> impl IntoView {
    let end = review.story.read_value().end();
    let solves = review.story.read_value().solves.len();
    let furthest = move |_: Option<&u32>| {
        review.distances.read().iter().flatten().copied().max().unwrap_or(0).next_multiple_of(10)
    };
    let plot = Plot { review, end, furthest: Memo::new(furthest) };
    let drawing = NodeRef::<svg::Svg>::new();
    let tap = move |click: MouseEvent| {
        let Some(area) = drawing.get_untracked().map(|svg| svg.get_bounding_client_rect()) else { return };
        let along = |pixels: f64| (pixels / area.width() * (WIDTH + 2 * MARGIN) as f64) as i64 - MARGIN;
        let x = along(f64::from(click.client_x()) - area.left());
        let y = along(f64::from(click.client_y()) - area.top());
        if let Some(moment) = untrack(|| plot.nearest(x, y)) {
            on_choose.run(moment);
        }
    };
    let key = move || {
        if !review.is_measured.get() {
            return Some(t!(chart_measuring));
        }
        (end > 0).then(|| match (review.is_exact, review.leads.read().is_empty()) {
            (true, true) => t!(chart_key),
            (true, false) => t!(chart_key_with_lead),
            (false, true) => t!(chart_key_bound),
            (false, false) => t!(chart_key_bound_with_lead),
        })
    };
    let title = if review.is_exact { t!(chart_exact) } else { t!(chart_bound) };
    let height = if solves > 1 { STRIP } else { HEIGHT };
    let area = format!("-{MARGIN} -{MARGIN} {} {}", WIDTH + 2 * MARGIN, height + 2 * MARGIN);
    let line = move |solve| view! { <Line plot solve is_always_marked={solves <= MOST_MARKED} /> };
    view! {
        <figure class="card progress">
            <p>
                <small>{move || review.is_measured.get().then(|| plot.furthest.get().to_string())}</small>
                <b>{title.clone()}</b>
            </p>
            <svg node_ref=drawing viewBox=area role="img" aria-label=title.clone() on:click=tap>
                <path class="axes" d=format!("M0 0H{WIDTH}M0 {}H{WIDTH}M0 {HEIGHT}H{WIDTH}", HEIGHT / 2) />
                // The best is drawn last, and so on top.
                {(0..solves).rev().map(line).collect_view()}
                <path class="cursor" d=move || plot.cursor() />
            </svg>
            <p><small>{t!(chart_start)}</small> <small>{text::clock(end)}</small></p>
            <figcaption class="fine">{key}</figcaption>
        </figure>
    }
}

#[component]
fn Line(plot: Plot, solve: usize, is_always_marked: bool) -> impl IntoView {
    let is_chosen = move || plot.review.shown.get().solve == solve;
    let marks = move || {
        let count = if is_always_marked || is_chosen() { LISTED } else { 0 };
        plot.losses(solve).take(count).map(|(_, (x, y))| format!("M{x} {y}h0")).collect::<String>()
    };
    view! {
        <g
            data-line=solve.to_string()
            data-dash=move || dash_of(plot.review, solve)
            class:chosen=is_chosen
            class:faint=move || !is_always_marked && !is_chosen()
            style:stroke=move || colour_of(plot.review, solve)
        >
            <path class="way" d=move || plot.steps(solve) />
            <path class="marks" d=marks />
            <path class="led" d=move || plot.leads(solve) />
        </g>
    }
}
