//! What a check left undone when its time ended.

use super::quantities::{size, time};
use crate::check::{Cutoff, Stage, Suspect, Unfinished};
use crate::puzzle::CountUnit;
use crate::text::grouped;

fn ended(cutoff: Cutoff) -> String {
    match cutoff {
        Cutoff::Budget(budget) => format!("the budget of {} ran out", time(budget)),
        Cutoff::Interrupt => "the check was interrupted".into(),
    }
}

fn sentence(text: String, cutoff: Cutoff) -> String {
    let advice = if cutoff == Cutoff::Interrupt { "" } else { " Raise --budget for more." };
    let (first, rest) = text.split_at(1);
    format!("{}{rest}{advice}", first.to_uppercase())
}

/// The weakness of a pass.
pub fn search(unfinished: &Unfinished, unit: Option<CountUnit>) -> String {
    let Unfinished { cutoff, cases, planned, reached, suspect } = *unfinished;
    let [cases, planned] = [cases, planned.max(cases)].map(|count| grouped(count as u64));
    let mut text = format!("{} after {cases} of {planned} cases.", ended(cutoff));
    if let Some((reached, maximum)) = reached {
        let [reached, maximum] = [reached, maximum].map(|it| size(it, unit));
        text += &format!(" None above {reached} passed, and inputs go up to {maximum}.");
    }
    if let Some(Suspect::Slow(slow)) = suspect {
        let slow = size(slow, unit);
        text += &format!(" A case of {slow} was costly, and may break a limit.");
    }
    sentence(text, cutoff)
}

/// Why there is no verdict, and what to do.
pub fn refusal(unfinished: &Unfinished) -> (String, String) {
    let before = match unfinished.suspect {
        None | Some(Suspect::Slow(_)) => "any case had passed".into(),
        Some(Suspect::SlowGiven(slow)) => format!(
            "there was an answer to an example or to your own input ({}), which may break a limit",
            size(slow, None)
        ),
        Some(Suspect::Unconfirmed(failing)) => {
            format!("a failure at {} could be confirmed", size(failing, None))
        }
    };
    let help = match unfinished.cutoff {
        Cutoff::Budget(_) => "raise --budget, or lower --time-limit",
        Cutoff::Interrupt => "run it again, and let it go on for longer",
    };
    (format!("{} before {before}", ended(unfinished.cutoff)), help.into())
}

pub fn cut_short(cutoff: Cutoff, stage: Stage) -> String {
    let during = match stage {
        Stage::Mutating => "before all mutated inputs had run",
        Stage::Shaping => "before all shapes of large inputs had run",
        Stage::Shrinking => "during shrinking, so a smaller input may fail too",
        Stage::Diagnosis => "during the search for a cause",
        Stage::Jit => "before PyPy was tried, so this verdict holds only for CPython",
        Stage::Usual => {
            "before CPython was tried on the input, so this verdict holds only for PyPy"
        }
        Stage::Margin => "before a run with more time showed how far off the limit is",
        Stage::KeptState => "before cases were run in a row, as the judge runs them",
        Stage::LastRuns => "before the last runs, which use sanitizers or other line ends",
    };
    let ended = match (cutoff, stage) {
        (Cutoff::Budget(_), Stage::Mutating | Stage::Shaping) => {
            "a step's share of the budget ran out".into()
        }
        _ => ended(cutoff),
    };
    sentence(format!("{ended} {during}."), cutoff)
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    #[test]
    fn a_share_that_ran_out_is_told_in_a_whole_sentence() {
        assert_eq!(
            cut_short(Cutoff::Budget(Duration::from_secs(60)), Stage::Mutating),
            "A step's share of the budget ran out before all mutated inputs had run. \
             Raise --budget for more."
        );
    }
}
