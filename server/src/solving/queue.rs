//! Runs searches a slice at a time. The job that has had the fewest slices goes next, so a short
//! one never waits behind a long one.

use std::{
    collections::BTreeMap,
    panic::{AssertUnwindSafe, catch_unwind},
    sync::{Arc, Condvar, Mutex, MutexGuard},
    thread,
};

use tokio::sync::oneshot;

/// A job's answer. Dropping it cancels the job.
pub type Ticket<T> = oneshot::Receiver<T>;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Urgency {
    /// Somebody is waiting.
    Awaited,
    /// These go one at a time, so that only one search is in memory.
    Ahead,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Turn {
    urgency: Urgency,
    slices: u64,
    arrival: u64,
}

/// Runs a slice, and says whether there is more to do.
type Job = Box<dyn FnMut() -> bool + Send>;

#[derive(Default)]
struct Waiting {
    jobs: BTreeMap<Turn, Job>,
    arrivals: u64,
    is_working_ahead: bool,
    closed: bool,
}

#[derive(Default)]
struct Shared {
    waiting: Mutex<Waiting>,
    changed: Condvar,
}

/// Its threads end when it is dropped.
pub struct Queue(Arc<Shared>);

impl Queue {
    pub fn start(threads: usize) -> Self {
        let shared = Arc::new(Shared::default());
        for _ in 0..threads {
            let shared = shared.clone();
            thread::Builder::new()
                .name("solver".into())
                .spawn(move || shared.work())
                .expect("a thread can start");
        }
        Self(shared)
    }

    /// Calls `slice` until it gives an answer.
    pub fn push<T: Send + 'static>(
        &self,
        urgency: Urgency,
        mut slice: impl FnMut() -> Option<T> + Send + 'static,
    ) -> Ticket<T> {
        let (sender, ticket) = oneshot::channel();
        let mut sender = Some(sender);
        let job = move || {
            let Some(open) = sender.take().filter(|sender| !sender.is_closed()) else { return false };
            match slice() {
                Some(answer) => drop(open.send(answer)),
                None => sender = Some(open),
            }
            sender.is_some()
        };
        let mut waiting = self.0.lock();
        waiting.arrivals += 1;
        let turn = Turn { urgency, slices: 0, arrival: waiting.arrivals };
        waiting.jobs.insert(turn, Box::new(job));
        self.0.changed.notify_one();
        ticket
    }
}

impl Drop for Queue {
    fn drop(&mut self) {
        self.0.lock().closed = true;
        self.0.changed.notify_all();
    }
}

impl Shared {
    fn lock(&self) -> MutexGuard<'_, Waiting> {
        self.waiting.lock().expect("no job runs under the lock")
    }

    fn next(&self) -> Option<(Turn, Job)> {
        let idle = |waiting: &mut Waiting| {
            let must_wait = |turn: &Turn| turn.urgency == Urgency::Ahead && waiting.is_working_ahead;
            waiting.jobs.keys().next().is_none_or(must_wait) && !waiting.closed
        };
        let mut waiting = self.changed.wait_while(self.lock(), idle).expect("no job runs under the lock");
        let (turn, job) = waiting.jobs.pop_first().filter(|_| !waiting.closed)?;
        if turn.urgency == Urgency::Ahead {
            waiting.is_working_ahead = true;
        }
        Some((turn, job))
    }

    fn work(&self) {
        while let Some((turn, mut job)) = self.next() {
            // A job that panics loses its own answer, and the others go on.
            let rest = catch_unwind(AssertUnwindSafe(&mut job)).unwrap_or(false).then_some(job);
            let mut waiting = self.lock();
            let slices = match turn.urgency {
                Urgency::Awaited => turn.slices + 1,
                Urgency::Ahead => {
                    waiting.is_working_ahead = false;
                    turn.slices
                }
            };
            if let Some(job) = rest {
                waiting.jobs.insert(Turn { slices, ..turn }, job);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use super::*;

    #[test]
    fn a_short_job_passes_endless_ones() {
        let queue = Queue::start(1);
        let _endless: Vec<Ticket<()>> = (0..40).map(|_| queue.push(Urgency::Awaited, || None)).collect();
        let mut slices = 0..3;
        assert_eq!(
            queue.push(Urgency::Awaited, move || slices.next().is_none().then_some(7)).blocking_recv(),
            Ok(7)
        );
    }

    #[test]
    fn awaited_work_goes_before_work_done_ahead() {
        let queue = Queue::start(1);
        let (open, gate) = mpsc::channel::<()>();
        let (note, notes) = mpsc::channel();
        let _blocking = queue.push(Urgency::Awaited, move || gate.recv().ok());
        let _tickets = [(Urgency::Ahead, "ahead"), (Urgency::Awaited, "awaited")].map(|(urgency, name)| {
            let note = note.clone();
            queue.push(urgency, move || note.send(name).ok())
        });
        open.send(()).unwrap();
        assert_eq!(notes.iter().take(2).collect::<Vec<_>>(), ["awaited", "ahead"]);
    }

    #[test]
    fn a_job_that_is_cancelled_or_panics_makes_way() {
        let queue = Queue::start(1);
        drop(queue.push::<()>(Urgency::Awaited, || None));
        assert!(queue.push::<()>(Urgency::Awaited, || panic!("on purpose")).blocking_recv().is_err());
        assert_eq!(queue.push(Urgency::Ahead, || Some(7)).blocking_recv(), Ok(7));
    }
}
