//! From C's pointers to Rust's references. All that can be checked is checked first.
//!
//! # Safety
//!
//! Each unsafe function here relies on the rule in the header: a pointer that is not refused leads
//! to as many items as the call says. For `'a`, nothing else writes them, and nothing else reads
//! those that are borrowed mutably.

use core::ffi::c_void;
use core::mem::{MaybeUninit, offset_of};
use core::slice;

use gridwright_core::{Grid, Pos, Size, Switch};

use crate::fault::Fault;
use crate::{gw_grid, gw_pos, gw_switch};

// Switches are read where they lie. If `core` ever lays its own out otherwise, this stops the build.
const _: () = {
    assert!(size_of::<Switch>() == size_of::<gw_switch>());
    assert!(align_of::<Switch>() == align_of::<gw_switch>());
    assert!(offset_of!(Switch, from) == offset_of!(gw_switch, from));
    assert!(offset_of!(Switch, to) == offset_of!(gw_switch, to));
    assert!(offset_of!(Pos, row) == offset_of!(gw_pos, row));
    assert!(offset_of!(Pos, col) == offset_of!(gw_pos, col));
};

/// The size, if a map can have it.
#[inline]
pub(crate) fn size(rows: u32, cols: u32) -> Result<Size, Fault> {
    let size = Size { rows, cols };
    if (1..=Size::MAX_CELLS).contains(&size.cells()) {
        Ok(size)
    } else {
        Fault::Size(size).refused()
    }
}

/// The number of switches, if a barn can have so many.
#[inline]
pub(crate) fn switch_count(count: usize) -> Result<usize, Fault> {
    if count < u32::MAX as usize {
        Ok(count)
    } else {
        Fault::TooLong { name: "switches" }.refused()
    }
}

#[inline]
pub(crate) unsafe fn grid<'a>(grid: gw_grid) -> Result<Grid<&'a [u8]>, Fault> {
    let gw_grid { cells, rows, cols, stride } = grid;
    let size = size(rows, cols)?;
    if stride < cols as usize {
        return Fault::Stride { stride, cols }.refused();
    }
    let above_last_row = stride.checked_mul(rows as usize - 1);
    let Some(len) = above_last_row.and_then(|above| above.checked_add(cols as usize)) else {
        return Fault::TooLong { name: "cells" }.refused();
    };
    check(cells, len, "cells")?;
    // SAFETY: The pointer and the length were checked, and the caller vouches for the bytes.
    let bytes = unsafe { slice::from_raw_parts(cells, len) };
    Ok(Grid::view(size, bytes, stride)?)
}

#[inline]
pub(crate) unsafe fn switches<'a>(
    first: *const gw_switch,
    count: usize,
) -> Result<&'a [Switch], Fault> {
    if count == 0 {
        return Ok(&[]);
    }
    check(first, switch_count(count)?, "switches")?;
    // SAFETY: The pointer and the count were checked, and the caller vouches for the switches. The
    // two types have one layout, as is asserted above, and any bits are valid in both.
    Ok(unsafe { slice::from_raw_parts(first.cast(), count) })
}

#[inline]
pub(crate) unsafe fn memory<'a>(first: *mut c_void, len: usize) -> Result<&'a mut [u8], Fault> {
    let first = first.cast::<u8>();
    check(first, len, "memory")?;
    // SAFETY: The pointer and the length were checked, and the caller vouches for the bytes.
    Ok(unsafe { slice::from_raw_parts_mut(first, len) })
}

/// A byte for each cell of a map of `size`, out of the `len` that the caller gives.
#[inline]
pub(crate) unsafe fn reach<'a>(
    first: *mut u8,
    len: usize,
    size: Size,
) -> Result<&'a mut [u8], Fault> {
    check(first, len, "reach")?;
    let needed = size.cells() as usize;
    if len < needed {
        return Fault::ShortReach { found: len, size }.refused();
    }
    // SAFETY: The pointer was checked, and the caller vouches for at least so many bytes.
    Ok(unsafe { slice::from_raw_parts_mut(first, needed) })
}

#[inline]
pub(crate) unsafe fn answer<'a>(place: *mut u32) -> Result<&'a mut MaybeUninit<u32>, Fault> {
    check(place, 1, "answer")?;
    // SAFETY: The pointer was checked, and the caller vouches for the place.
    Ok(unsafe { &mut *place.cast() })
}

/// Refuses a pointer and a count that no slice can have.
#[inline]
fn check<T>(first: *const T, count: usize, name: &'static str) -> Result<(), Fault> {
    let bytes = count.saturating_mul(size_of::<T>());
    if first.is_null() {
        Fault::Null { name }.refused()
    } else if !first.is_aligned() {
        Fault::Misaligned { name }.refused()
    } else if bytes > isize::MAX as usize {
        Fault::TooLong { name }.refused()
    } else {
        Ok(())
    }
}
