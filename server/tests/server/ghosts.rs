use serde_json::{Value, json};

use crate::{database::TestDatabase, occasions::finish, player::*, served::*};

on_both!(a_try_that_was_left_goes_on_and_is_still_the_first, only_its_sender_sets_a_ghosts_name);

pub fn short_solve() -> Value {
    let log = json!({ "route": "L2", "times": [0, 9_000] });
    json!({ "source": { "solve": { "board": "1 2 3/4 5 6/0 7 8", "log": log, "from_first_move": false } } })
}

async fn a_try_that_was_left_goes_on_and_is_still_the_first(database: TestDatabase) {
    // To go on with a try must not count as making another race.
    let mut server = Served::on(database, &["--max-player-races", "1"]);
    let mut ada = Player::new(&server.url);
    let id = ada.call("make_ghost", short_solve()).await.1;
    let ghost = || json!({ "ghost": id });

    let mut ben = Player::new(&server.url);
    ben.profile().await;
    let mut tab = ben.tab();
    let (first, in_tab) = tokio::join!(ben.call("race_ghost", ghost()), tab.call("race_ghost", ghost()));
    assert_eq!((first.0, &first), (200, &in_tab));
    server.restart_with(&[]);
    assert_eq!(ben.call("race_ghost", json!({ "ghost": id, "name": "Ben" })).await, first);

    finish(&mut ben, &first.1).await;
    let tries = ada.call("get_ghost", ghost()).await.1["tries"].take();
    assert_eq!(tries.as_array().unwrap().len(), 1);
    assert_eq!((&tries[0]["name"], &tries[0]["is_repeat"]), (&json!("Ben"), &json!(false)));

    ben.race = ben.call("race_ghost", ghost()).await.1;
    assert_ne!(ben.race, first.1);
    assert_eq!(ben.view().await["occasion"]["ghost"]["is_repeat"], true);
}

async fn only_its_sender_sets_a_ghosts_name(database: TestDatabase) {
    let server = Served::on(database, &[]);
    let mut ada = Player::new(&server.url);
    let mut ben = Player::new(&server.url);
    let id = ada.call("make_ghost", short_solve()).await.1;
    let named = |name: &str| json!({ "ghost": id, "name": name });
    let unnamed = || json!({ "ghost": id });
    let generated = ben.call("get_ghost", unnamed()).await.1["name"].take();

    assert_eq!(ada.call("rename_ghost", named(" Ada  Quill")).await, (200, json!("Ada Quill")));
    assert_eq!(ada.refusal("rename_ghost", named(&"a".repeat(41))).await, "name_too_long");
    assert_eq!(ben.refusal("rename_ghost", named("Rude")).await, "not_your_seat");
    assert_eq!(ben.call("get_ghost", unnamed()).await.1["name"], "Ada Quill");

    assert_eq!(ada.call("rename_ghost", unnamed()).await.1, generated);
    assert!(!server.database.dump().await.contains("Quill"));
    ada.call("rename_ghost", named("Ada")).await;
    ben.race = ben.call("race_ghost", unnamed()).await.1;
    assert_eq!(ben.view().await["seats"][1]["name"], "Ada’s ghost");
}
