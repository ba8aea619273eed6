use puzzle::{Board, BoardReader, Route};

const BOARD: &str = "7 1 0 3/5 9 2 8/13 6 11 4/10 14 15 12";

const PASTED: [&str; 23] = [
    "((7, 1, 0, 3), (5, 9, 2, 8), (13, 6, 11, 4), (10, 14, 15, 12))",
    "7-1-0-3-5-9-2-8-13-6-11-4-10-14-15-12",
    "7 1 0 3/5 9 2 8/13 6 11 4/10 14 15 12\tFewest 26\tR2ULDLULU2R3D3L3UR2U2L2",
    "|7|1|0|3|\n|---|---|---|---|\n|5|9|2|8|\n|13|6|11|4|\n|10|14|15|12|",
    "7 1 0 3 / 5 9 2 8 / 13 6 11 4 / 10 14 15 12/",
    "7 1 0 3 5 9 2 8 13 6 11 4 10 14 15 12",
    "7,1,_,3,5,9,2,8,13,6,11,4,10,14,15,12",
    "7;1;16;3;5;9;2;8;13;6;11;4;10;14;15;12",
    "[7, 1, 0, 3, 5, 9, 2, 8, 13, 6, 11, 4, 10, 14, 15, 12]",
    "[[7,1,null,3],[5,9,2,8],[13,6,11,4],[10,14,15,12]]",
    "\"7 1 0 3/5 9 2 8/13 6 11 4/10 14 15 12\" # from a spreadsheet",
    "\u{feff}7\t1\t-\t3\r\n5\t9\t2\t8\r\n13\t6\t11\t4\r\n10\t14\t15\t12\r\n",
    "# a board\n\n 7  1  _  3\n 5  9  2  8\n13  6 11  4\n10 14 15 12\n\n",
    "7 1 0 3\n\n5 9 2 8\n\n13 6 11 4\n# nearly there\n10 14 15 12",
    "07 01 00 03/\n05 09 02 08/\n13 06 11 04/\n10 14 15 12",
    "[\n  [7, 1, 0, 3],\n  [5, 9, 2, 8],\n  [13, 6, 11, 4],\n  [10, 14, 15, 12]\n]",
    "[\n7,\n1,\n0,\n3,\n5,\n9,\n2,\n8,\n13,\n6,\n11,\n4,\n10,\n14,\n15,\n12\n]",
    "[\n[\n7,\n1,\n0,\n3\n],\n[\n5,\n9,\n2,\n8\n],\n[\n13,\n6,\n11,\n4\n],\n[\n10,\n14,\n15,\n12\n]\n]",
    "| 7 | 1 | – | 3 |\n| 5 | 9 | 2 | 8 |\n| 13 | 6 | 11 | 4 |\n| 10 | 14 | 15 | 12 |",
    "7\u{a0}1\u{a0}0\u{a0}3/5 9 2 8/13 6 11 4/10 14 15 12\u{200b}",
    "|7|1|0|3|\n|:-:|:-:|:-:|:-:|\n|5|9|2|8|\n|13|6|11|4|\n|10|14|15|12|",
    "|7|1|-|3|\n| - | - |\t-\t| - |\n|5|9|2|8|\n|13|6|11|4|\n|10|14|15|12|",
    "7\n1\n-\n3\n5\n9\n2\n8\n13\n6\n11\n4\n10\n14\n15\n12",
];

/// Each board that a batch holds, or its lines and its fault.
fn batch(text: &str) -> Vec<String> {
    let mut reader = BoardReader::default();
    let mut read: Vec<_> = text.lines().flat_map(|line| reader.line(line)).collect();
    read.extend(reader.end());
    let describe = |read: puzzle::ReadBoard| match read.board {
        Ok(board) => board.to_string(),
        Err(cause) => format!("{}-{}: {cause}", read.first_line, read.last_line),
    };
    read.into_iter().map(describe).collect()
}

#[test]
fn a_board_is_read_however_it_is_pasted() {
    for text in PASTED {
        assert_eq!(text.parse::<Board>().map(|board| board.to_string()).as_deref(), Ok(BOARD), "{text}");
    }
}

#[test]
fn a_batch_may_mix_every_form() {
    assert_eq!(batch(&PASTED.join("\n")), [BOARD; PASTED.len()]);
    assert_eq!(batch(&format!("[{0}, {0}]", PASTED[8])), [BOARD; 2]);
}

#[test]
fn a_fault_names_its_lines_and_spares_the_boards_around_it() {
    let rows = BOARD.replace('/', "\n");
    for (wrong, fault) in [
        ("1 2 3 4\n5 6 7 8\n9 10 11 12\n", "5-7: a board with rows of 4 needs 4 of them, and this has 3"),
        ("1 2 3\n4 5 5\n7 8 0", "5-7: tile 5 is there twice"),
        ("1 2 3\n4 x 6\n7 8 0", "5-7: “x” is not a tile number"),
        ("1 2 3\n4 5\n7 8 0", "5-7: row 2 has 2 squares, but a board of 3 rows needs 3 in each"),
        (
            "1 2 3 4\n5 6 7 8\n9 10 11 12\n13 14 15",
            "5-8: row 4 has 3 squares, but a board of 4 rows needs 4 in each",
        ),
        ("1 2 3 4\n5 6 7 8\n9 10 11 12", "5-7: a board with rows of 4 needs 4 of them, and this has 3"),
        ("1 2 3 4", "5-5: a board has 9, 16, 25 or 36 squares, and this has 4"),
        ("1 2 3 4\n5 6 7 7\n9 10 11 12\n13 14 15 0", "5-8: tile 7 is there twice"),
        ("Board 2", "5-5: “Board” is not a tile number"),
        ("1 2 3 4 5 6 7 0 9", "5-5: both 0 and 9 could be the gap: use only one of them"),
        ("1 2 3 4 5 6 7 8 -1", "5-5: “-1” is not a tile number"),
        ("Some boards for Monday", "5-5: “Some” is not a tile number"),
        ("1 2 3 4 5 6 7 8", "5-5: a board has 9, 16, 25 or 36 squares, and this has 8"),
    ] {
        assert_eq!(batch(&format!("{rows}\n{wrong}\n{rows}")), [BOARD, fault, BOARD]);
    }
}

#[test]
fn a_route_is_read_in_either_case_with_or_without_counts_and_spaces() {
    for text in ["R2UL12", "r2ul12", "RRULLLLLLLLLLLL", "R2 U L12", "r r, u1, L 10 l2\r\n"] {
        assert_eq!(text.parse::<Route>().unwrap().to_string(), "R2UL12", "{text}");
    }
}

#[test]
fn lists_of_one_number_a_line_are_parted_by_a_blank_line_a_bracket_or_a_wider_row() {
    let (list, rows) = (BOARD.replace([' ', '/'], "\n"), BOARD.replace('/', "\n"));
    assert_eq!(batch(&format!("{list}\n\n{list}\n{rows}")), [BOARD; 3]);
    assert_eq!(batch(&format!("[\n[\n{list}\n],\n[\n{list}\n]\n]")), [BOARD; 2]);
    assert_eq!(batch("1\n2\n\n3\n4").len(), 2);
    let largest = Board::done(puzzle::Size::SIX).to_string();
    assert_eq!(batch(&largest.replace([' ', '/'], "\n")), [&*largest]);
    assert_eq!(batch(&largest.replace('/', "\n")), [&*largest]);
    let lines: Vec<_> =
        batch(&"1\n".repeat(80)).iter().map(|fault| fault.split(':').next().unwrap().to_owned()).collect();
    assert_eq!(lines, ["1-37", "38-74", "75-80"], "a list without end is not held whole");
}

#[test]
fn two_wrong_boards_in_a_row_are_each_named() {
    let (twice, short) = ("1 2 3\n4 5 5\n7 8 0", "1 2 3\n4 5 6");
    assert_eq!(
        batch(&format!("{twice}\n{twice}\n{twice}")),
        ["1-3", "4-6", "7-9"].map(|lines| format!("{lines}: tile 5 is there twice"))
    );
    let read = batch(&format!("{short}\n\n{twice}"));
    assert_eq!(
        read,
        ["1-2: a board with rows of 3 needs 3 of them, and this has 2", "4-6: tile 5 is there twice"]
    );
}

#[test]
fn a_dash_on_a_line_of_its_own_is_the_gap_and_a_board_comes_with_its_last_line() {
    assert_eq!("1\n2\n3\n4\n5\n6\n7\n8\n-".parse(), Ok(Board::done(puzzle::Size::THREE)));
    let mut reader = BoardReader::default();
    assert_eq!(["1 2 3/4 5", "1 2 3", "4 5 6", "8 7 0"].map(|line| reader.line(line).len()), [1, 0, 0, 1]);
}
