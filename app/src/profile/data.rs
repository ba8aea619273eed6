//! Downloading and deleting a player's data.

use leptos::{prelude::*, task::spawn_local_scoped_with_cancellation as spawn};

use crate::{
    frame::{confirming, problem},
    page,
    platform::{announce, server::call, share, storage},
};

fn with_this_device(server: &str) -> String {
    let kept = serde_json::to_string(&storage::everything()).unwrap_or_default();
    format!(r#"{{"version":1,"server":{server},"device":{kept}}}"#)
}

pub fn data() -> AnyView {
    let trouble = RwSignal::new(None);
    let download = move |_| {
        spawn(async move {
            let save = |server: String| {
                drop(share::download("application/json", "tilerace-player.json", &with_this_device(&server)))
            };
            trouble.set(call(api::ExportPlayer {}).await.map(save).err().map(|error| error.message));
        });
    };
    let delete = move || {
        spawn(async move {
            if let Err(error) = call(api::DeletePlayer {}).await {
                return trouble.set(Some(error.message));
            }
            let personal = storage::everything().into_iter().filter(|(key, _)| !key.contains("preferences"));
            personal.for_each(|(key, _)| storage::remove(&key));
            page::redirect("/profile");
            announce("Your data is deleted.");
        });
    };
    view! {
        <h2>"Your data"</h2>
        <p class="fine">
            "Deleting removes your ratings, times and name from the server, and your statistics from this device. Your \
             old seats will read “a former player”. It cannot be undone."
        </p>
        <div class="row">
            <button class="button" on:click=download>"Download"</button>
            {confirming("Delete my data", "Delete for good?", None, delete)}
        </div>
        {problem(trouble)}
    }
    .into_any()
}
