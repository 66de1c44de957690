//! Finds out whether a function takes the input's lines or its whole text.
//!
//! A signature tells in some languages, and in none does it tell whether line ends are expected.
//! So each form is tried on inputs with known answers.

use regex::regex;

use super::choose::{self, Fit};
use super::code::{self, Function};
use super::source::Source;
use super::{End, Note, Outcome, Probe, ProbeSource, SetupError};
use crate::spec::Value;

/// What a function is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    Fields,
    Lines,
    /// The whole text, without the end of its last line.
    Trimmed,
    Whole,
    /// Lines with their ends, as Python's `readlines` gives them.
    EndedLines,
}

impl Form {
    /// A note for the report, where the form is not one that goes without saying.
    pub fn note(self, function: &str) -> Option<Note> {
        match self {
            Self::Whole => Some(Note::GivenFinalLineEnd(function.to_owned())),
            Self::EndedLines => Some(Note::GivenLineEnds(function.to_owned())),
            Self::Fields | Self::Lines | Self::Trimmed => None,
        }
    }

    pub fn argument(self, text: &str) -> Option<Value> {
        let string = |text: &str| Value::Str(text.to_owned());
        Some(match self {
            Self::Fields => return None,
            Self::Lines => Value::List(text.lines().map(string).collect()),
            Self::EndedLines => Value::List(text.split_inclusive('\n').map(string).collect()),
            Self::Trimmed => string(text.trim_end_matches(['\r', '\n'])),
            Self::Whole => string(text),
        })
    }
}

/// Small ones first, which even a slow or faulty function may answer. The last has the usual size,
/// at which a character lost from each line shows.
pub fn probes(oracle: &dyn ProbeSource) -> Vec<Probe> {
    let sizes = [Some(2), Some(3), Some(6), None];
    let made = sizes.into_iter().zip(1..).filter_map(|(size, seed)| oracle.probe(seed, size));
    oracle.examples().into_iter().take(2).chain(made).collect()
}

/// The form in which the function does best. Among equals, its source decides.
pub fn learn(
    source: &Source,
    function: &Function,
    part: usize,
    probes: &[Probe],
    mut call: impl FnMut(Form, &Probe) -> Result<Outcome, SetupError>,
) -> Result<Form, SetupError> {
    let forms = if seems_to_take_text(source, function) {
        [Form::Trimmed, Form::Whole, Form::Lines, Form::EndedLines]
    } else {
        [Form::Lines, Form::EndedLines, Form::Trimmed, Form::Whole]
    };
    let mut score = |form| {
        let (mut telling, mut is_perfect) = (0, true);
        for probe in probes {
            let outcome = call(form, probe)?;
            if !matches!(outcome.end, End::Answered(_) | End::Crashed(_)) {
                // Another form would cure no slowness that starts only at a larger size.
                return Ok((telling, is_perfect && telling > 0));
            }
            let is_right = choose::fit(&outcome, probe, &[part]) == Fit::Right;
            // A wrong form often yields 0, which may be right by chance.
            telling += usize::from(is_right && probe.answers[part - 1] != "0");
            is_perfect &= is_right;
        }
        Ok((telling, is_perfect))
    };
    let mut best: Result<(Form, usize), Option<SetupError>> = Err(None);
    for form in forms {
        match (score(form), &best) {
            (Ok((_, true)), _) => return Ok(form),
            (Ok((telling, _)), Ok((_, most))) if telling <= *most => {}
            (Ok((telling, _)), _) => best = Ok((form, telling)),
            (Err(refusal), Err(None)) => best = Err(Some(refusal)),
            (Err(_), _) => {}
        }
    }
    best.map(|(form, _)| form).or_else(|refusal| refusal.map_or(Ok(forms[0]), Err))
}

fn seems_to_take_text(source: &Source, function: &Function) -> bool {
    let declared = function.parameters.first().map_or("", String::as_str);
    let name = code::words(declared).next().unwrap_or_default();
    let uses = regex!(r"(\w+)\s*\.\s*(?:split|strip|rstrip|trim|match|replace)");
    regex!(r"^(?:text|raw\w*|s|content|contents)\b|:\s*str\b").is_match(declared)
        || uses.captures_iter(&source.code.bare[function.at..]).any(|found| &found[1] == name)
}
