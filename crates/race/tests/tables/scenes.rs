//! What each screen is sent.

use fastrand::Rng;
use race::{
    scene::{FRAME_START, Listing, PeopleQuery, Picture, Scene, Screen, Viewer},
    table::Order,
    *,
};

use crate::{
    room::{HOST, Room},
    table::solution,
};

/// A client at the end of a socket.
struct Watcher {
    viewer: Viewer,
    scene: Option<Scene>,
    bytes: usize,
}

impl Watcher {
    fn new(who: u32, screen: Screen) -> Self {
        Self { viewer: Viewer::new(Some(MemberId(who)), screen), scene: None, bytes: 0 }
    }

    fn hear(&mut self, picture: &Picture) {
        let Some(frame) = picture.frame_for(&mut self.viewer) else { return };
        self.bytes += frame.len();
        let changes: scene::Changes =
            serde_json::from_str(&frame[FRAME_START.len()..frame.len() - 1]).unwrap();
        assert!(changes.apply_to(&mut self.scene));
    }

    /// Every row is true, but for the moves of a seat that is not followed.
    fn assert_agrees_with(&self, whole: &Scene) {
        let scene = self.scene.as_ref().unwrap();
        assert_eq!((&scene.race, scene.table, scene.counts), (&whole.race, whole.table, whole.counts));
        assert!(scene.row(self.viewer.you.unwrap()).is_some());
        for row in &scene.rows {
            let truth = whole.row(row.id).unwrap();
            if scene.follows(row.id) {
                assert_eq!(row, truth);
            }
            assert_eq!(
                (row.name(), &row.standing, &row.score),
                (truth.name(), &truth.standing, &truth.score)
            );
        }
    }
}

/// Plays ten seconds at three moves a second with a picture every 200 ms, and then ends the race.
fn play_before(room: &mut Room, watchers: &mut [Watcher]) -> Picture {
    let mut rng = Rng::with_seed(1);
    let seats = room.seated();
    room.start();
    let mut picture = Picture::new(room.scene(), None);
    watchers.iter_mut().for_each(|watcher| watcher.hear(&picture));
    watchers.iter_mut().for_each(|watcher| watcher.bytes = 0);
    let mut made = vec![0; seats.len()];
    for beat in 0..50 {
        room.pass(200);
        for (&who, made) in seats.iter().zip(&mut made).filter(|(_, made)| **made < solution().len()) {
            if rng.u8(..5) < 3 && (who % 3 > 0 || *made < 9) {
                *made += 1;
                room.play(who, *made, (*made == solution().len()).then_some(Declaration::Finished));
            }
        }
        let whole = room.scene();
        picture = Picture::new(whole.clone(), Some(&picture));
        // The first has a slow link, and misses most pictures.
        for watcher in watchers.iter_mut().skip(usize::from(beat % 7 > 0)) {
            watcher.hear(&picture);
            watcher.assert_agrees_with(&whole);
        }
    }
    room.order(HOST, Order::EndNow).unwrap();
    room.pass(3_000);
    Picture::new(room.scene(), Some(&picture))
}

#[test]
fn at_any_size_each_screen_is_true_and_costs_no_more_than_its_share() {
    for seats in [8, 40, 1_000] {
        let mut room = Room::led(seats);
        let phones = [1, 2, 3, seats / 2, seats].map(|who| Watcher::new(who, Screen::Phone));
        let mut watchers: Vec<_> = phones.into_iter().chain([Watcher::new(HOST, Screen::Wide)]).collect();
        let ended = play_before(&mut room, &mut watchers);
        for watcher in &mut watchers {
            let most = if watcher.viewer.screen == Screen::Wide { 30_000 } else { 3_000 };
            assert!(watcher.bytes / 10 <= most, "{} bytes a second at {seats} seats", watcher.bytes / 10);
            watcher.hear(&ended);
            watcher.assert_agrees_with(&room.scene());
            assert!(watcher.scene.as_ref().unwrap().rows.len() <= 41);
        }

        let record = room.sitting.race().record().unwrap();
        let mut paged = Vec::new();
        while paged.len() < record.seats.len() {
            let query = PeopleQuery { listing: Listing::Results, from: paged.len(), named: String::new() };
            paged.extend(
                ended
                    .people(&query, MemberId(1))
                    .rows
                    .iter()
                    .map(|row| (row.id, row.standing.as_ref().unwrap().place)),
            );
        }
        assert_eq!(paged, record.seats.iter().map(|seat| (seat.seat, seat.place)).collect::<Vec<_>>());
        assert!(record.check().is_ok());
    }
}

#[test]
fn a_picture_made_from_the_last_says_what_one_made_from_the_scene_says() {
    for (seed, seats) in (0..20).zip([2, 4, 8, 9].into_iter().cycle()) {
        let mut rng = Rng::with_seed(seed);
        let mut room = Room::open(seats);
        let seated = room.seated();
        room.start();
        let (mut reused, mut remade) = (room.sitting.picture(None), Picture::new(room.scene(), None));
        let (mut one, mut other) = (Watcher::new(HOST, Screen::Phone), Watcher::new(HOST, Screen::Phone));
        let mut made = vec![0; seated.len()];
        for _ in 0..60 {
            let seat = rng.usize(..seated.len());
            room.now += 200;
            match rng.u8(..12) {
                0 => room.leave(seated[seat]),
                1 => room.arrive(seated[seat]),
                _ if made[seat] + 1 < solution().len() => {
                    made[seat] += 1;
                    room.play(seated[seat], made[seat], None);
                }
                _ => {}
            }
            if rng.bool() {
                reused = room.sitting.picture(Some(&reused));
                remade = Picture::new(room.scene(), Some(&remade));
                one.hear(&reused);
                other.hear(&remade);
                one.assert_agrees_with(&room.scene());
                assert_eq!((&one.scene, one.bytes), (&other.scene, other.bytes), "seed {seed}");
            }
        }
    }
}

#[test]
fn up_to_forty_seats_a_wide_scene_makes_the_whole_view() {
    let mut room = Room::open(40);
    room.start();
    room.play(17, 3, None);
    let mut watcher = Watcher::new(HOST, Screen::Wide);
    watcher.hear(&Picture::new(room.scene(), None));
    assert_eq!(watcher.scene.unwrap().view(), room.view());
}

#[test]
fn the_thousand_and_first_waits_in_line_and_only_the_host_is_told_of_the_removed() {
    let mut room = Room::led(1_001);
    assert_eq!((room.scene().counts.seats, room.row(1_001).in_line), (1_000, Some(1)));
    room.command(HOST, Command::Remove(MemberId(5))).unwrap();
    assert!(room.row(1_001).seat.is_some());

    let picture = Picture::new(room.scene(), None);
    let total = |named: &str, you| {
        picture
            .people(&PeopleQuery { listing: Listing::Everybody, from: 0, named: named.into() }, MemberId(you))
            .total
    };
    assert_eq!([total("", HOST), total("", 1), total(" p100", 1)], [1_002, 1_001, 3]);
}
