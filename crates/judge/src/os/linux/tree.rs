//! The processes below this one, as /proc shows them.

use std::path::Path;
use std::time::Duration;

use procfs::process::{Process, Task, all_processes};

/// What all of them are using at one moment.
#[derive(Default)]
pub(super) struct Snapshot {
    pub(super) processes: usize,
    pub(super) cpu: Duration,
    pub(super) memory_kib: u64,
    /// Whether any thread is running, or waiting for a core or a disk.
    pub(super) awake: bool,
}

/// There are none if the process has ended.
fn threads(pid: i32) -> impl Iterator<Item = Task> {
    Process::new(pid).and_then(|process| process.tasks()).into_iter().flatten().flatten()
}

/// Every descendant. Those that end meanwhile may be missed or listed.
pub(super) fn descendants() -> Vec<i32> {
    // Kernels are not all built with the lists of children.
    if Path::new("/proc/thread-self/children").exists() {
        below(listed_children)
    } else {
        by_parents()
    }
}

fn below(children: impl Fn(i32) -> Vec<i32>) -> Vec<i32> {
    let mut found = children(std::process::id() as i32);
    let mut next = 0;
    while let Some(&pid) = found.get(next) {
        found.extend(children(pid));
        next += 1;
    }
    found
}

fn listed_children(pid: i32) -> Vec<i32> {
    threads(pid).flat_map(|thread| thread.children()).flatten().map(|child| child as i32).collect()
}

fn by_parents() -> Vec<i32> {
    let processes = all_processes().into_iter().flatten().flatten();
    let all = Vec::from_iter(processes.flat_map(|process| process.stat()));
    below(|pid| all.iter().filter(|stat| stat.ppid == pid).map(|stat| stat.pid).collect())
}

/// Memory is measured with care only if it may be above `peak_kib`.
pub(super) fn sample(peak_kib: u64) -> Snapshot {
    let is_awake = |thread: Task| thread.stat().is_ok_and(|stat| matches!(stat.state, 'R' | 'D'));
    let mut sample = Snapshot::default();
    let pids = descendants();
    for &pid in &pids {
        let Ok(stat) = Process::new(pid).and_then(|process| process.stat()) else { continue };
        // Its own time, and that of the children that it has waited for.
        let ticks = stat.utime + stat.stime + (stat.cutime + stat.cstime) as u64;
        sample.cpu += Duration::from_millis(ticks * 1000 / procfs::ticks_per_second());
        sample.memory_kib += stat.rss * procfs::page_size() / 1024;
        sample.awake = sample.awake || threads(pid).any(is_awake);
        sample.processes += 1;
    }

    // Forks share pages. A share also grows when another process ends, so it is taken twice.
    for _ in 0..2 {
        if sample.processes > 1 && sample.memory_kib > peak_kib {
            let shares = pids.iter().filter_map(|&pid| proportional_kib(pid));
            sample.memory_kib = sample.memory_kib.min(shares.sum());
        }
    }
    sample
}

/// The memory of a process, where a page that `n` processes share counts `1 / n`.
fn proportional_kib(pid: i32) -> Option<u64> {
    let process = Process::new(pid).ok()?;
    let bytes = match process.smaps_rollup() {
        Ok(rollup) => *rollup.memory_map_rollup.0.first()?.extension.map.get("Pss")?,
        Err(_) => process.stat().ok()?.rss * procfs::page_size(),
    };
    Some(bytes / 1024)
}

#[cfg(test)]
mod tests {
    use std::io::Read;
    use std::process::{Command, Stdio};

    use super::*;
    use crate::os::Ending;
    use crate::os::unix::reap_any;

    /// The only test here that starts processes, as it reaps whatever has ended.
    #[test]
    #[allow(clippy::zombie_processes)]
    fn both_listings_and_both_measures_of_memory_agree() {
        let script = "big=$(head -c 30000000 /dev/zero | tr '\\0' x); (echo; read line); exit 7";
        let mut shell = Command::new("sh")
            .args(["-c", script])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        shell.stdout.take().unwrap().read_exact(&mut [0]).unwrap();
        assert_eq!((descendants().len(), descendants()), (2, by_parents()));
        let sampled = sample(0).memory_kib;

        shell.stdin = None;
        let reaped = std::iter::repeat_with(|| reap_any().unwrap()).flatten().next().unwrap();
        assert_eq!((reaped.pid, reaped.ending), (shell.id(), Ending::Exited(7)));
        let peak = reaped.usage.memory_kib;
        assert!(sampled > 29_000 && peak > 29_000 && peak > sampled / 3);
        assert!(reap_any().is_err());
    }
}
