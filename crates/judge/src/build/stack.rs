//! A stack as large as BOJ's, on systems where an executable states the size of its own.

use std::io;
use std::path::Path;

use crate::Limits;

/// Every thread reserves this much, and a 32-bit program has only 2 GiB to reserve it from.
const MAX_MEGABYTES: u64 = 256;
const MIN_MEGABYTES: u64 = 128;

/// Where a Windows executable says that its header is.
const HEADER_POINTER: usize = 0x3C;
/// Where `SizeOfStackReserve` is in that header. The 64-bit form has four more bytes, of zeros.
const STACK_RESERVE: usize = 96;

fn bytes(limits: Limits) -> u32 {
    (limits.megabytes.clamp(MIN_MEGABYTES, MAX_MEGABYTES) << 20) as u32
}

/// What to pass through the compiler to the linker of macOS.
pub(super) fn macos_flag(limits: Limits) -> String {
    format!("-Wl,-stack_size,{:#x}", bytes(limits))
}

/// Sets the stack of a Windows executable, as `editbin /STACK` does. Each linker has another flag
/// for that, and a compiler may be set up with any of them.
pub(super) fn set_on_windows(executable: &Path, limits: Limits) -> io::Result<()> {
    let mut image = std::fs::read(executable)?;
    let field = stack_reserve(&mut image)
        .ok_or_else(|| io::Error::other("the compiler did not make a Windows executable"))?;
    *field = bytes(limits).to_le_bytes();
    std::fs::write(executable, image)
}

fn stack_reserve(image: &mut [u8]) -> Option<&mut [u8; 4]> {
    let start = u32::from_le_bytes(*image.get(HEADER_POINTER..)?.first_chunk()?);
    let header = image.get_mut(start as usize..).filter(|header| header.starts_with(b"PE\0\0"))?;
    header.get_mut(STACK_RESERVE..)?.first_chunk_mut()
}
