//! Components that take props, and know nothing of a game in progress. One that has styles keeps them in
//! `style/ui/`, under its own name.

mod actions;
mod board;
mod choice;
mod code_form;
mod confetti;
mod confirm;
mod copy;
mod each;
mod entry;
mod figure;
mod frame;
mod invitation;
mod keyed;
mod link;
mod menu;
mod notice;
mod places;
mod podium;
mod problem;
mod ranking;
mod rich;
mod rivals;
mod session_menu;
mod sheet;
mod solver_retry;
mod standings;
mod tabs;
mod toast;
mod token;
mod track;

pub use self::{
    actions::{ActionButton, Actions},
    board::{BoardView, FaceDownBoard, PlayableBoard},
    choice::{Choice, ShuffleChoice, SizeChoice},
    code_form::CodeForm,
    confetti::Confetti,
    confirm::Confirm,
    copy::CopyButton,
    each::Each,
    entry::Entry,
    figure::BoardFigure,
    frame::{Frame, set_title},
    invitation::{Invitation, Qr, in_halves},
    keyed::Keyed,
    link::{Link, Redirect},
    menu::{Menu, MenuItem},
    notice::{Notice, Waiting},
    places::{PlaceLine, Places},
    podium::{Podium, Step},
    problem::{JournalWarning, Problem, StorageWarning},
    ranking::RankingTable,
    rich::{Rich, SLOT, unmarked},
    rivals::Rivals,
    session_menu::{SessionMenu, session_choices},
    sheet::Sheet,
    solver_retry::SolverRetry,
    standings::Standings,
    tabs::Tab,
    toast::ToastArea,
    token::{TokenMark, TokenPicker, token_colour, token_ground},
    track::{Lane, Track},
};
