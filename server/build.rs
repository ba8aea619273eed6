//! Puts the app inside the binary, compressed once. It builds the app if `scripts/build` has not.

use std::{
    env, fs,
    io::{self, Write},
    path::{Path, PathBuf},
    process::Command,
};

const WASM: &str = "wasm32-unknown-unknown";

fn output(program: &str, args: &[&str]) -> Option<String> {
    let output = Command::new(program).args(args).output().ok().filter(|output| output.status.success())?;
    Some(String::from_utf8_lossy(&output.stdout).trim().into())
}

/// Names each tool that is missing, with how to get it.
fn missing_tools() -> Vec<String> {
    let rustc = env::var("RUSTC").unwrap_or("rustc".into());
    let target = output(&rustc, &["--print", "target-libdir", "--target", WASM]);
    let tools = [
        (
            target.is_some_and(|folder| Path::new(&folder).exists()),
            format!("Rust's {WASM} target: rustup target add {WASM}"),
        ),
        (output("trunk", &["--version"]).is_some(), "Trunk: cargo install --locked trunk".into()),
        (output("bash", &["--version"]).is_some(), "bash".into()),
    ];
    tools.into_iter().filter(|(is_there, _)| !is_there).map(|(_, tool)| format!("missing {tool}")).collect()
}

fn build_app(out: &Path) -> Result<PathBuf, Vec<String>> {
    let missing = missing_tools();
    if !missing.is_empty() {
        return Err(missing);
    }
    let dist = out.join("dist");
    let mut trunk = Command::new("trunk");
    trunk.args(["build", "--release", "--locked", "--skip-version-check", "--dist"]).arg(&dist);
    // The cargo that runs us holds the lock on its own folder, and its flags are for another target.
    trunk
        .current_dir("..")
        .env("CARGO_TARGET_DIR", out.join("app"))
        .env("CARGO_BUILD_BUILD_DIR", out.join("app"));
    for name in ["CARGO_ENCODED_RUSTFLAGS", "RUSTFLAGS", "RUSTC_WORKSPACE_WRAPPER", "NO_COLOR"] {
        trunk.env_remove(name);
    }
    match trunk.stdout(io::stderr()).status() {
        Ok(status) if status.success() => Ok(dist),
        _ => Err(vec![
            "Trunk failed, as below. Where it cannot download wasm-bindgen (the version in Cargo.lock) \
             and wasm-opt, put them on PATH"
                .into(),
        ]),
    }
}

fn pack(dist: &Path, name: &Path, pages: &Path) -> io::Result<()> {
    if dist.join(name).is_dir() {
        return fs::read_dir(dist.join(name))?
            .try_for_each(|entry| pack(dist, &name.join(entry?.file_name()), pages));
    }
    let create = |coding: &str| {
        let path = pages.join(coding).join(name);
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        fs::File::create(path)
    };
    let bytes = fs::read(dist.join(name))?;
    if name.extension().is_none_or(|kind| kind != "png") {
        brotli::BrotliCompress(&mut &bytes[..], &mut create("br")?, &Default::default())?;
        let mut gzip = flate2::write::GzEncoder::new(create("gzip")?, flate2::Compression::best());
        gzip.write_all(&bytes)?;
        gzip.finish()?;
    }
    create("identity")?.write_all(&bytes)
}

fn main() -> io::Result<()> {
    // The files' names change with their contents, which the compiler alone would not notice.
    println!("cargo::rerun-if-changed=../dist");
    println!("cargo::rerun-if-changed=../locales");
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo names it"));
    let dist = if Path::new("../dist/index.html").exists() { Ok("../dist".into()) } else { build_app(&out) };
    match dist {
        Ok(dist) => {
            fs::remove_dir_all(out.join("pages")).ok();
            pack(&dist, Path::new(""), &out.join("pages"))
        }
        Err(causes) => {
            for cause in causes {
                println!("cargo::error=Tilerace's pages cannot be built: {cause}");
            }
            Ok(())
        }
    }
}
