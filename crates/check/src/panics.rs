//! Catching a solver's panics, without printing the hundreds that shrinking causes.
//!
//! The panic hook is global, and tests run side by side. So it is wrapped once, and the wrapper
//! passes on every panic but those of a thread that is inside [`catch`].

use std::cell::Cell;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Once;

thread_local! {
    static IS_CATCHING: Cell<bool> = const { Cell::new(false) };
    /// Only the hook is told where a panic happened.
    static LOCATION: Cell<Option<String>> = const { Cell::new(None) };
}

/// Calls `function`, and gives the place and the message of a panic in it.
pub(crate) fn catch<T>(function: impl FnOnce() -> T) -> Result<T, String> {
    static WRAP_HOOK: Once = Once::new();
    WRAP_HOOK.call_once(|| {
        let earlier_hook = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            // Where a panic aborts, this is the only chance to print it.
            if IS_CATCHING.get() && cfg!(panic = "unwind") {
                LOCATION.set(info.location().map(ToString::to_string));
            } else {
                earlier_hook(info);
            }
        }));
    });

    let was_catching = IS_CATCHING.replace(true);
    let result = panic::catch_unwind(AssertUnwindSafe(function));
    IS_CATCHING.set(was_catching);

    result.map_err(|payload| {
        let place = LOCATION.take().map(|place| format!(" at {place}")).unwrap_or_default();
        let formatted = payload.downcast_ref::<String>().map(String::as_str);
        match formatted.or_else(|| payload.downcast_ref::<&str>().copied()) {
            Some(message) => format!("a panic{place}: {message}"),
            None => format!("a panic{place}"),
        }
    })
}
