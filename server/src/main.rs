fn main() -> std::process::ExitCode {
    tilerace::cli::main()
}
