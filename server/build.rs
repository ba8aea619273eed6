fn main() {
    // The files' names change with their contents, which the compiler alone would not notice.
    println!("cargo::rerun-if-changed=../dist");
    if !std::path::Path::new("../dist/index.html").exists() {
        println!("cargo::error=the app is not built, so the server would have no pages: run scripts/build");
    }
}
