//! Who may use a database, and who may read its files.

use std::{
    fs::{self, Permissions},
    os::unix::fs::{PermissionsExt, symlink},
    path::Path,
    time::Duration,
};

use serde_json::json;
use tokio::time::timeout;

use crate::{database::TestDatabase, player::*, served::*, support};

on_both!(a_second_server_is_refused_until_the_first_has_gone);

async fn assert_is_refused(database: &str) {
    let flags = ["serve", "--tables", "small", "--listen", "127.0.0.1:0", "--database", database];
    let mut second = support::command(&flags).spawn().unwrap();
    let exited = timeout(Duration::from_secs(30), until(async || second.try_wait().unwrap().is_some())).await;
    second.kill().unwrap();
    let output = second.wait_with_output().unwrap();
    let errors = String::from_utf8(output.stderr).unwrap();
    assert!(exited.is_ok(), "the second server runs");
    assert_eq!(output.status.code(), Some(1));
    assert!(
        errors.contains("another Tilerace server is using it") && !errors.contains("hunter2"),
        "{errors}"
    );
}

async fn a_second_server_is_refused_until_the_first_has_gone(database: TestDatabase) {
    let mut server = Served::on(database, &[]);
    let mut ada = Player::new(&server.url);
    ada.call("publish_name", json!({ "name": "Ada" })).await;
    assert_is_refused(&server.database.url).await;
    assert_eq!(server.run(&["moderate", "hide-name", "Ada"]).0, 0);
    server.restart();
    assert_eq!(ada.profile().await["name_hidden"], true);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_link_to_the_file_leads_to_the_same_lock() {
    let server = serve(&[]);
    let link = server.database.path().join("link.db");
    symlink("races.db", &link).unwrap();
    assert_is_refused(link.to_str().unwrap()).await;
}

fn mode(file: &Path) -> u32 {
    file.metadata().unwrap().permissions().mode() & 0o777
}

#[test]
fn only_its_owner_can_read_the_database_its_side_files_or_a_backup() {
    let mut server = serve(&[]);
    let files = ["races.db", "races.db-wal", "races.db-shm"].map(|name| server.database.path().join(name));
    let modes = || files.each_ref().map(|file| mode(file));
    assert_eq!(modes(), [0o600; 3]);
    let copy = server.database.path().join("copy.db");
    assert_eq!(server.run(&["backup", copy.to_str().unwrap()]).0, 0);
    assert_eq!(mode(&copy), 0o600);

    // The first is how an older release left them, and the second is an operator's choice.
    for (found, left) in [(0o644, 0o600), (0o640, 0o640)] {
        server.kill();
        for file in &files {
            fs::set_permissions(file, Permissions::from_mode(found)).unwrap();
        }
        server.restart();
        assert_eq!(modes(), [left; 3]);
    }
}
