//! A local cluster, by way of `scripts/cluster`.

use std::{
    fs, io,
    path::{Path, PathBuf},
    process::Command,
};

use tempfile::TempDir;

const SCRIPT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../scripts/cluster");

/// Three nodes behind nginx, with PostgreSQL and NATS. Dropping it stops them all and deletes their data.
///
/// A part is named `node1` to `node3`, `nats`, `nginx` or `postgres`.
pub struct Cluster {
    binary: PathBuf,
    folder: TempDir,
    port: u16,
    has_two_nats: bool,
}

impl Cluster {
    /// The names of the parts that are nodes.
    pub const NODES: [&str; 3] = ["node1", "node2", "node3"];

    /// Starts every part on free ports, and waits for them. Each node gets the `flags`.
    pub fn up(binary: &Path, flags: &[&str], nats_settings: &str) -> io::Result<Self> {
        Self::up_with(binary, flags, nats_settings, false)
    }

    /// Does the same, and gives the third node a NATS server of its own, so that NATS can be [split](Self::split).
    pub fn up_with_two_nats(binary: &Path, flags: &[&str]) -> io::Result<Self> {
        Self::up_with(binary, flags, "", true)
    }

    fn up_with(binary: &Path, flags: &[&str], nats_settings: &str, has_two_nats: bool) -> io::Result<Self> {
        let mut cluster =
            Self { binary: binary.into(), folder: tempfile::tempdir_in("/tmp")?, port: 0, has_two_nats };
        fs::write(cluster.folder().join("nats.conf"), nats_settings)?;
        loop {
            // Below the ports that the system hands out, so that they are still free after a restart.
            cluster.port = fastrand::u16(1_000..3_000) * 10;
            let port = cluster.port.to_string();
            let args = [&[port.as_str()], flags].concat();
            match cluster.run("up", &args) {
                Err(error) if error.to_string().contains("is in use") => {}
                started => return started.map(|()| cluster),
            }
        }
    }

    fn run(&self, verb: &str, args: &[&str]) -> io::Result<()> {
        let output = Command::new(SCRIPT)
            .arg(verb)
            .arg(self.folder())
            .args(args)
            .env("TILERACE_BINARY", &self.binary)
            .env("TWO_NATS", u8::from(self.has_two_nats).to_string())
            .output()?;
        if !output.status.success() {
            return Err(io::Error::other(String::from_utf8_lossy(&output.stderr)));
        }
        Ok(())
    }

    /// The folder that holds the parts' data and logs.
    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    /// Gives the balancer's address for 0, and a node's for 1 to 3.
    pub fn url(&self, nth: u16) -> String {
        format!("http://127.0.0.1:{}", self.port + nth)
    }

    /// Starts a part again after it has ended.
    pub fn start(&self, part: &str) -> io::Result<()> {
        self.run("start", &[part])
    }

    /// Sends a part a signal, such as `STOP`. After `KILL`, `TERM` or `INT`, it waits for the part to end.
    pub fn signal(&self, part: &str, signal: &str) -> io::Result<()> {
        self.run("signal", &[part, signal])
    }

    /// Cuts the route between the two NATS servers. Every node keeps its own connection.
    pub fn split(&self) -> io::Result<()> {
        self.run("split", &[])
    }

    /// Mends that route.
    pub fn heal(&self) -> io::Result<()> {
        self.run("heal", &[])
    }

    /// A part's process id.
    pub fn id(&self, part: &str) -> io::Result<u32> {
        fs::read_to_string(self.folder().join(format!("{part}.pid")))?
            .trim()
            .parse()
            .map_err(io::Error::other)
    }

    /// All that a part has printed so far.
    pub fn log(&self, part: &str) -> String {
        fs::read_to_string(self.folder().join(format!("{part}.log"))).unwrap_or_default()
    }
}

impl Drop for Cluster {
    fn drop(&mut self) {
        self.run("down", &[]).ok();
    }
}
