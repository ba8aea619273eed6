//! No line is too long. Rustfmt leaves comments, strings and macros as they are, so it cannot promise that.

use crate::{
    finding::{Finding, Rule},
    sources::Sources,
};

const MOST_COLUMNS: usize = 120;

pub fn check(sources: &Sources) -> Vec<Finding> {
    let mut findings = Vec::new();
    for (file, text) in sources.files() {
        for (index, line) in text.lines().enumerate() {
            let columns = line.chars().count();
            if columns > MOST_COLUMNS {
                let message = format!("this line has {columns} columns, and the most is {MOST_COLUMNS}");
                findings.push(Finding::new(file, index + 1, Rule::LongLine, message));
            }
        }
    }
    findings
}
