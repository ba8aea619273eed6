//! The app is built in floors, and each imports only from those below it.

use crate::{
    finding::{Finding, Rule},
    imports::{Import, Target},
    modules::Module,
    tokens,
};

/// Each floor has a height. Two floors of one height stand side by side, and neither may name the other.
const FLOORS: [(&str, u8); 6] =
    [("pages", 4), ("play", 3), ("ui", 3), ("services", 2), ("text", 1), ("platform", 0)];

/// `platform` wraps the browser and knows nothing of the game, so it names none of these.
const GAME_CRATES: [&str; 5] = ["api", "puzzle", "race", "routes", "worker"];

/// The floor that a module is on, and its height. `main.rs` and its other modules are on none, and above all.
fn floor_of(module: &[String]) -> Option<(&'static str, u8)> {
    let top = module.first()?;
    FLOORS.into_iter().find(|(name, _)| name == top)
}

pub fn check(modules: &[Module], imports: &[Import]) -> Vec<Finding> {
    let mut findings = Vec::new();
    for import in imports {
        if let Some(message) = import_fault(import) {
            findings.push(Finding::new(import.file, import.line, Rule::Floor, message));
        }
    }
    for module in modules {
        let floor = floor_of(&module.path).map(|(name, _)| name);
        let mut forbid = |name: &str, message: &str| {
            for line in tokens::lines_calling(name, &module.tokens()) {
                findings.push(Finding::new(&module.file, line, Rule::Floor, message.into()));
            }
        };
        if floor != Some("platform") {
            forbid("thread_local", "only `platform` may use `thread_local!`: give this state by context");
        }
        if floor == Some("play") {
            forbid("view", "`play` has no markup: move this `view!` to `ui` or `pages`");
        }
    }
    findings
}

fn import_fault(import: &Import) -> Option<String> {
    let (floor, height) = floor_of(import.from)?;
    match &import.to {
        Target::Outside(name) => {
            let is_forbidden = floor == "platform" && GAME_CRATES.contains(&name.as_str());
            is_forbidden.then(|| format!("`platform` knows nothing of the game, and may not name `{name}`"))
        }
        Target::Module(module) => {
            let Some((other, other_height)) = floor_of(module) else {
                return Some(format!("`{floor}` may not import from the root of the app, which is above it"));
            };
            let is_forbidden = other != floor && other_height >= height;
            is_forbidden.then(|| format!("`{floor}` may not import from `{other}`, which is not below it"))
        }
    }
}
