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
        (&["solve", "--effort", "0"], "from 1 to 2000"),
        (&["solve", ""], "9, 16, 25 or 36 squares"),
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
    let flags = [
        ("TILERACE_TABLES", "small"),
        ("TILERACE_LISTEN", "127.0.0.1:0"),
        ("TILERACE_PUBLIC_URL", "https://race.example.org"),
    ];
    let mut server = command(&["serve"]).envs(flags).spawn().unwrap();
    let lines: Vec<String> =
        BufReader::new(server.stdout.take().unwrap()).lines().take(8).map(Result::unwrap).collect();
    server.kill().unwrap();
    server.wait().unwrap();
    assert!(lines[0].starts_with("Tilerace is at http://127.0.0.1:"), "{lines:?}");
    assert!(lines[1].contains("https://race.example.org") && lines[4].contains("▄▄▄▄▄"), "{lines:?}");
}
