//! Checks the shape of the project's Rust source, which the compiler does not.
//!
//! - The app's floors import only downward.
//! - The app's code holds no English, since its words belong in the catalog.
//! - Sibling modules do not import each other in a circle.
//! - No line is over 120 columns.
//!
//! `cargo run --package structure` prints what is wrong. Only the last rule applies to test code.

#![warn(missing_docs)]

mod circles;
mod english;
mod finding;
mod floors;
mod imports;
mod lines;
mod modules;
mod paths;
mod prose;
mod sources;
mod tokens;

use std::path::Path;

pub use crate::{
    finding::{Finding, Rule},
    sources::Sources,
};

/// Applies every rule, and gives the findings in the order of their files and lines.
pub fn check(sources: &Sources) -> Vec<Finding> {
    let mut findings = lines::check(sources);
    for root in sources.crate_roots() {
        let modules = match modules::load(sources, root) {
            Ok(modules) => modules,
            Err(unreadable) => {
                findings.push(unreadable);
                continue;
            }
        };
        let imports = imports::find(&modules);
        findings.extend(circles::check(&imports));
        if root.starts_with(Path::new("app/src")) {
            findings.extend(floors::check(&modules, &imports));
            findings.extend(english::check(&modules));
        }
    }
    findings.sort();
    findings.dedup();
    findings
}
