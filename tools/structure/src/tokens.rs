//! Small questions about tokens. The checks read tokens, because a syntax tree stops at the edge of a macro.

use proc_macro2::{Group, TokenStream, TokenTree};

pub fn list(stream: TokenStream) -> Vec<TokenTree> {
    stream.into_iter().collect()
}

pub fn line(token: &TokenTree) -> usize {
    token.span().start().line
}

pub fn is_punct(token: &TokenTree, wanted: char) -> bool {
    matches!(token, TokenTree::Punct(punct) if punct.as_char() == wanted)
}

pub fn is_ident(token: &TokenTree, wanted: &str) -> bool {
    matches!(token, TokenTree::Ident(ident) if ident == wanted)
}

/// The text of a string literal.
pub fn string(token: &TokenTree) -> Option<String> {
    let TokenTree::Literal(literal) = token else { return None };
    match syn::Lit::new(literal.clone()) {
        syn::Lit::Str(string) => Some(string.value()),
        _ => None,
    }
}

/// The name and the body of the macro call with which the tokens start.
pub fn macro_call(tokens: &[TokenTree]) -> Option<(String, &Group)> {
    match tokens {
        [TokenTree::Ident(name), bang, TokenTree::Group(body), ..] if is_punct(bang, '!') => {
            Some((name.to_string(), body))
        }
        _ => None,
    }
}

/// The line of each call of this macro, however deep it lies.
pub fn lines_calling(name: &str, tokens: &[TokenTree]) -> Vec<usize> {
    let mut lines = Vec::new();
    for (at, token) in tokens.iter().enumerate() {
        if macro_call(&tokens[at..]).is_some_and(|(called, _)| called == name) {
            lines.push(line(token));
        }
        if let TokenTree::Group(group) = token {
            lines.extend(lines_calling(name, &list(group.stream())));
        }
    }
    lines
}
