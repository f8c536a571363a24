//! A program and its children on Windows: a job object, which none of them can leave.

use std::io;
use std::os::windows::io::{AsHandle, AsRawHandle, OwnedHandle};
use std::process::Child;

use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, System};
use win32job::utils::get_process_memory_info;
use win32job::{ExtendedLimitInfo, Job};

use super::Census;
use crate::os::watch::Usage;
use crate::os::{Ending, windows};

/// Dropping this kills the job, and so does the death of the warden.
pub(super) struct Group {
    /// Until it is killed.
    job: Option<Job>,
    program: OwnedHandle,
    /// The last figures that were taken.
    usage: Usage,
    processes: usize,
}

/// Waits for the program to end.
pub(super) fn wait_for(mut child: Child) -> io::Result<Ending> {
    child.wait().map(windows::ending)
}

impl Group {
    /// `child` must be suspended. It is resumed, or else killed.
    pub(super) fn adopt(child: &mut Child) -> io::Result<Self> {
        let adopted = Self::enclose(child);
        if adopted.is_err() {
            let _ = child.kill();
        }
        adopted
    }

    fn enclose(child: &Child) -> io::Result<Self> {
        let job = Job::create_with_limit_info(ExtendedLimitInfo::new().limit_kill_on_job_close())?;
        job.assign_process(child.as_raw_handle() as isize)?;
        let program = child.as_handle().try_clone_to_owned()?;
        windows::resume(child)?;
        Ok(Self { job: Some(job), program, usage: Usage::default(), processes: 1 })
    }

    /// The memory is that of the largest process, which for a launcher such as `py` is a child.
    pub(super) fn find_children(&mut self, machine: &mut System) {
        let Some(job) = &self.job else { return };
        let Ok(members) = job.query_process_id_list() else {
            // The list has room for about a thousand.
            self.processes = usize::MAX;
            return;
        };
        self.processes = members.len();
        if members.len() > 1 {
            let members = Vec::from_iter(members.into_iter().map(Pid::from));
            let memory = ProcessRefreshKind::nothing().with_memory();
            machine.refresh_processes_specifics(ProcessesToUpdate::Some(&members), true, memory);
            for member in members.iter().filter_map(|&pid| machine.process(pid)) {
                self.usage.memory_kib = self.usage.memory_kib.max(member.memory() / 1024);
            }
        }
    }

    pub(super) fn measure(&mut self, _: &mut System) -> Census {
        self.update();
        Census { usage: self.usage, processes: self.processes }
    }

    fn update(&mut self) {
        // Wine keeps no account. There the whole run is one stall, and so is timed by the clock.
        if let Some(Ok(account)) = self.job.as_ref().map(Job::query_basic_and_io_accounting_info) {
            self.usage.cpu = account.total_user_time + account.total_kernel_time;
        }
        // A process that has ended may have no figures left.
        if let Ok(memory) = get_process_memory_info(self.program.as_raw_handle() as isize) {
            let peak_kib = memory.peak_working_set_size as u64 / 1024;
            self.usage.memory_kib = self.usage.memory_kib.max(peak_kib);
        }
    }

    pub(super) fn kill(&mut self) {
        self.update();
        self.job = None;
    }

    /// What the job had used when it was killed.
    pub(super) fn total(&mut self) -> io::Result<Usage> {
        Ok(self.usage)
    }
}
