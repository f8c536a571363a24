//! The two system calls that have no safe wrapper.

use std::io;
use std::os::windows::io::{AsRawHandle, RawHandle};
use std::process::Child;

const SEM_FAILCRITICALERRORS: u32 = 0x1;
const SEM_NOGPFAULTERRORBOX: u32 = 0x2;

#[link(name = "kernel32")]
unsafe extern "system" {
    safe fn SetErrorMode(mode: u32) -> u32;
}

#[link(name = "ntdll")]
unsafe extern "system" {
    fn NtResumeProcess(process: RawHandle) -> i32;
}

/// From now on, a child that crashes or lacks a DLL ends at once, and waits for no dialog.
pub(in crate::os) fn silence_crashes() -> io::Result<()> {
    SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX);
    Ok(())
}

/// Lets a child go that was started suspended. `ResumeThread` would need a handle that the standard
/// library does not give out.
pub(in crate::os) fn resume(child: &Child) -> io::Result<()> {
    // SAFETY: the handle is open for as long as `child` lives.
    match unsafe { NtResumeProcess(child.as_raw_handle()) } {
        0.. => Ok(()),
        status => Err(io::Error::other(format!("it cannot be resumed: status {status:#X}"))),
    }
}
