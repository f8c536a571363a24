//! All that is known of one failure.

use gridwright_gen::Test;

use crate::cause::Cause;
use crate::phrase::Phrase;
use crate::running::{Run, Verdict};

/// The [`Test::family`] of an input that the user brings.
pub const OWN_FAMILY: &str = "own";

/// An input on which the program fails.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Failure {
    /// The smallest such input that was found, and its answers.
    pub test: Test,
    /// What the program did with it.
    pub run: Run,
    /// The length of the input on which it first failed.
    pub first_bytes: usize,
    /// Another run on the same input, if one came out differently.
    pub other_run: Option<Run>,
    /// The English text of the [`cause`](Self::cause).
    pub likely_cause: Option<&'static str>,
    pub(crate) cause: Option<&'static Cause>,
    /// Sentences that were measured on the program. Any text of the program's in them is escaped.
    pub(crate) evidence: Vec<Phrase<String>>,
    /// The other inputs that were tried in the search for a cause, with their verdicts.
    pub(crate) tried: Vec<(Test, Verdict)>,
    pub(crate) first_test: Test,
    pub(crate) costly_test: Option<Test>,
    /// The length of the input that `test` was shrunk from, and has its family from. That is the
    /// first failure, or a smaller one that was found after it.
    pub(crate) origin_bytes: usize,
}

impl Failure {
    /// A failure as it was first seen: not yet shrunk or explained.
    pub fn new(test: Test, run: Run) -> Self {
        Self {
            first_bytes: test.input.len(),
            origin_bytes: test.input.len(),
            first_test: test.clone(),
            test,
            run,
            other_run: None,
            likely_cause: None,
            cause: None,
            evidence: Vec::new(),
            tried: Vec::new(),
            costly_test: None,
        }
    }

    /// The known mistake that the evidence points to.
    pub fn cause(&self) -> Option<&'static Cause> {
        self.cause
    }

    /// The input on which the program first failed.
    pub fn first_test(&self) -> &Test {
        &self.first_test
    }

    /// The other inputs that got `verdict` in the search for a cause. A host that has a cause of
    /// its own in mind must test it on these.
    pub fn others_with(&self, verdict: Verdict) -> impl DoubleEndedIterator<Item = &Test> {
        let others = self.tried.iter().filter(|(test, _)| test.input != self.test.input);
        others.filter(move |(_, got)| *got == verdict).map(|(test, _)| test)
    }

    /// For a time-out, a smaller input that shows the cost, though it may finish within the limit.
    pub fn costly_test(&self) -> Option<&Test> {
        self.costly_test.as_ref()
    }

    /// Adds a sentence that was measured on the program, and is safe to print.
    pub fn add_evidence(&mut self, sentence: Phrase<impl Into<String>>) {
        self.evidence.push(sentence.map(Into::into));
    }

    /// Names the cause.
    pub fn blame(&mut self, cause: &'static Cause) {
        self.cause = Some(cause);
        self.likely_cause = Some(cause.text.en);
    }
}
