#[test]
fn thousands_of_troubled_races_are_fair_and_whole() {
    let faults: Vec<String> =
        (0..3_000).filter_map(|seed| simulator::simulate(seed).err()).take(10).collect();
    assert!(faults.is_empty(), "replay one with scripts/bench simulate --races 1 --from SEED\n{faults:#?}");
}

#[test]
fn a_finish_that_three_outages_delay_past_the_deadline_is_not_shown_and_then_dropped() {
    simulator::simulate(56_089).unwrap();
}

#[test]
fn through_hundreds_of_troubled_evenings_no_host_is_usurped_and_no_point_lost() {
    let faults: Vec<String> =
        (0..200).filter_map(|seed| simulator::simulate_evening(seed).err()).take(10).collect();
    assert!(
        faults.is_empty(),
        "replay one with scripts/bench simulate --evenings --races 1 --from SEED\n{faults:#?}"
    );
}

#[test]
fn at_tables_of_ten_go_is_one_instant_and_the_faster_hand_wins() {
    for seed in 0..50 {
        let [even, uneven] =
            [true, false].map(|is_symmetric| simulator::fairness(seed, is_symmetric).unwrap());
        assert!(even.go_skew_ms <= 30 && even.faster_hand_won && uneven.faster_hand_won, "seed {seed}");
    }
}
