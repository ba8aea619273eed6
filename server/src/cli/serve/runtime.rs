//! The threads that sockets and races run on.

use std::{io, thread, time::Duration};

use tokio::runtime::{Builder, Handle, Runtime};

use crate::store::Database;

/// A seat is a little over two tasks.
const BUSY_TASKS: usize = 800;
const NAP: Duration = Duration::from_millis(3);

pub fn for_this_machine(database: &Database) -> io::Result<Runtime> {
    build(thread::available_parallelism().map_or(1, usize::from), database, || thread::sleep(NAP))
}

fn build(cores: usize, database: &Database, nap: impl Fn() + Send + Sync + 'static) -> io::Result<Runtime> {
    if cores > 1 {
        return Builder::new_multi_thread().enable_all().build();
    }
    // A single queue is cheaper and fairer than one that is made for stealing from.
    let mut builder = Builder::new_current_thread();
    // PostgreSQL's answers come by socket, and each would wait out a nap with a lock held.
    if !matches!(database, Database::Postgres(_)) {
        // A nap lets messages gather, since waking for each one costs more than reading it.
        builder.on_thread_park(move || {
            if Handle::current().metrics().num_alive_tasks() > BUSY_TASKS {
                nap();
            }
        });
    }
    builder.enable_all().build()
}

#[test]
fn only_a_busy_server_on_one_core_and_sqlite_naps() {
    let naps = |cores, database: &str, tasks| {
        let (napped, naps) = std::sync::mpsc::channel();
        let runtime =
            build(cores, &database.parse().unwrap(), move || napped.send(()).unwrap_or(())).unwrap();
        runtime.block_on(async {
            for _ in 0..tasks {
                tokio::spawn(std::future::pending::<()>());
            }
            // Waiting for a timer is what leaves the runtime with no work.
            for _ in 0..20 {
                tokio::time::sleep(Duration::from_millis(1)).await;
            }
        });
        naps.try_recv().is_ok()
    };
    assert!(naps(1, ":memory:", BUSY_TASKS + 1));
    assert!(!naps(1, ":memory:", BUSY_TASKS));
    assert!(!naps(1, "postgres://localhost/races", BUSY_TASKS + 1));
    assert!(!naps(2, ":memory:", BUSY_TASKS + 1));
}
