use std::collections::{HashMap, HashSet};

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

/// How many standard deviations a chi-squared statistic lies from what chance would give.
fn surprise(counts_and_expected: impl Iterator<Item = (f64, f64)>) -> f64 {
    let (cells, sum) = counts_and_expected.fold((0.0, 0.0), |(cells, sum), (count, expected)| {
        (cells + 1.0, sum + (count - expected).powi(2) / expected)
    });
    (sum - (cells - 1.0)) / f64::sqrt(2.0 * (cells - 1.0))
}

#[test]
fn full_3x3_shuffles_are_uniform_over_the_boards_that_may_be_dealt() {
    const DEALS: u128 = 500_000;
    let distances = oracle::distances(3, 31);
    let all = distances.keys().map(|tiles| Board::from_tiles(tiles).unwrap());
    let mut counts: HashMap<Board, f64> =
        all.filter(|board| board.lower_bound() >= 10).map(|board| (board, 0.0)).collect();
    boards(Size::THREE, Shuffle::Full, DEALS).for_each(|board| *counts.get_mut(&board).unwrap() += 1.0);
    let expected = DEALS as f64 / counts.len() as f64;
    let by_board = surprise(counts.values().map(|&count| (count, expected)));
    assert!(by_board.abs() < 3.5, "{by_board}");

    // Pooled, the counts show a much slighter lean toward done or toward one square for the gap.
    let mut pools: HashMap<(usize, usize), (f64, f64)> = HashMap::new();
    for (board, count) in &counts {
        let pool = pools.entry((distances[board.tiles()], board.gap())).or_default();
        *pool = (pool.0 + count, pool.1 + expected);
    }
    let by_pool = surprise(pools.into_values());
    assert!(by_pool.abs() < 3.5, "{by_pool}");
}
