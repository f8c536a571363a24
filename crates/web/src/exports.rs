//! What JavaScript calls. One buffer holds a request, and then its response.

#![allow(unsafe_code, reason = "exported names, each of which is defined once")]

use std::cell::RefCell;

thread_local! {
    static BUFFER: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
}

/// Makes the buffer `len` bytes long, and returns its address.
#[unsafe(no_mangle)]
extern "C" fn gridwright_buffer(len: usize) -> *mut u8 {
    BUFFER.with_borrow_mut(|buffer| {
        buffer.resize(len, 0);
        buffer.as_mut_ptr()
    })
}

/// Replaces the request in the buffer with its response, and returns the length of that.
#[unsafe(no_mangle)]
extern "C" fn gridwright_respond() -> usize {
    BUFFER.with_borrow_mut(|buffer| {
        *buffer = crate::respond(buffer).into_bytes();
        buffer.len()
    })
}
