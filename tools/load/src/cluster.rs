//! A local cluster, by way of `scripts/cluster`.

use std::{
    fs, io,
    path::{Path, PathBuf},
    process::Command,
};

use tempfile::TempDir;

const SCRIPT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../scripts/cluster");

/// It is stopped and deleted when dropped.
pub struct Cluster {
    binary: PathBuf,
    folder: TempDir,
    port: u16,
}

impl Cluster {
    pub const NODES: [&str; 3] = ["node1", "node2", "node3"];

    pub fn up(binary: &Path, flags: &[&str], nats_settings: &str) -> io::Result<Self> {
        let mut cluster = Self { binary: binary.into(), folder: tempfile::tempdir_in("/tmp")?, port: 0 };
        fs::write(cluster.folder().join("nats.conf"), nats_settings)?;
        loop {
            // Below the ports that the system hands out, so that they are still free after a restart.
            cluster.port = fastrand::u16(2_000..6_000) * 5;
            match cluster.run("up", &[&[&*cluster.port.to_string()], flags].concat()) {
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
            .output()?;
        output
            .status
            .success()
            .then_some(())
            .ok_or_else(|| io::Error::other(String::from_utf8_lossy(&output.stderr)))
    }

    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    /// The balancer's at 0, and then each node's.
    pub fn url(&self, nth: u16) -> String {
        format!("http://127.0.0.1:{}", self.port + nth)
    }

    pub fn start(&self, part: &str) -> io::Result<()> {
        self.run("start", &[part])
    }

    pub fn signal(&self, part: &str, signal: &str) -> io::Result<()> {
        self.run("signal", &[part, signal])
    }

    pub fn id(&self, part: &str) -> io::Result<u32> {
        fs::read_to_string(self.folder().join(format!("{part}.pid")))?
            .trim()
            .parse()
            .map_err(io::Error::other)
    }

    pub fn log(&self, part: &str) -> String {
        fs::read_to_string(self.folder().join(format!("{part}.log"))).unwrap_or_default()
    }
}

impl Drop for Cluster {
    fn drop(&mut self) {
        self.run("down", &[]).ok();
    }
}
