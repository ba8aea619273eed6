//! Starting a server on a core of its own, and reading what it uses.

use std::{
    fs,
    io::{BufRead, BufReader},
    path::PathBuf,
    process::{Child, Command, Stdio},
};

use core_affinity::CoreId;

use crate::Failure;

/// The threads that deal, rank and save. All the others relay.
const NOT_RELAYING: [&str; 4] = ["solver", "tables", "saver", "sqlx-sqlite"];

/// Every player has the one address, so these must not be what is measured.
pub const ONE_ADDRESS: [&str; 4] = [
    "--max-address-sockets=1000000",
    "--max-address-races=1000000",
    "--max-address-connections=1000000",
    "--max-request-rate=1000000",
];

/// The server to measure is the one that `TILERACE_BINARY` names, or else the one that was built beside this program.
pub fn binary() -> Result<PathBuf, Failure> {
    match std::env::var_os("TILERACE_BINARY") {
        Some(named) => Ok(named.into()),
        None => Ok(std::env::current_exe()?.with_file_name("tilerace")),
    }
}

#[derive(Clone, Copy)]
pub struct Cores {
    server: CoreId,
    crowd: CoreId,
}

impl Cores {
    pub fn find() -> Result<Self, Failure> {
        match core_affinity::get_core_ids().unwrap_or_default()[..] {
            [server, .., crowd] => Ok(Self { server, crowd }),
            _ => Err("this needs two cores: one for the server, and one for its players".into()),
        }
    }

    /// A child is held to the core that its parent was on as it started.
    pub fn on_servers<T>(self, start: impl FnOnce() -> T) -> T {
        core_affinity::set_for_current(self.server);
        let started = start();
        core_affinity::set_for_current(self.crowd);
        started
    }
}

/// It is killed when dropped.
pub struct Server {
    child: Child,
    pub url: String,
}

impl Server {
    /// The first line that it prints must end in its URL.
    pub fn start(command: &mut Command, cores: Cores) -> Result<Self, Failure> {
        let child = cores.on_servers(|| command.stdout(Stdio::piped()).spawn())?;
        let mut server = Self { child, url: String::new() };
        let line = server.child.stdout.as_mut().and_then(|out| BufReader::new(out).lines().next());
        let line = line.ok_or("the server did not start")??;
        server.url = line.split(' ').next_back().unwrap_or_default().into();
        Ok(server)
    }

    pub fn id(&self) -> u32 {
        self.child.id()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.child.kill().ok();
        self.child.wait().ok();
    }
}

#[derive(Clone, Copy, Default)]
pub struct Usage {
    /// This and `all` are in seconds of CPU.
    pub relaying: f64,
    pub all: f64,
    pub bytes: u64,
}

/// A thread's or a process's name, and its CPU time in seconds.
fn times(stat: &str) -> Option<(&str, f64)> {
    let (name, rest) = stat.split_once('(')?.1.rsplit_once(") ")?;
    let ticks: u64 = rest.split(' ').skip(11).take(2).filter_map(|ticks| ticks.parse::<u64>().ok()).sum();
    Some((name, ticks as f64 / 100.0))
}

pub fn with_children(id: u32) -> Vec<u32> {
    let children = fs::read_to_string(format!("/proc/{id}/task/{id}/children")).unwrap_or_default();
    children.split_whitespace().filter_map(|child| child.parse().ok()).chain([id]).collect()
}

pub fn usage(processes: &[u32]) -> Result<Usage, Failure> {
    let mut usage = Usage::default();
    for id in processes {
        for thread in fs::read_dir(format!("/proc/{id}/task"))? {
            let stat = fs::read_to_string(thread?.path().join("stat")).unwrap_or_default();
            let Some((name, seconds)) = times(&stat) else { continue };
            usage.all += seconds;
            if !NOT_RELAYING.iter().any(|other| name.starts_with(other)) {
                usage.relaying += seconds;
            }
        }
        let status = fs::read_to_string(format!("/proc/{id}/status"))?;
        let resident = status.lines().find_map(|line| line.strip_prefix("VmRSS:")?.split_whitespace().next());
        usage.bytes += resident.ok_or("the server has stopped")?.parse::<u64>()? * 1_024;
    }
    Ok(usage)
}
