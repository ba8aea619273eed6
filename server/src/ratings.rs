//! Weng-Lin ratings, from places.

use skillratings::{
    MultiTeamOutcome,
    weng_lin::{WengLinConfig, WengLinRating, weng_lin_multi_team},
};

/// Without a floor, a rating would soon stop following its player.
const LEAST_UNCERTAINTY: f64 = 2.5;
/// The method adds up a change for each rival, which would make one race of forty worth a dozen.
const MOST_RIVALS_WEIGHED: f64 = 3.0;
const PROVISIONAL_RACES: i64 = 5;

/// A player's rating at one size.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rating {
    pub skill: f64,
    pub uncertainty: f64,
    pub races: i64,
}

impl Default for Rating {
    fn default() -> Self {
        let WengLinRating { rating, uncertainty } = WengLinRating::new();
        Self { skill: rating, uncertainty, races: 0 }
    }
}

impl Rating {
    /// Gives what is shown and ranked: the skill less three uncertainties, scaled to start at 1000.
    pub fn points(self) -> i32 {
        (1_000.0 + 40.0 * (self.skill - 3.0 * self.uncertainty)).round() as i32
    }

    pub fn is_provisional(self) -> bool {
        self.races < PROVISIONAL_RACES
    }
}

/// Gives each player's rating after a race, from their rating before it and their place.
pub fn rate(table: &[(Rating, usize)]) -> Vec<Rating> {
    let alone =
        |(own, _): &(Rating, usize)| [WengLinRating { rating: own.skill, uncertainty: own.uncertainty }];
    let teams: Vec<_> = table.iter().map(alone).collect();
    let placed: Vec<_> = teams
        .iter()
        .zip(table)
        .map(|(team, &(_, place))| (&team[..], MultiTeamOutcome::new(place)))
        .collect();
    let weight = (MOST_RIVALS_WEIGHED / (table.len() as f64 - 1.0)).min(1.0);
    let toward = |old: f64, new: f64| old + weight * (new - old);
    let updated = |(team, (old, _)): (Vec<WengLinRating>, &(Rating, usize))| Rating {
        skill: toward(old.skill, team[0].rating),
        uncertainty: toward(old.uncertainty.powi(2), team[0].uncertainty.powi(2))
            .sqrt()
            .max(LEAST_UNCERTAINTY),
        races: old.races + 1,
    };
    weng_lin_multi_team(&placed, &WengLinConfig::new()).into_iter().zip(table).map(updated).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn newcomers(places: impl IntoIterator<Item = usize>) -> Vec<i32> {
        let table: Vec<_> = places.into_iter().map(|place| (Rating::default(), place)).collect();
        rate(&table).into_iter().map(Rating::points).collect()
    }

    /// By the paper's formulas, with c² = 2σ² + 2β²: a win adds σ²/2c = 2.635 to the skill, and each
    /// rival takes (σ/c)³/4 = 6.3% off σ².
    #[test]
    fn newcomers_get_the_papers_figures_ties_included() {
        assert_eq!(Rating::default().points(), 1_000);
        assert_eq!(newcomers([1, 2]), [1_138, 927]);
        assert_eq!(newcomers([1, 1, 3]), [1_171, 1_171, 855]);
    }

    #[test]
    fn winning_a_race_of_forty_is_worth_about_as_much_as_one_of_four() {
        assert!((newcomers(1..=40)[0] - newcomers(1..=4)[0]).abs() < 100);
    }

    #[test]
    fn the_uncertainty_stops_at_its_floor_and_the_fifth_race_ends_the_provisional_ones() {
        let mut own = Rating::default();
        for races in 1..=1_000 {
            own = rate(&[(own, 1), (own, 1)])[0];
            assert_eq!(own.is_provisional(), races < 5);
        }
        assert_eq!(own.uncertainty, 2.5);
    }
}
