//! Whether all of an output is the answer, as it is on a judge.

use regex::regex;

use super::sample::Sample;

/// How much a text is like the right answer, the least first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Likeness {
    /// Blank, or only words where the answer has only numbers.
    None,
    Possible,
    /// Only numbers, as the answer has, though not as many.
    Numbers,
    /// As many tokens as the answer, with whole numbers in the same places.
    SameShape,
}

fn is_number(token: &str) -> bool {
    regex!(r"^[-+]?[0-9]*\.?[0-9]+(?:[eE][-+]?[0-9]+)?$").is_match(token)
}

fn shape(text: &str) -> impl Iterator<Item = bool> {
    text.split_whitespace().map(|token| regex!("^-?[0-9]+$").is_match(token))
}

/// `answers` has one for each part, and none if they are not known.
pub fn likeness(text: &str, answers: &[String]) -> Likeness {
    let has_only_numbers = |text: &str| text.split_whitespace().all(is_number);
    let wants_numbers = answers.iter().all(|answer| has_only_numbers(answer));
    let is_known = !answers.is_empty();
    if text.trim().is_empty() || is_known && wants_numbers && !text.contains(char::is_numeric) {
        Likeness::None
    } else if is_known && shape(text).eq(answers.iter().flat_map(|answer| shape(answer))) {
        Likeness::SameShape
    } else if wants_numbers && has_only_numbers(text) {
        Likeness::Numbers
    } else {
        Likeness::Possible
    }
}

/// Whether the outputs for a puzzle of one part hold the answer and nothing else. A place among
/// them would miss the other lines of an answer that is longer than those seen.
pub fn are_bare(samples: &[Sample]) -> bool {
    let (known, unknown): (Vec<_>, Vec<_>) =
        samples.iter().partition(|sample| !sample.probe.answers.is_empty());
    let is_bare = |Sample { probe, output, .. }: &Sample| {
        let (text, answer) = (&output.standard, &probe.answers[0]);
        let is_decorated = regex!(r"[\x1b:=]").is_match(text) && !answer.contains([':', '=']);
        text.split_whitespace().eq(answer.split_whitespace())
            || !is_decorated && likeness(text, &probe.answers) == Likeness::SameShape
    };
    if !known.is_empty() {
        return known.into_iter().all(is_bare);
    }
    // `Total: 7` is a label and an answer, but `Case #1: 7` is how some judges want answers.
    let is_labelled = |sample: &&Sample| {
        let text = &sample.output.standard;
        let label = regex!(r"(?m)^[^\d\n]*\p{L}[^\d\n]*(?:[:=] *\S| -?\d+\W*$)|(?i:\bpart)|\x1b");
        text.trim().is_empty() || label.is_match(text)
    };
    !unknown.iter().all(is_labelled)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::run::Probe;
    use crate::run::program::Output;

    fn is_bare(printed: &str, answers: &[&str]) -> bool {
        let answers = answers.iter().map(|it| it.to_string()).collect();
        let probe = Probe { values: Vec::new(), text: String::new(), size: 1, answers };
        let output = Output { standard: printed.into(), ..Output::default() };
        are_bare(&[Sample { probe, is_full: true, output }])
    }

    #[test]
    fn a_wrong_answer_is_still_bare_and_a_label_is_not() {
        assert!(is_bare("2\n5 6\n", &["2\n5 7"]));
        assert!(is_bare("Case #1: 5\n", &["Case #1: 5"]));
        for printed in ["Total: 1234", "1,234", "1234.0", "9\n1234", ""] {
            assert!(!is_bare(printed, &["1234"]), "{printed}");
        }
        assert!(!is_bare("result=YES", &["YES"]));
    }

    #[test]
    fn with_no_known_answer_only_a_label_marks_a_place() {
        for printed in ["3\n1 2 3\n", "YES\n4 5\n", "Case #1: 7\nCase #2: 9\n"] {
            assert!(is_bare(printed, &[]), "{printed}");
        }
        for printed in ["Total: 7\n", "the sum is 7.\n", "Part 1: 7\n"] {
            assert!(!is_bare(printed, &[]), "{printed}");
        }
    }
}
