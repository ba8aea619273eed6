//! Each test plants a fault in a small made-up workspace, or plants what only looks like one.

use structure::{Finding, Rule, Sources};

const FLOORS: [&str; 6] = ["pages", "play", "ui", "services", "text", "platform"];

fn findings(rule: Rule, files: &[(&str, &str)]) -> Vec<Finding> {
    let mut findings = structure::check(&files.iter().copied().collect::<Sources>());
    let is_unreadable = |finding: &Finding| finding.rule == Rule::Unreadable;
    assert!(rule == Rule::Unreadable || !findings.iter().any(is_unreadable), "{findings:?}");
    findings.retain(|finding| finding.rule == rule);
    findings
}

/// Whether this code breaks the rule, on one floor of an app whose other floors are empty.
fn breaks(rule: Rule, floor: &str, code: &str) -> bool {
    let main: String = FLOORS.iter().map(|name| format!("mod {name};")).collect();
    let paths = FLOORS.map(|name| format!("app/src/{name}/mod.rs"));
    let mut files = vec![("app/src/main.rs", main.as_str())];
    for (name, path) in FLOORS.into_iter().zip(&paths) {
        files.push((path, if name == floor { code } else { "" }));
    }
    !findings(rule, &files).is_empty()
}

fn is_english(body: &str) -> bool {
    breaks(Rule::English, "ui", &format!("fn f() {{ {body} }}"))
}

fn circles(root: &str) -> Vec<String> {
    let found = findings(Rule::Circle, &[("crates/some/src/lib.rs", root)]);
    found.into_iter().map(|finding| finding.message).collect()
}

#[test]
fn a_floor_imports_only_from_itself_and_from_below() {
    for (floor, allowed) in [
        ("pages", "pages play ui services text platform"),
        ("play", "play services text platform"),
        ("ui", "ui services text platform"),
        ("services", "services text platform"),
        ("text", "text platform"),
        ("platform", "platform"),
    ] {
        let may_import = |other: &&str| !breaks(Rule::Floor, floor, &format!("use crate::{other}::Thing;"));
        assert_eq!(FLOORS.into_iter().filter(may_import).collect::<Vec<_>>().join(" "), allowed);
    }
}

#[test]
fn an_upward_import_is_found_however_it_is_written() {
    for code in [
        "use crate::{text::a, pages::{self as up}};",
        "use crate::pages::*;",
        "use super::pages::Home;",
        "mod inner { use super::super::pages::Home; }",
        "fn f() { crate::pages::home(); }",
        "fn f(_: Vec<super::play::Session>) {}",
        "fn f() { view! { <p>{move || crate::pages::home()}</p> } }",
        "fn f() { view! { <crate::pages::Home /> } }",
        "fn f() { view! { <p>{ use crate::{pages::home}; home() }</p> } }",
        "use crate as root; fn f() { root::pages::home(); }",
        "use crate::App;",
    ] {
        assert!(breaks(Rule::Floor, "ui", code), "{code}");
    }
}

#[test]
fn a_mention_of_a_higher_floor_is_no_import() {
    for code in [
        "/// See [`crate::pages::Home`].\nfn f() {}",
        "mod pages { pub fn f() {} } fn f() { pages::f(); }",
        "mod inner { use super::Own; pub(in crate::ui) fn f() {} } struct Own;",
    ] {
        assert!(!breaks(Rule::Floor, "ui", code), "{code}");
    }
}

#[test]
fn a_finding_names_its_file_and_line() {
    let files = [
        ("app/src/main.rs", "mod pages {} mod text;"),
        ("app/src/text.rs", "mod time;"),
        ("app/src/text/time.rs", "use crate::{\n    pages::Home,\n};"),
    ];
    assert_eq!(
        findings(Rule::Floor, &files)[0].to_string(),
        "app/src/text/time.rs:2: [Floor] `text` may not import from `pages`, which is not below it"
    );
}

#[test]
fn only_platform_keeps_thread_locals() {
    for floor in FLOORS {
        let code = "fn f() { std::thread_local! { static A: u8 = 0; } }";
        assert_eq!(breaks(Rule::Floor, floor, code), floor != "platform", "{floor}");
    }
}

#[test]
fn play_has_no_markup() {
    assert!(breaks(Rule::Floor, "play", "fn f() { view! { <p /> } }"));
    assert!(!breaks(Rule::Floor, "ui", "fn f() { view! { <p /> } }"));
    assert!(!breaks(Rule::Floor, "play", "fn f() { if view != (other) { client.view() } }"));
}

#[test]
fn platform_names_no_crate_of_the_game() {
    for code in ["use race::Millis;", "use api as calls;", "fn f(_: ::puzzle::Board) {}", "use routes::*;"] {
        assert!(breaks(Rule::Floor, "platform", code), "{code}");
        assert!(!breaks(Rule::Floor, "text", code), "{code}");
    }
    assert!(!breaks(Rule::Floor, "platform", "mod worker { pub struct Worker; } pub use worker::Worker;"));
}

#[test]
fn any_letter_that_markup_shows_is_english() {
    for markup in [
        r#"<p>"go"</p>"#,
        r#"<p>{count} " s"</p>"#,
        r#"<p>unquoted</p>"#,
        r#"<p>{format!("{count}s")}</p>"#,
        r#"<p>{move || if won() { "won" } else { "" }}</p>"#,
        r#"<a class="quiet" aria-label="home" href="/" />"#,
        r#"<input placeholder="name" />"#,
        r#"<img alt=format!("tile{n}") />"#,
        r#"<Confirm confirm_label="sure" />"#,
        r#"<Show when=|| true fallback=|| view! { <i>"none"</i> }></Show>"#,
        r#"<Choice options=["Light", "Dark"] />"#,
    ] {
        assert!(is_english(&format!("view! {{ {markup} }}")), "{markup}");
    }
}

#[test]
fn markup_without_words_is_not_english() {
    for markup in [
        r#"<p class="card is up" role="status">"×" {count} " · " {format!("{a}/{b}")}</p>"#,
        r#"<img alt="" src="/icon.svg" />"#,
        r#"<a title=t("lobby-ready") href="/help" data-way="up">{t!("lobby-ready")}</a>"#,
        r#"<p>{move || if kind == "dark" { a } else { b }}</p>"#,
        r#"<p>{move || view! { <b class="own" /> }}</p>"#,
        r#"<List<u8> items=all.collect::<Vec<_>>() kind="plain" />"#,
        r#"<path d=format!("M{x} 0V{HEIGHT}m-6 0a6 6 0 1 0 12 0") />"#,
    ] {
        assert!(!is_english(&format!("view! {{ {markup} }}")), "{markup}");
    }
}

#[test]
fn a_string_in_code_is_english_if_it_reads_so() {
    for text in
        ["Ready", "Working…", "Give up", "No race has the code {code}.", "gave up", "{} left", "{n} of {m}"]
    {
        assert!(is_english(&format!("let text = {text:?};")), "{text}");
        assert!(is_english(&format!("format!({text:?})")), "{text}");
    }
    assert!(breaks(Rule::English, "ui", r#"fn f(#[prop(default = "Close")] word: &str) {}"#));
}

#[test]
fn a_string_for_the_browser_is_not_english() {
    for text in [
        "button primary",
        "input, select, .keys *",
        "a[href^='/']:not([download])",
        "(prefers-reduced-motion: reduce)",
        "ArrowUp",
        "Space",
        "Escape",
        "Key{letter}",
        "M0 0H{WIDTH}M0 {}h0",
        "1 2 3/4 5 6/7 8 0",
        "R3ULDLUR2",
        "/solo/{}/{shuffle}",
        "tilerace.",
        "Content-Type",
        "POST",
    ] {
        assert!(!is_english(&format!("let text = {text:?};")), "{text}");
    }
}

#[test]
fn words_for_developers_are_allowed() {
    for code in [
        "/// It is a sentence.\nfn f() {}",
        r#"fn f() { a.expect("It is there."); panic!("It broke."); leptos::logging::warn!("It is odd."); }"#,
        r#"#[cfg(test)] mod tests { const A: &str = "It is a test."; }"#,
        r#"impl A { #[cfg(test)] fn f() { "It is a test."; } }"#,
    ] {
        assert!(!breaks(Rule::English, "ui", code), "{code}");
    }
    assert!(breaks(Rule::English, "ui", r#"#[cfg(not(test))] const A: &str = "It is no test.";"#));
    assert_eq!(findings(Rule::English, &[("server/src/main.rs", r#"const A: &str = "It is up.";"#)]), []);
}

#[test]
fn a_circle_is_reported_at_each_of_its_imports() {
    let found =
        circles("mod a { use crate::b::B; } mod b { use super::c::C; } mod c { fn f() { crate::a::f() } }");
    let ways = ["a → b → c → a", "b → c → a → b", "c → a → b → c"];
    assert_eq!(found, ways.map(|way| format!("this import is part of a circle: {way}")));
}

#[test]
fn a_circle_is_found_through_re_exports_and_at_any_depth() {
    for root in [
        "pub use a::A; mod a { pub struct A; use crate::b::B; } mod b { use crate::A; }",
        "pub use a::*; mod a { pub struct A; use crate::b::B; } mod b { use crate::A; }",
        "mod a { use crate::b::B; } mod b { use super::*; fn f() { a::f() } }",
        "mod a { mod deep { use crate::b::B; } } mod b { use crate::a::A; }",
        "mod outer { mod a { use super::b::B; } mod b { use crate::outer::a::A; } }",
    ] {
        assert_eq!(circles(root).len(), 2, "{root}");
    }
}

#[test]
fn a_parent_and_its_children_make_no_circle() {
    for root in [
        "struct Own; use a::A; mod a { pub struct A; use super::Own; use crate::b::B; } mod b { use crate::Own; }",
        "mod a { use crate::{b::B, c::C}; } mod b { use crate::c::C; } mod c {}",
        "mod a { use crate::b::B; } mod b { #[cfg(test)] mod tests { use crate::a::A; } }",
        "pub use a::*; mod a { use super::*; use log::log; fn f() { Vec::new(); log::log!() } }",
    ] {
        assert_eq!(circles(root), [""; 0], "{root}");
    }
}

#[test]
fn a_line_may_have_120_columns_whatever_its_bytes() {
    let text = format!("// {}\n// {}\n", "×".repeat(117), "x".repeat(118));
    let found = findings(Rule::LongLine, &[("server/tests/long.rs", &text)]);
    assert_eq!(found.iter().map(|finding| finding.line).collect::<Vec<_>>(), [2]);
}

#[test]
fn a_crate_that_cannot_be_read_does_not_pass() {
    for root in ["mod missing;", "fn {"] {
        assert_eq!(findings(Rule::Unreadable, &[("app/src/main.rs", root)]).len(), 1, "{root}");
    }
}
