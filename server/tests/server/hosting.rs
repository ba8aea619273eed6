//! What an operator sets up: a platform's variables, the health check, backups and the facts of `/privacy`.

use std::io::{BufRead, BufReader};

use serde_json::{Value, json};

use crate::{
    player::*,
    served::{serve, until},
    support,
};

/// The first two lines that `serve` prints with these flags and variables, or else its complaint.
fn announcement(flags: &[&str], variables: &[(&str, &str)]) -> String {
    let folder = tempfile::tempdir().unwrap();
    let mut command = support::command(&[&["serve", "--tables=small", "--log-level=error"], flags].concat());
    let mut child = command.envs(variables.iter().copied()).current_dir(&folder).spawn().unwrap();
    let lines: String =
        BufReader::new(child.stdout.take().unwrap()).lines().take(2).map(Result::unwrap).collect();
    child.kill().ok();
    lines + &String::from_utf8(child.wait_with_output().unwrap().stderr).unwrap()
}

#[test]
fn a_platforms_variables_are_read_only_when_asked_for_and_below_our_own() {
    let bad = [("PORT", "web"), ("DATABASE_URL", "mysql://u:hunter2@host/db")];
    let ours = ["--listen=127.0.0.1:0", "--database=ours.db"];
    assert!(announcement(&ours[..1], &bad).ends_with("tilerace.db"));
    assert!(announcement(&[&ours[..], &["--platform"]].concat(), &bad).ends_with("ours.db"));
    let own_variable = [bad[1], ("TILERACE_DATABASE", "ours.db")];
    assert!(announcement(&[ours[0], "--platform"], &own_variable).ends_with("ours.db"));
    assert!(announcement(&[ours[0], "--platform"], &[("DATABASE_URL", "theirs.db")]).ends_with("theirs.db"));

    let complaint = announcement(&["--platform"], &bad);
    assert!(
        complaint.contains("DATABASE_URL cannot be read") && !complaint.contains("hunter2"),
        "{complaint}"
    );
    assert!(announcement(&["--platform"], &bad[..1]).contains("PORT must be a number"));
    let help = support::run(&["serve", "--help"], "").1;
    assert!(help.contains("PORT") && help.contains("DATABASE_URL"));
}

#[test]
fn moderate_and_backup_turn_to_the_same_database_as_a_server_on_a_platform() {
    for arguments in [&["moderate", "bar", "Ada"][..], &["backup", "copy.db"]] {
        let mut command = support::command(arguments);
        let output = command.env("TILERACE_PLATFORM", "1").env("DATABASE_URL", "theirs.db").output().unwrap();
        let complaint = String::from_utf8(output.stderr).unwrap();
        assert!(
            complaint.contains("there is no database at") && complaint.contains("theirs.db"),
            "{complaint}"
        );
    }
}

#[test]
fn health_finds_the_server_by_the_platforms_port_and_says_when_it_has_gone() {
    let mut server = serve(&[]);
    let port = server.url.rsplit(':').next().unwrap().to_owned();
    let health =
        || support::command(&["health", "--platform"]).env("PORT", &port).output().unwrap().status.code();
    assert_eq!(health(), Some(0));
    server.kill();
    assert_eq!(health(), Some(1));
}

#[tokio::test]
async fn each_day_has_a_backup_and_only_the_latest_few_are_kept() {
    let folder = tempfile::tempdir().unwrap();
    let names = || {
        let mut names: Vec<_> =
            folder.path().read_dir().unwrap().map(|entry| entry.unwrap().file_name()).collect();
        names.sort();
        names
    };
    for name in
        [".tilerace-partial-x", "tilerace-2027-01-10.db", "tilerace-2027-01-17.db", "tilerace-mine.db"]
    {
        std::fs::write(folder.path().join(name), "").unwrap();
    }
    let (flag, noon_on_the_18th) =
        (format!("--backup-dir={}", folder.path().display()), "--pretend-now=1800273600000");
    let _server = serve(&[&flag, "--backups=2", noon_on_the_18th]);
    until(async || names() == ["tilerace-2027-01-17.db", "tilerace-2027-01-18.db", "tilerace-mine.db"]).await;
    let copy = tilerace::store::Database::File(folder.path().join("tilerace-2027-01-18.db"));
    assert!(tilerace::store::Store::open_as_it_is(&copy).await.is_ok());

    assert!(announcement(&["--database=:memory:", &flag], &[]).contains("--backup-dir copies a SQLite file"));
}

#[tokio::test]
async fn privacy_has_the_servers_own_settings() {
    let mut server = serve(&[]);
    let mut ada = Player::join(&server.url, &Value::Null).await;
    let usual = json!({ "contact": null, "keep_days": null, "table_days": 90, "backups": null });
    assert_eq!(ada.call("get_privacy", json!({})).await.1, usual);
    let backups = format!("--backup-dir={}", server.database.path().join("backups").display());
    server.restart_with(&["--keep-days=30", "--contact= it@school.example ", &backups]);
    let chosen = json!({ "contact": "it@school.example", "keep_days": 30, "table_days": 30, "backups": 7 });
    assert_eq!(ada.call("get_privacy", json!({})).await.1, chosen);
}
