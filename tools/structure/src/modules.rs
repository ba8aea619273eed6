//! A crate's modules, found as the compiler finds them: by following each `mod` from the root.

use std::path::{Path, PathBuf};

use proc_macro2::TokenTree;
use quote::ToTokens;
use syn::{Attribute, Item, ItemMod, parse::Parser};

use crate::{
    finding::{Finding, Rule},
    sources::Sources,
    tokens,
};

pub struct Module {
    /// The names that lead to it from the crate's root, which itself has none.
    pub path: Vec<String>,
    pub file: PathBuf,
    /// Its child modules and its test code are left out.
    pub items: Vec<Item>,
}

impl Module {
    pub fn tokens(&self) -> Vec<TokenTree> {
        self.items.iter().flat_map(Item::to_token_stream).collect()
    }
}

/// Loads the crate that starts at this file.
pub fn load(sources: &Sources, root: &Path) -> Result<Vec<Module>, Finding> {
    let folder = root.parent().expect("a crate's root is in a folder");
    let mut unopened = vec![Module { path: Vec::new(), file: root.into(), items: parse(sources, root)? }];
    let mut modules = Vec::new();
    while let Some(mut module) = unopened.pop() {
        for mut item in std::mem::take(&mut module.items) {
            if is_for_tests(&item) {
                continue;
            }
            if let Item::Impl(block) = &mut item {
                block.items.retain(|member| !is_for_tests(member));
            }
            match item {
                Item::Mod(declared) => unopened.push(child(sources, folder, &module, declared)?),
                item => module.items.push(item),
            }
        }
        modules.push(module);
    }
    Ok(modules)
}

fn child(
    sources: &Sources,
    crate_folder: &Path,
    parent: &Module,
    declared: ItemMod,
) -> Result<Module, Finding> {
    let mut path = parent.path.clone();
    path.push(declared.ident.to_string());
    if let Some((_, items)) = declared.content {
        return Ok(Module { path, file: parent.file.clone(), items });
    }
    let stem = crate_folder.join(path.join("/"));
    let places = [stem.with_extension("rs"), stem.join("mod.rs")];
    let Some(file) = places.into_iter().find(|file| sources.text(file).is_some()) else {
        let message = format!("the module `{}` has no file in the usual places", declared.ident);
        return Err(Finding::new(
            &parent.file,
            declared.ident.span().start().line,
            Rule::Unreadable,
            message,
        ));
    };
    Ok(Module { path, items: parse(sources, &file)?, file })
}

fn parse(sources: &Sources, file: &Path) -> Result<Vec<Item>, Finding> {
    match syn::parse_file(sources.text(file).expect("the file was found among the sources")) {
        Ok(parsed) => Ok(parsed.items),
        Err(error) => Err(Finding::new(file, error.span().start().line, Rule::Unreadable, error.to_string())),
    }
}

/// Whether an item is marked `#[test]` or `#[cfg(test)]`.
fn is_for_tests(item: &impl ToTokens) -> bool {
    // Each kind of item keeps its attributes in a field of its own, but their tokens always come first.
    let leading_attributes = |input: syn::parse::ParseStream| {
        let attributes = Attribute::parse_outer(input)?;
        input.parse::<proc_macro2::TokenStream>()?;
        Ok(attributes)
    };
    let attributes = leading_attributes.parse2(item.to_token_stream()).unwrap_or_default();
    attributes.iter().any(|attribute| match &tokens::list(attribute.meta.to_token_stream())[..] {
        [name] => tokens::is_ident(name, "test"),
        [name, condition] => tokens::is_ident(name, "cfg") && condition.to_string() == "(test)",
        _ => false,
    })
}
