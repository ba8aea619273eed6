//! Sibling modules do not import each other in a circle. A module stands for all that is inside it, and a
//! child may use what its parent defines.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use crate::{
    finding::{Finding, Rule},
    imports::{Import, Target},
};

type ModulePath<'a> = &'a [String];

/// For each module, the siblings that it uses, each with the first import that does so.
type Graph<'a> = BTreeMap<ModulePath<'a>, BTreeMap<ModulePath<'a>, &'a Import<'a>>>;

/// Reports each import that lies on a circle, with the shortest circle through it.
pub fn check(imports: &[Import]) -> Vec<Finding> {
    let mut graph = Graph::new();
    for import in imports {
        if let Some((user, used)) = siblings(import) {
            graph.entry(user).or_default().entry(used).or_insert(import);
        }
    }
    let mut findings = Vec::new();
    for (&user, uses) in &graph {
        for (&used, import) in uses {
            if let Some(way_back) = shortest_way(&graph, used, user) {
                let names: Vec<String> = [user].iter().chain(&way_back).map(|path| path.join("::")).collect();
                let message = format!("this import is part of a circle: {}", names.join(" → "));
                findings.push(Finding::new(import.file, import.line, Rule::Circle, message));
            }
        }
    }
    findings
}

/// The two siblings that an import joins. There are none if one end lies inside the other.
fn siblings<'a>(import: &'a Import) -> Option<(ModulePath<'a>, ModulePath<'a>)> {
    let Target::Module(to) = &import.to else { return None };
    let fork = import.from.iter().zip(to).position(|(ours, theirs)| ours != theirs)?;
    Some((&import.from[..=fork], &to[..=fork]))
}

fn shortest_way<'a>(
    graph: &Graph<'a>,
    from: ModulePath<'a>,
    to: ModulePath<'a>,
) -> Option<Vec<ModulePath<'a>>> {
    let mut seen = BTreeSet::from([from]);
    let mut ways = VecDeque::from([vec![from]]);
    while let Some(way) = ways.pop_front() {
        let end = way[way.len() - 1];
        if end == to {
            return Some(way);
        }
        let Some(uses) = graph.get(end) else { continue };
        for &next in uses.keys() {
            if seen.insert(next) {
                ways.push_back([&way[..], &[next]].concat());
            }
        }
    }
    None
}
