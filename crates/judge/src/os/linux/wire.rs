//! The messages between the judge and a warden: a few numbers, and then the bytes that they count.

use std::io::{self, Read, Write};
use std::time::Duration;

use crate::Limits;
use crate::os::{Ending, Outcome, Request};

// The kinds of reply.
const EXITED: u64 = 0;
const SIGNALLED: u64 = 1;
const OVER_LIMIT: u64 = 2;
const FLOODED: u64 = 3;
const SWARMED: u64 = 4;
/// It holds an error's message, and no outcome.
const FAILED: u64 = 5;

fn send(pipe: &mut impl Write, numbers: &[u64], tails: &[&[u8]]) -> io::Result<()> {
    let mut message: Vec<u8> = numbers.iter().flat_map(|number| number.to_le_bytes()).collect();
    tails.iter().for_each(|tail| message.extend_from_slice(tail));
    pipe.write_all(&message)
}

fn numbers<const N: usize>(pipe: &mut impl Read) -> io::Result<[u64; N]> {
    let mut bytes = [[0; 8]; N];
    pipe.read_exact(bytes.as_flattened_mut())?;
    Ok(bytes.map(u64::from_le_bytes))
}

fn tail(pipe: &mut impl Read, len: u64) -> io::Result<Vec<u8>> {
    let mut bytes = vec![0; len as usize];
    pipe.read_exact(&mut bytes).map(|()| bytes)
}

pub(super) fn send_request(
    pipe: &mut impl Write,
    Request { input, limits, most_output }: Request<'_>,
) -> io::Result<()> {
    send(
        pipe,
        &[limits.time.as_micros() as u64, limits.megabytes, most_output, input.len() as u64],
        &[input],
    )
}

/// Copies the input to `file` in pieces, which keeps the warden small. Returns the limits.
pub(super) fn receive_request(
    pipe: &mut impl Read,
    file: &mut impl Write,
) -> io::Result<(Limits, u64)> {
    let [micros, megabytes, most_output, mut left] = numbers(pipe)?;
    let mut buffer = [0; 1 << 14];
    while left > 0 {
        let piece = &mut buffer[..left.min(1 << 14) as usize];
        pipe.read_exact(piece)?;
        file.write_all(piece)?;
        left -= piece.len() as u64;
    }
    Ok((Limits { time: Duration::from_micros(micros), megabytes }, most_output))
}

pub(super) fn send_reply(pipe: &mut impl Write, reply: &io::Result<Outcome>) -> io::Result<()> {
    let outcome = match reply {
        Ok(outcome) => outcome,
        Err(error) => {
            let message = error.to_string();
            return send(
                pipe,
                &[FAILED, 0, 0, 0, 0, 0, message.len() as u64],
                &[message.as_bytes()],
            );
        }
    };
    let (kind, code) = match outcome.ending {
        Ending::Exited(code) => (EXITED, code),
        Ending::Signalled(signal) => (SIGNALLED, signal),
        Ending::OverLimit => (OVER_LIMIT, 0),
        Ending::Flooded => (FLOODED, 0),
        Ending::Swarmed => (SWARMED, 0),
    };
    let [time, elapsed] = [outcome.time, outcome.elapsed].map(|time| time.as_micros() as u64);
    let lens = [outcome.output.len() as u64, outcome.errors.len() as u64];
    send(
        pipe,
        &[kind, code as u64, time, elapsed, outcome.memory_kib, lens[0], lens[1]],
        &[&outcome.output, &outcome.errors],
    )
}

pub(super) fn receive_reply(pipe: &mut impl Read) -> io::Result<Outcome> {
    let [kind, code, time, elapsed, memory_kib, output, errors] =
        numbers(pipe).map_err(|_| io::Error::other("the process that watches it was killed"))?;
    let (output, errors) = (tail(pipe, output)?, tail(pipe, errors)?);
    let ending = match kind {
        EXITED => Ending::Exited(code as i32),
        SIGNALLED => Ending::Signalled(code as i32),
        OVER_LIMIT => Ending::OverLimit,
        FLOODED => Ending::Flooded,
        SWARMED => Ending::Swarmed,
        _ => return Err(io::Error::other(String::from_utf8_lossy(&errors))),
    };
    let [time, elapsed] = [time, elapsed].map(Duration::from_micros);
    Ok(Outcome { ending, time, elapsed, memory_kib, output, errors })
}
