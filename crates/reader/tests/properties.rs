use proptest::{prelude::*, sample::select, test_runner::RngSeed};
use puzzle::{Board, BoardReader, Direction, Size};
use reader::{Options, read_board, read_boards};

/// Short walks leave the first rows in order, which is when a part of a board looks like a smaller one.
fn boards() -> impl Strategy<Value = Board> {
    let walk = prop::collection::vec(select(&Direction::ALL[..]), 0..120);
    (select(&Size::ALL[..]), walk).prop_map(|(size, walk)| {
        let mut board = Board::done(size);
        for direction in walk {
            board.slide(direction).ok();
        }
        board
    })
}

/// What comes first, between tiles, between rows and last.
fn layouts() -> impl Strategy<Value = [&'static str; 4]> {
    select(vec![
        ["", " ", "/", ""],
        ["", " ", " ", " # 1 2 3"],
        ["", ",", ",", ","],
        ["", " ", "\n", ""],
        ["# 3\n", "\t", "\r\n", "\n"],
        ["", ";", "\n\n", ""],
        ["", "  ", " # note\n", ""],
        ["\u{feff}\"", "\",\"", "\"\n\"", "\""],
        ["[[", ", ", "], [", "]]"],
        ["[\n[", ", ", "],\n[", "]\n]"],
        ["[\n[\n", ",\n", "\n],\n[\n", "\n]\n]"],
        ["", "\n", "\n", "\n"],
        ["| ", " | ", " |\n|---|---|\n| ", " |"],
        ["(", ",", ",", ")"],
    ])
}

fn write(words: &[String], [first, tiles, rows, last]: [&str; 4]) -> String {
    let lines: Vec<String> = words.chunks(words.len().isqrt()).map(|row| row.join(tiles)).collect();
    format!("{first}{}{last}", lines.join(rows))
}

fn words(board: Board, gap: &str) -> Vec<String> {
    board.tiles().iter().map(|&tile| if tile == 0 { gap.into() } else { tile.to_string() }).collect()
}

fn texts() -> impl Strategy<Value = String> {
    let gaps = select(vec!["0", "00", "_", "__", "-", "--", "—", "null"]);
    (boards(), gaps, layouts()).prop_map(|(board, gap, layout)| write(&words(board, gap), layout))
}

fn seeded() -> ProptestConfig {
    ProptestConfig {
        cases: 3_000,
        rng_seed: RngSeed::Fixed(7),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn what_the_strict_readers_take_reads_the_same(texts in prop::collection::vec(texts(), 1..4)) {
        let one = read_board(&texts[0], Options::default()).map(|found| found.board);
        prop_assert_eq!(one.ok(), Some(texts[0].parse::<Board>().unwrap()));

        let text = texts.join("\n");
        let mut strict = BoardReader::default();
        let mut before: Vec<_> = text.lines().flat_map(|line| strict.line(line)).collect();
        before.extend(strict.end());
        let before: Vec<_> = before.into_iter().map(|read| read.board.ok()).collect();
        prop_assume!(before.iter().all(Option::is_some));
        let now = read_boards(&text, Options::default()).into_iter().map(|entry| Some(entry.found.ok()?.board));
        prop_assert_eq!(now.collect::<Vec<_>>(), before);
    }

    #[test]
    fn one_bad_tile_never_leaves_a_board(
        board in boards(),
        layout in layouts(),
        title in select(vec!["", "Heat 2\n", "4\n\n"]),
        square: prop::sample::Index,
        bad in select(vec!["1O", "l", "oops", "x", "", "99", "300", "2.5", "-7", "1", "n/a", "about 7"]),
    ) {
        let mut words = words(board, "0");
        let square = square.index(words.len());
        prop_assume!(square != board.gap() && bad.split(' ').all(|word| word != words[square]));
        words[square] = bad.into();
        let text = title.to_owned() + &write(&words, layout);
        // A blank line has always ended a list of one tile a line.
        prop_assume!(!bad.is_empty() || !layout[1].contains('\n'));
        let entries = read_boards(&text, Options::default());
        prop_assert!(!entries.is_empty() && entries.iter().all(|entry| entry.found.is_err()), "{text}\n{entries:?}");
    }
}
