//! Work that takes only a moment, and is done here to keep its code and its searches out of the page.

use puzzle::{
    Board, Route,
    coach::{Coach, Part},
};
use reader::Options;
use serde::{Deserialize, Serialize};

/// A message from the page that gets one reply, at once.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Errand {
    /// Reads a pasted text. The reply is a `Result<reader::Found, reader::ReadError>`.
    Read(String, Options),
    /// Writes a slidysim link for each board, route and its moves' times. The reply is a `Vec<String>`.
    Links(Vec<(Board, Route, Vec<u32>)>),
    /// Asks for a hint. The reply is an `Option<Advice>`.
    Advise(Board),
    /// Asks for a part's shortest way from a position. The reply is an `Option<Route>`.
    Shortest(Part, Board),
    /// Goes through a board's route, with its moves' times, by stages. The reply is an `Appraisal`.
    Appraise(Board, Route, Vec<u32>),
    /// Asks which part of these solves cost the most moves. The reply is an `Option<Part>`.
    Weakest(Vec<(Board, Route)>),
}

impl Errand {
    /// Does it, and gives the reply as JSON.
    pub fn run(&self, coach: &mut Coach) -> String {
        let reply = match self {
            Self::Read(text, options) => serde_json::to_string(&reader::read_board(text, *options)),
            Self::Links(solves) => {
                let links =
                    solves.iter().map(|(board, route, times)| reader::slidysim::link(*board, route, times));
                serde_json::to_string(&links.collect::<Vec<_>>())
            }
            Self::Advise(board) => serde_json::to_string(&coach.advise(*board)),
            Self::Shortest(part, board) => serde_json::to_string(&coach.shortest(*part, *board)),
            Self::Appraise(board, route, times) => {
                serde_json::to_string(&coach.appraise(*board, route, times))
            }
            Self::Weakest(solves) => serde_json::to_string(&coach.weakest(solves)),
        };
        reply.expect("a reply is plain data")
    }
}

#[test]
fn an_errand_is_told_from_a_request_and_its_reply_reads_back() {
    use reader::{Found, ReadError};

    let errand = Errand::Read("1 2 2/4 5 6/7 8 x".into(), Options::default());
    let reply: Result<Found, ReadError> = serde_json::from_str(&errand.run(&mut Coach::default())).unwrap();
    assert_eq!(reply, Err(puzzle::BoardError::Twice(2).into()));
    let review = crate::Request::Review(crate::Routes { ticket: 1, routes: Vec::new() });
    for request in [crate::Request::Claims(Vec::new()), review] {
        assert!(serde_json::from_str::<Errand>(&serde_json::to_string(&request).unwrap()).is_err());
    }
}
