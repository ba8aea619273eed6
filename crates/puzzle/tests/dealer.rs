use std::collections::HashSet;

use puzzle::{Board, Seed, Shuffle, Size, deal};

fn boards(size: Size, shuffle: Shuffle, count: u128) -> impl Iterator<Item = Board> {
    (0..count).map(move |seed| deal(Seed(seed), size, shuffle))
}

#[test]
fn known_seeds_give_their_boards() {
    let known: Vec<&str> =
        include_str!("known_seeds.tsv").lines().filter(|line| !line.starts_with('#')).collect();
    assert_eq!(known.len(), 16);
    for line in known {
        let [seed, size, shuffle, board] = line.split('\t').collect::<Vec<_>>()[..] else { panic!("{line}") };
        assert_eq!(
            deal(seed.parse().unwrap(), size.parse().unwrap(), shuffle.parse().unwrap()).to_string(),
            board
        );
    }
}

#[test]
fn no_board_is_trivial_or_unsolvable() {
    for size in Size::ALL {
        for board in Shuffle::ALL.into_iter().flat_map(|shuffle| boards(size, shuffle, 500)) {
            assert!(board.lower_bound() >= 10, "{board}");
            assert_eq!(Board::from_tiles(board.tiles()), Ok(board));
        }
    }
}

#[test]
fn quick_shuffles_are_short_and_come_in_both_parities() {
    let distances = oracle::distances(3, 31);
    let lengths: HashSet<usize> =
        boards(Size::THREE, Shuffle::Quick, 500).map(|board| distances[board.tiles()]).collect();
    assert_eq!(lengths.iter().max(), Some(&25));
    assert!(lengths.contains(&24));
}

#[test]
fn full_shuffles_have_a_uniform_boards_manhattan_distance() {
    for (size, mean) in [(Size::FOUR, 37.0), (Size::FIVE, 76.0), (Size::SIX, 135.0)] {
        let found = f64::from(boards(size, Shuffle::Full, 2_000).map(|board| board.manhattan()).sum::<u32>())
            / 2_000.0;
        assert!((found / mean - 1.0f64).abs() < 0.01, "{size}: {found}");
    }
}

#[test]
fn a_seed_is_exactly_32_hexadecimal_digits() {
    assert_eq!(" 000000000000000000000000000000fF\n".parse(), Ok(Seed(255)));
    for wrong in ["", "ff", "+0000000000000000000000000000001", "g0000000000000000000000000000000"] {
        assert!(wrong.parse::<Seed>().is_err(), "{wrong}");
    }
}
