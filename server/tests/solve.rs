mod support;

use std::{
    fs,
    io::{BufRead, BufReader, Write},
};

use support::*;

const BOARD: &str = "7 1 0 3/5 9 2 8/13 6 11 4/10 14 15 12";

fn lengths(output: &str) -> Vec<usize> {
    objects(output).iter().map(replayed).collect()
}

fn dealt(size: &str, count: &str) -> String {
    run(&["deal", "--size", size, "--count", count, "--seed", &"7".repeat(32)], "").1
}

#[test]
fn one_board_gets_its_proof_without_waiting_for_the_large_tables() {
    let folder = tempfile::tempdir().unwrap();
    let (code, output, errors) =
        run(&["solve", "--json", "--cache-dir", folder.path().to_str().unwrap(), BOARD], "");
    let [line] = &objects(&output)[..] else { panic!("{output}") };
    assert_eq!((code, replayed(line), &*errors), (0, 26, ""));
    assert_eq!(
        (&line["board"], &line["claim"], &line["lower_bound"]),
        (&BOARD.into(), &"fewest".into(), &26.into())
    );
    assert!(line["ms"].is_number());
    assert_eq!(
        run(&["solve", "1", "2", "3/4", "5", "6/-", "7", "8"], "").1,
        "1 2 3/4 5 6/0 7 8\tFewest 2\tL2\n"
    );
    assert_eq!(lengths(&run(&["solve", "- 1 3/4 2 5/7 8 6", "1 2 3/4 5 6/7 0 8", "--json"], "").1), [4, 1]);
}

#[test]
fn a_large_board_gets_a_par_that_effort_improves_and_threads_do_not_change() {
    let boards = dealt("6", "6");
    let solve =
        |effort, threads| run(&["solve", "--json", "--effort", effort, "--threads", threads], &boards).1;
    let (least, again, more) = (solve("1", "1"), solve("1", "3"), solve("30", "2"));
    assert_eq!(lengths(&least), lengths(&again));
    assert!(lengths(&more).iter().sum::<usize>() < lengths(&least).iter().sum());
    for line in objects(&least) {
        assert!(line["claim"] == "par" && line["lower_bound"].as_u64() < line["moves"].as_u64(), "{line}");
    }
}

#[test]
fn threads_keep_the_order_and_the_lengths() {
    let boards = dealt("4", "60");
    let solve = |threads| run(&["solve", "--json", "--tables", "small", "--threads", threads], &boards).1;
    let many = solve("4");
    assert_eq!(lengths(&many), lengths(&solve("1")));
    assert!(objects(&many).iter().map(|line| line["board"].as_str().unwrap()).eq(boards.lines()));
}

#[test]
fn a_bad_line_is_named_and_the_others_are_solved() {
    let input = [
        b"1 2 3/4 5 6/0 7 8\r1 2 3/4 5 6/8 7 0\r\n\xff\n",
        &[b'7'; 70_000][..],
        b"\n1 2 3\n4 5 6\n7 _ 8\n1 2 3",
    ]
    .concat();
    let (code, output, errors) = run(&["solve", "--json"], input);
    assert_eq!((code, lengths(&output)), (2, vec![2, 1]));
    let expected = [
        "line 2: this arrangement cannot be solved",
        "line 3: “\u{fffd}” is not a tile number",
        "line 4: a line may have at most 64 KiB",
        "line 8: a board has 9, 16, 25 or 36 squares, and this has 3",
        "4 of 6 could not be read",
    ];
    assert_eq!(errors.lines().collect::<Vec<_>>(), expected.map(|line| format!("tilerace: {line}")));
}

#[test]
fn utf_16_from_windows_is_read() {
    let input: Vec<u8> = "\u{feff}1 2 3/4 5 6/0 7 8\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(lengths(&run(&["solve", "--json"], input).1), [2]);
}

#[test]
fn each_answer_comes_at_once_and_a_closed_pipe_is_no_error() {
    let mut child = command(&["solve"]).spawn().unwrap();
    let mut input = child.stdin.take().unwrap();
    writeln!(input, "1 2 3/4 5 6/0 7 8").unwrap();
    assert!(BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap().ends_with("L2"));
    writeln!(input, "1 2 3/4 5 6/0 7 8").unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
}

#[test]
fn a_cache_that_is_damaged_or_unwritable_never_changes_an_answer() {
    let (folder, boards) = (tempfile::tempdir().unwrap(), dealt("4", "20"));
    let expected = lengths(&run(&["solve", "--json", "--tables", "small"], &boards).1);
    let solve = |cache: &std::path::Path| {
        let (code, output, errors) =
            run(&["solve", "--json", "--cache-dir", cache.to_str().unwrap()], &boards);
        assert_eq!((code, &lengths(&output)), (0, &expected), "{errors}");
        errors
    };
    assert!(solve(folder.path()).contains("50% built"));
    assert_eq!(solve(folder.path()), "");

    let file = fs::read_dir(folder.path()).unwrap().next().unwrap().unwrap().path();
    let good = fs::read(&file).unwrap();
    let corrupt: Vec<u8> = [&good[..1_000], &[!good[1_000]], &good[1_001..]].concat();
    for damaged in [&good[..good.len() / 2], &corrupt] {
        fs::write(&file, damaged).unwrap();
        assert!(solve(folder.path()).contains("is damaged"));
        assert!(fs::read(&file).unwrap() == good);
    }
    // Not even root can make a folder inside a file.
    assert!(solve(&file.join("below")).contains("cannot be kept"));
}
