//! What a program prints, as much of it as is worth keeping.

use std::fs::File;
use std::io::{self, Read};
use std::os::fd::{AsFd, BorrowedFd, OwnedFd};

/// How much is kept of each end of standard error.
const ERRORS_KEPT: usize = 8 << 10;

/// Standard output or standard error.
pub(super) struct Stream {
    /// Until it closes.
    pipe: Option<File>,
    excess: Excess,
    kept: Vec<u8>,
    overflowed: bool,
}

/// What is done when there is too much.
enum Excess {
    CloseAfter(u64),
    KeepBothEnds,
}

impl Stream {
    pub(super) fn output(pipe: Option<impl Into<OwnedFd>>, max_bytes: u64) -> Self {
        Self::new(pipe, Excess::CloseAfter(max_bytes))
    }

    pub(super) fn errors(pipe: Option<impl Into<OwnedFd>>) -> Self {
        Self::new(pipe, Excess::KeepBothEnds)
    }

    fn new(pipe: Option<impl Into<OwnedFd>>, excess: Excess) -> Self {
        let pipe = pipe.map(|pipe| File::from(pipe.into()));
        Self { pipe, excess, kept: Vec::new(), overflowed: false }
    }

    pub(super) fn fd(&self) -> Option<BorrowedFd<'_>> {
        self.pipe.as_ref().map(File::as_fd)
    }

    pub(super) fn overflowed(&self) -> bool {
        self.overflowed
    }

    /// Reads once, which waits if there is nothing to read.
    pub(super) fn read(&mut self) -> io::Result<()> {
        let Some(pipe) = &mut self.pipe else { return Ok(()) };
        let mut buffer = [0; 1 << 14];
        match pipe.read(&mut buffer)? {
            0 => self.pipe = None,
            len => self.kept.extend_from_slice(&buffer[..len]),
        }

        let len = self.kept.len();
        match self.excess {
            Excess::CloseAfter(max) if len as u64 > max => self.pipe = None,
            Excess::KeepBothEnds if len > 2 * ERRORS_KEPT => {
                self.kept.drain(ERRORS_KEPT..len - ERRORS_KEPT);
            }
            _ => return Ok(()),
        }
        self.overflowed = true;
        Ok(())
    }

    /// Reads to the end, once no writer is left, and gives the text.
    pub(super) fn drain(&mut self) -> io::Result<String> {
        while self.pipe.is_some() {
            self.read()?;
        }
        if self.overflowed && matches!(self.excess, Excess::KeepBothEnds) {
            mark_cut(&mut self.kept);
        }
        Ok(String::from_utf8_lossy(&self.kept).into_owned())
    }
}

/// Puts a line with an ellipsis in place of the two lines that the cut has joined.
fn mark_cut(errors: &mut Vec<u8>) {
    let (head, tail) = errors.split_at(ERRORS_KEPT);
    let start = head.iter().rposition(|&byte| byte == b'\n').map_or(head.len(), |end| end + 1);
    let end = head.len() + tail.iter().position(|&byte| byte == b'\n').unwrap_or(0);
    errors.splice(start..end, "…".bytes());
}
