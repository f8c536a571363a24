//! The regression gate.

fn main() -> std::process::ExitCode {
    gridwright_bench::exit(gridwright_bench::gate::run())
}
