mod support;

use std::{
    io::{BufRead, BufReader},
    net::TcpListener,
};

use support::*;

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
fn a_bad_flag_gets_one_line_that_says_what_to_do() {
    for (args, advice) in [
        (&["deal", "--size", "7"][..], "3, 4, 5 or 6"),
        (&["deal", "--seed", "abc"], "32 hexadecimal digits"),
        (&["deal", "--shuffle", "hard"], "full or quick"),
        (&["serve", "--listen", "nowhere"], "such as 0.0.0.0:8080"),
        (&["serve", "--public-url", "example.org"], "such as https://"),
        (&["serve", "--public-url", "https://example.org/game"], "leave out any path"),
        (&["serve", "--lisen", "127.0.0.1:0"], "'--listen'"),
        (&["serve", "--database", "mysql://root:hunter2@db/races"], "give a file's path"),
        (&["serve", "--trusted-proxy", "nginx"], "such as 127.0.0.1"),
        (&["backup", "copy.db", "--database", "missing.db"], "there is no database at"),
        (&["backup", "copy.db", "--database", "postgres://db/races"], "pg_dump"),
        (&["review", "1 2 3/4 5 6/0 7 8", "LUL"], "move 2, U, cannot be made"),
        (&["review", "1 2 3/4 5 6/0 7 8", "LX"], "“X” is not a move"),
        (&["review", "1 2 3/4 5 6/0 7 8", "L2RL"], "done after 2 of these 4 moves"),
        (&["verify", "missing.json"], "cannot read missing.json"),
        (&["verify", "Cargo.toml"], "it is not JSON"),
        (&["solve", "--effort", "0"], "from 1 to 2000"),
        (&["solve", ""], "9, 16, 25 or 36 squares"),
        (&["race"], "--help"),
    ] {
        let (code, output, errors) = run(args, "");
        assert_eq!((code, &*output, errors.lines().count()), (2, "", 1), "{errors}");
        assert!(errors.contains(advice) && !errors.contains("hunter2"), "{errors}");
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
fn serve_prints_its_url_its_database_and_a_qr_code_for_phones() {
    let folder = tempfile::tempdir().unwrap();
    let flags = [
        ("TILERACE_TABLES", "small"),
        ("TILERACE_LISTEN", "127.0.0.1:0"),
        ("TILERACE_PUBLIC_URL", "https://race.example.org"),
    ];
    let mut server = command(&["serve"]).envs(flags).current_dir(&folder).spawn().unwrap();
    let lines: Vec<String> =
        BufReader::new(server.stdout.take().unwrap()).lines().take(8).map(Result::unwrap).collect();
    server.kill().unwrap();
    server.wait().unwrap();
    assert!(lines[0].starts_with("Tilerace is at http://127.0.0.1:"), "{lines:?}");
    let file = folder.path().canonicalize().unwrap().join("tilerace.db");
    assert!(file.is_file() && lines[1] == format!("Races are kept in {}", file.display()), "{lines:?}");
    assert!(lines[2].contains("https://race.example.org") && lines[5].contains("▄▄▄▄▄"), "{lines:?}");
}

#[test]
fn serve_advises_opening_its_port_only_if_it_has_no_proxy() {
    let advice = |more: &[&str]| {
        let flags = ["serve", "--listen", "127.0.0.1:0", "--database", ":memory:", "--tables", "small"];
        let mut server = command(&[&flags, more].concat()).spawn().unwrap();
        let line = BufReader::new(server.stdout.take().unwrap()).lines().nth(2);
        server.kill().unwrap();
        server.wait().unwrap();
        line.unwrap().unwrap()
    };
    assert!(advice(&[]).ends_with("listen on 0.0.0.0."));
    assert_eq!(advice(&["--trusted-proxy", "127.0.0.1"]), "Players reach it through your proxy.");
}

#[test]
fn review_says_where_a_route_lost_moves() {
    let review = |more: &[&str]| run(&[&["review", "1 2 3/4 5 6/0 7 8", "LDURLL"], more].concat(), "").1;
    let expected = serde_json::json!({
        "solved": true, "moves": 6, "rated": true, "exact": true, "distances": [2, 1, 2, 1, 2, 1, 0], "lost": 4,
        "splits": [0, 6],
        "losses": [
            { "after": 1, "position": "1 2 3/4 5 6/7 0 8", "played": "D", "lost": 2, "better": "L" },
            { "after": 3, "position": "1 2 3/4 5 6/7 0 8", "played": "R", "lost": 2, "better": "L" },
        ],
    });
    assert_eq!(objects(&review(&["--json", "--time-ms", "100"])), [expected]);
    assert_eq!(objects(&review(&["--json", "--time-ms", "99"]))[0]["rated"], false);
    assert_eq!(objects(&review(&["--json"]))[0].get("rated"), None);
    assert!(review(&[]).contains("move 2, at 1 2 3/4 5 6/7 0 8: D lost 2; better: L"));
}

#[test]
fn above_four_by_four_review_names_only_losses_that_are_proven() {
    let seed = "0123456789abcdef0123456789abcde1";
    let board = run(&["deal", "--size", "5", "--shuffle", "quick", "--seed", seed], "").1;
    let par = objects(&run(&["solve", "--json", "--effort", "1", board.trim()], "").1).remove(0);
    let route: puzzle::Route = par["route"].as_str().unwrap().parse().unwrap();
    let lost =
        |route: &str| objects(&run(&["review", board.trim(), route, "--json"], "").1)[0]["lost"].clone();
    assert_eq!(lost(&route.to_string()), 0);
    let first = route.moves()[0];
    assert_eq!(lost(&format!("{}{}{route}", first.letter(), first.opposite().letter())), 2);
}

#[test]
fn coach_gives_each_stage_its_route_and_its_shortest_where_that_is_proven() {
    let stages = |board: &str| objects(&run(&["coach", board, "--json"], "").1).remove(0)["stages"].take();
    let expected = serde_json::json!([
        { "name": "Row 1", "route": "", "fewest": 0 },
        { "name": "The last two rows", "route": "L2", "fewest": 2 },
    ]);
    assert_eq!(stages("1 2 3/4 5 6/0 7 8"), expected);
    let printed = run(&["coach", "1 2 3/4 5 6/0 7 8"], "").1;
    assert_eq!(printed, "Row 1: in order\nThe last two rows: L2 (2 moves; the shortest is 2)\n");
    for (size, is_proven) in [("4", true), ("6", false)] {
        let board = run(&["deal", "--size", size, "--seed", &"7".repeat(32)], "").1;
        let (start, stages) = (oracle::read(board.trim()), stages(board.trim()));
        let route: String =
            stages.as_array().unwrap().iter().map(|stage| stage["route"].as_str().unwrap()).collect();
        assert!(oracle::solves(&start, &route).is_some());
        let fewest = is_proven.then(|| oracle::stages::fewest_home(&start, &[1, 2, 3, 4], &[]));
        assert_eq!(stages[0]["fewest"], serde_json::json!(fewest));
    }
    assert_eq!(run(&["coach", "1", "2", "3", "4", "5", "6", "-1", "7", "8"], "").1, printed);
    let (code, _, errors) = run(&["coach", "2 1 3/4 5 6/7 8 0"], "");
    assert!(code == 2 && errors.contains("cannot be solved"), "{errors}");
}

#[test]
fn backup_and_moderate_leave_a_file_that_is_not_ours_alone() {
    let folder = tempfile::tempdir().unwrap();
    let [other, copy] = ["other.db", "copy.db"].map(|name| folder.path().join(name).display().to_string());
    std::fs::write(&other, "").unwrap();
    for args in [&["backup", &copy][..], &["moderate", "bar", "Ada"]] {
        let (code, _, errors) = run(&[args, &["--database", &other]].concat(), "");
        assert!(code == 1 && errors.contains("not a Tilerace database"), "{errors}");
    }
    assert_eq!((std::fs::read(&other).unwrap().len(), folder.path().read_dir().unwrap().count()), (0, 1));
}
