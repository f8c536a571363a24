//! From what a program passed to its points.
//!
//! A group's points go by the share of its tests that pass. Tests with the same answers share the
//! weight of one, and a test weighs little if its answer does not depend on the rules. What the best
//! guess could still earn is taken off first, be it a constant or a count with no search. So a guess
//! gets nothing, and a real search keeps credit for all that it gets right or near.
//!
//! A secret suite shares some rigid designs with the public one. Those weigh little, so that a table
//! of the public answers earns little.

use std::collections::BTreeSet;
use std::time::Duration;

use gridwright_core::Size;
use gridwright_gen::purpose::Focus;
use gridwright_gen::{Family, Generate, Options, Test, secret_suite, suite};
use gridwright_parse::{Format, read};

use super::credit::{self, words};
use crate::{Limits, Phrase, Run, Verdict};

/// A map with no longer side is small.
const MAX_SMALL_SIDE: u32 = 30;
/// How many plain maps there are, how large, and how many of them may have one answer.
const PLAIN_TESTS: usize = 18;
const MAX_PLAIN_SIDE: u32 = 9;
const MAX_PLAIN_ALIKE: usize = 3;
/// How many thin maps a secret scheme has, and how many may be drawn to find them.
const THIN_TESTS: usize = 5;
const MAX_THIN_DRAWS: u64 = 500;
/// The weight of a test that can be passed with no search, or with a whole rule ignored.
const GUESSED_WEIGHT: f64 = 0.1;
/// The most of a group's points that a program earns if it fails one of the group's tests.
const MAX_FLAWED_SHARE: f64 = 0.8;
/// Under a secret seed, the most of a group's points that its public tests can earn.
const MAX_PUBLIC_SHARE: f64 = 0.1;
/// The groups whose answers vary enough to tell a search from a guess.
const VARIED_GROUPS: [Group; 3] = [Group::Small, Group::Edge, Group::Full];

/// Tests that have one purpose.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Group {
    /// The statement's sample.
    Sample,
    /// Maps on which any right search is fast enough.
    Small,
    /// The smallest and thinnest maps, borders, repeats and the like.
    Edge,
    /// The other maps, up to the judge's largest.
    Full,
    /// Inputs that are built to break slow programs.
    Speed,
}

/// How a program did on one test.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Attempt {
    /// The judge's word.
    pub verdict: Verdict,
    /// The time that counts against the limit.
    pub time: Duration,
    /// Peak resident memory.
    pub memory_kib: u64,
    /// Whether it passed so slowly that another machine might give another verdict.
    pub is_near: bool,
    /// From 0 to 1.
    credit: f64,
}

/// How a program did on one group.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Mark {
    /// Which.
    pub group: Group,
    /// Rounded down, so that only a program that passes every test gets all.
    pub points: u32,
    /// The tests that it passed.
    pub passed: usize,
    /// The tests in the group.
    pub tests: usize,
}

/// A suite, and what each of its tests is worth.
#[derive(Debug)]
pub struct Scheme {
    questions: Vec<Question>,
}

#[derive(Debug)]
struct Question {
    test: Test,
    group: Group,
    weight: f64,
    /// What a program with no search earns on it.
    unsearched_credit: f64,
    /// Whether no student could have made it: it is neither in the public suite nor a plain map of that.
    is_secret: bool,
}

impl Group {
    /// From the easiest.
    pub const ALL: &[Self] = &[Self::Sample, Self::Small, Self::Edge, Self::Full, Self::Speed];

    /// Its name in a table and in JSON.
    pub fn name(self) -> &'static str {
        self.phrase().en
    }

    /// Its name in a student's feedback.
    pub fn phrase(self) -> Phrase {
        match self {
            Self::Sample => Phrase { en: "sample", ko: "예제" },
            Self::Small => Phrase { en: "small", ko: "작은 입력" },
            Self::Edge => Phrase { en: "edge", ko: "경계 조건" },
            Self::Full => Phrase { en: "full", ko: "큰 입력" },
            Self::Speed => Phrase { en: "speed", ko: "속도" },
        }
    }

    /// What it is worth. All together are worth 100.
    pub fn points(self) -> u32 {
        match self {
            Self::Sample => 5,
            Self::Small => 30,
            Self::Edge | Self::Full => 25,
            Self::Speed => 15,
        }
    }

    fn of<P: Format>(test: &Test) -> Self {
        let cases = read::<P>(test.input.as_bytes()).expect("a test of a suite is legal");
        let shorter = |case: &P| case.size().rows.min(case.size().cols);
        let longer = |case: &P| case.size().rows.max(case.size().cols);
        let is_smallest = |case: &P| shorter(case) == *P::LIMITS.side.start();
        let is_thin = |case: &P| shorter(case) <= 2 && longer(case) == *P::LIMITS.side.end();

        if test.focus == Focus::Sample {
            Self::Sample
        } else if test.slow {
            Self::Speed
        } else if test.focus == Focus::Edge
            || cases.iter().all(|case| is_smallest(case) || is_thin(case))
        {
            Self::Edge
        } else if cases.iter().all(|case| longer(case) <= MAX_SMALL_SIDE) {
            Self::Small
        } else {
            Self::Full
        }
    }
}

impl Attempt {
    pub(super) fn new(run: &Run, test: &Test, limits: Limits) -> Self {
        let credit = match run.verdict {
            Verdict::Accepted => 1.0,
            Verdict::WrongAnswer => {
                credit::partial(&Vec::from_iter(words(&test.answers).flatten()), words(&run.output))
            }
            _ => 0.0,
        };
        let is_near = run.verdict == Verdict::Accepted && run.is_near(limits);
        Self { verdict: run.verdict, time: run.time, memory_kib: run.memory_kib, is_near, credit }
    }

    pub(super) fn passed(&self) -> bool {
        self.verdict == Verdict::Accepted
    }

    pub(super) fn timed_out(&self) -> bool {
        self.verdict == Verdict::TimeLimit
    }
}

impl Scheme {
    /// The secret suite of `seed`, or else the public one, with some more maps and `own_tests`,
    /// which must be legal. The sample is first, then come the others from the smallest, and the
    /// tests of speed are last.
    pub fn new<P: Generate>(seed: Option<u64>, own_tests: Vec<Test>) -> Self {
        let public = grouped_tests::<P>(None);
        let mut tests = if seed.is_some() { grouped_tests::<P>(seed) } else { public.clone() };
        for test in own_tests {
            if tests.iter().all(|(other, _)| other.input != test.input) {
                let group = Group::of::<P>(&test);
                tests.push((test, group));
            }
        }
        Self::weigh::<P>(tests, &public, seed.is_some())
    }

    fn weigh<P: Generate>(
        tests: Vec<(Test, Group)>,
        public: &[(Test, Group)],
        has_seed: bool,
    ) -> Self {
        let question = |(test, group): (Test, Group)| {
            let is_secret = public.iter().all(|(known, _)| known.input != test.input);
            let cases = read::<P>(test.input.as_bytes()).expect("a test is legal");
            let answers = Vec::from_iter(words(&test.answers).flatten());
            let credit = |guess: fn(&P) -> Option<u64>| {
                credit::of_guesses(&answers, cases.iter().filter_map(guess).map(|it| it as i64))
            };
            let unsearched_credit = credit(P::without_searching);
            let guessed = unsearched_credit.max(credit(P::without_a_rule));
            let weight = 1.0 - (1.0 - GUESSED_WEIGHT) * guessed;
            Question { test, group, weight, unsearched_credit, is_secret }
        };
        let mut questions = Vec::from_iter(tests.into_iter().map(question));
        questions.sort_by_key(|it| (it.group != Group::Sample, it.test.slow, it.test.input.len()));

        for index in 0..questions.len() {
            let this = &questions[index];
            let is_alike = |other: &&Question| {
                other.group == this.group
                    && other.test.answers == this.test.answers
                    && (other.is_secret == this.is_secret || !has_seed)
            };
            questions[index].weight /= questions.iter().filter(is_alike).count() as f64;
        }
        if has_seed {
            for group in VARIED_GROUPS {
                lighten_public_tests(&mut questions, group);
            }
        }
        Self { questions }
    }

    /// Whether the input of `test` is one of the scheme's that students must not see.
    pub fn is_secret(&self, test: &Test) -> bool {
        self.questions
            .iter()
            .any(|question| question.is_secret && question.test.input == test.input)
    }

    /// Each test, in order, with its group.
    pub fn tests(&self) -> impl ExactSizeIterator<Item = (&Test, Group)> {
        self.questions.iter().map(|question| (&question.test, question.group))
    }

    pub(super) fn test(&self, number: usize) -> &Test {
        &self.questions[number].test
    }

    /// A mark for each of [`Group::ALL`]. The tests past the last of `attempts` count as failed.
    pub(super) fn marks(&self, attempts: &[Attempt]) -> Vec<Mark> {
        let [small, edge, full] = VARIED_GROUPS.map(|group| self.share(group, attempts));
        let mark = |&group: &Group| {
            let tests = self.members(group).count();
            let passes = |&number: &usize| attempts.get(number).is_some_and(Attempt::passed);
            let passed = self.members(group).filter(passes).count();

            // The sample and the tests of speed have too few different answers to show a guess.
            let passed_share = passed as f64 / tests as f64;
            let share = match group {
                Group::Sample if is_worth_a_point(small.max(edge).max(full)) => passed_share,
                Group::Sample => 0.0,
                Group::Small => small,
                Group::Edge => edge,
                Group::Full => full,
                Group::Speed => passed_share * full,
            };
            let is_flawed = passed < tests && VARIED_GROUPS.contains(&group);
            let share = if is_flawed { share.min(MAX_FLAWED_SHARE) } else { share };
            Mark { group, points: (share * f64::from(group.points())) as u32, passed, tests }
        };
        Group::ALL.iter().map(mark).collect()
    }

    /// Where `attempts` lie between the best guess, at 0, and a right program, at 1.
    fn share(&self, group: Group, attempts: &[Attempt]) -> f64 {
        let questions = Vec::from_iter(self.members(group).map(|number| &self.questions[number]));
        let best_guess = best_guess(&questions);
        let total: f64 = questions.iter().map(|question| question.weight).sum();
        let earned_on = |number: usize| {
            self.questions[number].weight * attempts.get(number).map_or(0.0, |it| it.credit)
        };
        let earned: f64 = self.members(group).map(earned_on).sum();
        ((earned - best_guess) / (total - best_guess)).max(0.0)
    }

    fn members(&self, group: Group) -> impl Iterator<Item = usize> {
        (0..self.questions.len()).filter(move |&number| self.questions[number].group == group)
    }
}

/// The secret suite of `seed`, with its plain and thin maps, or else the public suite with its
/// plain maps.
pub(super) fn grouped_tests<P: Generate>(seed: Option<u64>) -> Vec<(Test, Group)> {
    let mut tests = seed.map_or_else(suite::<P>, secret_suite::<P>);
    tests.extend(plain_tests::<P>(seed.unwrap_or(0)));
    tests.extend(seed.into_iter().flat_map(thin_tests::<P>));
    let groups = Vec::from_iter(tests.iter().map(Group::of::<P>));
    tests.into_iter().zip(groups).collect()
}

/// Scales down the public tests of `group`, to [`MAX_PUBLIC_SHARE`] of what its secret tests hold
/// beyond a guess. A table of public answers that guesses the rest can then earn no greater share.
fn lighten_public_tests(questions: &mut [Question], group: Group) {
    let members = questions.iter().filter(|question| question.group == group);
    let (secret, public): (Vec<_>, Vec<_>) = members.partition(|question| question.is_secret);
    let weight = |some: &[&Question]| some.iter().map(|question| question.weight).sum::<f64>();
    let allowed = MAX_PUBLIC_SHARE * (weight(&secret) - best_guess(&secret));
    let factor = (allowed / weight(&public)).min(1.0);
    for question in questions.iter_mut().filter(|it| it.group == group && !it.is_secret) {
        question.weight *= factor;
    }
}

/// The most weight that a constant, or a program with no search, earns on `questions`.
fn best_guess(questions: &[&Question]) -> f64 {
    let earned = |credit: &dyn Fn(usize) -> f64| -> f64 {
        questions.iter().enumerate().map(|(place, question)| question.weight * credit(place)).sum()
    };
    let answers_of = |question: &&Question| Vec::from_iter(words(&question.test.answers).flatten());
    let answers = Vec::from_iter(questions.iter().map(answers_of));
    let constants = answers.iter().flatten().flat_map(|answer| answer - 1..=answer + 1);
    let by_constant = BTreeSet::from_iter(constants).into_iter().map(|constant| {
        earned(&|place| credit::of_guesses(&answers[place], std::iter::repeat(constant)))
    });
    by_constant.fold(earned(&|place| questions[place].unsearched_credit), f64::max)
}

/// Ordinary small maps, of one case each and with varied answers. The suite is built to break
/// programs, so a search with one bad mistake may pass no more of it than a constant does.
fn plain_tests<P: Generate>(seed: u64) -> Vec<Test> {
    let family = &Family::<P>::all()[0];
    let mut tests: Vec<Test> = Vec::new();
    for draw in 0.. {
        let options = Options::new(drawn_seed(seed, draw)).up_to(MAX_PLAIN_SIDE).cases(1);
        let cases = family.generate(options).expect("every family has small maps");
        let mut test =
            Test::new(family.name(), &cases).expect("a family's puzzles fit their format");

        let alike = Vec::from_iter(tests.iter().filter(|it| it.answers == test.answers));
        if alike.len() < MAX_PLAIN_ALIKE && alike.iter().all(|it| it.input != test.input) {
            test.name = format!("plain-{:02}", tests.len() + 1);
            tests.push(test);
        }
        if tests.len() == PLAIN_TESTS {
            break;
        }
    }
    tests
}

/// Maps of two rows or two columns, whose answers are too far apart for one guess to be near two.
/// The suite's thin maps may be the same for every seed. A problem of square maps gets none.
fn thin_tests<P: Generate>(seed: u64) -> Vec<Test> {
    let family = &Family::<P>::all()[0];
    let long = *P::LIMITS.side.end();
    let sizes = [Size { rows: 2, cols: long }, Size { rows: long, cols: 2 }];
    let answer = |test: &Test| words(&test.answers).flatten().sum::<i64>();
    let mut tests: Vec<Test> = Vec::new();
    for draw in 0..MAX_THIN_DRAWS {
        let options = Options::new(drawn_seed(!seed, draw)).size(sizes[tests.len() % 2]).cases(1);
        let Ok(cases) = family.generate(options) else { break };
        let mut test =
            Test::new(family.name(), &cases).expect("a family's puzzles fit their format");
        if tests.iter().all(|other| answer(other).abs_diff(answer(&test)) > 2) {
            test.name = format!("thin-{:02}", tests.len() + 1);
            tests.push(test);
        }
        if tests.len() == THIN_TESTS {
            break;
        }
    }
    tests
}

/// The seed of map number `draw`. Seeds that are close together must not draw the same maps.
fn drawn_seed(seed: u64, draw: u64) -> u64 {
    seed.wrapping_mul(0x9E37_79B9_7F4A_7C15).wrapping_add(draw)
}

fn is_worth_a_point(share: f64) -> bool {
    share * f64::from(Group::Full.points()) >= 1.0
}

#[cfg(test)]
mod tests {
    use std::collections::{HashMap, VecDeque};

    use gridwright_check::host::Outcome;
    use gridwright_core::{Keys, Laser, Lights};

    use super::*;

    /// The points in each group of a program that prints `output`, or runs out of time for `None`.
    fn points(scheme: &Scheme, output: impl Fn(&Test, Group) -> Option<String>) -> Vec<u32> {
        let limits = Limits::new(Duration::from_secs(1), 128);
        let attempt = |(test, group): (&Test, Group)| {
            let mut outcome = Outcome::default();
            match output(test, group) {
                Some(output) => outcome.output = output,
                None => outcome.time = 2 * limits.time,
            }
            Attempt::new(&Run::new(outcome, limits, &test.answers), test, limits)
        };
        scheme
            .marks(&Vec::from_iter(scheme.tests().map(attempt)))
            .iter()
            .map(|mark| mark.points)
            .collect()
    }

    fn schemes_of<P: Generate>() -> [Scheme; 3] {
        [None, Some(1), Some(2)].map(|seed| Scheme::new::<P>(seed, Vec::new()))
    }

    fn schemes() -> impl Iterator<Item = Scheme> {
        [schemes_of::<Keys>(), schemes_of::<Lights>(), schemes_of::<Laser>()].into_iter().flatten()
    }

    #[test]
    fn a_right_program_gets_all_a_slow_one_most_and_a_constant_nothing() {
        for scheme in schemes() {
            let slow_on = |groups: &[Group]| {
                points(&scheme, |test, group| {
                    (!groups.contains(&group)).then(|| test.answers.clone())
                })
            };
            assert_eq!(slow_on(&[]), [5, 30, 25, 25, 15]);
            assert_eq!(slow_on(&[Group::Speed]), [5, 30, 25, 25, 0]);
            assert_eq!(slow_on(&[Group::Full, Group::Speed]), [5, 30, 25, 0, 0]);

            for constant in ["", "0\n", "1\n", "2\n", "3\n", "4\n", "5\n", "10000\n"] {
                let for_each_case = |test: &Test| constant.repeat(test.answers.lines().count());
                assert_eq!(points(&scheme, |test, _| Some(for_each_case(test))), [0; 5]);
                assert_eq!(points(&scheme, |_, _| Some(constant.into())), [0; 5]);
            }
            assert_eq!(points(&scheme, |_, _| Some(scheme.test(0).answers.clone())), [0; 5]);
        }
    }

    #[test]
    fn a_search_that_is_always_off_by_one_is_well_above_a_constant_and_far_from_a_pass() {
        for scheme in schemes() {
            let score = |error: i64| -> u32 {
                let wrong = |answer: i64| format!("{}\n", answer + error);
                let output =
                    |test: &Test, _| Some(words(&test.answers).flatten().map(wrong).collect());
                points(&scheme, output).iter().sum()
            };
            assert!((20..=35).contains(&score(1)), "{}", score(1));
            assert_eq!(score(-1), score(1));
            assert_eq!(score(2), 0);
        }
    }

    /// The most that a table of the public tests' cases scores under the first few secret seeds.
    /// The variable `GRIDWRIGHT_SECRET_SEEDS` asks for another number of seeds.
    fn best_lookup_score<P: Generate>(seeds: u64) -> u32 {
        let seeds =
            std::env::var("GRIDWRIGHT_SECRET_SEEDS").map_or(seeds, |it| it.parse().unwrap());
        let cases = |test: &Test| {
            let cases = read::<P>(test.input.as_bytes()).unwrap();
            Vec::from_iter(cases.chunks(1).map(|case| gridwright_parse::write(case).unwrap()))
        };
        let public = grouped_tests::<P>(None);
        let answered =
            public.iter().flat_map(|(test, _)| cases(test).into_iter().zip(test.answers.lines()));
        let table: HashMap<String, &str> = answered.collect();

        let mut best = 0;
        for seed in 1..=seeds {
            let scheme = Scheme::weigh::<P>(grouped_tests::<P>(Some(seed)), &public, true);
            let look_up =
                |test: &Test| Vec::from_iter(cases(test).iter().map(|it| table.get(it).copied()));
            let found: HashMap<_, _> =
                scheme.tests().map(|(it, _)| (&it.name, look_up(it))).collect();
            for guess in ["none", "0", "1", "2", "3", "4", "5"] {
                let output = |test: &Test, _| {
                    let answers = found[&test.name].iter().map(|answer| answer.unwrap_or(guess));
                    Some(Vec::from_iter(answers).join("\n"))
                };
                best = best.max(points(&scheme, output).iter().sum());
            }
        }
        best
    }

    #[test]
    fn a_table_of_the_public_tests_scores_at_most_15_under_a_secret_seed() {
        let scores = [
            best_lookup_score::<Keys>(8),
            best_lookup_score::<Lights>(16),
            best_lookup_score::<Laser>(64),
        ];
        assert!(scores.iter().all(|&score| score <= 15), "{scores:?}");
    }

    /// The scores of a program under each of `schemes`.
    fn scores<P: Generate>(schemes: &[Scheme], answer: impl Fn(&P) -> usize) -> Vec<u32> {
        let output = |test: &Test, _| {
            let cases = read::<P>(test.input.as_bytes()).unwrap();
            Some(cases.iter().map(|case| format!("{}\n", answer(case))).collect())
        };
        schemes.iter().map(|scheme| points(scheme, output).iter().sum()).collect()
    }

    /// The documents that one flood from outside gets to. `opens` is told of the keys found so far.
    fn flood(plan: &Keys, opens: impl Fn(u8, &[u8]) -> bool) -> usize {
        let size = plan.size();
        let mut cells = plan.grid().cells().to_vec();
        let mut found = plan.held().to_string().into_bytes();
        let border = size.positions().filter(|&pos| size.neighbours(pos).count() < 4);
        let mut queue = VecDeque::from_iter(border);
        while let Some(pos) = queue.pop_front() {
            let cell = std::mem::replace(&mut cells[size.index(pos)], b'*');
            if cell != b'*' && (!cell.is_ascii_uppercase() || opens(cell + 32, &found)) {
                found.extend((cell == b'$' || cell.is_ascii_lowercase()).then_some(cell));
                queue.extend(size.neighbours(pos));
            }
        }
        found.iter().filter(|&&cell| cell == b'$').count()
    }

    #[test]
    fn a_program_with_no_search_scores_at_most_15_and_one_slip_beats_ignoring_the_locks() {
        let keys = schemes_of::<Keys>();
        let counting =
            scores(&keys, |plan: &Keys| plan.grid().cells().split(|&it| it == b'$').count() - 1);
        let ignoring = scores(&keys, |plan| flood(plan, |_, _| true));
        let slipping = scores(&keys, |plan| flood(plan, |key, found| found.contains(&key)));

        let lights = schemes_of::<Lights>();
        let targets = scores(&lights, |barn: &Lights| {
            BTreeSet::from_iter(barn.switches().iter().map(|switch| switch.to)).len()
        });
        let by_switches = scores(&lights, |barn: &Lights| {
            (barn.switches().len() + 1).min(barn.size().cells() as usize)
        });

        let all = format!("{counting:?} {ignoring:?} {slipping:?} {targets:?} {by_switches:?}");
        println!("{all}");
        assert!(
            [counting, targets, by_switches].concat().iter().all(|&score| score <= 15),
            "{all}"
        );
        assert!(
            ignoring.iter().zip(&slipping).all(|(ignoring, slip)| ignoring + 10 < *slip),
            "{all}"
        );
    }

    #[test]
    fn neighbouring_seeds_share_no_plain_map() {
        let [first, second] = [7, 8].map(plain_tests::<Keys>);
        assert!(first.iter().all(|test| second.iter().all(|other| other.input != test.input)));
    }

    #[test]
    fn one_wrong_answer_costs_five_points_or_more_and_one_time_out_a_point() {
        let scheme = Scheme::new::<Laser>(None, Vec::new());
        for (failed, group) in scheme.tests() {
            let output = |test: &Test, _| (test != failed).then(|| test.answers.clone());
            let score: u32 = points(&scheme, output).iter().sum();
            let most = if group == Group::Speed { 99 } else { 95 };
            assert!((85..=most).contains(&score), "{}: {score}", failed.name);
        }
    }

    #[test]
    fn the_right_cases_of_a_failed_test_earn_something() {
        let scheme = Scheme::new::<Keys>(None, Vec::new());
        let score = |right_cases: usize| -> u32 {
            let output = |test: &Test, _| {
                let cases = test.answers.lines().count();
                let printed = if cases == 100 { right_cases } else { cases };
                Some(String::from_iter(test.answers.split_inclusive('\n').take(printed)))
            };
            points(&scheme, output).iter().sum()
        };
        assert!(score(0) < score(50) && score(50) < score(99) && score(99) + 10 < score(100));
    }
}
