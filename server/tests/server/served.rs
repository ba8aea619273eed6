//! `tilerace serve`, which a test can kill and start again.

use std::{
    fs::File,
    io::{BufRead, BufReader},
    path::PathBuf,
    process::{Child, Command},
    time::{Duration, Instant},
};

use crate::{database::TestDatabase, support};

pub struct Served {
    pub url: String,
    pub database: TestDatabase,
    /// These variables are set from the next start on.
    pub environment: Vec<(&'static str, PathBuf)>,
    flags: Vec<String>,
    child: Option<Child>,
}

pub fn serve(flags: &[&str]) -> Served {
    Served::on(TestDatabase::sqlite(), flags)
}

impl Served {
    pub fn on(database: TestDatabase, flags: &[&str]) -> Self {
        let flags = flags.iter().map(|&flag| flag.into()).collect();
        let mut served = Self { url: String::new(), database, environment: Vec::new(), flags, child: None };
        for _ in 0..20 {
            // Below the ports that the system hands out, so that it is still free after a restart.
            served.url = format!("http://127.0.0.1:{}", fastrand::u16(10_000..30_000));
            if served.try_start() {
                return served;
            }
        }
        panic!("the server did not start: {}", served.log());
    }

    fn try_start(&mut self) -> bool {
        let log =
            File::options().create(true).append(true).open(self.database.path().join("server.log")).unwrap();
        let listen = self.url.trim_start_matches("http://");
        let mut command = support::command(&[
            "serve",
            "--tables",
            "small",
            "--listen",
            listen,
            "--database",
            &self.database.url,
        ]);
        command.envs(self.environment.clone());
        self.kill();
        let child = self.child.insert(command.args(&self.flags).stderr(log).spawn().unwrap());
        BufReader::new(child.stdout.as_mut().unwrap()).lines().next().is_some()
    }

    /// As `kill -9`.
    pub fn kill(&mut self) {
        if let Some(mut child) = self.child.take() {
            child.kill().unwrap();
            child.wait().unwrap();
        }
    }

    /// Sends a signal, such as `STOP`.
    pub fn signal(&self, name: &str) {
        let id = self.child.as_ref().unwrap().id();
        assert!(Command::new("sh").args(["-c", &format!("kill -{name} {id}")]).status().unwrap().success());
    }

    pub fn restart(&mut self) {
        assert!(self.try_start(), "{}", self.log());
    }

    pub fn restart_with(&mut self, flags: &[&str]) {
        self.flags = flags.iter().map(|&flag| flag.into()).collect();
        self.restart();
    }

    /// Sends SIGTERM, and says whether it then exited well.
    pub fn terminate(&mut self) -> bool {
        let mut child = self.child.take().unwrap();
        Command::new("sh").args(["-c", &format!("kill -TERM {}", child.id())]).status().unwrap();
        child.wait().unwrap().success()
    }

    pub fn log(&self) -> String {
        std::fs::read_to_string(self.database.path().join("server.log")).unwrap()
    }

    /// Runs another command on the same database.
    pub fn run(&self, args: &[&str]) -> (i32, String, String) {
        support::run(&[args, &["--database", &self.database.url]].concat(), "")
    }
}

impl Drop for Served {
    fn drop(&mut self) {
        self.kill();
    }
}

/// Asks again and again until the answer is yes.
pub async fn until(mut holds: impl AsyncFnMut() -> bool) {
    let started = Instant::now();
    while !holds().await {
        assert!(started.elapsed() < Duration::from_secs(90), "it never came true");
        tokio::time::sleep(Duration::from_millis(50)).await;
    }
}
