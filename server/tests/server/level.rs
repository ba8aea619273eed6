//! A race in which nobody beats anybody.

use puzzle::Route;
use serde_json::json;

use crate::{player::*, served::*};

#[tokio::test(flavor = "multi_thread")]
async fn two_who_give_up_with_no_move_share_the_place_and_gain_no_rating() {
    let server = serve(&[]);
    let (mut ada, mut ben) = pair(&server.url).await;
    let (_, go) = start(&mut ada, &mut ben).await;
    ada.wait_until(go).await;
    for player in [&mut ada, &mut ben] {
        player.call("submit_result", player.report(&Route::default(), json!("gave_up"))).await;
    }
    until(async || ada.view().await["stage"]["ended"]["saved"] == true).await;
    let view = ada.view().await;
    assert_eq!(view["stage"]["ended"]["standings"][1]["place"], 1);
    assert_eq!(view["stage"]["ended"]["ratings"], json!([]));
    assert_eq!(view["friendly"], false);
    assert_eq!(ada.profile().await["ratings"], json!([]));
}
