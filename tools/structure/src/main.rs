//! Prints the findings for this workspace, or for the one in the folder that is given. Any finding is a failure.

use std::{path::PathBuf, process::ExitCode};

use structure::Sources;

const WORKSPACE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../..");

fn main() -> ExitCode {
    let workspace = std::env::args_os().nth(1).map_or(PathBuf::from(WORKSPACE), PathBuf::from);
    let sources = match Sources::read(&workspace) {
        Ok(sources) => sources,
        Err(cause) => {
            eprintln!("structure: {cause}");
            return ExitCode::from(2);
        }
    };
    let findings = structure::check(&sources);
    for finding in &findings {
        println!("{finding}");
    }
    eprintln!("Findings: {}", findings.len());
    if findings.is_empty() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
