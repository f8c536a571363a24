//! The scanner for any processor, and the safe twin of the vector one.

use std::mem::MaybeUninit;

use super::{BEHIND, BLOCK};
use crate::token::SEPARATORS;

pub(super) fn scan(text: &[u8], numbers: &mut [MaybeUninit<u32>]) -> Option<usize> {
    let plain =
        |byte: u8| SEPARATORS.iter().fold(byte.is_ascii_digit(), |any, &gap| any | (byte == gap));
    if text.iter().fold(0, |any, &byte| any | u8::from(!plain(byte))) != 0 {
        return None;
    }
    let mut len = 0;
    for start in (0..text.len() - BEHIND).step_by(BLOCK) {
        let window: &[u8; BEHIND + BLOCK] = text[start..].first_chunk()?;
        // Of the plain bytes, only digits have bit 4 set. A multiplication gathers eight such bits.
        let digits = window.as_chunks().0.iter().rfold(0_u128, |bits, &eight| {
            let flags = u64::from_le_bytes(eight) >> 4 & 0x0101_0101_0101_0101;
            bits << 8 | u128::from(flags.wrapping_mul(0x0102_0408_1020_4080) >> 56)
        });
        let pairs = digits & digits << 1;
        if pairs & pairs << 2 & digits << 4 != 0 {
            return None;
        }
        let mut ends = ((digits << 1 & !digits) >> BEHIND) as u64;
        while ends != 0 {
            let end = BEHIND + ends.trailing_zeros() as usize;
            ends &= ends - 1;
            let number = last_number(u32::from_be_bytes(*window[..end].last_chunk()?));
            numbers[len].write(number.wrapping_sub(1));
            len += 1;
        }
    }
    Some(len)
}

/// The value of the digits that four bytes end with. The last byte is the lowest.
fn last_number(bytes: u32) -> u32 {
    let gaps = !bytes & 0x1010_1010;
    let digits = bytes & 0x0F0F_0F0F & ((gaps & gaps.wrapping_neg()) >> 4).wrapping_sub(1);
    let pairs = (digits + (digits >> 8) * 10) & 0x00FF_00FF;
    (pairs & 0xFF) + (pairs >> 16) * 100
}
