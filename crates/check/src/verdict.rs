//! From what a process did to what the judge says.

use std::fmt;
use std::time::Duration;

use crate::os::{Ending, Outcome};

/// What runtimes print when they die of a refused allocation.
const OUT_OF_MEMORY: [&str; 5] = [
    "std::bad_alloc",
    "OutOfMemoryError",
    "MemoryError",
    "heap out of memory",
    "memory allocation of",
];

/// What runtimes print when they run out of stack.
const OUT_OF_STACK: [&str; 4] =
    ["RecursionError", "StackOverflowError", "Maximum call stack size", "overflowed its stack"];

/// What one run may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Limits {
    /// Processor time, plus time spent asleep. Waiting for a free core does not count.
    pub time: Duration,
    /// Resident memory, in MiB.
    pub megabytes: u64,
}

/// The judge's word on one run. It prints as the usual letters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Verdict {
    /// `AC`
    Accepted,
    /// `WA`
    WrongAnswer,
    /// `TLE`
    TimeLimit,
    /// `MLE`
    MemoryLimit,
    /// `RE`
    RuntimeError,
    /// `OLE`
    OutputLimit,
    /// `CE`
    CompileError,
}

impl Verdict {
    fn words(self) -> (&'static str, &'static str) {
        match self {
            Self::Accepted => ("AC", "accepted"),
            Self::WrongAnswer => ("WA", "wrong answer"),
            Self::TimeLimit => ("TLE", "time limit exceeded"),
            Self::MemoryLimit => ("MLE", "memory limit exceeded"),
            Self::RuntimeError => ("RE", "runtime error"),
            Self::OutputLimit => ("OLE", "output limit exceeded"),
            Self::CompileError => ("CE", "compile error"),
        }
    }

    pub(crate) fn is_runaway(self) -> bool {
        matches!(self, Self::TimeLimit | Self::MemoryLimit)
    }

    /// The verdict in full.
    pub fn meaning(self) -> &'static str {
        self.words().1
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.words().0)
    }
}

/// One run of a program on one input.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Run {
    /// The judge's word.
    pub verdict: Verdict,
    /// The time that counts against [`Limits::time`].
    pub time: Duration,
    /// Peak resident memory.
    pub memory_kib: u64,
    /// Standard output, up to its limit.
    pub output: String,
    /// The start and the end of standard error.
    pub errors: String,
    /// For a runtime error, how the program ended.
    pub ending: Option<String>,
    /// Whether the run spent much of its time waiting for a core.
    pub(crate) crowded: bool,
}

impl Run {
    pub(crate) fn new(outcome: Outcome, limits: Limits, answers: &str) -> Self {
        let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
        let (output, errors) = (text(&outcome.output), text(&outcome.errors));
        let verdict = match outcome.ending {
            Ending::Flooded => Verdict::OutputLimit,
            _ if outcome.memory_kib > limits.megabytes * 1024 => Verdict::MemoryLimit,
            _ if outcome.time > limits.time => Verdict::TimeLimit,
            Ending::Exited(0) if same_words(&output, answers) => Verdict::Accepted,
            Ending::Exited(0) => Verdict::WrongAnswer,
            _ if OUT_OF_MEMORY.iter().any(|sign| errors.contains(sign)) => Verdict::MemoryLimit,
            _ => Verdict::RuntimeError,
        };
        Self {
            verdict,
            time: outcome.time,
            memory_kib: outcome.memory_kib,
            output,
            errors,
            ending: (verdict == Verdict::RuntimeError).then(|| outcome.ending.to_string()),
            crowded: outcome.elapsed > outcome.time.mul_f64(1.25),
        }
    }

    pub(crate) fn ran_out_of_stack(&self) -> bool {
        self.verdict == Verdict::RuntimeError
            && OUT_OF_STACK.iter().any(|sign| self.errors.contains(sign))
    }

    /// Whether two runs on one input show that the program's answer varies. Dying in two different
    /// ways is not an answer, and a program that is near a limit may pass it by chance.
    pub(crate) fn contradicts(&self, other: &Self) -> bool {
        let answered = |run: &Self| matches!(run.verdict, Verdict::Accepted | Verdict::WrongAnswer);
        (answered(self) || answered(other))
            && !(self.verdict.is_runaway() || other.verdict.is_runaway())
            && (self.verdict != other.verdict || !same_words(&self.output, &other.output))
    }
}

fn same_words(a: &str, b: &str) -> bool {
    a.split_ascii_whitespace().eq(b.split_ascii_whitespace())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn verdict(ending: Ending, millis: u64, memory_kib: u64, output: &str, errors: &str) -> String {
        run(ending, millis, memory_kib, output, errors).verdict.to_string()
    }

    fn run(ending: Ending, millis: u64, memory_kib: u64, output: &str, errors: &str) -> Run {
        let time = Duration::from_millis(millis);
        let outcome = Outcome {
            ending,
            time,
            elapsed: time,
            memory_kib,
            output: output.into(),
            errors: errors.into(),
        };
        Run::new(outcome, Limits { time: Duration::from_secs(1), megabytes: 2 }, "1\n23\n")
    }

    #[test]
    fn output_is_compared_word_by_word() {
        assert_eq!(verdict(Ending::Exited(0), 0, 0, " 1 \r\n\r\n23", "debug: MemoryError"), "AC");
        for wrong in ["", "1", "123", "1 23 0", "01 23", "1 23\u{a0}"] {
            assert_eq!(verdict(Ending::Exited(0), 0, 0, wrong, ""), "WA", "{wrong}");
        }
    }

    #[test]
    fn a_time_out_on_a_second_run_is_not_a_different_answer() {
        let first = run(Ending::Exited(0), 990, 0, "7", "");
        assert!(!run(Ending::OverLimit, 1010, 0, "", "").contradicts(&first));
        assert!(run(Ending::Exited(0), 990, 0, "8", "").contradicts(&first));
    }

    #[test]
    fn limits_hold_even_for_a_right_answer_and_may_be_met_exactly() {
        assert_eq!(verdict(Ending::Exited(0), 1000, 2048, "1 23", ""), "AC");
        assert_eq!(verdict(Ending::Exited(0), 1001, 2048, "1 23", ""), "TLE");
        assert_eq!(verdict(Ending::Exited(0), 1000, 2049, "1 23", ""), "MLE");
        assert_eq!(verdict(Ending::Exited(3), 0, 0, "1 23", ""), "RE");
        assert_eq!(verdict(Ending::Signalled(6), 0, 0, "", "what():  std::bad_alloc"), "MLE");
    }
}
