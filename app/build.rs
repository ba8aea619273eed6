//! Makes a struct for each key of the English catalog, with a field for each of its placeholders. The `t!` macro
//! builds those structs, so the compiler checks every use of a message. It also compiles English for the native tests.

use std::{env, fs, path::Path};

use catalog::Source;

const ENGLISH: &str = "../locales/en";

/// A key that no code uses and no message quotes is dead code, of which the compiler warns.
fn structs(english: &Source) -> Result<String, String> {
    let quoted = english.quoted()?;
    let mut code = String::new();
    for (index, key) in english.keys().enumerate() {
        let names = english.placeholders(key)?;
        let fields: String = names.iter().map(|name| format!("pub {name}: Value, ")).collect();
        let values: String = names.iter().map(|name| format!("self.{name}, ")).collect();
        let is_used_outside = key.starts_with(locales::SHELL) || key.starts_with(locales::PREVIEW);
        let lint = if quoted.contains(key) || is_used_outside { "#[allow(dead_code)] " } else { "" };
        code += &format!("{lint}pub struct {key} {{ {fields}}}\n");
        code += &format!(
            "{lint}impl {key} {{ pub fn text(self) -> String {{ format({index}, [{values}]) }} }}\n"
        );
    }
    Ok(code)
}

fn compile(out: &Path) -> Result<(), Box<dyn std::error::Error>> {
    let english = locales::read(Path::new(ENGLISH))?;
    fs::write(out.join("keys.rs"), structs(&english)?)?;
    fs::write(out.join("en.json"), serde_json::to_string(&english.compile(&english)?)?)?;
    Ok(())
}

fn main() {
    println!("cargo::rerun-if-changed={ENGLISH}");
    // With the relocations, `tools/split` can tell which functions reach which.
    if env::var("CARGO_CFG_TARGET_FAMILY").is_ok_and(|family| family == "wasm") {
        println!("cargo::rustc-link-arg=--emit-relocs");
    }
    if let Err(cause) = compile(Path::new(&env::var_os("OUT_DIR").expect("cargo names it"))) {
        println!("cargo::error={cause}");
    }
}
