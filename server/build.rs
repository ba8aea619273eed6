//! Checks that the app is built, and compresses it as hard as brotli can, once.

use std::{env, fs, io, path::Path};

fn compress(from: &Path, to: &Path) -> io::Result<()> {
    fs::create_dir_all(to)?;
    for entry in fs::read_dir(from)? {
        let entry = entry?;
        let (from, to) = (entry.path(), to.join(entry.file_name()));
        if from.is_dir() {
            compress(&from, &to)?;
        } else if from.extension().is_none_or(|kind| kind != "png") {
            brotli::BrotliCompress(
                &mut fs::File::open(from)?,
                &mut fs::File::create(to)?,
                &Default::default(),
            )?;
        }
    }
    Ok(())
}

fn main() -> io::Result<()> {
    // The files' names change with their contents, which the compiler alone would not notice.
    println!("cargo::rerun-if-changed=../dist");
    if !Path::new("../dist/index.html").exists() {
        println!("cargo::error=the app is not built, so the server would have no pages: run scripts/build");
        return Ok(());
    }
    let compressed = Path::new(&env::var_os("OUT_DIR").expect("cargo names it")).join("brotli");
    fs::remove_dir_all(&compressed).ok();
    compress(Path::new("../dist"), &compressed)
}
