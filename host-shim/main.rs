fn main() -> std::process::ExitCode {
    mergeproof::run_command_line()
}
