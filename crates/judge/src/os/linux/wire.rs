//! The messages between the judge and a warden. Each is its length, and then that many bytes.

use std::io::{self, Read, Write};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::os::{Bounds, Report};

/// The input follows it raw, so that the warden never holds all of it, and stays small.
#[derive(Serialize, Deserialize)]
pub(super) struct Request {
    pub(super) bounds: Bounds,
    pub(super) input_len: u64,
}

/// The error says why the program could not be run.
pub(super) type Reply = Result<Report, String>;

pub(super) fn send(pipe: &mut impl Write, message: &impl Serialize, tail: &[u8]) -> io::Result<()> {
    let body = postcard::to_stdvec(message).map_err(io::Error::other)?;
    pipe.write_all(&[&body.len().to_ne_bytes()[..], &body, tail].concat())
}

pub(super) fn receive<T: DeserializeOwned>(pipe: &mut impl Read) -> io::Result<T> {
    let mut len = [0; size_of::<usize>()];
    pipe.read_exact(&mut len)?;
    let mut body = vec![0; usize::from_ne_bytes(len)];
    pipe.read_exact(&mut body)?;
    postcard::from_bytes(&body).map_err(io::Error::other)
}
