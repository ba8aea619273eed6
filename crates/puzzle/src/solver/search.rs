use std::{
    cell::Cell,
    sync::{Arc, OnceLock},
};

use super::{Tables, deepening::Deepening};
use crate::{Board, Distance, Fewest};

/// The search is compiled once for each number of patterns.
enum Engine {
    Two(Deepening<2>),
    Three(Deepening<3>),
}

thread_local! {
    /// The last search that ended here. Fresh pages would cost the next one a fifth of its time.
    static SPARE: Cell<Option<Engine>> = const { Cell::new(None) };
}

macro_rules! on_either {
    ($engine:expr, $name:ident => $work:expr) => {
        match $engine {
            Engine::Two($name) => $work,
            Engine::Three($name) => $work,
        }
    };
}

/// A search for a shortest route, which runs in slices.
pub struct Search {
    tables: Tables,
    board: Board,
    engine: Engine,
}

impl Tables {
    /// Starts a search for a shortest route.
    ///
    /// # Panics
    /// If the board is not of the tables' size.
    pub fn search(&self, board: Board) -> Search {
        assert_eq!(board.size(), self.size(), "tables serve one size");
        Search::new(self.clone(), board)
    }
}

impl Search {
    fn new(tables: Tables, board: Board) -> Self {
        let mut engine = match (tables.0.patterns.len(), SPARE.take()) {
            (2, Some(spare @ Engine::Two(_))) | (3, Some(spare @ Engine::Three(_))) => spare,
            (2, _) => Engine::Two(Deepening::default()),
            _ => Engine::Three(Deepening::default()),
        };
        on_either!(&mut engine, engine => engine.start(&tables.0, board));
        Self { tables, board, engine }
    }

    /// Looks at about `nodes` more positions, and gives the proof if that completes it. Call it again for as
    /// long as it gives `None`.
    pub fn run(&mut self, nodes: u64) -> Option<Fewest> {
        self.run_up_to(nodes, u16::MAX)
    }

    fn run_up_to(&mut self, nodes: u64, bound: u16) -> Option<Fewest> {
        let stop = self.nodes().saturating_add(nodes);
        let route = on_either!(&mut self.engine, engine => engine.run(&self.tables.0, stop, bound))?;
        Some(Fewest::replayed(self.board, route))
    }

    /// Searches to the end. It blocks until then, so a thread with other work should use [`run`](Self::run).
    pub fn finish(mut self) -> Fewest {
        self.run(u64::MAX).expect("every board can be solved")
    }

    fn bound(&self) -> u16 {
        on_either!(&self.engine, engine => engine.bound)
    }

    /// What has been proven so far: no route is shorter.
    pub fn lower_bound(&self) -> u32 {
        u32::from(self.bound()).max(self.board.lower_bound())
    }

    /// How many positions have been looked at.
    pub fn nodes(&self) -> u64 {
        on_either!(&self.engine, engine => engine.nodes)
    }

    /// Runs for about `nodes` more positions, but no further than `budget` in all, and says how far
    /// from done the board is once the proof is complete or the budget is spent.
    pub fn measure(&mut self, nodes: u64, budget: u64) -> Option<Distance> {
        match self.run(nodes.min(budget.saturating_sub(self.nodes()))) {
            Some(fewest) => Some(Distance::Exactly(fewest.moves() as u32)),
            None => (self.nodes() >= budget).then(|| Distance::AtLeast(self.lower_bound())),
        }
    }

    /// Finishes on several threads. `round` is handed up to `count` parts again and again, and must
    /// call [`Part::run`] once on each, in any order or all at once.
    pub fn finish_in_parts(self, count: usize, round: impl Fn(&mut [Part])) -> Fewest {
        let engines: Vec<Engine> = match &self.engine {
            Engine::Two(whole) => whole.split(count).map(Engine::Two).collect(),
            Engine::Three(whole) => whole.split(count).map(Engine::Three).collect(),
        };
        let proof = Arc::new(OnceLock::new());
        let part = |engine| Part {
            search: Self { tables: self.tables.clone(), board: self.board, engine },
            proof: proof.clone(),
        };
        let mut parts: Vec<Part> = engines.into_iter().map(part).collect();
        let mut bound = self.bound();
        loop {
            round(&mut parts);
            if let Some(fewest) = proof.get() {
                return Fewest::clone(fewest);
            }
            // A route is shortest only if every part has ruled out the bound before it.
            bound += 2;
            assert!(parts.iter().all(|part| part.search.bound() == bound), "a round runs each part once");
        }
    }
}

impl Drop for Search {
    fn drop(&mut self) {
        let engine = std::mem::replace(&mut self.engine, Engine::Two(Deepening::default()));
        // A thread that is ending has no use for it.
        SPARE.try_with(|spare| spare.set(Some(engine))).ok();
    }
}

/// One thread's share of a search.
pub struct Part {
    search: Search,
    proof: Arc<OnceLock<Fewest>>,
}

impl Part {
    /// How often it looks whether another part has the proof.
    const SLICE_NODES: u64 = 20_000;

    /// Searches its share of one round.
    pub fn run(&mut self) {
        let bound = self.search.bound();
        while self.search.bound() == bound && self.proof.get().is_none() {
            if let Some(fewest) = self.search.run_up_to(Self::SLICE_NODES, bound) {
                self.proof.get_or_init(|| fewest);
            }
        }
    }
}
