//! The real binary, on a loopback port and a database of its own for each test.

/// Makes two tests of an async function that takes a [`database::TestDatabase`].
macro_rules! on_both {
    ($($test:ident),+ $(,)?) => {$(
        mod $test {
            use crate::database::TestDatabase;

            #[tokio::test(flavor = "multi_thread")]
            async fn sqlite() {
                super::$test(TestDatabase::sqlite()).await;
            }

            #[tokio::test(flavor = "multi_thread")]
            async fn postgres() {
                super::$test(TestDatabase::postgres()).await;
            }
        }
    )+};
}

mod api_page;
mod batches;
mod carrying;
mod cluster;
mod daily_under_load;
mod database;
mod database_faults;
mod database_files;
mod freezes;
mod ghosts;
mod guards;
mod home;
mod hosting;
mod http;
mod journals;
mod json_errors;
mod level;
mod limits;
#[cfg(target_os = "linux")]
mod low_memory;
mod moves;
mod occasions;
mod operating;
mod player;
mod players;
mod previews;
mod racing;
mod ranks;
mod released;
mod restart;
mod results;
mod served;
mod storage_limit;
mod store;
mod strangers;
#[path = "../support/mod.rs"]
mod support;
mod tables;
mod tokens;
