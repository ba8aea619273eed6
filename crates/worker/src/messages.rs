//! What the page and the worker say to each other.

use puzzle::{Board, Claim, Dealt, Route};
use serde::{Deserialize, Serialize};

/// A message from the page. Each takes the place of the last one of its kind.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Request {
    /// Every board that the page wants a claim for, most urgent first. Leaving one out cancels it.
    Claims(Vec<Question>),
    /// The routes that the page wants measured.
    Review(Routes),
}

/// A message from the worker.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
pub enum Reply {
    /// The worker has loaded. A request that is posted before this is lost.
    Listening,
    /// A board's claim has been found.
    Answer(Answer),
    /// More of a route has been measured.
    Measured(Measured),
}

impl Reply {
    /// Reads a reply's JSON. Serde's own reader for an untagged enum would add 3 KB to the app.
    pub fn read(json: &[u8]) -> Result<Self, json::Error> {
        match json::read(json) {
            Ok(None) => Ok(Self::Listening),
            Ok(Some(answer)) => Ok(Self::Answer(answer)),
            Err(_) => json::read(json).map(Self::Measured),
        }
    }
}

/// A board whose Fewest or Par is wanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Question {
    /// The position to solve.
    pub board: Board,
    /// Where the board came from, which can make its Par shorter.
    pub dealt: Option<Dealt>,
}

/// The answer to a [`Question`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Answer {
    /// The position that was asked about.
    pub board: Board,
    /// Its Fewest or Par.
    pub claim: Claim,
}

/// Routes to review.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Routes {
    /// It comes back with each reply, so that the page can drop those to an earlier request.
    pub ticket: u32,
    /// Each route, with the board that it starts from.
    pub routes: Vec<(Board, Route)>,
}

/// The next distances along one of the [`Routes`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Measured {
    /// The ticket of the request.
    pub ticket: u32,
    /// The route's index in the request.
    pub route: usize,
    /// How far from done each further position is. They follow on from those already sent.
    pub distances: Vec<u32>,
}

#[test]
fn no_message_is_taken_for_another_kind() {
    let board: Board = "1 2 3/4 5 6/7 0 8".parse().unwrap();
    let routes = Routes { ticket: 1, routes: vec![(board, "L".parse().unwrap())] };
    let questions = vec![Question { board, dealt: None }];
    for request in [Request::Claims(Vec::new()), Request::Claims(questions), Request::Review(routes)] {
        assert_eq!(
            serde_json::from_slice::<Request>(&serde_json::to_vec(&request).unwrap()).unwrap(),
            request
        );
    }
    let answer = Answer { board, claim: serde_json::from_str(r#"{"fewest":{"route":"L"}}"#).unwrap() };
    let measured = Measured { ticket: 1, route: 0, distances: vec![1, 0] };
    for reply in [Reply::Listening, Reply::Answer(answer), Reply::Measured(measured)] {
        assert_eq!(Reply::read(&serde_json::to_vec(&reply).unwrap()).unwrap(), reply);
    }
}
