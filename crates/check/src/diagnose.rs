//! Naming the known mistake that a program behaves like.
//!
//! The program is run on a few dozen probes: inputs on which a suspected mistake shows, and inputs
//! on which it does not. It must match the mistake's model on every one.

use gridwright_gen::Test;

use crate::Problem;
use crate::host::{Failure, Host, Run, numbers};
use crate::lab::{Halt, Lab, tight_limits, unless_spent};
use crate::mistake::{Harm, Mistake, Model, Prediction};
use crate::problem::cases_of;
use crate::trials::{Fresh, SMALL_BYTES, pick};

const BUDGET: u64 = 9000;
/// How many probes a suspect must match where it is wrong, and where it is right.
const TELLING: usize = 12;
const CONTROLS: usize = 24;
/// With fewer telling probes than this, there is no hint.
const MIN_TELLING: usize = 3;
/// How many small inputs are looked through for probes.
const POOL: u64 = 4000;

/// One variant of one mistake.
struct Suspect<'a, P> {
    mistake: &'a Mistake<P>,
    model: &'a Model<P>,
}

/// The known mistake that explains `failure`, if one does and no other.
pub(crate) async fn likely_cause<P: Problem, H: Host>(
    host: &mut H,
    failure: &Failure,
) -> Result<Option<&'static str>, H::Error> {
    let Failure { test, run, .. } = failure;
    // It passed the small inputs, so this is not a recursion without end.
    if run.ran_out_of_stack() && test.input.len() > SMALL_BYTES {
        return Ok(Some("the recursion is too deep for a large map"));
    }

    let harm = if run.verdict.is_runaway() { Harm::Cost } else { Harm::WrongAnswer };
    let mistakes = P::mistakes();
    let mut suspects = Vec::new();
    for mistake in mistakes.iter().filter(|mistake| mistake.harm == harm) {
        suspects.extend(mistake.models.iter().map(|model| Suspect { mistake, model }));
    }

    let limits = tight_limits(host);
    let lab = Lab::new(host, limits, BUDGET);
    let telling = match harm {
        // Whether a costly mistake dies on the failed test depends on the language.
        Harm::Cost => probe_costly(lab, &mut suspects).await,
        Harm::WrongAnswer => {
            let cases = cases_of::<P>(test);
            suspects.retain(|suspect| agrees(&(suspect.model)(&cases), run));
            probe_small(lab, &mut suspects).await
        }
    };
    if unless_spent(telling)?.is_none_or(|telling| telling < MIN_TELLING) {
        return Ok(None);
    }

    let shared = |words: fn(&Mistake<P>) -> &'static str| {
        let first = words(suspects.first()?.mistake);
        suspects.iter().all(|suspect| words(suspect.mistake) == first).then_some(first)
    };
    Ok(shared(|mistake| mistake.cause).or_else(|| shared(|mistake| mistake.broadly)))
}

fn agrees(prediction: &Prediction, run: &Run) -> bool {
    match prediction {
        Prediction::Answers(answers) => {
            run.verdict.is_answer() && numbers(&run.output).as_ref() == Some(answers)
        }
        Prediction::NoRoute => run.verdict.is_answer() && !run.passed(),
        Prediction::Undefined => run.verdict.is_answer(),
        Prediction::RunsOut => run.verdict.is_runaway(),
    }
}

/// Keeps the suspects that match on small inputs, and returns how many of those they get wrong.
async fn probe_small<P: Problem, H: Host>(
    mut lab: Lab<'_, H>,
    suspects: &mut Vec<Suspect<'_, P>>,
) -> Result<usize, Halt<H::Error>> {
    let mut telling = 0;
    let mut controls = 0;
    for number in 0..POOL {
        let settled =
            suspects.windows(2).all(|pair| pair[0].mistake.cause == pair[1].mistake.cause);
        if suspects.is_empty() || (settled && telling >= TELLING && controls >= CONTROLS) {
            break;
        }

        let fresh = Fresh::<P>::small(number, pick(!number, &[3, 4, 5, 6, 8, 10, 14]));
        let test = fresh.test();
        let predictions =
            Vec::from_iter(suspects.iter().map(|suspect| (suspect.model)(&fresh.cases)));
        let splits = || (1..suspects.len()).filter(|&k| predictions[k - 1] != predictions[k]);
        let depends_on_order = splits().any(|k| {
            let mistake = suspects[k].mistake;
            mistake.has_more_orders && mistake.cause == suspects[k - 1].mistake.cause
        });
        let can_do_without = number < POOL / 2 || (settled && telling >= MIN_TELLING);
        if predictions.contains(&Prediction::Undefined) || (depends_on_order && can_do_without) {
            continue;
        }

        let right = Prediction::Answers(numbers(&test.answers).unwrap_or_default());
        let is_telling = !predictions.contains(&right);
        let has_enough = if is_telling { telling >= TELLING } else { controls >= CONTROLS };
        if has_enough && splits().next().is_none() {
            continue;
        }

        let run = lab.run(&test).await?;
        let mut predictions = predictions.iter();
        suspects.retain(|_| predictions.next().is_some_and(|it| agrees(it, &run)));
        if is_telling {
            telling += 1;
        } else {
            controls += 1;
        }
    }
    Ok(telling)
}

/// Keeps the suspects that die on exactly the same probes, and returns on how many they do.
async fn probe_costly<P: Problem, H: Host>(
    mut lab: Lab<'_, H>,
    suspects: &mut Vec<Suspect<'_, P>>,
) -> Result<usize, Halt<H::Error>> {
    let mut died = 0;
    let mut survived = 0;
    for cases in P::costly_probes() {
        let run = lab.run(&Test::new("probe", &cases).expect("a probe fits its format")).await?;
        suspects.retain(|suspect| agrees(&(suspect.model)(&cases), &run));
        if run.verdict.is_runaway() {
            died += 1;
        } else {
            survived += 1;
        }
        // Dying on the easy probes too is what any runaway would do.
        if suspects.is_empty() || (died > 0 && survived < MIN_TELLING) {
            return Ok(0);
        }
    }
    Ok(died)
}
