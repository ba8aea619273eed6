//! The app's code holds no English: every word that a player sees is a key in the catalog.

use proc_macro2::{Delimiter, Group, TokenTree};

use crate::{
    finding::{Finding, Rule},
    modules::Module,
    prose,
    tokens::{self, is_ident, is_punct},
};

/// What these macros are given is for developers or for the compiler.
const UNSEEN_MACROS: [&str; 22] = [
    "assert",
    "assert_eq",
    "assert_ne",
    "cfg",
    "compile_error",
    "debug",
    "debug_assert",
    "debug_assert_eq",
    "debug_assert_ne",
    "debug_warn",
    "env",
    "eprintln",
    "error",
    "include_str",
    "info",
    "log",
    "panic",
    "println",
    "todo",
    "unimplemented",
    "unreachable",
    "warn",
];

/// What these functions are given is for developers.
const UNSEEN_CALLS: [&str; 6] = ["expect", "expect_err", "expect_throw", "error_1", "log_1", "warn_1"];

/// An attribute or a prop is worded if its name ends in one of these, as `aria-label` and `confirm_text` do.
const WORDED: [&str; 13] = [
    "alt",
    "caption",
    "description",
    "heading",
    "hint",
    "label",
    "legend",
    "message",
    "placeholder",
    "roledescription",
    "text",
    "title",
    "valuetext",
];

pub fn check(modules: &[Module]) -> Vec<Finding> {
    let mut findings = Vec::new();
    for module in modules {
        let mut search = Search::default();
        search.code(&module.tokens());
        for (line, text) in search.found {
            findings.push(Finding::new(
                &module.file,
                line,
                Rule::English,
                format!("{text:?} belongs in the catalog"),
            ));
        }
    }
    findings
}

#[derive(Default)]
struct Search {
    /// Each piece of English, with its line.
    found: Vec<(usize, String)>,
}

impl Search {
    /// Searches plain Rust, where only a string's form tells what it is for.
    fn code(&mut self, mut rest: &[TokenTree]) {
        while let Some(first) = rest.first() {
            let mut taken = 1;
            if let Some(length) = unseen(rest) {
                taken = length;
            } else if let Some((name, body)) = tokens::macro_call(rest)
                && name == "view"
            {
                self.markup(&tokens::list(body.stream()));
                taken = 3;
            } else if let TokenTree::Group(group) = first {
                self.code(&tokens::list(group.stream()));
            } else {
                self.note_if(first, prose::reads_as_english);
            }
            rest = &rest[taken..];
        }
    }

    /// Searches the body of a `view!`.
    fn markup(&mut self, mut rest: &[TokenTree]) {
        while let Some(first) = rest.first() {
            let mut taken = 1;
            if is_punct(first, '<') {
                taken = tag_length(rest);
                self.tag(&rest[..taken]);
            } else if let TokenTree::Ident(word) = first {
                // Leptos takes text without quotes too.
                self.found.push((tokens::line(first), word.to_string()));
            } else {
                self.shown(&rest[..1]);
            }
            rest = &rest[taken..];
        }
    }

    fn tag(&mut self, tag: &[TokenTree]) {
        let names: Vec<usize> = (0..tag.len()).filter(|&at| starts_attribute(&tag[at..])).collect();
        self.code(&tag[..names.first().copied().unwrap_or(tag.len())]);
        for (nth, &at) in names.iter().enumerate() {
            let end = names.get(nth + 1).copied().unwrap_or(tag.len());
            let value = &tag[at + 2..end];
            let name = tag[at].to_string();
            let last_word = name.rsplit('_').next().unwrap_or_default();
            if WORDED.contains(&last_word) {
                self.shown(value);
            } else if name != "class" {
                self.code(value);
            }
        }
    }

    /// Searches an expression whose value a player sees, where one letter in a string is too many. That holds
    /// in its blocks and in `format!`, but not in what it passes to a function, which may be a key.
    fn shown(&mut self, expression: &[TokenTree]) {
        self.code(expression);
        for (at, token) in expression.iter().enumerate() {
            if let Some((name, body)) = tokens::macro_call(&expression[at..])
                && name == "format"
                && let Some(template) = body.stream().into_iter().next()
            {
                self.note_if(&template, prose::has_letter);
            }
            let is_macro_body = at > 0 && is_punct(&expression[at - 1], '!');
            if let TokenTree::Group(group) = token
                && group.delimiter() == Delimiter::Brace
                && !is_macro_body
            {
                self.shown(&tokens::list(group.stream()));
            }
            if !is_compared(expression, at) {
                self.note_if(token, prose::has_letter);
            }
        }
    }

    fn note_if(&mut self, token: &TokenTree, is_english: fn(&str) -> bool) {
        if let Some(text) = tokens::string(token)
            && is_english(&text)
        {
            self.found.push((tokens::line(token), text));
        }
    }
}

/// How many of the first tokens no player can see: an attribute, or a message for developers.
fn unseen(tokens: &[TokenTree]) -> Option<usize> {
    if let Some((name, _)) = tokens::macro_call(tokens) {
        return UNSEEN_MACROS.contains(&name.as_str()).then_some(3);
    }
    let [first, TokenTree::Group(group), ..] = tokens else { return None };
    let is_unseen_attribute = is_punct(first, '#') && !can_hold_words(group);
    let is_unseen_call = UNSEEN_CALLS.iter().any(|name| is_ident(first, name));
    (is_unseen_attribute || is_unseen_call).then_some(2)
}

/// A prop's default and an error's message can reach the screen. Other attributes, such as doc comments, cannot.
fn can_hold_words(attribute: &Group) -> bool {
    let name = attribute.stream().into_iter().next();
    name.is_some_and(|name| is_ident(&name, "prop") || is_ident(&name, "error"))
}

/// Whether the token at this place follows `==` or `!=`, or is a pattern before `=>`.
fn is_compared(tokens: &[TokenTree], at: usize) -> bool {
    let follows_test = matches!(&tokens[..at], [.., first, second]
        if (is_punct(first, '=') || is_punct(first, '!')) && is_punct(second, '='));
    follows_test || tokens.get(at + 1).is_some_and(|next| is_punct(next, '=') || is_punct(next, '|'))
}

/// Whether the tokens start with `name=`, and not with `name ==` or `name =>`.
fn starts_attribute(tokens: &[TokenTree]) -> bool {
    matches!(tokens, [TokenTree::Ident(_), equals, next, ..]
        if is_punct(equals, '=') && !is_punct(next, '=') && !is_punct(next, '>'))
}

/// How many tokens the tag at the start has, up to its `>`.
fn tag_length(tokens: &[TokenTree]) -> usize {
    let mut open_generics = 0;
    for at in 1..tokens.len() {
        let before = &tokens[at - 1];
        if is_punct(&tokens[at], '<') && (open_generics > 0 || is_punct(before, ':') || at == 2) {
            open_generics += 1;
        }
        let is_arrow = is_punct(before, '-') || is_punct(before, '=');
        if is_punct(&tokens[at], '>') && !is_arrow {
            if open_generics == 0 {
                return at + 1;
            }
            open_generics -= 1;
        }
    }
    tokens.len()
}
