//! What the benchmarks share: the maps, the work that is timed, and the solvers to compare with.
//!
//! | Command | Job |
//! |---|---|
//! | `cargo bench` | Throughput, by criterion |
//! | `cargo bench --bench ratios` | The table of ratios, natively or in WebAssembly, and the README's chart |
//! | `cargo bench --bench cliffs` | Searches for the maps on which Gridwright gains least |
//! | `cargo bench --bench regression -- --against REF` | Fails if anything is slower than at `REF` |

pub mod cliffs;
mod frames;
pub mod gate;
mod maps;
pub mod ratios;
mod rivals;
mod work;

pub use frames::{Drawn, FrameCall};
pub use maps::{Set, sets};
pub use rivals::{Rival, Subject};
pub use work::{Maps, Stage, Step};

/// The manual's Rust is compiled and run here, as this crate is never packaged apart from it.
#[cfg(doctest)]
#[doc = include_str!("../../../README.md")]
#[doc = include_str!("../../../docs/embedding.md")]
#[doc = include_str!("../../../docs/rust-tests.md")]
#[doc = include_str!("../../../docs/worst-cases.md")]
struct Manual;

/// So is the Rust in the READMEs that crates.io shows.
#[cfg(doctest)]
#[doc = include_str!("../../check/README.md")]
#[doc = include_str!("../../core/README.md")]
#[doc = include_str!("../../gen/README.md")]
#[doc = include_str!("../../parse/README.md")]
struct CrateReadmes;

/// Cargo's arguments for the profile `bench` under another name, which builds into the folder `timed`.
/// Given that profile's own name, `cargo rustc` would build a test harness.
const TIMED_PROFILE: [&str; 2] = ["--profile=timed", "--config=profile.timed.inherits='bench'"];

/// The workspace that cargo runs this benchmark for. Copies of one can share a build, so a path that
/// was compiled in could be another's.
fn root() -> std::path::PathBuf {
    let package = std::env::var_os("CARGO_MANIFEST_DIR").expect("`cargo bench` runs it");
    std::path::Path::new(&package).join("../..")
}

/// The middle of `values`, of which there is at least one.
fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    (values[values.len() / 2] + values[(values.len() - 1) / 2]) / 2.0
}

/// Ends a benchmark that has its own `main`, with exit code 2 if the job could not be done.
pub fn exit(result: anyhow::Result<std::process::ExitCode>) -> std::process::ExitCode {
    result.unwrap_or_else(|error| {
        eprintln!("error: {error:#}");
        2.into()
    })
}
