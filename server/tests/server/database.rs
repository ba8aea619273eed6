//! A database for one test: a SQLite file, or a whole PostgreSQL server.

use std::{
    os::unix::{fs::MetadataExt, process::CommandExt},
    path::{Path, PathBuf},
    process::{Command, Stdio},
};

use sqlx::{AnyConnection, AssertSqlSafe, Connection};
use tempfile::TempDir;
use tilerace::store::Store;

pub struct TestDatabase {
    pub url: String,
    pub folder: TempDir,
    pub is_postgres: bool,
    /// SQLite's way to be down: somebody else holds its lock.
    lock: Option<AnyConnection>,
}

/// PostgreSQL will not run as root.
const NOBODY: u32 = 65_534;

fn postgres_program(name: &str) -> PathBuf {
    let path = std::env::var_os("PATH").unwrap_or_default();
    let debian = std::fs::read_dir("/usr/lib/postgresql")
        .into_iter()
        .flatten()
        .flatten()
        .map(|version| version.path().join("bin"));
    let folder = debian.chain(std::env::split_paths(&path)).find(|folder| folder.join("initdb").exists());
    folder
        .expect("THESE TESTS NEED POSTGRESQL: install the package postgresql, or run scripts/test")
        .join(name)
}

impl TestDatabase {
    pub fn sqlite() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let url = format!("sqlite://{}", folder.path().join("races.db").display());
        Self { url, folder, is_postgres: false, lock: None }
    }

    /// It listens only on a socket in its own folder.
    pub fn postgres() -> Self {
        let folder = tempfile::tempdir_in("/tmp").unwrap();
        if folder.path().metadata().unwrap().uid() == 0 {
            std::os::unix::fs::chown(folder.path(), Some(NOBODY), Some(NOBODY)).unwrap();
        }
        let url = format!("postgres://tilerace:hunter2@localhost/postgres?host={}", folder.path().display());
        let database = Self { url, folder, is_postgres: true, lock: None };
        assert!(database.run(
            "initdb",
            &["--username=tilerace", "--auth=trust", "--encoding=UTF8", "--no-sync", "--no-locale"]
        ));
        database.start();
        database
    }

    pub fn path(&self) -> &Path {
        self.folder.path()
    }

    fn run(&self, program: &str, args: &[&str]) -> bool {
        let mut command = Command::new(postgres_program(program));
        command
            .args(args)
            .env("PGDATA", self.path().join("data"))
            .current_dir(self.path())
            .stdout(Stdio::null());
        if self.path().metadata().unwrap().uid() == NOBODY {
            command.uid(NOBODY).gid(NOBODY);
        }
        command.status().unwrap().success()
    }

    fn start(&self) {
        let options = format!("-c listen_addresses= -c fsync=off -k {}", self.path().display());
        assert!(self.run("pg_ctl", &["start", "--wait", "--log=postgres.log", "-o", &options]));
    }

    async fn connect(&self) -> AnyConnection {
        sqlx::any::install_default_drivers();
        AnyConnection::connect(&self.url).await.unwrap()
    }

    pub async fn execute(&self, sql: &str) {
        let mut connection = self.connect().await;
        sqlx::raw_sql(AssertSqlSafe(sql)).execute(&mut connection).await.unwrap();
        connection.close().await.unwrap();
    }

    /// Every piece of text that is stored.
    pub async fn dump(&self) -> String {
        use sqlx::Row;
        let (mut connection, mut dump) = (self.connect().await, String::new());
        let tables = if self.is_postgres {
            "SELECT CAST(tablename AS TEXT) FROM pg_tables WHERE schemaname = 'public'"
        } else {
            "SELECT name FROM sqlite_master WHERE type = 'table'"
        };
        let tables: Vec<String> = sqlx::query_scalar(tables).fetch_all(&mut connection).await.unwrap();
        for table in tables.iter().filter(|table| !table.starts_with('_')) {
            for row in sqlx::query(AssertSqlSafe(format!("SELECT * FROM {table}")))
                .fetch_all(&mut connection)
                .await
                .unwrap()
            {
                (0..row.len())
                    .filter_map(|column| row.try_get::<String, _>(column).ok())
                    .for_each(|text| dump += &text);
            }
        }
        dump
    }

    pub async fn store(&self) -> Store {
        Store::open(&self.url.parse().unwrap()).await.unwrap()
    }

    pub async fn go_down(&mut self) {
        if self.is_postgres {
            assert!(self.run("pg_ctl", &["stop", "--wait", "--mode=immediate"]));
        } else {
            let mut connection = self.connect().await;
            sqlx::raw_sql("BEGIN IMMEDIATE").execute(&mut connection).await.unwrap();
            self.lock = Some(connection);
        }
    }

    pub async fn come_up(&mut self) {
        match self.lock.take() {
            Some(lock) => lock.close().await.unwrap(),
            None => self.start(),
        }
    }
}

impl Drop for TestDatabase {
    fn drop(&mut self) {
        if self.is_postgres {
            self.run("pg_ctl", &["stop", "--wait", "--mode=immediate"]);
        }
    }
}
