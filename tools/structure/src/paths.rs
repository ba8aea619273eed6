//! The paths that code writes: in `use` trees, in line, and inside macros.

use proc_macro2::{Spacing, TokenTree};
use syn::UseTree;

use crate::tokens::{self, is_ident, is_punct};

pub struct WrittenPath {
    pub segments: Vec<String>,
    pub line: usize,
    pub binds: Binds,
}

/// What a path brings into its module's scope.
pub enum Binds {
    /// The path is not part of a `use`.
    Nothing,
    Name(String),
    /// The path ends in `::*`.
    Everything,
}

pub fn find(tokens: &[TokenTree]) -> Vec<WrittenPath> {
    let mut paths = Vec::new();
    let mut rest = tokens;
    while let Some(first) = rest.first() {
        let mut taken = 1;
        if let Some((tree, length)) = use_tree(rest) {
            flatten(&tree, Vec::new(), &mut paths);
            taken = length;
        } else if let TokenTree::Group(group) = first {
            let inner = tokens::list(group.stream());
            // The path in `pub(in crate::a)` says who may look, and imports nothing.
            if !inner.first().is_some_and(|word| is_ident(word, "in")) {
                paths.extend(find(&inner));
            }
        } else if let Some((segments, length)) = inline_path(rest) {
            paths.push(WrittenPath { segments, line: tokens::line(first), binds: Binds::Nothing });
            taken = length;
        }
        rest = &rest[taken..];
    }
    paths
}

/// The `use` with which the tokens start, and how many tokens it has.
fn use_tree(tokens: &[TokenTree]) -> Option<(UseTree, usize)> {
    if !is_ident(&tokens[0], "use") {
        return None;
    }
    let length = tokens.iter().position(|token| is_punct(token, ';'))? + 1;
    let item: syn::ItemUse = syn::parse2(tokens[..length].iter().cloned().collect()).ok()?;
    Some((item.tree, length))
}

/// The path of two or more segments with which the tokens start, and how many tokens it has.
fn inline_path(tokens: &[TokenTree]) -> Option<(Vec<String>, usize)> {
    let [TokenTree::Ident(first), ..] = tokens else { return None };
    let mut segments = vec![first.to_string()];
    let mut length = 1;
    while let [TokenTree::Punct(colon), second_colon, TokenTree::Ident(next), ..] = &tokens[length..]
        && colon.as_char() == ':'
        && colon.spacing() == Spacing::Joint
        && is_punct(second_colon, ':')
    {
        segments.push(next.to_string());
        length += 3;
    }
    (segments.len() > 1).then_some((segments, length))
}

/// Adds one path for each leaf of a `use` tree.
fn flatten(tree: &UseTree, mut segments: Vec<String>, paths: &mut Vec<WrittenPath>) {
    let (leaf, alias) = match tree {
        UseTree::Path(path) => {
            segments.push(path.ident.to_string());
            return flatten(&path.tree, segments, paths);
        }
        UseTree::Group(group) => {
            for branch in &group.items {
                flatten(branch, segments.clone(), paths);
            }
            return;
        }
        UseTree::Glob(glob) => {
            let line = glob.star_token.span.start().line;
            return paths.push(WrittenPath { segments, line, binds: Binds::Everything });
        }
        UseTree::Name(name) => (&name.ident, None),
        UseTree::Rename(rename) => (&rename.ident, Some(rename.rename.to_string())),
    };
    if leaf != "self" {
        segments.push(leaf.to_string());
    }
    let name = alias.or(segments.last().cloned()).unwrap_or_default();
    paths.push(WrittenPath { segments, line: leaf.span().start().line, binds: Binds::Name(name) });
}
