//! Finds out whether a function takes the input's lines or its whole text.
//!
//! A signature tells in some languages, and in none does it tell whether line ends are expected.
//! So each form is tried on inputs with known answers.

use regex::regex;

use super::fit::{self, Fit};
use crate::model::LineEnds;
use crate::run::code::{self, Function};
use crate::run::function::{ArgumentForm, FunctionInstance};
use crate::run::language::{Entry, Source};
use crate::run::request::Request;
use crate::run::{End, Mode, Note, Outcome, Probe, ProbeSource, Runner, SetupError};

/// Sets the form of each entry, with a note where it is an unusual one.
pub fn learn_all(
    instance: &mut FunctionInstance,
    source: &Source,
    entries: &[Entry],
    request: &Request,
) -> Result<(), SetupError> {
    let (probes, limits) = (probes(request.probe_source), request.options.trial_limits());
    for (index, Entry { part, function, .. }) in entries.iter().enumerate() {
        let form = learn(source, function, *part, &probes, |form, probe| {
            instance.forms[index] = form;
            instance.run(&fit::case(probe, &[*part]), &limits, Mode::Warm)
        })?;
        instance.forms[index] = form;
        instance.description.notes.extend(match form {
            ArgumentForm::Whole => Some(Note::GivenFinalLineEnd(function.name.clone())),
            ArgumentForm::EndedLines => Some(Note::GivenLineEnds(function.name.clone())),
            ArgumentForm::Fields | ArgumentForm::Lines | ArgumentForm::Trimmed => None,
        });
    }
    Ok(())
}

/// Small ones come first, since even a slow or faulty function may answer those. The last has the
/// usual size, which exposes a function that cuts off a line end that is not there.
fn probes(probe_source: &dyn ProbeSource) -> Vec<Probe> {
    let sizes = [Some(2), Some(3), Some(6), None];
    let made = sizes.into_iter().zip(1..).filter_map(|(size, seed)| probe_source.probe(seed, size));
    probe_source.examples().into_iter().take(2).chain(made).collect()
}

/// The form in which the function does best. Among equals, its source decides.
fn learn(
    source: &Source,
    function: &Function,
    part: usize,
    probes: &[Probe],
    mut call: impl FnMut(ArgumentForm, &Probe) -> Result<Outcome, SetupError>,
) -> Result<ArgumentForm, SetupError> {
    let forms = if seems_to_take_text(source, function) {
        [ArgumentForm::Trimmed, ArgumentForm::Whole, ArgumentForm::Lines, ArgumentForm::EndedLines]
    } else {
        [ArgumentForm::Lines, ArgumentForm::EndedLines, ArgumentForm::Trimmed, ArgumentForm::Whole]
    };
    let mut score = |form, probes: &[Probe]| {
        let (mut right_answers, mut is_perfect) = (0, true);
        for probe in probes {
            let outcome = call(form, probe)?;
            if !matches!(outcome.end, End::Answered(_) | End::Crashed(_)) {
                // It broke a limit. If the smaller probes were right, the form is not to blame.
                return Ok((right_answers, is_perfect && right_answers > 0));
            }
            // With no answer to go by, a form is as right as can be if the function takes it.
            let answer = probe.answers.get(part - 1).filter(|it| !it.is_empty());
            let best = if answer.is_some() { Fit::Right } else { Fit::Answered };
            let is_right = fit::fit(&outcome, probe, &[part]) >= best;
            // A wrong form often yields 0, which may be right by chance.
            right_answers += usize::from(is_right && answer.is_none_or(|it| it != "0"));
            is_perfect &= is_right;
        }
        Ok((right_answers, is_perfect))
    };
    let mut best: Result<(ArgumentForm, usize), Option<SetupError>> = Err(None);
    for form in forms {
        match (score(form, probes), &best) {
            (Ok((_, true)), _) => return Ok(form),
            (Ok((right_answers, _)), Ok((_, most))) if right_answers <= *most => {}
            (Ok((right_answers, _)), _) => best = Ok((form, right_answers)),
            (Err(refusal), Err(None)) => best = Err(Some(refusal)),
            (Err(_), _) => {}
        }
    }
    // One that cuts a carriage return off each line needs the end of the last line too.
    let with_crlf = |it: &Probe| {
        let line_ends = LineEnds { has_crlf: true, ..LineEnds::of(&it.text) };
        Probe { text: line_ends.apply(it.text.clone()), ..it.clone() }
    };
    let probes = Vec::from_iter(probes.iter().map(with_crlf));
    let mut is_perfect = |form, probes| matches!(score(form, probes), Ok((_, true)));
    // Most functions that get here are just wrong, which one small probe often shows.
    let fits = |&form: &ArgumentForm| is_perfect(form, &probes[..1]) && is_perfect(form, &probes);
    if let Some(form) = forms.into_iter().find(fits) {
        return Ok(form);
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
