//! Asking for memory before a large job, so that its lack is a message and not a crash.

use std::{hint::black_box, num::NonZeroUsize, thread};

use puzzle::Effort;

pub const MIB: usize = 1 << 20;
/// The small tables and the threads' stacks need this much outside the heap.
const LEAST_BYTES: usize = 32 * MIB;

/// A job needs more memory than the system gives this process.
#[derive(Debug, thiserror::Error)]
#[error("there is not enough memory for {job}, which needs about {} MiB more", bytes.div_ceil(MIB))]
pub struct Shortage {
    job: String,
    bytes: usize,
}

/// Checks that the heap can take this much more. The memory is never touched, so asking costs none.
pub fn check_heap(job: &str, bytes: usize) -> Result<(), Shortage> {
    let mut room: Vec<u8> = Vec::new();
    room.try_reserve_exact(bytes).map_err(|_| Shortage { job: job.into(), bytes })?;
    // The compiler would otherwise leave out an allocation that nothing uses.
    black_box(&room);
    Ok(())
}

/// Checks that this much can be had beside the heap, which is where the solver keeps its tables.
pub fn check_beside_heap(job: &str, bytes: usize) -> Result<(), Shortage> {
    memmap2::MmapMut::map_anon(bytes).map_err(|_| Shortage { job: job.into(), bytes })?;
    Ok(())
}

/// Checks for the memory without which no board can be solved.
pub fn check_least() -> Result<(), Shortage> {
    check_beside_heap("the solver", LEAST_BYTES)
}

/// Says how many of the `wanted` threads have the memory to search for a Par at once. 0 wants one for each core.
pub fn threads_for(effort: Effort, wanted: usize) -> Result<usize, Shortage> {
    let cores = thread::available_parallelism().map_or(1, NonZeroUsize::get);
    let mut threads = if wanted == 0 { cores } else { wanted };
    let job = format!("an effort of {effort}");
    while let Err(shortage) = check_heap(&job, effort.bytes().saturating_mul(threads)) {
        if threads == 1 {
            return Err(shortage);
        }
        threads /= 2;
    }
    Ok(threads)
}

/// Call this before any thread starts. The C library would set 64 MiB of addresses aside for each thread, though
/// only SQLite uses its heap. Under `ulimit -v`, that would leave none for the tables.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[expect(unsafe_code, reason = "the C library has no other way to be told")]
pub fn share_one_c_heap() {
    // SAFETY: the call takes two numbers, and only changes a setting under the C library's own lock.
    unsafe { libc::mallopt(libc::M_ARENA_MAX, 1) };
}

#[cfg(not(all(target_os = "linux", target_env = "gnu")))]
pub fn share_one_c_heap() {}
