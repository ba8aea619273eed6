//! The two ways in which a component talks to the server: [`load`] to read, and a [`ServerAction`] to write.
//!
//! Each has a Leptos resource or action inside, of one type whatever is asked. Leptos would otherwise
//! compile its machinery again for each type of answer, and the player would download every copy.

use std::{any::Any, cell::Cell, marker::PhantomData, mem::discriminant, pin::Pin, sync::Arc};

use api::ApiError;
use gloo_timers::callback::Timeout;
use leptos::prelude::*;
use race::Refusal;

use crate::{
    platform::effect,
    text::{self, t},
};

const RETRY_MS: u32 = 2_000;

/// A call that is on its way to the server.
pub type Call<T> = Pin<Box<dyn Future<Output = Result<T, ApiError>>>>;
type AnyAnswer = Arc<dyn Any + Send + Sync>;

/// How far a read has come.
#[derive(Clone)]
pub enum Loading<T> {
    Waiting,
    /// The last try failed for a cause that may pass, and another will follow.
    Unreachable,
    Refused(ApiError),
    Ready(T),
}

/// A read whose answer is a `T`.
pub struct Load<T> {
    state: Memo<Loading<AnyAnswer>>,
    answer: PhantomData<T>,
}

impl<T: Clone + 'static> Load<T> {
    /// Follows the read. Failing again wakes nobody.
    pub fn get(&self) -> Loading<T> {
        match self.state.get() {
            Loading::Waiting => Loading::Waiting,
            Loading::Unreachable => Loading::Unreachable,
            Loading::Refused(error) => Loading::Refused(error),
            Loading::Ready(answer) => {
                Loading::Ready(answer.downcast_ref::<T>().expect("`load` put one in").clone())
            }
        }
    }
}

/// Asks until the server answers, or the calling component ends: `load(move || api::get_daily(size))`.
pub fn load<T, Asked>(ask: impl Fn() -> Asked + 'static) -> Load<T>
where
    T: Send + Sync + 'static,
    Asked: Future<Output = Result<T, ApiError>> + 'static,
{
    let state = load_any(Box::new(move || {
        let asked = Box::pin(ask());
        Box::pin(async move { Ok(Arc::new(asked.await?) as AnyAnswer) })
    }));
    Load { state, answer: PhantomData }
}

fn load_any(ask: Box<dyn Fn() -> Call<AnyAnswer>>) -> Memo<Loading<AnyAnswer>> {
    let resource = LocalResource::new(ask);
    let read = move || match resource.get() {
        None => Loading::Waiting,
        Some(Ok(answer)) => Loading::Ready(answer),
        Some(Err(error)) if error.lasting().is_some() => Loading::Refused(error),
        Some(Err(_)) => Loading::Unreachable,
    };
    // The effect holds the timer, so the two end together.
    effect(move |_: Option<Option<Timeout>>| {
        matches!(read(), Loading::Unreachable).then(|| Timeout::new(RETRY_MS, move || resource.refetch()))
    });
    Memo::new_with_compare(move |_| read(), |old, new| old.map(discriminant) != new.map(discriminant))
}

/// Words a failure. A refusal has no figures, so the limit on a name is asked for.
async fn explain(error: ApiError) -> String {
    if error.refusal == Some(Refusal::NameTooLong)
        && let Ok(most) = api::get_name_limit().await
    {
        return t!(name_too_long, most);
    }
    text::api_error(&error)
}

/// Where a form or a button says why it did not work.
pub type Trouble = RwSignal<Option<String>>;

/// Runs work that calls the server, and words any failure. The work is dropped when the component that
/// made the action ends, so it may set that component's signals.
#[derive(Clone, Copy)]
pub struct ServerAction {
    action: Action<Cell<Option<Call<()>>>, ()>,
    is_pending: Memo<bool>,
    running: StoredValue<Vec<ActionAbortHandle>>,
}

impl ServerAction {
    /// Makes an action whose failures are told in `trouble`.
    pub fn new(trouble: Trouble) -> Self {
        let action = Action::new_local(move |work: &Cell<Option<Call<()>>>| {
            let work = work.take().expect("each dispatch brings its own");
            trouble.set(None);
            async move {
                if let Err(error) = work.await {
                    trouble.try_set(Some(explain(error).await));
                }
            }
        });
        let running = StoredValue::new(Vec::<ActionAbortHandle>::new());
        on_cleanup(move || running.write_value().drain(..).for_each(ActionAbortHandle::abort));
        Self { action, is_pending: action.pending(), running }
    }

    /// Starts the work, unless some is running, so that a second tap does nothing:
    /// `action.run(async move { profile.set(api::get_profile().await?); Ok(()) })`.
    pub fn run(self, work: impl Future<Output = Result<(), ApiError>> + 'static) {
        self.dispatch(Box::pin(work));
    }

    fn dispatch(self, work: Call<()>) {
        if self.is_pending.get_untracked() {
            return;
        }
        let handle = self.action.dispatch_local(Cell::new(Some(work)));
        self.running.write_value().push(handle);
    }

    /// Follows whether work is running.
    pub fn is_pending(self) -> bool {
        self.is_pending.get()
    }
}
