fn main() -> std::process::ExitCode {
    reversi::internal::main()
}
