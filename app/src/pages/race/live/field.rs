//! How the others are doing: the track, and their boards where there is room.

use leptos::{html, prelude::*};

use crate::{
    platform::document::{rem_px, use_window_size},
    play::race::Session,
    text::{self, t},
    ui::{Lane, Rivals, Track},
};

/// The height of a lane, as `playing.css` has it.
const LANE_REM: f64 = 1.875;
/// The line that counts those who are left off the track.
const MORE_REM: f64 = 0.9;
/// A row of small boards with their names needs so much.
const BOARDS_REM: f64 = 6.0;
/// A phone has room for so many boards in a row.
const BOARDS_IN_A_ROW: usize = 3;
/// More lanes than this are no longer taken in at a glance.
const MOST_LANES: usize = 10;

/// What the player has asked to see of their rivals.
#[derive(Clone, Copy, PartialEq)]
pub enum Sight {
    /// The track, with boards under it if they fit.
    Track,
    Boards,
    Nothing,
}

/// What fits in a field of some height.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Room {
    lanes: usize,
    has_boards: bool,
}

impl Room {
    /// A crowd's boards show unasked only on a wide screen, where they do not crowd the player's own.
    fn within(height_rem: f64, seats: usize, is_wide: bool) -> Self {
        let fitting = |height: f64| ((height / LANE_REM) as usize).min(MOST_LANES);
        let lanes = if seats <= fitting(height_rem) { seats } else { fitting(height_rem - MORE_REM).max(1) };
        let spare = height_rem - lanes as f64 * LANE_REM;
        Self { lanes, has_boards: spare >= BOARDS_REM && (is_wide || seats <= BOARDS_IN_A_ROW + 1) }
    }
}

/// The track, with the player's own token where their own board has it, ahead of what the server knows.
#[component]
pub fn RaceTrack(session: Session, #[prop(into)] room: Signal<usize>) -> impl IntoView {
    let own_settled = Memo::new(move |_| session.own.get().map(|own| own.position.settled()));
    let lanes = move || {
        let view = session.view.read();
        let lane = |seat: &race::SeatView| {
            let is_own = seat.id == session.you.get();
            let told = seat.progress.map_or(0, |progress| progress.position.settled());
            let settled = own_settled.get().filter(|_| is_own).unwrap_or(told);
            // The tiles are face down in the countdown, so no token may tell of them yet.
            let is_counting = session.phase.get() == race::Phase::Countdown;
            Lane {
                name: session.name_of(seat.id),
                token: session.token_of(seat.id),
                settled: if is_counting { 0 } else { settled },
                finish_ms: text::live::rated_time(seat),
                note: text::live::lane_note(seat),
                is_own,
            }
        };
        view.seats.iter().map(lane).collect()
    };
    let size = session.view.read_untracked().settings.size;
    view! { <Track size lanes=Signal::derive(lanes) room /> }
}

/// Fills the room that it is given with what the player has asked for.
#[component]
pub fn Field(
    session: Session,
    face_up: Memo<bool>,
    #[prop(into)] sight: Signal<Sight>,
    /// It is set to what fits, whenever the window changes.
    room: RwSignal<Room>,
) -> impl IntoView {
    let field = NodeRef::<html::Div>::new();
    let window = use_window_size();
    let seats = session.view.read_untracked().seats.len();
    Effect::new(move || {
        let is_wide = window.get().is_wide();
        if let Some(field) = field.get() {
            room.set(Room::within(f64::from(field.client_height()) / rem_px(), seats, is_wide));
        }
    });
    let shows_boards = move || match sight.get() {
        Sight::Track => room.get().has_boards && seats > 1,
        Sight::Boards => true,
        Sight::Nothing => false,
    };
    view! {
        <div class="field" node_ref=field>
            <Show when=move || sight.get() == Sight::Track>
                <RaceTrack session room=move || room.get().lanes />
            </Show>
            <Show when=shows_boards>
                <RivalBoards session face_up paged=true />
            </Show>
        </div>
    }
}

/// The boards of everybody but the player.
#[component]
pub fn RivalBoards(session: Session, face_up: Memo<bool>, paged: bool) -> impl IntoView {
    let name_of = Callback::new(move |seat| session.name_of(seat));
    view! { <Rivals race=session.view you=session.you.get_untracked() name_of face_up paged /> }
}

/// Steps from the track to the boards, unless those show already, and then to nothing.
#[component]
pub fn SightButton(sight: RwSignal<Sight>, room: RwSignal<Room>) -> impl IntoView {
    let next = move || match sight.get() {
        Sight::Track if !room.get().has_boards => (Sight::Boards, t!(rivals_boards)),
        Sight::Track | Sight::Boards => (Sight::Nothing, t!(rivals_hide)),
        Sight::Nothing => (Sight::Track, t!(rivals_show)),
    };
    view! { <button class="quiet" on:click=move |_| sight.set(next().0)>{move || next().1}</button> }
}

#[test]
fn the_track_comes_first_and_boards_take_what_is_left() {
    let room = |lanes, has_boards| Room { lanes, has_boards };
    assert_eq!(Room::within(10.5, 2, false), room(2, true));
    assert_eq!(Room::within(10.5, 4, false), room(4, false));
    assert_eq!(Room::within(10.0, 40, false), room(4, false));
    assert_eq!(Room::within(22.0, 8, false), room(8, false));
    assert_eq!(Room::within(40.0, 40, true), room(10, true));
    assert_eq!(Room::within(0.0, 40, false), room(1, false));
}
