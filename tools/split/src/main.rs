//! `split MODULE FOLDER` cuts the app's WebAssembly in two. The folder gets `app.wasm`, `split_later.wasm` with all
//! that only `app/src/pages/later.rs` reaches, and `link.js`, which joins the second to the first.

use std::{env, error::Error, fs, path::PathBuf};

use wasm_split_cli_support::{Options, transform};

fn main() -> Result<(), Box<dyn Error>> {
    let paths: Vec<PathBuf> = env::args_os().skip(1).map(PathBuf::from).collect();
    let [module, folder] = &paths[..] else { return Err("usage: split MODULE FOLDER".into()) };
    let whole = fs::read(module)?;
    let first = folder.join("app.wasm");
    let mut options = Options::new(&whole);
    options.output_dir = folder;
    options.main_out_path = &first;
    options.main_module = "./app.js";
    options.link_name = "./link.js";
    transform(options)?;
    Ok(())
}
