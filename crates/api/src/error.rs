use leptos::server_fn::{
    codec::JsonEncoding,
    error::{FromServerFnError, ServerFnErrorErr},
};
use race::Refusal;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[error("{message}")]
pub struct ApiError {
    /// `None` where no answer came from the server, so that trying again may help.
    pub refusal: Option<Refusal>,
    pub message: String,
}

impl ApiError {
    pub fn unreadable(cause: &str) -> Self {
        Self {
            refusal: Some(Refusal::Unreadable),
            message: format!("The request could not be read: {cause}"),
        }
    }

    /// The HTTP status that goes with it.
    pub fn status(&self) -> u16 {
        use Refusal::*;
        match self.refusal {
            None => 500,
            Some(Unreadable | BadDuration) => 400,
            Some(NoCookie | NotJoined | NotHost | NoSeat | NotYourSeat) => 403,
            Some(UnknownRace) => 404,
            Some(TableFull | TooManyWatchers | AlreadyStarted | TooFewReady | StillDealing | NotEnded) => 409,
            Some(BeforeGo | AfterEnd | SeatDone | MovesMissing | MovesDiffer) => 409,
            Some(IllegalMove | TooManyMoves | FalseFinish | ImpossibleFinish) => 422,
            Some(ServerFull) => 503,
        }
    }
}

impl From<Refusal> for ApiError {
    fn from(refusal: Refusal) -> Self {
        Self { refusal: Some(refusal), message: refusal.to_string() }
    }
}

impl FromServerFnError for ApiError {
    type Encoder = JsonEncoding;

    fn from_server_fn_error(error: ServerFnErrorErr) -> Self {
        match error {
            ServerFnErrorErr::Args(cause)
            | ServerFnErrorErr::MissingArg(cause)
            | ServerFnErrorErr::Deserialization(cause)
                if cfg!(feature = "ssr") =>
            {
                Self::unreadable(&cause)
            }
            _ => {
                Self { refusal: None, message: "The server cannot be reached. Check your connection.".into() }
            }
        }
    }
}
