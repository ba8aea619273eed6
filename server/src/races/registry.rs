//! Finding a race's owner, or giving it one.

use std::{io, sync::Arc};

use futures_util::future::BoxFuture;
use race::{
    Code, Command, MemberId, Millis, Phase, PlayerId, Race, RaceId, Refusal, Sitting, View,
    protocol::{Poll, ServerMessage},
    scene::{Changes, Held, People, PeopleQuery, Polled, Screen},
    table::Table,
};
use tokio::task::JoinSet;

use super::{
    backlog::Backlog,
    capacity::Capacity,
    feed::Version,
    handle::{Deed, Handle, Reply, Request, Subscription},
    index::{Inbox, Index},
    loading,
    owner::{OtherRaces, Owner, SaveThread, Services},
    remote,
};
use crate::{
    clock,
    cluster::{Cluster, Location, Tenure},
    limits::{Gate, Permit},
    solving::Solving,
    store::Store,
};

/// A task may end while a request waits for it, and every request can be repeated.
const TRIES: usize = 3;

/// Takes each request to the owner of its race, and loads the race if it has none.
#[derive(Clone)]
pub struct Registry {
    index: Index,
    capacity: Capacity,
    store: Store,
    cluster: Option<Arc<Cluster>>,
    /// The registry only passes these on to the owners that it starts.
    services: Arc<Services>,
    /// This is the last pulse of the server that ran before this one.
    alive_at: Millis,
}

impl Registry {
    pub async fn start(
        store: Store,
        cluster: Option<Arc<Cluster>>,
        gate: Arc<Gate>,
        solving: Arc<Solving>,
    ) -> io::Result<Self> {
        let alive_at = store.last_pulse().await.map_err(io::Error::other)?;
        let index = Index::default();
        let capacity = Capacity::new(index.clone(), gate.clone(), solving.clone());
        let services = Arc::new(Services { gate, solving, save_thread: SaveThread::start(store.clone())? });
        Ok(Self { index, capacity, store, cluster, services, alive_at })
    }

    /// Applies a player's command. Gives their number at the table, and the race as the command left it.
    pub async fn command(
        &self,
        race: RaceId,
        player: PlayerId,
        command: Command,
    ) -> Result<(MemberId, View), Refusal> {
        self.capacity.check_can_do(&command)?;
        self.ask(race, |reply| Request::Command(player, command.clone(), reply)).await
    }

    /// Does as [`Registry::command`] does, and gives the player's part of the scene.
    pub async fn act(
        &self,
        race: RaceId,
        player: PlayerId,
        deed: Deed,
        screen: Screen,
    ) -> Result<(MemberId, Changes), Refusal> {
        if let Deed::Command(command) = &deed {
            self.capacity.check_can_do(command)?;
        }
        self.ask(race, |reply| Request::Act(player, deed.clone(), screen, reply)).await
    }

    /// Answers a client that has no socket, with a whole view.
    pub async fn poll(
        &self,
        race: RaceId,
        player: PlayerId,
        poll: Poll,
    ) -> Result<Vec<ServerMessage>, Refusal> {
        self.ask(race, |reply| Request::Poll(player, poll.clone(), reply)).await
    }

    /// Answers a client that has no socket, with what has changed in the scene that it holds.
    pub async fn poll_scene(
        &self,
        race: RaceId,
        player: PlayerId,
        poll: Poll,
        screen: Screen,
        held: Held,
    ) -> Result<Polled, Refusal> {
        self.ask(race, |reply| Request::PollScene(player, poll.clone(), screen, held.clone(), reply)).await
    }

    /// Connects a socket to a race. `tab` is when its tab joined.
    pub async fn connect(
        &self,
        race: RaceId,
        player: PlayerId,
        tab: Millis,
        version: Version,
    ) -> Result<Subscription, Refusal> {
        self.ask(race, |reply| Request::Connect(player, tab, version, reply)).await
    }

    /// Gives a page of the people at a race, to one of them.
    pub async fn people(
        &self,
        race: RaceId,
        player: PlayerId,
        query: PeopleQuery,
    ) -> Result<People, Refusal> {
        self.ask(race, |reply| Request::People(player, query.clone(), reply)).await
    }

    /// Gives a race's table, to its host.
    pub async fn read_table(&self, race: RaceId, player: PlayerId) -> Result<Table, Refusal> {
        self.ask(race, |reply| Request::ReadTable(player, reply)).await
    }

    /// Gives a copy of the race as it stands. Where what is stored is all there is, it starts no owner.
    pub async fn read(&self, race: RaceId) -> Result<Race, Refusal> {
        if self.index.get(race)?.is_none() {
            let stored = self.load(race).await?.into_race();
            if self.cluster.is_none() || stored.is_saved() {
                return Ok(stored);
            }
        }
        self.ask(race, Request::Read).await
    }

    /// Takes a deleted player out of one race.
    pub async fn forget_player(&self, race: RaceId, player: PlayerId) -> Result<(), Refusal> {
        self.ask(race, |reply| Request::Forget(player, reply)).await
    }

    /// Takes the name of a deleted player's ghost out of one race.
    pub async fn forget_ghost(&self, race: RaceId) -> Result<(), Refusal> {
        self.ask(race, Request::ForgetGhost).await
    }

    /// Gives a stored race an owner, which ends it if its time is up.
    pub async fn wake(&self, race: RaceId) -> Result<(), Refusal> {
        self.find(race).await.map(drop)
    }

    /// Starts a new race that has no table.
    pub async fn open(&self, race: Race, permit: Option<Permit>) -> Result<(), Refusal> {
        self.open_sitting(Sitting::new(race, None), permit, None).await
    }

    /// Starts a new race. In a cluster it is stored first, since any node may be asked for it. `from` is the race that
    /// its table leaves, and the epoch in which this node owns that.
    pub async fn open_sitting(
        &self,
        sitting: Sitting,
        permit: Option<Permit>,
        from: Option<(RaceId, i64)>,
    ) -> Result<(), Refusal> {
        let race = sitting.race();
        let Some(cluster) = &self.cluster else {
            self.index.start(race.id(), Some(race.code()), |inbox| {
                self.owner(sitting, inbox, permit, None).saving_first().run()
            });
            return Ok(());
        };
        match sitting.own_table() {
            Some(table) => {
                self.store.checked(self.store.insert_at_table(race, table, from, clock::now()).await)?
            }
            None => self.store_new(race).await?,
        }
        // A rematch has no permit. It goes to whichever node is next asked for it, which evens out the nodes.
        if permit.is_some() {
            self.index
                .start(race.id(), None, |inbox| self.clone().run_in_cluster(cluster.clone(), inbox, permit));
        }
        Ok(())
    }

    /// Stores a new race, unless one has its id already. It gets an owner when it is first asked for.
    pub async fn store_new(&self, race: &Race) -> Result<(), Refusal> {
        self.store.checked(self.store.insert_race(race, clock::now()).await)
    }

    /// Finds the race that a table is at, unless it has been over since before `since`.
    pub async fn latest_at(&self, code: Code, since: Millis) -> Result<RaceId, Refusal> {
        if let Some(race) = self.index.race_at(code) {
            return Ok(race);
        }
        self.store.checked(self.store.latest_at(code, since).await)?.ok_or(Refusal::UnknownRace)
    }

    /// Says whether the race may be in memory, here or on another node.
    pub fn may_have_owner(&self, race: RaceId) -> Result<bool, Refusal> {
        Ok(self.cluster.is_some() || self.index.get(race)?.is_some())
    }

    /// Lists the races that this node owns and that the player is in.
    pub fn owned_with(&self, player: PlayerId) -> Vec<RaceId> {
        self.index.races_with(player)
    }

    /// Counts the races that are in memory.
    pub fn count(&self) -> usize {
        self.index.count()
    }

    pub fn is_stopping(&self) -> bool {
        self.index.is_stopping()
    }

    /// Saves every race, and takes no more requests.
    pub async fn stop(&self) {
        let stopping: JoinSet<()> = self.index.close().into_iter().map(Handle::stop).collect();
        stopping.join_all().await;
    }

    pub fn backlog(&self) -> &Backlog {
        &self.services.save_thread.backlog
    }

    pub(super) fn capacity(&self) -> &Capacity {
        &self.capacity
    }

    async fn ask<T>(&self, race: RaceId, request: impl Fn(Reply<T>) -> Request) -> Result<T, Refusal> {
        let at = clock::now();
        for _ in 0..TRIES {
            let handle = self.find(race).await?;
            if let Some(answer) = handle.ask(at, &request).await {
                return answer;
            }
        }
        Err(Refusal::Unavailable)
    }

    /// Gives the handle of the race's task, which it starts if there is none.
    async fn find(&self, id: RaceId) -> Result<Handle, Refusal> {
        if let Some(handle) = self.index.get(id)? {
            return Ok(handle);
        }
        if let Some(cluster) = &self.cluster {
            return Ok(self
                .index
                .start(id, None, |inbox| self.clone().run_in_cluster(cluster.clone(), inbox, None)));
        }
        let sitting = self.load(id).await?;
        // A running race is never turned away for lack of room.
        if !sitting.race().phase().is_running() && self.index.get(id)?.is_none() {
            self.capacity.check_room()?;
        }
        Ok(self.index.start(id, None, |inbox| self.owner(sitting, inbox, None, None).run()))
    }

    async fn load(&self, id: RaceId) -> Result<Sitting, Refusal> {
        Ok(loading::load(&self.store, &self.index, id, self.alive_at).await?.0)
    }

    fn owner(
        &self,
        sitting: Sitting,
        inbox: Inbox,
        permit: Option<Permit>,
        tenure: Option<Tenure>,
    ) -> Box<Owner> {
        // A code lapses a day after its lobby was last stored, and must work again once a club is back at its table.
        let wakes_code =
            sitting.race().phase() == Phase::Lobby && sitting.own_table().is_some_and(Table::lasts);
        let owner = Owner::new(sitting, inbox, self.services.clone(), Box::new(self.clone()), permit, tenure);
        if wakes_code { owner.saving_first() } else { owner }
    }

    /// Runs a race's task in a cluster: as a proxy if another node owns the race, and otherwise as its owner.
    async fn run_in_cluster(self, cluster: Arc<Cluster>, inbox: Inbox, permit: Option<Permit>) {
        // Each future is boxed, so that neither kind of task keeps room for the other.
        let (tenure, listener, last_run_at) = match Box::pin(cluster.locate(inbox.race)).await {
            Ok(Location::Here { tenure, listener, last_run_at }) => (tenure, listener, last_run_at),
            Ok(Location::Elsewhere(link)) => return Box::pin(remote::run_proxy(*link, inbox)).await,
            Err(refusal) => return inbox.refuse_all(refusal),
        };
        let handle = inbox.handle.clone();
        let is_overfull = self.capacity.is_overfull();
        let owner = match Box::pin(loading::load(&self.store, &self.index, inbox.race, last_run_at)).await {
            Ok((sitting, _)) if sitting.race().phase().is_running() => {
                metrics::counter!("tilerace_takeovers_total").increment(1);
                tracing::debug!(seats = sitting.race().seat_count(), "a running race is taken over");
                // The outage is saved, in case this node fails too.
                self.owner(sitting, inbox, permit, Some(tenure)).saving_first()
            }
            Ok((sitting, readiness)) => {
                if is_overfull {
                    return inbox.refuse_all(Refusal::ServerFull);
                }
                self.owner(sitting, inbox, permit, Some(tenure)).with_readiness(readiness)
            }
            Err(refusal) => return inbox.refuse_all(refusal),
        };
        tokio::select! {
            biased;
            () = Box::pin(remote::serve_proxies(*listener, handle)) => {}
            () = Box::pin(owner.run()) => {}
        }
    }
}

impl OtherRaces for Registry {
    fn open_next(&self, next: Sitting, from: Option<(RaceId, i64)>) -> BoxFuture<'_, Result<(), Refusal>> {
        Box::pin(self.open_sitting(next, None, from))
    }

    fn look_in(&self, code: Code, nearby: Vec<PlayerId>) -> BoxFuture<'static, Option<Table>> {
        let races = self.clone();
        Box::pin(async move {
            let table = races.store.checked(races.store.table_at(code).await).ok()??;
            // Nobody stands in for the host of a led table, so it need not know where they are.
            if !table.is_led() && !nearby.is_empty() {
                races.ask(table.race(), |reply| Request::Nearby(nearby.clone(), reply)).await.ok();
            }
            Some(table)
        })
    }
}
