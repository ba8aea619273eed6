//! The error that every server function and the JSON API answer with.

#![warn(missing_docs)]

use leptos::server_fn::{
    codec::JsonEncoding,
    error::{FromServerFnError, ServerFnErrorErr},
};
use race::Refusal;
use serde::{Deserialize, Serialize};

/// Why a call failed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[error("{message}")]
pub struct ApiError {
    /// This is `None` where no answer came from the server, so that trying again may help.
    pub refusal: Option<Refusal>,
    /// This says why in English, for a client that has no words of its own.
    pub message: String,
}

impl ApiError {
    /// Makes the error for a request that could not be parsed.
    pub fn unreadable(cause: &str) -> Self {
        Self {
            refusal: Some(Refusal::Unreadable),
            message: format!("The request could not be read: {cause}"),
        }
    }

    /// Makes the error for a call that got no answer.
    pub fn unreachable() -> Self {
        Self { refusal: None, message: "The server cannot be reached. Check your connection.".into() }
    }

    /// Gives the refusal, unless asking again may well help.
    pub fn lasting(&self) -> Option<Refusal> {
        self.refusal.filter(|refusal| !refusal.is_passing())
    }

    /// Gives the message, if it names a cause or a limit that the refusal alone does not. A refusal from a
    /// later release is read as `Unreadable`, so it too is known only by its message.
    pub fn particular_cause(&self) -> Option<&str> {
        let refusal = self.refusal?;
        let has_many_causes = matches!(refusal, Refusal::Unreadable | Refusal::TooLarge | Refusal::TooFast);
        (has_many_causes && *self != refusal.into()).then_some(&self.message)
    }

    /// Gives the HTTP status that goes with it.
    pub fn status(&self) -> u16 {
        use Refusal::*;
        match self.refusal {
            None => 500,
            Some(Unreadable | BadDuration | BadHeadStart | NameTooLong | TooManyPacers) => 400,
            Some(TableLocked | DailySealed) => 403,
            Some(NoCookie | NotJoined | NotHost | NoSeat | NotYourSeat | ForeignOrigin | RecordClosed) => 403,
            Some(UnknownRace | UnknownCode | UnknownGhost | Outdated) => 404,
            Some(TableFull | TooManyWatchers | AlreadyStarted | TooFewReady | StillDealing | NotEnded) => 409,
            Some(BeforeGo | AfterEnd | SeatDone | MovesMissing | MovesDiffer | Replaced) => 409,
            Some(TooLarge) => 413,
            Some(IllegalMove | TooManyMoves | FalseFinish | ImpossibleFinish | NotFinished | RunTooLong) => {
                422
            }
            Some(TooManyRaces | TooManyRacesHere | TooManySockets | TooManySocketsHere) => 429,
            Some(TooFast | TooManyCodes) => 429,
            Some(ServerFull | SolverBusy | Unavailable) => 503,
        }
    }
}

/// A server provides this as context to be shown each error that a server function answers with, so that it can
/// set the status.
#[cfg(feature = "ssr")]
#[derive(Clone, Copy)]
pub struct OnError(pub fn(&ApiError));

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
            _ => Self::unreachable(),
        }
    }

    /// Every error passes through here on its way out, even one for arguments that could not be read. After this it
    /// is only bytes, so this is where the server is shown it.
    #[cfg(feature = "ssr")]
    fn ser(&self) -> leptos::server_fn::Bytes {
        use leptos::{prelude::use_context, server_fn::Encodes};

        if let Some(OnError(on_error)) = use_context() {
            on_error(self);
        }
        JsonEncoding::encode(self).expect("an error is plain data")
    }
}
