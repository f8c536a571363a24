//! The processes below this one, as /proc shows them.

use std::fs;
use std::path::Path;
use std::time::Duration;

/// What all of them are using at one moment.
#[derive(Default)]
pub(super) struct Sample {
    pub(super) processes: usize,
    pub(super) cpu: Duration,
    pub(super) memory_kib: u64,
    /// Whether any thread is running, or waiting for a core or a disk.
    pub(super) awake: bool,
}

/// The fields of a `stat` file after the name, which may hold anything. The first is the state.
fn stat(folder: &Path) -> Vec<String> {
    let bytes = fs::read(folder.join("stat")).unwrap_or_default();
    let after_name = bytes.rsplit(|&byte| byte == b')').next().unwrap_or_default();
    String::from_utf8_lossy(after_name).split_whitespace().map(String::from).collect()
}

fn threads(pid: u32) -> impl Iterator<Item = std::path::PathBuf> {
    fs::read_dir(format!("/proc/{pid}/task"))
        .into_iter()
        .flatten()
        .flatten()
        .map(|entry| entry.path())
}

/// Every descendant. Those that end meanwhile may be missed or listed.
pub(super) fn descendants() -> Vec<u32> {
    // Kernels are not all built with the lists of children.
    if Path::new("/proc/thread-self/children").exists() {
        below(listed_children)
    } else {
        by_parents()
    }
}

fn below(children: impl Fn(u32) -> Vec<u32>) -> Vec<u32> {
    let (mut found, mut next) = (children(std::process::id()), 0);
    while let Some(&pid) = found.get(next) {
        found.extend(children(pid));
        next += 1;
    }
    found
}

fn listed_children(pid: u32) -> Vec<u32> {
    let lists: String =
        threads(pid).flat_map(|thread| fs::read_to_string(thread.join("children"))).collect();
    lists.split_whitespace().flat_map(str::parse).collect()
}

fn by_parents() -> Vec<u32> {
    let with_parent = |entry: fs::DirEntry| {
        Some((entry.file_name().to_str()?.parse().ok()?, stat(&entry.path()).get(1)?.parse().ok()?))
    };
    let all: Vec<(u32, u32)> =
        fs::read_dir("/proc").into_iter().flatten().flatten().filter_map(with_parent).collect();
    below(|pid| all.iter().filter(|&&(_, parent)| parent == pid).map(|&(child, _)| child).collect())
}

pub(super) fn sample() -> Sample {
    let (mut sample, mut ticks) = (Sample::default(), 0);
    for pid in descendants() {
        let fields = stat(Path::new(&format!("/proc/{pid}")));
        let number = |index: usize| {
            fields.get(index).and_then(|field| field.parse::<u64>().ok()).unwrap_or(0)
        };
        let is_awake = |thread: std::path::PathBuf| {
            stat(&thread).first().is_some_and(|state| state == "R" || state == "D")
        };
        // Its own user and system time, and those of the children that it has waited for.
        ticks += (11..15).map(number).sum::<u64>();
        sample.memory_kib += number(21) * (rustix::param::page_size() as u64 / 1024);
        sample.awake = sample.awake || threads(pid).any(is_awake);
        sample.processes += 1;
    }
    Sample {
        cpu: Duration::from_millis(ticks * 1000 / rustix::param::clock_ticks_per_second()),
        ..sample
    }
}

#[cfg(test)]
mod tests {
    use std::io::Read;
    use std::process::{Command, Stdio};

    use super::*;
    use crate::os::native::calls::reap_any;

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
        let sampled = sample().memory_kib;

        shell.stdin = None;
        let reaped = std::iter::repeat_with(|| reap_any().unwrap()).flatten().next().unwrap();
        assert_eq!((reaped.pid, reaped.status.code()), (shell.id(), Some(7)));
        assert!(sampled > 29_000 && reaped.memory_kib > 29_000 && reaped.memory_kib > sampled / 3);
        assert!(reap_any().is_err());
    }
}
