use puzzle::{Board, Size};
use reader::{Goal, Options, ReadError, Reader, Source, read_board, read_boards, slidysim};

const BOARD: &str = "5 1 3 4/2 0 7 8/9 6 10 12/13 14 11 15";
const FLAT: &str = "5 1 3 4 2 0 7 8 9 6 10 12 13 14 11 15";
const GRID: &str = " 5  1  3  4\n 2  0  7  8\n 9  6 10 12\n13 14 11 15";
const CSV: &str = "5,1,3,4\n2,0,7,8\n9,6,10,12\n13,14,11,15";
const SMALL: &str = "1 2 3/4 0 6/7 5 8";

/// Each board of a text, or its lines and its fault.
fn batch(text: &str) -> Vec<String> {
    let describe = |entry: reader::Entry| match entry.found {
        Ok(found) => found.board.to_string(),
        Err(cause) => format!("{}-{}: {cause}", entry.first_line, entry.last_line),
    };
    read_boards(text, Options::default()).into_iter().map(describe).collect()
}

#[track_caller]
fn assert_all_read(board: &str, texts: &[&str]) {
    let wrong: Vec<_> =
        texts.iter().map(|text| (text, batch(text))).filter(|(_, read)| *read != [board]).collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn titles_labels_and_wrappers_are_passed_over() {
    assert_all_read(
        BOARD,
        &[
            &format!("4 4\n{GRID}"),
            &format!("4 x 4\n\n{GRID}\n\nGood luck"),
            &format!("4\n{FLAT}"),
            &format!("4 {FLAT}"),
            &format!("sep=,\nPuzzle 3 of 10,,,\n,,,\n{CSV}\n,,,"),
            &format!("A,B,C,D\n{CSV}"),
            &format!("Heat 2\n======\n~~~\n{GRID}\n~~~"),
            &format!("Heat 2: {BOARD}"),
            &format!("Week 3 - 2\n{GRID}"),
            &format!("Game 12 of 20 30\n{GRID}"),
            &format!("{BOARD} (8 moves)"),
            &format!("{FLAT} 40"),
            &CSV.lines().map(|row| format!("{row},checked\n")).collect::<String>(),
            &format!(r#"{{"note":"1 2 3 4 5 6","tiles":[{}]}}"#, FLAT.replace(' ', ",")),
            &format!("can you do {BOARD} in 20 moves?"),
            &format!("**{BOARD}**"),
            &format!("```{BOARD}```"),
            &format!("> “{BOARD}”"),
            &format!("12. {BOARD}"),
            &format!("12) {FLAT}"),
            &format!("- {BOARD}"),
            &format!("id\tboard\tmoves\n7\t{FLAT}\t8"),
            &format!("7,\"{}\",8", FLAT.replace(' ', ",")),
            &format!(r#"{{"board":"{BOARD}","claim":"fewest","moves":8,"route":"RDLU2LUL","ms":0.1}}"#),
            &format!(
                "// saved 2020-01-01\n{{\n\"size\": 4,\n\"tiles\": [\n{}\n]\n}}",
                FLAT.replace(' ', ",\n")
            ),
            &format!("4x4:{}", FLAT.replace(' ', ",")),
            &format!("https://race.example/b/{}", FLAT.replace(' ', "-")),
            &format!("Board: {BOARD}\nSolution: RDLU2LUL"),
            "Row 1: 5 1 3 4\nRow 2: 2 0 7 8\nRow 3: 9 6 10 12\nRow 4: 13 14 11 15",
        ],
    );
}

#[test]
fn any_usual_mark_is_the_gap() {
    for mark in [
        "x", "X", "*", ".", "..", "?", "#", "□", "None", "nan", "NaN", "nil", "N/A", "-1", "-1.0", "blank",
        "16",
    ] {
        let marked = |text: &str| text.replace(" 0 ", &format!(" {mark} "));
        assert_all_read(BOARD, &[&marked(BOARD), &marked(FLAT), &marked(GRID)]);
    }
}

#[test]
fn an_empty_cell_is_the_gap_in_any_place() {
    for square in 0..16 {
        let mut tiles: Vec<u8> = (1..16).collect();
        tiles.insert(square, 0);
        if Board::from_tiles(&tiles).is_err() {
            let first = usize::from(square < 2) * 2;
            tiles.swap(first, first + 1);
        }
        let draw = |width: usize, [left, between, right, below]: [&str; 4]| {
            let cell =
                |tile: &u8| format!("{:>width$}", if *tile == 0 { String::new() } else { tile.to_string() });
            let row = |row: &[u8]| row.iter().map(cell).collect::<Vec<_>>().join(between);
            tiles.chunks(4).map(|tiles| format!("{left}{}{right}{below}", row(tiles))).collect::<String>()
        };
        let trimmed: Vec<String> =
            draw(2, ["", " ", "", "\n"]).lines().map(|row| row.trim_end().into()).collect();
        assert_all_read(
            &Board::from_tiles(&tiles).unwrap().to_string(),
            &[
                &draw(0, ["", "\t", "", "\r\n"]),
                &draw(0, [",,", ",", ",", "\n"]),
                &draw(0, ["\"", "\";\"", "\"", "\n"]),
                &draw(0, ["['", "', '", "']", ", "]),
                draw(0, ["", ",", "", ","]).strip_suffix(',').unwrap(),
                &draw(2, ["│ ", " │ ", " │", "\n├────┼────┼────┼────┤\n"]),
                &draw(2, ["| ", " ", " |", "\n+-------------+\n"]),
                &draw(2, ["[", "][", "]", "\n"]),
                &trimmed.join("\n"),
            ],
        );
    }
}

#[test]
fn what_programs_print_is_read() {
    assert_all_read(
        BOARD,
        &[
            "b = np.array([[5, 1, 3, 4],\n  [2, 0, 7, 8],\n  [9, 6, 10, 12],\n  [13, 14, 11, 15]], dtype=uint8)",
            "[[ 5.  1.  3.  4.]\n [ 2.  0.  7.  8.]\n [ 9.  6. 10. 12.]\n [13. 14. 11. 15.]]",
            "array([ 5,  1,  3,  4,  2,  0,  7,  8,  9,  6, 10, 12, 13,\n       14, 11, 15], dtype=int8)",
            "    0   1   2   3\n0   5   1   3   4\n1   2   0   7   8\n2   9   6  10  12\n3  13  14  11  15",
            ",A,B,C,D\n1,5,1,3,4\n2,2,,7,8\n3,9,6,10,12\n4,13,14,11,15",
            "int b[4][4] = {{5,1,3,4},{2,0,7,8},{9,6,10,12},{13,14,11,15}};",
            "tiles:\n- [5, 1, 3, 4]\n- [2, 0, 7, 8]\n- [9, 6, 10, 12]\n- [13, 14, 11, 15]",
            &format!("0,1,2,3\n{CSV}"),
            &format!("[np.int64({})]", FLAT.replace(' ', "), np.int64(")),
            &CSV.replace("13", "1.3E+01"),
            &FLAT.replace(' ', ".0\n"),
            &CSV.replace(',', "，").replace('1', "１"),
        ],
    );
}

#[test]
fn compact_forms_are_read() {
    assert_all_read(BOARD, &["5134207896ACDEBF", "0x5134207896acdebf", "5134/2078/96ac/debf"]);
    assert_all_read(BOARD, &["05010304020007080906101213141115"]);
    assert_all_read(
        SMALL,
        &["1234_6758", "1234x6758", "123 406 758", "123\n406\n758", "state = '123406758'"],
    );
}

#[test]
fn what_is_in_doubt_is_refused_with_its_cause() {
    let nine: Vec<String> =
        (1..=81).map(|tile| format!("{tile}{}", if tile % 9 == 0 { '\n' } else { ' ' })).collect();
    for (text, fault) in [
        (
            "1 2 3\n4 6\n7 5 8",
            "1-3: row 2 is one square short, and nothing shows where its gap is: write 0 there",
        ),
        (
            "1,2,3\n4,6\n7,5,8",
            "1-3: row 2 is one square short, and nothing shows where its gap is: write 0 there",
        ),
        ("1,2,3\n4,0,6\n7,,8", "1-3: row 3 has 2 squares, but a board of 3 rows needs 3 in each"),
        ("one 2 3\n4 0 6\n7 5 8", "1-3: “one” is not a tile number"),
        ("1 2 3 4 5 6 7 8 9 1O 11 12 13 14 15 0", "1-1: “1O” is not a tile number"),
        ("1 2 3/4 0 6/7 5.5 8", "1-1: “5.5” is not a tile number"),
        ("123406755", "1-1: tile 5 is there twice"),
        ("hello", "1-1: “hello” is not a tile number"),
        (
            "R2 D2 X L",
            "1-1: “X” is not a move: a route is U, D, L and R, each with an optional count after it",
        ),
        ("R6", "1-1: these moves do not fit a 6×6 board, whether they start from done or end there"),
        (&format!("8x2:{FLAT}"), "1-1: this board is 8×2, and the sizes are 3×3 to 6×6"),
        (&nine.concat(), "1-9: this board is 9×9, and the sizes are 3×3 to 6×6"),
        (&nine.concat().replace("14", "l4"), "1-9: this board is 9×9, and the sizes are 3×3 to 6×6"),
    ] {
        assert_eq!(batch(text), [fault], "{text}");
    }
    assert_eq!(read_board(&format!("{BOARD}\n{SMALL}"), Options::default()), Err(ReadError::Several(2)));
}

#[test]
fn a_fault_spares_the_boards_around_it() {
    assert_eq!(batch(&format!("{SMALL}\noops\n{SMALL}")), [SMALL, "2-2: “oops” is not a tile number", SMALL]);
    assert_eq!(batch(&format!("Board 1\n{SMALL}\nBoard 2\n{GRID}")), [SMALL, BOARD]);
    let short = "1-3: a board with rows of 4 needs 4 of them, and this has 3";
    assert_eq!(batch(&format!("1 2 3 4\n5 6 7 8\n9 10 11 12\n{GRID}")), [short, BOARD]);
    // The last two rows of the first board would make a board with the first row of the second.
    assert_eq!(batch("1 2 2\n4 0 6\n7 5 8\n1 2 3\n4 0 6\n7 5 8"), ["1-3: tile 2 is there twice", SMALL]);
}

#[test]
fn a_board_comes_with_its_last_line() {
    let mut reader = Reader::new(Options::default());
    let lines = ["Heat 1", "1,2,3", "4,,6", "7,5,8", "1 2 3 4 5 6 7 8 9", "R2D"];
    assert_eq!(lines.map(|line| reader.read(&[line]).len()), [0, 0, 0, 1, 1, 1]);
}

#[test]
fn moves_alone_are_played_from_done_or_undone() {
    assert_all_read(
        SMALL,
        &[
            "RD",
            "l u",
            "1. R D",
            "Scramble R D",
            "Scramble: R, D",
            "['left', 'up']",
            "→↓",
            "Solution: UL",
            "solution: DR",
        ],
    );
    let found = read_board("R3", Options::default()).unwrap();
    assert_eq!((found.board.size(), found.is_size_assumed), (Size::FOUR, true));
    let found = read_board("R3", Options { size: Some(Size::FIVE), ..Options::default() }).unwrap();
    assert_eq!((found.board.size(), found.is_size_assumed), (Size::FIVE, false));
    // No scramble goes this way, so it can only be a solution.
    let found = read_board("RU2L2", Options::default()).unwrap();
    assert_eq!(found.source, Source::Solution("RU2L2".parse().unwrap()));
    assert_eq!(found.board.to_string(), "2 0 3/1 5 6/4 7 8");
}

#[test]
fn a_board_for_the_other_goal_is_turned_and_comes_back_as_it_was() {
    let paper = "1 5 2 3/4 0 6 7/8 9 10 11/12 13 14 15";
    assert_eq!(read_board(paper, Options::default()), Err(ReadError::OtherGoal));
    let board = read_board(paper, Options { goal: Goal::GapFirst, size: None }).unwrap().board;
    assert_eq!(board.to_string(), "1 2 3 4/5 6 7 8/9 10 0 12/13 14 11 15");
    assert_eq!(Goal::GapFirst.write(board), paper);
}

fn packed(text: &str) -> String {
    use base64::Engine;
    base64::prelude::BASE64_STANDARD.encode(miniz_oxide::deflate::compress_to_vec_zlib(text.as_bytes(), 6))
}

#[test]
fn a_replay_link_is_written_and_read_in_both_forms_within_a_limit() {
    let read = |link: &str| read_board(link, Options::default());
    let link_of = |json: &str| format!("https://slidysim.github.io/replay?r={}", packed(json));
    let link = slidysim::link(SMALL.parse().unwrap(), &"UL".parse().unwrap(), &[700, 1_200]);
    let found = read(&format!("Look: <{link}>.")).unwrap();
    assert_eq!(found.source, Source::Solution("UL".parse().unwrap()));
    assert_eq!(Ok(found), read(&link_of(&format!(r#"["UL",4000,"{SMALL}",[0,500]]"#))));

    let long = format!(r#"[{{"width":5,"height":5}},"{}",0,0,0,0,0,0,0,0]"#, packed("UL;0.5;2;4;-1;[0,500]"));
    assert_eq!(
        read(&link_of(&long)).unwrap().board,
        Board::done(Size::FIVE).after(&"RD".parse().unwrap()).unwrap()
    );
    assert_eq!(read(&link[..link.len() - 20]), Err(ReadError::DamagedLink));
    assert_eq!(read(&link_of(&" ".repeat(slidysim::MOST_UNPACKED_BYTES + 1))), Err(ReadError::LinkTooLarge));
}
