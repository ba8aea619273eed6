//! Gets a picture, a text and a link ready, so that sending them has nothing to wait for.

use api::{ApiError, Reach, Source};
use race::GhostId;
use routes::Page;
use web_sys::File;

use super::{
    boast::{Boast, Target},
    card,
};
use crate::{
    platform::{files, history},
    services::player::{self, with_name},
    text,
};

const PICTURE_NAME: &str = "tilerace.png";

/// All that is sent.
#[derive(Clone)]
pub struct Parcel {
    /// It has the name that the link shows.
    pub boast: Boast,
    pub url: String,
    /// It is `None` if the browser will not draw.
    pub picture: Option<File>,
    /// The challenge that the link leads to, and where that link works.
    pub challenge: Option<(GhostId, Reach)>,
    /// The server could not be reached, so the link leads to the board in place of a challenge.
    pub is_makeshift: bool,
}

impl Parcel {
    /// The message, and the link on a line of its own.
    pub fn text(&self) -> String {
        format!("{}\n{}", self.boast.message(), self.url)
    }
}

/// Makes the challenge if there is one to make. Nothing is stored for a solve until its player shares it.
pub async fn pack(mut boast: Boast) -> Result<Parcel, ApiError> {
    let ghost = match &boast.target {
        Target::Page(page) => return Ok(leading_to(page.clone(), boast).await),
        Target::Challenge(ghost) => *ghost,
        Target::Solve(source) => {
            match (with_name(async |name| api::make_ghost(source.clone(), name).await).await, source) {
                // With no connection, the friend can still be sent the board.
                (Err(ApiError { refusal: None, .. }), Source::Solve(solve)) => {
                    let page = solve.dealt.map_or(Page::Board(solve.board), Page::Dealt);
                    return Ok(Parcel { is_makeshift: true, ..leading_to(page, boast).await });
                }
                (made, _) => made?,
            }
        }
    };
    if let Some(token) = player::TOKEN.load() {
        // The server may not have heard of it yet, and the challenge works without it.
        wasm_bindgen_futures::spawn_local(async move { drop(api::wear_token(token, None).await) });
    }
    let page = api::get_ghost(ghost).await?;
    if boast.name.is_none() {
        // Any token that it had followed from no name of theirs.
        boast.token = player::TOKEN.load();
    }
    boast.name = Some(page.name);
    Ok(wrap(boast, &page.invite.url, Some((ghost, page.invite.reach))).await)
}

async fn leading_to(page: Page, boast: Boast) -> Parcel {
    let url = history::link_to(&page.to_string());
    wrap(Boast { target: Target::Page(page), ..boast }, &url, None).await
}

async fn wrap(boast: Boast, url: &str, challenge: Option<(GhostId, Reach)>) -> Parcel {
    Parcel {
        url: text::language::link_to_send(url),
        picture: picture_of(&boast).await,
        boast,
        challenge,
        is_makeshift: false,
    }
}

/// The picture, as a file.
pub async fn picture_of(boast: &Boast) -> Option<File> {
    Some(files::named(card::draw(boast, None)?.png().await?, PICTURE_NAME, "image/png"))
}
