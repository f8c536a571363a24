//! What this crate imports from `host.mjs`, and exports to it, as a WebAssembly module.

use gridwright_core::{Keys, Laser, Lights, Size};
use gridwright_gen::Family;
use gridwright_parse::Format;

use super::measure::{Method, Times, measure};
use crate::Subject;

// SAFETY: `host.mjs` gives both functions these types, and neither touches the module's memory.
#[link(wasm_import_module = "host")]
unsafe extern "C" {
    safe fn seconds() -> f64;
    safe fn report(number: f64);
}

/// `problem` is its number on the judge, and `family` an index.
// SAFETY: nothing else in the module has this name.
#[unsafe(no_mangle)]
extern "C" fn measure_family(
    problem: u32,
    family: usize,
    rows: u32,
    cols: u32,
    passes: u32,
    with_growth: bool,
) {
    let method = Method { size: Size { rows, cols }, passes, with_growth };
    let Times { cells, text, growth } = match problem {
        Keys::NUMBER => times::<Keys>(family, method),
        Lights::NUMBER => times::<Lights>(family, method),
        Laser::NUMBER => times::<Laser>(family, method),
        _ => panic!("no problem has the number {problem}"),
    };
    cells.into_iter().chain(text).chain(growth).for_each(|number| report(number));
}

fn times<P: Subject>(family: usize, method: Method) -> Times {
    measure::<P>(Family::<P>::all()[family].name(), method, &|| seconds())
}
