//! A language as it is written.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::{
    ast::{Entry, Expression, InlineExpression, Pattern, PatternElement, Variant, VariantKey},
    parser,
    unicode::unescape_unicode_to_string,
};

use crate::compiled::{Catalog, Part, Value, fill};

/// A message may quote another that quotes a third, and so on, only this far. More must be a circle.
const DEEPEST_QUOTE: usize = 8;

/// The messages of one language. Every error is a sentence for whoever is editing them.
pub struct Source {
    messages: BTreeMap<String, Pattern<String>>,
}

impl Source {
    /// Reads Fluent text. It may hold messages, placeholders, variants and quotes of other messages.
    pub fn parse(text: &str) -> Result<Self, String> {
        let resource = parser::parse_runtime(text.to_owned()).map_err(|(_, errors)| {
            let line = text.lines().nth(text[..errors[0].pos.start].matches('\n').count());
            format!("{}, in the line {:?}", errors[0], line.unwrap_or_default())
        })?;
        let mut messages = BTreeMap::new();
        for entry in resource.body {
            let Entry::Message(message) = entry else { return Err("terms are not supported".into()) };
            let key = message.id.name;
            let pattern = message.value.filter(|_| message.attributes.is_empty());
            let pattern = pattern.ok_or_else(|| format!("{key}: attributes are not supported"))?;
            if messages.insert(key.clone(), pattern).is_some() {
                return Err(format!("{key} is there twice"));
            }
        }
        Ok(Self { messages })
    }

    /// The keys, in the order in which a [`Catalog`] has their messages.
    pub fn keys(&self) -> impl Iterator<Item = &str> {
        self.messages.keys().map(String::as_str)
    }

    /// The placeholders of a message and of all that it quotes, in the order in which a [`Catalog`] takes them.
    pub fn placeholders(&self, key: &str) -> Result<Vec<String>, String> {
        let mut compiler = Compiler::new(self, Vec::new());
        compiler.message(key)?;
        Ok(compiler.placeholders)
    }

    /// The keys that other messages quote.
    pub fn quoted(&self) -> Result<BTreeSet<String>, String> {
        let mut compiler = Compiler::new(self, Vec::new());
        for key in self.keys() {
            compiler.message(key)?;
        }
        Ok(compiler.quoted)
    }

    /// Fills in one message with texts, given by their placeholders' names. No plural form is chosen.
    pub fn say(&self, key: &str, texts: &[(&str, &str)]) -> Result<String, String> {
        let mut compiler = Compiler::new(self, texts.iter().map(|&(name, _)| name.into()).collect());
        let parts = compiler.message(key)?;
        if let Some(missing) = compiler.placeholders.get(texts.len()) {
            return Err(format!("{key} needs a text for {missing}"));
        }
        let values: Vec<Value> = texts.iter().map(|&(_, text)| Value::Text(text.into())).collect();
        Ok(fill(&parts, &values, |_| String::new()))
    }

    /// Compiles this language. It must have every key of `english`, each with the same placeholders.
    pub fn compile(&self, english: &Self) -> Result<Catalog, String> {
        let compile = |key| {
            let expected = english.placeholders(key)?;
            let used = self.placeholders(key)?;
            if BTreeSet::from_iter(&used) != BTreeSet::from_iter(&expected) {
                return Err(format!("{key} has the placeholders {used:?}, and must have {expected:?}"));
            }
            Compiler::new(self, expected).message(key)
        };
        english.keys().map(compile).collect::<Result<_, _>>().map(Catalog)
    }
}

/// Turns Fluent's syntax into parts, with each quoted message written out in place.
struct Compiler<'a> {
    source: &'a Source,
    /// Each placeholder is added as it is met, unless it is here already.
    placeholders: Vec<String>,
    quoted: BTreeSet<String>,
    depth: usize,
}

impl<'a> Compiler<'a> {
    fn new(source: &'a Source, placeholders: Vec<String>) -> Self {
        Self { source, placeholders, quoted: BTreeSet::new(), depth: 0 }
    }

    fn message(&mut self, key: &str) -> Result<Vec<Part>, String> {
        let pattern = self.source.messages.get(key).ok_or_else(|| format!("{key} is missing"))?;
        if self.depth > DEEPEST_QUOTE {
            return Err("it quotes itself".into());
        }
        self.depth += 1;
        let parts = self.pattern(pattern).map_err(|cause| format!("{key}: {cause}"));
        self.depth -= 1;
        parts
    }

    fn pattern(&mut self, pattern: &Pattern<String>) -> Result<Vec<Part>, String> {
        let mut parts = Vec::new();
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { value } => parts.push(Part::Text(value.clone())),
                PatternElement::Placeable { expression } => parts.extend(self.expression(expression)?),
            }
        }
        Ok(parts)
    }

    fn expression(&mut self, expression: &Expression<String>) -> Result<Vec<Part>, String> {
        use InlineExpression::{MessageReference, StringLiteral, VariableReference};
        match expression {
            Expression::Inline(StringLiteral { value }) => {
                Ok(vec![Part::Text(unescape_unicode_to_string(value).into())])
            }
            Expression::Inline(VariableReference { id }) => {
                Ok(vec![Part::Placeholder(self.index_of(&id.name))])
            }
            Expression::Inline(MessageReference { id, attribute: None }) => {
                self.quoted.insert(id.name.clone());
                self.message(&id.name)
            }
            Expression::Select { selector: VariableReference { id }, variants } => {
                Ok(vec![Part::Choice(self.index_of(&id.name), self.variants(variants)?)])
            }
            _ => Err("functions and terms are not supported".into()),
        }
    }

    fn variants(&mut self, variants: &[Variant<String>]) -> Result<Vec<(String, Vec<Part>)>, String> {
        let mut default_last: Vec<_> = variants.iter().collect();
        default_last.sort_by_key(|variant| variant.default);
        let compile = |variant: &Variant<String>| {
            let (VariantKey::Identifier { name: key } | VariantKey::NumberLiteral { value: key }) =
                &variant.key;
            Ok((key.clone(), self.pattern(&variant.value)?))
        };
        default_last.into_iter().map(compile).collect()
    }

    fn index_of(&mut self, name: &str) -> usize {
        self.placeholders.iter().position(|known| known == name).unwrap_or_else(|| {
            self.placeholders.push(name.into());
            self.placeholders.len() - 1
        })
    }
}
