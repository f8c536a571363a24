//! Checking a Rust function.

use std::fmt;
use std::marker::PhantomData;

use gridwright_gen::Test;
use gridwright_parse::WriteError;
use gridwright_show::Palette;

use crate::failure::{Failure, OWN_FAMILY};
use crate::function::FunctionHost;
use crate::lab::run_once;
use crate::problem::{Problem, cases_of};
use crate::reduce::reduce;
use crate::running::Host;
use crate::search::Search;
use crate::watchdog::Watchdog;

/// Checks `solver` on the curated suite and on fresh inputs, and shrinks the first that it fails.
///
/// The inputs are the same every time. A panic is a failure. A hang cannot be stopped, but its
/// input is printed on standard error.
///
/// # Errors
///
/// The counterexample, if there is one. [The crate's page](crate) has an example.
pub fn check<P: Problem>(solver: impl FnMut(&P) -> P::Answer) -> Result<(), Counterexample<P>> {
    Checker::new().check(solver)
}

/// Which inputs to [`check`] a solver on.
///
/// # Examples
///
/// ```
/// use gridwright_check::Checker;
/// use gridwright_core::Laser;
///
/// fn my_program(_input: &str) -> String {
///     "0\n".into()
/// }
///
/// let found = Checker::<Laser>::new().seed(7).runs(100).check_text(my_program).unwrap_err();
/// assert!(found.input().starts_with("2 2\n"));
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Checker<P> {
    seed: u64,
    runs: u64,
    /// The user's own input, which takes the place of all others.
    only: Option<Test>,
    problem: PhantomData<P>,
}

impl<P: Problem> Checker<P> {
    /// The suite, and then 2,000 fresh inputs from seed 0.
    pub fn new() -> Self {
        Self { seed: 0, runs: 2000, only: None, problem: PhantomData }
    }

    /// One input of your own and no other, to be shrunk if the solver fails on it. It may be beyond
    /// the judge's limits.
    ///
    /// # Errors
    ///
    /// If `cases` do not make an input file, as for [`gridwright_parse::write`].
    ///
    /// # Examples
    ///
    /// ```
    /// use gridwright_check::Checker;
    /// use gridwright_core::{Laser, Puzzle};
    ///
    /// let mine: Vec<Laser> = gridwright_parse::read(b"5 3  C.*..  *...*  *.*.C")?;
    /// let found = Checker::on(&mine)?.check(|_| Some(0)).unwrap_err();
    /// assert_eq!(found.cases[0].size().cells(), 4);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn on(cases: &[P]) -> Result<Self, WriteError> {
        Ok(Self { only: Some(Test::new(OWN_FAMILY, cases)?), ..Self::new() })
    }

    /// Decides the fresh inputs.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// How many fresh inputs to try after the suite. Most are small.
    pub fn runs(self, runs: u64) -> Self {
        Self { runs, ..self }
    }

    /// Checks a function from a puzzle to its answer. It is called for each case of an input.
    ///
    /// # Errors
    ///
    /// The counterexample, if there is one.
    pub fn check(&self, mut solver: impl FnMut(&P) -> P::Answer) -> Result<(), Counterexample<P>> {
        self.search(&mut |test| {
            let line = |case: &P| format!("{}\n", P::printed(solver(case)));
            cases_of(test).iter().map(line).collect()
        })
    }

    /// Checks a function from an input file to what the program prints, word by word.
    ///
    /// # Errors
    ///
    /// The counterexample, if there is one.
    pub fn check_text(
        &self,
        mut program: impl FnMut(&str) -> String,
    ) -> Result<(), Counterexample<P>> {
        self.search(&mut |test| program(&test.input))
    }

    fn search(&self, function: &mut dyn FnMut(&Test) -> String) -> Result<(), Counterexample<P>> {
        let host = &mut FunctionHost { function, watchdog: Watchdog::start() };
        let Ok(found) = self.check_host(host);
        found.map_or(Ok(()), Err)
    }

    /// Checks whatever `host` runs, and gives the counterexample if there is one.
    ///
    /// # Errors
    ///
    /// The first error of `host`, which ends the search.
    #[doc(hidden)]
    pub fn check_host<H: Host>(&self, host: &mut H) -> Result<Option<Counterexample<P>>, H::Error> {
        let failure = pollster::block_on(async {
            let Some(test) = &self.only else {
                let search = Search { max_fresh: self.runs, ..Search::new(self.seed) };
                return search.run::<P, _>(host, &|_| ()).await.map(|searched| searched.failure);
            };
            let run = run_once(host, test).await?;
            if run.passed() {
                return Ok(None);
            }
            let mut failure = Failure::new(test.clone(), run);
            reduce::<P, _>(host, None, &mut failure, &|_| ()).await?;
            Ok(Some(failure))
        })?;
        Ok(failure.map(|failure| Counterexample {
            cases: cases_of(&failure.test),
            failure: Box::new(failure),
        }))
    }
}

impl<P: Problem> Default for Checker<P> {
    fn default() -> Self {
        Self::new()
    }
}

/// A small input on which a solver fails.
///
/// It prints as a report, with `{}` and with `{:?}`, so `unwrap` and `?` show that too.
#[derive(Clone)]
#[non_exhaustive]
pub struct Counterexample<P> {
    /// The puzzles. There are several only if the solver is right on each alone.
    pub cases: Vec<P>,
    failure: Box<Failure>,
}

impl<P> Counterexample<P> {
    /// The input, in the judge's format.
    pub fn input(&self) -> &str {
        &self.failure.test.input
    }

    /// The right output.
    pub fn expected(&self) -> &str {
        &self.failure.test.answers
    }

    /// The solver's output, which is empty if it panicked.
    pub fn output(&self) -> &str {
        &self.failure.run.output
    }
}

impl<P: Problem> fmt::Display for Counterexample<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let headline = self.failure.run.verdict.headline(Palette::Plain).en;
        let report = self.failure.describe::<P>(Palette::Plain);
        write!(f, "{headline} on {}\n{}", P::TITLE, report.trim_end())
    }
}

impl<P: Problem> fmt::Debug for Counterexample<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl<P: Problem> std::error::Error for Counterexample<P> {}
