//! The built app, from inside the binary.

use std::{net::SocketAddr, sync::Arc};

use axum::{
    extract::{ConnectInfo, State},
    http::{HeaderMap, HeaderValue, StatusCode, Uri, header},
    response::{Html, IntoResponse, Response},
};
use base64::prelude::{BASE64_STANDARD, Engine};
use routes::{Page, Section};
use rust_embed::{Embed, EmbeddedFile};
use sha2::{Digest, Sha256};

use super::{language::Language, preview::Preview, shell::Shell, site::Site};

/// The app's files, which the build script puts in a folder for each coding.
#[derive(Embed)]
#[folder = "$OUT_DIR/pages"]
struct Pages;

fn embedded(coding: &str, path: &str) -> Option<EmbeddedFile> {
    Pages::get(&format!("{coding}/{path}"))
}

/// The app's page in one language.
fn page_in(tag: &str) -> String {
    let page =
        embedded("identity", &format!("pages/{tag}.html")).expect("the app's build makes one for each");
    String::from_utf8_lossy(&page.data).into_owned()
}

/// Lets only our own files run, and by their hashes Trunk's inline bootstrap and the inline styles,
/// which spare the first paint a round trip.
pub fn content_security_policy() -> HeaderValue {
    let page = page_in("en");
    let [scripts, styles] = ["script", "style"].map(|tag| {
        let opening = format!("<{tag}");
        let closing = format!("</{tag}>");
        let inline =
            page.split(&opening).skip(1).filter_map(|rest| rest.split_once('>')?.1.split_once(&closing));
        inline
            .map(|(text, _)| format!(" 'sha256-{}'", BASE64_STANDARD.encode(Sha256::digest(text))))
            .collect::<String>()
    });
    let policy = format!(
        "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'{scripts}; style-src 'self'{styles}; \
         base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
    );
    policy.parse().expect("the policy is ASCII")
}

pub async fn serve(
    State(site): State<Arc<Site>>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    uri: Uri,
    headers: HeaderMap,
) -> Response {
    let path = uri.path().trim_start_matches('/');
    if let Some(file) = embedded("identity", path) {
        return asset(path, file, &headers);
    }
    let path = path.trim_end_matches(['/', '.']).to_ascii_lowercase();
    if path.contains('.') {
        return (StatusCode::NOT_FOUND, "There is no such file.").into_response();
    }
    let (first_word, rest) = path.split_once('/').unwrap_or((&path, ""));
    // The server forgives less punctuation than the app does, so the word must be exact.
    let section = Section::of(&format!("/{first_word}")).filter(|section| section.word() == first_word);
    // An unknown path gets the app too, which says so in its own words and shows the way home.
    let status = if section.is_some() { StatusCode::OK } else { StatusCode::NOT_FOUND };
    // These pages are found only through their links, even if a link is posted somewhere.
    let is_private = matches!(
        section,
        Some(Section::Race | Section::Ghost | Section::Best | Section::Carry | Section::Solve)
    ) && !rest.is_empty();
    let robots = if is_private { "noindex" } else { "all" };
    let page = section.and_then(|_| format!("/{path}").parse::<Page>().ok());
    let mut preview = Preview::Section(section);
    // An address that asks too fast still gets the page.
    if let Some(page) = page.as_ref().filter(|page| Preview::can_look_up(page))
        && site.count_request(peer, &headers).is_ok()
    {
        preview = Preview::look_up(&site, page).await.unwrap_or(preview);
    }
    let language = Language::of_browser(&headers);
    let mut shell = Shell(page_in(&language.tag));
    if matches!(page, Some(Page::Race(_) | Page::Table(_) | Page::Code(_) | Page::Ghost(_))) {
        shell.set_invitation(&preview.title(language));
    }
    // A chat's own server may fetch the preview, and it does not ask for the sender's language.
    let senders = Language::of_link(&uri);
    let query = senders.map(|language| format!("?lang={}", language.tag)).unwrap_or_default();
    let origin = site.links.site_of(&headers);
    let path = page.as_ref().map_or_else(|| "/".into(), Page::to_string);
    shell.set_meta("og:title", &preview.title(senders.unwrap_or(language)));
    shell.set_meta("og:description", &preview.description(senders.unwrap_or(language)));
    shell.set_meta("og:url", &format!("{origin}{path}{query}"));
    shell.set_meta("og:image", &format!("{origin}/preview.png"));
    let headers = [("cache-control", "no-cache"), ("vary", "accept-language"), ("x-robots-tag", robots)];
    (status, headers, Html(shell.0)).into_response()
}

/// The build puts a hash of the contents in a name or its folder: `0123456789abcdef/app_bg.wasm`.
fn is_hashed(path: &str) -> bool {
    path.split(['-', '_', '.', '/'])
        .any(|part| part.len() >= 12 && part.bytes().all(|byte| byte.is_ascii_hexdigit()))
}

fn accepts_coding(request: &HeaderMap, coding: &str) -> bool {
    let accepted = request.get(header::ACCEPT_ENCODING).and_then(|list| list.to_str().ok());
    accepted.unwrap_or_default().split(',').any(|choice| {
        let (name, weight) = choice.split_once(';').unwrap_or((choice, ""));
        name.trim() == coding && weight.trim().trim_start_matches("q=").parse() != Ok(0.0)
    })
}

fn asset(path: &str, file: EmbeddedFile, request: &HeaderMap) -> Response {
    // The tag is weak, since compression changes the bytes.
    let tag = format!("W/\"{}\"", BASE64_STANDARD.encode(&file.metadata.sha256_hash()[..12]));
    let caching = if is_hashed(path) { "public, max-age=31536000, immutable" } else { "no-cache" };
    let headers = [(header::CACHE_CONTROL, caching), (header::ETAG, &tag), (header::VARY, "accept-encoding")];
    if request.get(header::IF_NONE_MATCH).is_some_and(|held| *held == tag) {
        return (StatusCode::NOT_MODIFIED, headers).into_response();
    }
    let kind = [(header::CONTENT_TYPE, file.metadata.mimetype())];
    // Over plain HTTP, as in a classroom, browsers do not take brotli.
    let mut codings = ["br", "gzip"].into_iter().filter(|coding| accepts_coding(request, coding));
    match codings.find_map(|coding| Some((coding, embedded(coding, path)?))) {
        Some((coding, file)) => {
            (headers, kind, [(header::CONTENT_ENCODING, coding)], file.data).into_response()
        }
        None => (headers, kind, file.data).into_response(),
    }
}
