//! The table of ratios, and the README's chart.

fn main() -> std::process::ExitCode {
    gridwright_bench::exit(gridwright_bench::ratios::run())
}
