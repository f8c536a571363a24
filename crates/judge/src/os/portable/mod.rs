//! The warden on Windows and macOS. It needs only threads, and a [`Group`] of processes.
//!
//! It sees less than the warden of Linux. A child that lives between two looks is not measured, and
//! a deleted file that is still open does not count against the cap on files. When the terminal
//! closes, the program is ended, but its temporary folder may be left behind.
//!
//! The tests also run it on Linux, where the feature `_portable-host` builds it in, and the
//! variable `GRIDWRIGHT_PORTABLE_HOST` chooses it.

#[cfg_attr(unix, path = "process_group.rs")]
#[cfg_attr(windows, path = "job.rs")]
mod group;
mod stall;

use std::convert::Infallible;
use std::io::{self, Read};
use std::process::Child;
use std::sync::mpsc::{self, Receiver, SyncSender, TryRecvError};
use std::time::{Duration, Instant};

use group::Group;
use stall::Stall;
use sysinfo::System;

use super::printed::{Printed, Stream, read_some};
use super::watch::{self, KILL_PATIENCE, Processes, Sample, Usage};
use super::wire::{self, Order};
use super::{Ending, Launch, cannot_confine, spawn_thread, system};

/// Listing the machine's processes takes milliseconds, so children are looked for only this often.
const CENSUS_PERIOD: Duration = Duration::from_millis(100);
/// With this many reads not yet taken, a program that prints more has to wait.
const MAX_WAITING_EVENTS: usize = 16;

#[cfg(not(target_os = "linux"))]
pub(crate) fn check_supported() -> Result<(), crate::Error> {
    if sysinfo::IS_SUPPORTED_SYSTEM { Ok(()) } else { Err(crate::Error::Unsupported) }
}

#[cfg(not(target_os = "linux"))]
pub(crate) fn available_megabytes() -> Option<u64> {
    let mut machine = System::new();
    machine.refresh_memory();
    Some(machine.available_memory() >> 20).filter(|&megabytes| megabytes > 0)
}

/// These systems page out, and do not kill, when memory is short.
#[cfg(not(target_os = "linux"))]
pub(crate) fn kills_for_memory() -> u64 {
    0
}

pub(super) fn serve(launch: Launch) -> io::Result<Infallible> {
    if launch.access.is_some() {
        return Err(cannot_confine());
    }
    system::silence_crashes()?;
    let orders = listen(launch.clone())?;
    let mut machine = System::new();
    loop {
        let order = orders.recv().map_err(|_| io::ErrorKind::UnexpectedEof)??;
        let report = watch::command(&launch, &order)
            .and_then(watch::spawn)
            .and_then(|child| Running::new(child, &order, &mut machine, &orders))
            .and_then(|running| watch::watch(running, &launch, &order));
        drop(order);
        wire::reply(report)?;
    }
}

/// The judge's orders. The last is an error, as when it has gone.
fn listen(launch: Launch) -> io::Result<Receiver<io::Result<Order>>> {
    let (sender, orders) = mpsc::channel();
    spawn_thread(move || {
        loop {
            let order = tempfile::tempfile()
                .and_then(|input| Order::receive(&mut io::stdin().lock(), input, &launch));
            let is_last = order.is_err();
            if sender.send(order).is_err() || is_last {
                break;
            }
        }
    })?;
    Ok(orders)
}

/// What one of a run's three threads has seen.
enum Event {
    Printed(Stream, Vec<u8>),
    Ended(Ending),
    Failed(io::Error),
}

/// What a [`Group`] is using.
struct Census {
    usage: Usage,
    processes: usize,
}

struct Running<'a> {
    group: Group,
    machine: &'a mut System,
    /// The judge is silent during a run, so anything from it means that it has gone.
    orders: &'a Receiver<io::Result<Order>>,
    /// It disconnects once the program has ended, and both its pipes have closed.
    events: Receiver<Event>,
    has_ended: bool,
    stall: Stall,
    last_census: Instant,
}

impl<'a> Running<'a> {
    fn new(
        mut child: Child,
        order: &Order,
        machine: &'a mut System,
        orders: &'a Receiver<io::Result<Order>>,
    ) -> io::Result<Self> {
        let group = Group::adopt(&mut child)?;
        let (sender, events) = mpsc::sync_channel(MAX_WAITING_EVENTS);
        relay(Stream::Output, child.stdout.take().expect("it is piped"), sender.clone())?;
        relay(Stream::Errors, child.stderr.take().expect("it is piped"), sender.clone())?;
        spawn_thread(move || {
            let _ = sender.send(group::wait_for(child).map_or_else(Event::Failed, Event::Ended));
        })?;

        let stall = Stall::new(order.bounds.is_first_run);
        let last_census = Instant::now();
        Ok(Self { group, machine, orders, events, has_ended: false, stall, last_census })
    }

    fn record(&mut self, event: Event, printed: &mut Printed) -> io::Result<Option<Ending>> {
        match event {
            Event::Printed(stream, bytes) => {
                printed.add(stream, &bytes);
                Ok(None)
            }
            Event::Ended(ending) => {
                self.has_ended = true;
                Ok(Some(ending))
            }
            Event::Failed(error) => Err(error),
        }
    }
}

/// Passes on what comes through `pipe`, until that closes or the run is over.
fn relay(
    stream: Stream,
    mut pipe: impl Read + Send + 'static,
    sender: SyncSender<Event>,
) -> io::Result<()> {
    spawn_thread(move || {
        loop {
            let event = match read_some(&mut pipe) {
                Ok(bytes) if bytes.is_empty() => break,
                Ok(bytes) => Event::Printed(stream, bytes),
                Err(error) => Event::Failed(error),
            };
            if sender.send(event).is_err() {
                break;
            }
        }
    })
}

impl Processes for Running<'_> {
    fn wait(&mut self, longest: Duration, printed: &mut Printed) -> io::Result<Option<Ending>> {
        match self.orders.try_recv() {
            Err(TryRecvError::Empty) => {}
            Ok(Err(error)) => return Err(error),
            _ => return Err(io::ErrorKind::UnexpectedEof.into()),
        }
        match self.events.recv_timeout(longest) {
            Ok(event) => self.record(event, printed),
            Err(_) => Ok(None),
        }
    }

    fn sample(&mut self, since_last: Duration) -> Sample {
        if self.last_census.elapsed() >= CENSUS_PERIOD {
            self.group.find_children(self.machine);
            self.last_census = Instant::now();
        }
        let Census { usage, processes } = self.group.measure(self.machine);
        let asleep = self.stall.asleep(usage.cpu, since_last);
        Sample { usage, processes, asleep, deleted_bytes: 0 }
    }

    fn finish(&mut self, printed: &mut Printed) -> io::Result<Usage> {
        self.group.kill();
        let deadline = Instant::now() + KILL_PATIENCE;
        while let Some(patience) = deadline.checked_duration_since(Instant::now()) {
            let Ok(event) = self.events.recv_timeout(patience) else { break };
            self.record(event, printed)?;
        }
        // With the program gone, only a process that has left the group can hold a pipe open.
        if !self.has_ended {
            return Err(watch::unkillable());
        }
        self.group.total()
    }
}

impl Drop for Running<'_> {
    /// A run that is cut short is waited for too, as Windows cannot delete a running executable.
    fn drop(&mut self) {
        if !self.has_ended {
            let _ = self.finish(&mut Printed::new(0));
        }
    }
}
