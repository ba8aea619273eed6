//! The built app, from inside the binary.

use axum::{
    http::{HeaderMap, HeaderValue, StatusCode, Uri, header},
    response::{IntoResponse, Response},
};
use base64::prelude::{BASE64_STANDARD, Engine};
use rust_embed::{Embed, EmbeddedFile};
use sha2::{Digest, Sha256};

#[derive(Embed)]
#[folder = "../dist"]
struct Built;

fn index() -> EmbeddedFile {
    Built::get("index.html").expect("the build script checks that the app is built")
}

/// Lets only our own files run, and Trunk's inline bootstrap by its hash.
pub fn content_security_policy() -> HeaderValue {
    let page = String::from_utf8_lossy(&index().data).into_owned();
    let scripts =
        page.split("<script").skip(1).filter_map(|rest| rest.split_once('>')?.1.split_once("</script>"));
    let hashes: String = scripts
        .map(|(script, _)| format!(" 'sha256-{}'", BASE64_STANDARD.encode(Sha256::digest(script))))
        .collect();
    let policy = format!(
        "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'{hashes}; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
    );
    policy.parse().expect("the policy is ASCII")
}

pub async fn serve(uri: Uri, headers: HeaderMap) -> Response {
    let path = uri.path().trim_start_matches('/');
    if let Some(file) = Built::get(path) {
        return respond(file, is_hashed(path), &headers);
    }
    let page = path.trim_end_matches(['/', '.']).to_ascii_lowercase();
    match page.split_once('/').map_or(&*page, |(first, _)| first) {
        _ if page.contains('.') => (StatusCode::NOT_FOUND, "There is no such file.").into_response(),
        "" | "r" | "b" | "help" => respond(index(), false, &headers),
        // The app says so in its own words, and shows the way home.
        _ => (StatusCode::NOT_FOUND, respond(index(), false, &HeaderMap::new())).into_response(),
    }
}

/// Trunk puts a hash of the contents in a name: `app-0123456789abcdef_bg.wasm`.
fn is_hashed(path: &str) -> bool {
    path.split(['-', '_', '.', '/'])
        .any(|part| part.len() >= 12 && part.bytes().all(|byte| byte.is_ascii_hexdigit()))
}

fn respond(file: EmbeddedFile, never_changes: bool, request: &HeaderMap) -> Response {
    // Weak, since compression changes the bytes.
    let tag = format!("W/\"{}\"", BASE64_STANDARD.encode(&file.metadata.sha256_hash()[..12]));
    let caching = if never_changes { "public, max-age=31536000, immutable" } else { "no-cache" };
    let headers = [(header::CACHE_CONTROL, caching), (header::ETAG, &tag)];
    if request.get(header::IF_NONE_MATCH).is_some_and(|held| *held == tag) {
        return (StatusCode::NOT_MODIFIED, headers).into_response();
    }
    (headers, [(header::CONTENT_TYPE, file.metadata.mimetype())], file.data).into_response()
}
