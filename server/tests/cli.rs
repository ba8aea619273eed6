mod support;

use std::{
    io::{BufRead, BufReader},
    net::TcpListener,
};

use support::*;

const BOARD: &str = "7 1 0 3/5 9 2 8/13 6 11 4/10 14 15 12";

#[test]
fn each_dealt_board_comes_again_from_its_seed() {
    let dealt = objects(&run(&["deal", "--size", "5", "--shuffle", "quick", "--count", "3", "--json"], "").1);
    assert_eq!(dealt.len(), 3);
    for line in dealt {
        let again =
            run(&["deal", "--size", "5", "--shuffle", "quick", "--seed", line["seed"].as_str().unwrap()], "");
        assert_eq!(again.1.trim(), line["board"]);
    }
}

#[test]
fn solve_gives_a_proof_for_one_board() {
    let (code, output, _) = run(&["solve", "--json", BOARD], "");
    let [line] = &objects(&output)[..] else { panic!("{output}") };
    assert_eq!((code, replayed(line)), (0, 26));
    assert_eq!(
        (&line["board"], &line["claim"], &line["lower_bound"]),
        (&BOARD.into(), &"fewest".into(), &26.into())
    );
    assert!(line["ms"].is_number());
    assert_eq!(run(&["solve", "1 2 3/4 5 6/0 7 8"], "").1, "1 2 3/4 5 6/0 7 8\tFewest 2\tL2\n");
}

#[test]
fn solve_names_a_bad_line_and_solves_the_others_in_order() {
    let (code, output, errors) =
        run(&["solve", "--json"], format!("{BOARD}\n1 2 3/4 5 6/8 7 0\n1 2 3/4 5 6/7 8 0\n"));
    assert_eq!((code, objects(&output).iter().map(replayed).collect()), (2, vec![26, 0]));
    assert!(errors.contains("line 2: this arrangement cannot be solved"), "{errors}");
}

#[test]
fn a_bad_flag_gets_one_line_that_says_what_to_do() {
    for (args, advice) in [
        (&["deal", "--size", "7"][..], "3, 4, 5 or 6"),
        (&["deal", "--seed", "abc"], "32 hexadecimal digits"),
        (&["deal", "--shuffle", "hard"], "full or quick"),
        (&["serve", "--listen", "nowhere"], "such as 0.0.0.0:8080"),
        (&["serve", "--public-url", "example.org"], "such as https://"),
        (&["serve", "--public-url", "https://example.org/game"], "leave out any path"),
        (&["serve", "--lisen", "127.0.0.1:0"], "'--listen'"),
        (&["race"], "--help"),
    ] {
        let (code, output, errors) = run(args, "");
        assert_eq!((code, &*output, errors.lines().count()), (2, "", 1), "{errors}");
        assert!(errors.contains(advice), "{errors}");
    }
}

#[test]
fn a_port_in_use_gets_one_line_that_says_what_to_do() {
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let (code, _, errors) = run(&["serve", "--listen", &taken.local_addr().unwrap().to_string()], "");
    assert_eq!((code, errors.lines().count()), (1, 1), "{errors}");
    assert!(errors.contains("is in use") && errors.contains("--listen"), "{errors}");
}

#[test]
fn serve_prints_its_url_and_a_qr_code_for_phones() {
    let flags = [("TILERACE_LISTEN", "127.0.0.1:0"), ("TILERACE_PUBLIC_URL", "https://race.example.org")];
    let mut server = command(&["serve"]).envs(flags).spawn().unwrap();
    let lines: Vec<String> =
        BufReader::new(server.stdout.take().unwrap()).lines().take(8).map(Result::unwrap).collect();
    server.kill().unwrap();
    server.wait().unwrap();
    assert!(lines[0].starts_with("Tilerace is at http://127.0.0.1:"), "{lines:?}");
    assert!(lines[1].contains("https://race.example.org") && lines[4].contains("▄▄▄▄▄"), "{lines:?}");
}
