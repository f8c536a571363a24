//! Ctrl-C and Ctrl-Break, put off until processes are stopped and temporary files are gone.

use std::sync::Once;
use std::sync::atomic::{AtomicBool, Ordering};

/// The exit code by which a shell knows of Ctrl-C.
const STATUS_CONTROL_C_EXIT: u32 = 0xC000_013A;

static STOP: AtomicBool = AtomicBool::new(false);

/// From now on, either key only sets the flag that this returns.
pub(crate) fn defer() -> &'static AtomicBool {
    static HANDLE: Once = Once::new();
    // If this fails, the key ends the process at once, as it would have.
    HANDLE.call_once(|| drop(ctrlc::set_handler(|| STOP.store(true, Ordering::SeqCst))));
    &STOP
}

/// Ends the process as the key would have, if one was put off.
pub(crate) fn resume() {
    if STOP.load(Ordering::SeqCst) {
        std::process::exit(STATUS_CONTROL_C_EXIT.cast_signed());
    }
}
