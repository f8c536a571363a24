//! What can be named as the cause of a failure. Each problem has more causes of its own.
//!
//! A cause is worded by what the program does, as that is what was measured, and its advice by what
//! the code usually looks like. An id never changes its meaning.

/// A known mistake.
#[derive(Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Cause {
    /// The same in every release.
    pub id: &'static str,
    /// What the program does wrong.
    pub text: &'static str,
    /// What to look at.
    pub advice: &'static str,
}

impl Cause {
    /// A fault that comes with the size of the map alone.
    pub const SMALL_ARRAY: Self = Self {
        id: "small-array",
        text: "an array or a bound is too small for a map of this size",
        advice: "its length, with a margin on both sides or with counting from 1",
    };

    /// For a host that has seen a bad access itself, as with a sanitizer.
    pub const OUT_OF_BOUNDS: Self = Self {
        id: "out-of-bounds",
        text: "it uses an index or a pointer outside its array",
        advice: "the index on the line reported, and the size of that array",
    };
}

pub(crate) const PROMPT: Cause = Cause {
    id: "prompt",
    text: "it prints a prompt, which the judge takes for part of the answer",
    advice: "text inside `input(\"…\")`, or printed before reading",
};

pub(crate) const EXTRA_OUTPUT: Cause = Cause {
    id: "extra-output",
    text: "it prints more than the answers",
    advice: "debug text on standard output; standard error is ignored",
};

pub(crate) const JOINED_ANSWERS: Cause = Cause {
    id: "joined-answers",
    text: "its answers run together",
    advice: "the line break after each answer",
};

pub(crate) const READS_FILE: Cause = Cause {
    id: "reads-file",
    text: "it reads a file, but the judge gives the input on standard input",
    advice: "`open`, `freopen` or a file stream left from testing",
};

pub(crate) const DEEP_RECURSION: Cause = Cause {
    id: "deep-recursion",
    text: "the recursion is too deep for a large map",
    advice: "a loop with a queue in its place, or in Python `sys.setrecursionlimit`",
};

pub(crate) const ENDLESS_RECURSION: Cause = Cause {
    id: "endless-recursion",
    text: "the recursion runs out of stack even on a tiny input",
    advice: "whether a cell is marked before the call that visits it",
};

pub(crate) const NEVER_ENDS: Cause = Cause {
    id: "never-ends",
    text: "it runs out of time or memory even on a tiny input",
    advice: "a loop or a queue that marks nothing as visited, or a huge array",
};

pub(crate) const OFF_BY_CONSTANT: Cause = Cause {
    id: "off-by-constant",
    text: "its answers are off by the same amount",
    advice: "where the count starts, and what is added before it is printed",
};

pub(crate) const LEFT_OVER: Cause = Cause {
    id: "left-over",
    text: "something is left over from the last case",
    advice: "what each case resets: keys, waiting doors, marks, the margin, and unread input",
};

#[cfg(test)]
pub(crate) const GENERAL: &[&Cause] = &[
    &PROMPT,
    &EXTRA_OUTPUT,
    &JOINED_ANSWERS,
    &READS_FILE,
    &DEEP_RECURSION,
    &ENDLESS_RECURSION,
    &NEVER_ENDS,
    &Cause::OUT_OF_BOUNDS,
    &Cause::SMALL_ARRAY,
    &OFF_BY_CONSTANT,
    &LEFT_OVER,
];
