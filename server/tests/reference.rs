//! Checks against published data, which is not part of the project: `scripts/check-data FOLDER`.

mod support;

use support::*;

/// The rows of a file of tab-separated values, without its comments and its header.
fn rows(file: &str) -> Vec<Vec<String>> {
    let folder = std::env::var("TILERACE_DATA").expect("run these with scripts/check-data FOLDER");
    let text = std::fs::read_to_string(format!("{folder}/{file}")).unwrap();
    let lines = text.lines().filter(|line| !line.starts_with('#')).skip(1);
    lines.map(|line| line.split('\t').map(String::from).collect()).collect()
}

/// For each board of a file: the moves that `solve` finds, and the published fewest.
fn solved_and_published(file: &str) -> Vec<(usize, usize)> {
    let rows = rows(file);
    let (code, output, errors) =
        run(&["solve", "--json"], rows.iter().map(|row| format!("{}\n", row[1])).collect::<String>());
    assert_eq!(code, 0, "{errors}");
    let compare = |(line, row): (&serde_json::Value, &Vec<String>)| {
        assert_eq!(line["board"], row[1]);
        (replayed(line), row[2].parse().unwrap())
    };
    objects(&output).iter().zip(&rows).map(compare).collect()
}

#[test]
#[ignore = "needs the reference data"]
fn solve_gives_the_published_length_for_each_of_korfs_100() {
    let (solved, published): (Vec<usize>, Vec<usize>) =
        solved_and_published("korf100.tsv").into_iter().unzip();
    assert_eq!(solved, published);
    assert_eq!((solved.len(), solved.iter().sum()), (100, 5_305));
}

#[test]
#[ignore = "needs the reference data"]
fn the_oracle_finds_the_published_count_at_each_depth() {
    let rows = rows("depth_counts.tsv");
    for (side, depth) in [(3, 31), (4, 18), (5, 16)] {
        let published =
            rows.iter().filter(|row| row[0] == side.to_string()).take(depth + 1).map(|row| row[2].clone());
        let found = oracle::levels(side, depth).into_iter().map(|level| level.len().to_string());
        assert_eq!(found.collect::<Vec<_>>(), published.collect::<Vec<_>>());
    }
}

#[test]
#[ignore = "needs the reference data"]
fn par_is_within_two_percent_on_korf_and_felners_50_and_never_below_the_fewest() {
    let boards = solved_and_published("korf_felner50.tsv");
    assert!(boards.len() == 50 && boards.iter().all(|(par, fewest)| par >= fewest));
    let mean = boards.iter().map(|(par, _)| par).sum::<usize>() as f64 / 50.0;
    assert!(mean <= 102.8, "{mean}");
}

#[test]
#[ignore = "needs the reference data"]
fn each_of_the_17_hardest_boards_takes_80_moves() {
    assert_eq!(solved_and_published("antipodes80.tsv"), [(80, 80); 17]);
}

#[test]
#[ignore = "needs the reference data"]
fn review_finds_every_record_solve_solved_and_rated_but_not_at_100_moves_a_second() {
    let rows = rows("human_solves.tsv");
    assert!(!rows.is_empty());
    for row in rows {
        let moves: u64 = row[3].parse().unwrap();
        for (time, rated) in [(row[4].clone(), true), ((moves * 10).to_string(), false)] {
            let review =
                objects(&run(&["review", &row[1], &row[2], "--time-ms", &time, "--json"], "").1).remove(0);
            assert!(
                review["solved"] == true && review["moves"] == moves && review["rated"] == rated,
                "{review}"
            );
        }
    }
}

#[test]
#[ignore = "needs the reference data"]
fn the_coach_makes_no_false_claim_of_any_record_solve() {
    use oracle::stages::{are_home, fewest_home};

    let mut coach = puzzle::coach::Coach::default();
    for row in rows("human_solves.tsv") {
        let route: puzzle::Route = row[2].parse().unwrap();
        let times: Vec<u32> = row[5].split(',').filter_map(|time| time.parse().ok()).collect();
        let appraisal = coach.appraise(row[1].parse().unwrap(), &route, &times);
        let span = times.last().zip(times.first()).map_or(0, |(last, first)| last - first);
        assert_eq!(appraisal.pace.thinking_ms + appraisal.pace.moving_ms, span);
        if row[0].as_str() <= "4" {
            let fewest =
                replayed(&objects(&run(&["solve", "--json", "--tables", "small", &row[1]], "").1)[0]);
            assert!(route.len() > fewest || appraisal.costs.is_empty(), "{} was perfect", row[1]);
        }

        let mut positions = vec![oracle::read(&row[1])];
        for direction in route.iter() {
            positions.push(oracle::step(positions.last().unwrap(), direction.letter()).unwrap());
        }
        for stretch in appraisal.stages.iter().chain(&appraisal.costs) {
            let tiles = stretch.part.tiles();
            let earlier: Vec<u8> = (1..*tiles.iter().min().unwrap()).collect();
            let start = positions.iter().position(|at| at == stretch.from.tiles()).unwrap();
            let is_done = |at: &Vec<u8>| are_home(at, &earlier) && are_home(at, &tiles);
            assert_eq!(positions[start..].iter().position(is_done), Some(stretch.moves), "{}", row[1]);
            if let Some(shortest) = stretch.shortest {
                let side = positions[0].len().isqrt();
                let rows = &earlier[..earlier.len() / side * side];
                let tiles = [&earlier[..], &tiles].concat();
                assert_eq!(fewest_home(&positions[start], &tiles, rows), Some(shortest), "{}", row[1]);
            }
        }
        // Whoever has column 1 in order before the last two rows went by fringe, and must get no advice by rows.
        let side: u8 = row[0].parse().unwrap();
        let column: Vec<u8> = (0..side).map(|row| row * side + 1).collect();
        let last_began = appraisal.stages.last().map(|stage| stage.from.tiles().to_vec());
        assert!(side < 5 || last_began.is_none_or(|at| !are_home(&at, &column)), "{}", row[1]);
    }
}

#[test]
#[ignore = "needs the reference data"]
fn each_typed_input_is_answered_refused_or_warned_of() {
    let folder = std::env::var("TILERACE_DATA").expect("run these with scripts/check-data FOLDER");
    let inputs = objects(&std::fs::read_to_string(format!("{folder}/typed_inputs.jsonl")).unwrap());
    assert!(!inputs.is_empty());
    for input in inputs {
        let mut args: Vec<&str> =
            input["args"].as_array().unwrap().iter().map(|arg| arg.as_str().unwrap()).collect();
        args.push("--json");
        let (code, output, errors) = run(&args, input["stdin"].as_str().unwrap());
        let moves: Vec<_> = objects(&output).iter().map(|answer| answer["moves"].clone()).collect();
        let is_right = if let Some(pattern) = input["refused"].as_str() {
            code == 2 && moves.is_empty() && regex::Regex::new(pattern).unwrap().is_match(&errors)
        } else if let Some(warning) = input["warns"].as_str() {
            errors.contains(warning)
        } else {
            code == 0 && moves == [input["moves"].clone()]
        };
        assert!(is_right, "{}: exit {code}\n{output}{errors}", input["name"]);
    }
}
