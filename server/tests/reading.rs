//! `solve` and `review`, on boards and routes as people bring them.

mod support;

use std::io::{BufRead, BufReader, Write};

use support::*;

#[test]
fn a_board_for_the_gap_first_goal_gets_its_route_the_same_way_up() {
    let paper = "1 5 2 3/4 0 6 7/8 9 10 11/12 13 14 15";
    assert_eq!(run(&["solve", "--goal", "gap-first", paper], "").1, format!("{paper}\tFewest 2\tDR\n"));
    let (code, output, errors) = run(&["solve"], paper);
    assert!(code == 2 && output.is_empty() && errors.contains("add --goal gap-first"), "{errors}");

    let review = &objects(&run(&["review", "--json", "--goal", "gap-first", paper, "UDDR"], "").1)[0];
    let loss = serde_json::json!({ "after": 0, "position": paper, "played": "U", "lost": 2, "better": "D" });
    assert_eq!((&review["solved"], &review["losses"][0]), (&true.into(), &loss));
}

#[test]
fn a_scramble_takes_the_size_that_is_given_or_says_which_it_took() {
    let (_, output, errors) = run(&["solve", "R", "D"], "");
    assert_eq!(output, "1 2 3/4 0 6/7 5 8\tFewest 2\tUL\n");
    assert!(errors.contains("a scramble of a 3×3") && errors.contains("--size"), "{errors}");
    let larger = "1 2 3 4/5 6 7 8/9 10 0 12/13 14 11 15\tFewest 2\tUL\n";
    assert_eq!(
        run(&["solve", "--size", "4", "--tables", "small"], "LU\n"),
        (0, larger.into(), String::new())
    );
    assert!(run(&["solve", "--size", "4", "123406758"], "").2.contains("this board is 3×3"));
}

#[test]
fn review_takes_gap_moves_a_scramble_a_solution_alone_or_a_link() {
    let board = "1 2 3/4 0 6/7 5 8";
    let link = reader::slidysim::link(board.parse().unwrap(), &"UL".parse().unwrap(), &[0, 500]);
    for args in
        [&["--moves-of", "gap", board, "DR"][..], &["RD", "UL"], &["UL"], &["U", "L"], &["DR"], &[&link]]
    {
        let (code, output, errors) = run(&[&["review", "--json"], args].concat(), "");
        assert_eq!(code, 0, "{args:?}: {errors}");
        assert_eq!(objects(&output)[0]["distances"], serde_json::json!([2, 1, 0]), "{args:?}");
    }
    let (code, output, errors) = run(&["review", board, "DR"], "");
    assert!(code == 0 && output.starts_with("Not solved") && errors.contains("--moves-of gap"), "{errors}");
    assert!(run(&["review", "1 2 3/4 5 6/0 7 8", "R2"], "").2.contains("--moves-of gap"));
    assert!(run(&["review", board], "").2.contains("give a route"));
}

#[test]
fn an_input_with_no_board_says_so() {
    assert_eq!(
        run(&["solve"], "# nothing\n"),
        (0, String::new(), "tilerace: there is no board in the input\n".into())
    );
}

#[test]
fn a_grid_is_answered_while_the_next_line_is_still_on_its_way() {
    let mut child = command(&["solve"]).spawn().unwrap();
    let mut input = child.stdin.take().unwrap();
    input.write_all(b"Heat 1\r\n1,2,3\r\n4,,6\r\n7,5,8\r\nHea").unwrap();
    assert!(BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap().ends_with("UL"));
    drop(input);
    child.wait().unwrap();
}
