//! How the others are doing: the track, and their boards where there is room.

use leptos::{html, prelude::*};

use crate::{
    platform::{
        document::{text_scale, use_window_size},
        effect,
    },
    play::race::Session,
    text::{self, t},
    ui::{Lane, Rivals, Track},
};

/// A lane is as high as this at the usual size of text. Larger text or a larger field make it higher.
const LANE_PX: f64 = 30.0;
const HIGHEST_LANE_PX: f64 = 42.0;
/// A row of small boards with their names is as high as so many lanes.
const BOARDS_IN_LANES: f64 = 3.2;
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
    lane_px: f64,
    lanes: usize,
    has_boards: bool,
}

impl Room {
    /// Boards that would crowd the player's own show unasked only in a duel.
    fn within(height_px: f64, text_scale: f64, seats: usize, is_crowded: bool) -> Self {
        let lane_px = (LANE_PX * text_scale).max(height_px / 12.0).min(HIGHEST_LANE_PX).floor();
        let room = height_px / lane_px;
        // Half a lane goes to the line that counts those who are left out.
        let fitting = if seats as f64 <= room { seats } else { (room - 0.5) as usize };
        let lanes = fitting.clamp(1, MOST_LANES);
        Self {
            lane_px,
            lanes,
            has_boards: room - lanes as f64 >= BOARDS_IN_LANES && (seats == 2 || !is_crowded),
        }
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
            let on_server = seat.progress.map_or(0, |progress| progress.position.settled());
            let settled = own_settled.get().filter(|_| is_own).unwrap_or(on_server);
            // The tiles are face down in the countdown, so no token may tell of them yet.
            let is_counting = session.phase.get() == race::Phase::Countdown;
            Lane {
                id: seat.id.0,
                name: session.name_of(seat.id),
                token: session.token_of(seat.id),
                settled: if is_counting { 0 } else { settled },
                finish_ms: text::live::rated_time(seat),
                note: text::live::lane_note(seat),
                is_own,
            }
        };
        view.seats.iter().filter(|seat| session.scene.read().follows(seat.id)).map(lane).collect()
    };
    let players = untrack(|| session.seat_count());
    let size = session.view.read_untracked().settings.size;
    view! { <Track size lanes=Signal::derive(lanes) players room /> }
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
    let seats = untrack(|| session.seat_count());
    effect(move || {
        let has_own_board = session.own.get_untracked().is_some_and(|own| !own.position.is_done());
        let is_crowded = !window.get().is_wide() && has_own_board;
        if let Some(field) = field.get() {
            room.set(Room::within(field.client_height().into(), text_scale(), seats, is_crowded));
        }
    });
    let shows_boards = move || match sight.get() {
        Sight::Track => room.get().has_boards && seats > 1,
        Sight::Boards => true,
        Sight::Nothing => false,
    };
    view! {
        <div class="field" node_ref=field style=("--lane", move || format!("{}px", room.get().lane_px))>
            <Show when=move || sight.get() == Sight::Track>
                <RaceTrack session room=move || room.get().lanes />
            </Show>
            <Show when=shows_boards>
                <RivalBoards session face_up paged=true />
            </Show>
        </div>
    }
}

/// The boards of all who are followed, but for the player.
#[component]
pub fn RivalBoards(session: Session, face_up: Memo<bool>, paged: bool) -> impl IntoView {
    let name_of = Callback::new(move |seat| session.name_of(seat));
    let seats = Memo::new(move |_| {
        session.followed().into_iter().filter(|&seat| seat != session.you.get()).collect()
    });
    view! { <Rivals race=session.view seats name_of face_up paged /> }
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
    let fitting = |height_px, text_scale, seats, is_crowded| {
        let room = Room::within(height_px, text_scale, seats, is_crowded);
        (room.lanes, room.has_boards)
    };
    assert_eq!(fitting(168.0, 1.0, 2, true), (2, true));
    assert_eq!(fitting(260.0, 1.0, 4, true), (4, false));
    assert_eq!(fitting(260.0, 1.0, 4, false), (4, true));
    assert_eq!(fitting(160.0, 1.0, 40, true), (4, false));
    assert_eq!(fitting(160.0, 2.0, 40, true), (3, false));
    assert_eq!(fitting(640.0, 1.0, 40, false), (10, true));
    assert_eq!(fitting(0.0, 1.0, 40, true), (1, false));
}
