//! Which module uses which. A name is followed through every `use` to the module that defines it, so a
//! parent's re-export hides nothing.

use std::{collections::BTreeMap, path::Path};

use syn::Item;

use crate::{
    modules::Module,
    paths::{self, Binds, WrittenPath},
};

/// A name is followed through at most this many `use`s, because a glob or `use log::log` can lead back to itself.
const MOST_HOPS: usize = 8;

#[derive(Clone, PartialEq)]
pub enum Target {
    /// A module of the same crate, by its path.
    Module(Vec<String>),
    /// The first segment of a path that leads to no module here: another crate, or a type in scope.
    Outside(String),
}

/// One use of a target by the module at `from`.
pub struct Import<'a> {
    pub from: &'a [String],
    pub to: Target,
    pub file: &'a Path,
    pub line: usize,
}

pub fn find(modules: &[Module]) -> Vec<Import<'_>> {
    let scopes = Scopes::new(modules);
    let mut imports = Vec::new();
    for module in modules {
        for written in &scopes.0[&module.path].paths {
            for to in scopes.follow(&module.path, &written.segments, MOST_HOPS) {
                imports.push(Import { from: &module.path, to, file: &module.file, line: written.line });
            }
        }
    }
    imports
}

/// The names that one module knows.
struct Scope {
    defined: Vec<String>,
    paths: Vec<WrittenPath>,
}

impl Scope {
    /// The path of the `use` that brings in this name.
    fn imported(&self, name: &str) -> Option<&[String]> {
        let binds_it = |path: &&WrittenPath| matches!(&path.binds, Binds::Name(bound) if bound == name);
        self.paths.iter().find(binds_it).map(|path| &path.segments[..])
    }

    fn globs(&self) -> impl Iterator<Item = &[String]> {
        self.paths
            .iter()
            .filter(|path| matches!(path.binds, Binds::Everything))
            .map(|path| &path.segments[..])
    }
}

struct Scopes(BTreeMap<Vec<String>, Scope>);

impl Scopes {
    fn new(modules: &[Module]) -> Self {
        let scope = |module: &Module| Scope {
            defined: module.items.iter().filter_map(name_of).collect(),
            paths: paths::find(&module.tokens()),
        };
        Self(modules.iter().map(|module| (module.path.clone(), scope(module))).collect())
    }

    /// Follows a path that is written in `start`. It gives each module that hands the name on, and last its home.
    fn follow(&self, start: &[String], segments: &[String], hops: usize) -> Vec<Target> {
        let mut here = start.to_vec();
        for (index, name) in segments.iter().enumerate() {
            if self.step(&mut here, name) {
                continue;
            }
            let is_first = index == 0;
            let mut targets = Vec::new();
            if !is_first {
                targets.push(Target::Module(here.clone()));
            }
            if let Some(source) = self.source_of(&here, name, hops) {
                let onward = [&source[..], &segments[index + 1..]].concat();
                targets.extend(self.follow(&here, &onward, hops - 1));
            } else if is_first {
                targets.push(Target::Outside(name.clone()));
            }
            return targets;
        }
        vec![Target::Module(here)]
    }

    /// Moves `here` to the module that a segment names, if it names one.
    fn step(&self, here: &mut Vec<String>, segment: &str) -> bool {
        match segment {
            "crate" => here.clear(),
            "super" => drop(here.pop()),
            "self" => {}
            child => {
                here.push(child.into());
                if !self.0.contains_key(here) {
                    here.pop();
                    return false;
                }
            }
        }
        true
    }

    /// The path by which a module has a name that it does not define.
    fn source_of(&self, module: &[String], name: &str, hops: usize) -> Option<Vec<String>> {
        let scope = &self.0[module];
        if hops == 0 || scope.defined.iter().any(|defined| defined == name) {
            return None;
        }
        if let Some(path) = scope.imported(name) {
            // In `use race::{self}` or `use log::log`, the first segment is a crate and not the import itself.
            return (path[0] != name).then(|| path.to_vec());
        }
        let offers_it = |glob: &&[String]| {
            self.module_at(module, glob).is_some_and(|other| self.knows(&other, name, hops - 1))
        };
        scope.globs().find(offers_it).map(|glob| [glob, &[name.into()]].concat())
    }

    fn knows(&self, module: &[String], name: &str, hops: usize) -> bool {
        self.step(&mut module.to_vec(), name)
            || self.0[module].defined.iter().any(|defined| defined == name)
            || self.source_of(module, name, hops).is_some()
    }

    /// The module that a path names directly, with no `use` on the way.
    fn module_at(&self, start: &[String], segments: &[String]) -> Option<Vec<String>> {
        let mut here = start.to_vec();
        segments.iter().all(|segment| self.step(&mut here, segment)).then_some(here)
    }
}

fn name_of(item: &Item) -> Option<String> {
    let name = match item {
        Item::Const(item) => &item.ident,
        Item::Enum(item) => &item.ident,
        Item::Fn(item) => &item.sig.ident,
        Item::Static(item) => &item.ident,
        Item::Struct(item) => &item.ident,
        Item::Trait(item) => &item.ident,
        Item::Type(item) => &item.ident,
        _ => return None,
    };
    Some(name.to_string())
}
