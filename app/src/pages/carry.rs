//! `/carry/CODE` and `/recover#KEY`

use api::{CarryCheck, Keeping};
use leptos::{prelude::*, task::spawn_local};
use race::{CarryCode, Refusal};
use routes::Page;

use super::parts::Loaded;
use crate::{
    platform::history,
    services::{
        journal::{use_journal, use_keeper},
        navigation::use_navigator,
        player,
        server::{ServerAction, load},
    },
    text::{self, t},
    ui::{CodeForm, Link, Notice, Problem, Rich},
};

/// Makes this device the player whose code is typed. It waits for a tap, so that opening a link changes nobody.
#[component]
pub fn CarryPage(
    /// The code in the link, which may be wrong or empty. It is filled into the field.
    code: String,
) -> impl IntoView {
    let linked = code.parse().ok();
    view! {
        <Loaded answer=load(move || api::check_carry(linked)) let:check>
            <CarryForm code=code.clone() check />
        </Loaded>
    }
}

/// Names what another player's code would leave behind, if there is anything.
fn left_behind(check: CarryCheck, keeping: Option<Keeping>) -> Option<impl IntoView> {
    let mut sentences = vec![
        check.has_races.then(|| t!(carry_has_races)),
        check.has_ghosts.then(|| t!(carry_has_ghosts)),
        check.has_public_name.then(|| t!(carry_has_public_name)),
        keeping.is_some_and(|keeping| keeping.has_recovery).then(|| t!(carry_has_recovery)),
    ];
    if sentences.iter().all(Option::is_none) {
        return None;
    }
    sentences.push(Some(t!(carry_warning)));
    let link = |text| view! { <Link to=Page::You text /> };
    Some(view! { <p class="warning"><Rich text=text::sentences(&sentences) part=link /></p> })
}

/// Says what becoming another player does to what this device has.
#[component]
fn Warnings(check: CarryCheck) -> impl IntoView {
    let (journal, keeper) = (use_journal(), use_keeper());
    journal.read();
    let has_solves = move || !journal.index.read().all().is_empty();
    view! {
        {move || left_behind(check, keeper.keeping.get())}
        {move || has_solves().then(|| view! { <p class="fine">{t!(carry_has_solves)}</p> })}
    }
}

/// Notes the code if it is this player's own. Where the server cannot say, any warning stays.
async fn note_if_own(code: CarryCode, own_code: RwSignal<Option<CarryCode>>) {
    if api::check_carry(Some(code)).await.is_ok_and(|check| check.is_own_code) {
        own_code.try_set(Some(code));
    }
}

#[component]
fn CarryForm(code: String, check: CarryCheck) -> impl IntoView {
    let in_field = RwSignal::new(code.parse::<CarryCode>().ok());
    let own_code = RwSignal::new(in_field.get_untracked().filter(|_| check.is_own_code));
    let is_own = Memo::new(move |_| own_code.get().is_some() && own_code.get() == in_field.get());
    let edit = move |input| {
        let typed = event_target_value(&input).parse().ok();
        in_field.set(typed);
        if let Some(code) = typed {
            spawn_local(note_if_own(code, own_code));
        }
    };

    let navigator = use_navigator();
    let trouble = RwSignal::new(None);
    let action = ServerAction::new(trouble);
    let carry = move |code| async move {
        let changes_player = !api::check_carry(Some(code)).await?.is_own_code;
        api::carry_player(code).await?;
        if changes_player {
            player::forget_last();
        }
        navigator.redirect(Page::You);
        Ok(())
    };
    let submit = move |typed: String| match typed.parse() {
        Ok(code) => action.run(carry(code)),
        Err(cause) => trouble.set(Some(text::code_error(cause))),
    };
    view! {
        <Notice title=t!(carry) detail=t!(carry_how)>
            {move || (!is_own.get()).then(|| view! { <Warnings check /> })}
            {move || is_own.get().then(|| view! { <p role="status">{t!(carry_own_code)}</p> })}
            <CodeForm
                label=t!(carry_code)
                placeholder=t!(carry_code)
                button=t!(carry_use)
                filled=code
                trouble
                on_submit=submit
                on:input=edit
            />
        </Notice>
    }
}

/// Makes this device the player whose recovery link it is. It too waits for a tap.
#[component]
pub fn RecoverPage() -> impl IntoView {
    let navigator = use_navigator();
    let trouble = RwSignal::new(None);
    let action = ServerAction::new(trouble);
    let recover = move || async move {
        let answer = match history::fragment().parse() {
            Ok(key) => api::recover_player(key).await,
            Err(_) => Err(Refusal::UnknownCode.into()),
        };
        if answer.as_ref().is_err_and(|error| error.refusal == Some(Refusal::UnknownCode)) {
            trouble.set(Some(t!(recover_unknown)));
            return Ok(());
        }
        if answer? {
            player::forget_last();
        }
        navigator.redirect(Page::You);
        Ok(())
    };
    view! {
        <Loaded answer=load(|| api::check_carry(None)) let:check>
            <Notice title=t!(recover) detail=t!(recover_how)>
                <Warnings check />
                <button class="button primary" on:click=move |_| action.run(recover())>{t!(recover_go)}</button>
                <Problem trouble />
            </Notice>
        </Loaded>
    }
}
