//! The solve behind a best time, as a story of one.

use api::BestSolve;
use race::Token;

use super::traces::{Story, Trace};

impl Story {
    pub fn of_best(best: BestSolve) -> Self {
        let token = best.token.unwrap_or_else(|| Token::of_name(&best.name));
        let solve = Trace::new(best.name, best.board, best.log.route(), best.log.times());
        let solve = Trace { token: Some(token.into()), ..solve };
        Self { board: best.board, claim: Some(best.claim), solves: vec![solve], own: 0 }
    }
}
