//! A program and its children on macOS: its process group. A child can choose to leave that.

use std::collections::HashMap;
use std::io;
use std::process::Child;
use std::time::Duration;

use rustix::io::retry_on_intr;
use rustix::process::{self, Pid, Signal, WaitId, WaitIdOptions};
use sysinfo::{ProcessRefreshKind, ProcessesToUpdate, System};

use super::Census;
use crate::os::watch::{TICK, Usage};
use crate::os::{Ending, unix};

/// Dropping this kills the group.
pub(super) struct Group {
    /// The program. Until it is reaped, no other group can have its number.
    leader: Option<Pid>,
    members: Vec<sysinfo::Pid>,
    /// The last figure for each process that was ever a member.
    cpu: HashMap<sysinfo::Pid, Duration>,
}

/// Waits for the program to end, and leaves it to be reaped.
pub(super) fn wait_for(child: Child) -> io::Result<Ending> {
    let options = WaitIdOptions::EXITED | WaitIdOptions::NOWAIT;
    loop {
        let status =
            retry_on_intr(|| process::waitid(WaitId::Pid(Pid::from_child(&child)), options))?;
        let exited = status.and_then(|status| status.exit_status()).map(Ending::Exited);
        let crashed = status.and_then(|status| status.terminating_signal()).map(Ending::Crashed);
        if let Some(ending) = exited.or(crashed) {
            return Ok(ending);
        }
        // macOS also reports a child that has only been stopped.
        std::thread::sleep(TICK);
    }
}

impl Group {
    /// `child` must lead a session of its own.
    pub(super) fn adopt(child: &mut Child) -> io::Result<Self> {
        Ok(Self {
            leader: Some(Pid::from_child(child)),
            members: vec![sysinfo::Pid::from_u32(child.id())],
            cpu: HashMap::new(),
        })
    }

    pub(super) fn find_children(&mut self, machine: &mut System) {
        let only_names = ProcessRefreshKind::nothing().without_tasks();
        machine.refresh_processes_specifics(ProcessesToUpdate::All, true, only_names);
        let session = self.leader.map(|pid| sysinfo::Pid::from(pid.as_raw_pid() as usize));
        let members = machine.processes().values().filter(|it| it.session_id() == session);
        self.members = members.map(sysinfo::Process::pid).collect();
    }

    /// Forks share pages, so the memory is that of the largest process, and not the sum.
    pub(super) fn measure(&mut self, machine: &mut System) -> Census {
        let figures = ProcessRefreshKind::nothing().without_tasks().with_cpu().with_memory();
        machine.refresh_processes_specifics(ProcessesToUpdate::Some(&self.members), true, figures);

        let mut memory_kib = 0;
        for member in self.members.iter().filter_map(|&pid| machine.process(pid)) {
            memory_kib = memory_kib.max(member.memory() / 1024);
            // A process that has just ended may report nothing.
            let cpu = self.cpu.entry(member.pid()).or_default();
            *cpu = Duration::from_millis(member.accumulated_cpu_time()).max(*cpu);
        }
        let usage = Usage { cpu: self.cpu.values().sum(), memory_kib };
        Census { usage, processes: self.members.len() }
    }

    pub(super) fn kill(&mut self) {
        if let Some(leader) = self.leader {
            // macOS refuses if all of the group has ended.
            let _ = process::kill_process_group(leader, Signal::KILL);
        }
    }

    /// What the program used, and the children that it waited for. It must have ended.
    pub(super) fn total(&mut self) -> io::Result<Usage> {
        self.leader = None;
        Ok(unix::reap_any()?.map(|reaped| reaped.usage).unwrap_or_default())
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        self.kill();
    }
}
