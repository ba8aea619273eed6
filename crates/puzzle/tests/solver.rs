use std::sync::LazyLock;

use puzzle::{
    Board, Distance, Seed, Shuffle, Size, deal,
    solver::{Part, Tables},
};

static SMALL: LazyLock<Tables> = LazyLock::new(|| Tables::small(Size::FOUR).unwrap());
static LARGE: LazyLock<Tables> = LazyLock::new(|| Tables::large(|_| ()));

fn full_shuffles(count: u128) -> impl Iterator<Item = Board> {
    (0..count).map(|seed| deal(Seed(seed), Size::FOUR, Shuffle::Full))
}

// Positions at each distance from done: OEIS A089473, A089484 and A090031.
const THREE: [usize; 32] = [
    1, 2, 4, 8, 16, 20, 39, 62, 116, 152, 286, 396, 748, 1024, 1893, 2512, 4485, 5638, 9529, 10878, 16993,
    17110, 23952, 20224, 24047, 15578, 14560, 6274, 3910, 760, 221, 2,
];
const FOUR: [usize; 19] =
    [1, 2, 4, 10, 24, 54, 107, 212, 446, 946, 1948, 3938, 7808, 15544, 30821, 60842, 119000, 231844, 447342];
const FIVE: [usize; 14] = [1, 2, 4, 10, 26, 64, 159, 366, 862, 1904, 4538, 10238, 24098, 53186];

fn counts(levels: &[Vec<oracle::Position>]) -> Vec<usize> {
    levels.iter().map(Vec::len).collect()
}

fn assert_agrees(tables: &Tables, levels: &[Vec<oracle::Position>]) {
    for (distance, level) in levels.iter().enumerate() {
        for position in level {
            let board = Board::from_tiles(position).unwrap();
            let search = tables.search(board);
            assert!(search.lower_bound() as usize <= distance, "the tables overshoot on {board}");
            assert!(board.lower_bound() as usize <= distance, "linear conflict overshoots on {board}");
            let route = search.finish().route().to_string();
            assert_eq!(oracle::solves(position, &route), Some(distance), "{board}");
        }
    }
}

#[test]
fn the_solver_agrees_with_the_oracle_on_every_3x3() {
    let levels = oracle::levels(3, usize::MAX);
    assert_eq!(counts(&levels), THREE);
    assert_eq!(THREE.iter().sum::<usize>(), 181_440);
    assert_agrees(&Tables::small(Size::THREE).unwrap(), &levels);
}

#[test]
fn the_solver_agrees_with_the_oracle_on_every_4x4_to_depth_18() {
    let levels = oracle::levels(4, 18);
    assert_eq!(counts(&levels), FOUR);
    assert_agrees(&SMALL, &levels);
    assert_agrees(&LARGE, &levels);
}

#[test]
fn the_bound_never_exceeds_the_oracle_on_a_5x5() {
    let levels = oracle::levels(5, 13);
    assert_eq!(counts(&levels), FIVE);
    for (distance, level) in levels.iter().enumerate() {
        assert!(
            level.iter().all(|tiles| Board::from_tiles(tiles).unwrap().lower_bound() as usize <= distance)
        );
    }
}

/// State that leaked from one depth of the search into another would send it down a wrong branch
/// after backtracking. Then the distances along its own route would not fall one by one.
#[test]
fn every_position_on_a_shortest_route_is_one_move_nearer() {
    let tables = &*SMALL;
    for seed in 0..8 {
        let mut board = deal(Seed(seed), Size::FOUR, Shuffle::Full);
        let fewest = tables.search(board).finish();
        for (made, direction) in (1..).zip(fewest.route().iter()) {
            board.slide(direction).unwrap();
            assert_eq!(tables.search(board).finish().moves(), fewest.moves() - made, "{board}");
        }
    }
}

#[test]
fn a_search_in_slices_gives_the_same_proof_and_never_overshoots() {
    let tables = &*SMALL;
    for seed in 0..8 {
        let board = deal(Seed(seed), Size::FOUR, Shuffle::Full);
        let whole = tables.search(board).finish();
        let mut search = tables.search(board);
        let sliced = loop {
            assert!(search.lower_bound() as usize <= whole.moves());
            if let Some(fewest) = search.run(100) {
                break fewest;
            }
        };
        assert_eq!(sliced, whole);
    }
}

#[test]
fn a_spent_budget_gives_a_bound_and_says_so() {
    let tables = &*SMALL;
    let hardest: Board = "0 12 9 13/15 11 10 14/3 7 6 2/4 8 5 1".parse().unwrap();
    let mut search = tables.search(hardest);
    assert_eq!(search.measure(1_000, 100_000), None);
    let Some(Distance::AtLeast(proven)) = search.measure(u64::MAX, 100_000) else { panic!("no bound") };
    assert!((hardest.lower_bound()..80).contains(&proven));
    let near: Board = "7 1 0 3/5 9 2 8/13 6 11 4/10 14 15 12".parse().unwrap();
    assert_eq!(tables.search(near).measure(u64::MAX, 100_000), Some(Distance::Exactly(26)));
}

#[test]
fn the_two_table_sizes_agree_on_a_thousand_boards() {
    for board in full_shuffles(1_000) {
        assert_eq!(SMALL.search(board).finish().moves(), LARGE.search(board).finish().moves(), "{board}");
    }
}

#[test]
fn ten_thousand_full_shuffles_average_what_uniform_boards_do() {
    let moves: usize = full_shuffles(10_000).map(|board| LARGE.search(board).finish().moves()).sum();
    assert!((524_000..=528_000).contains(&moves), "{moves}");
}

#[test]
fn a_search_split_at_any_point_gives_the_same_length() {
    for (head_start, board) in [0, 1, 300, 20_000, 400_000].into_iter().cycle().zip(full_shuffles(60)) {
        let mut search = SMALL.search(board);
        // Last part first, so that a part which ran ahead of the others would be caught.
        let split = search
            .run(head_start)
            .unwrap_or_else(|| search.finish_in_parts(7, |parts| parts.iter_mut().rev().for_each(Part::run)));
        assert_eq!(split.moves(), LARGE.search(board).finish().moves(), "{board}");
    }
}

#[test]
fn only_a_true_copy_of_the_large_tables_is_believed() {
    assert_eq!(LARGE.checksum(), Tables::LARGE_CHECKSUM, "the tables have changed: update the checksum");
    let copy = |flip: u8, is_whole: bool| {
        Tables::large_from(|bytes| {
            bytes.copy_from_slice(LARGE.bytes());
            bytes[77_777_777] ^= flip;
            is_whole
        })
    };
    assert_eq!(
        [copy(0, true), copy(4, true), copy(0, false)].map(|tables| tables.is_some()),
        [true, false, false]
    );
}
