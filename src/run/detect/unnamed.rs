//! Chooses the entry among functions of which none has the puzzle's name for it.

use super::fit::{Fit, on_examples};
use crate::run::function::FunctionInstance;
use crate::run::language::Source;
use crate::run::request::Request;
use crate::run::{Note, PrepareError, Step, candidates, entry};

/// Each rival costs a build.
const MOST_RIVALS: usize = 6;

/// None if no function can take the puzzle's fields.
pub fn choose(
    request: &mut Request,
    source: &Source,
) -> Option<Result<FunctionInstance, PrepareError>> {
    let (options, signature) = (request.options, &request.options.signature);
    if signature.has_parts() || signature.fields().is_empty() || signature.class().is_some() {
        return None;
    }
    let (mut functions, others) = candidates::best(source, signature.fields());
    functions.truncate(MOST_RIVALS);
    let mut names: Vec<String> = functions.iter().map(|it| it.name.clone()).collect();
    let (mut best, mut refusal) = (None, None);
    for function in functions {
        (request.progress)(Step::Building(source.name()));
        let entry = entry::new(source, 1, function, signature, &options.conditions);
        match FunctionInstance::new(source, &[entry], options) {
            Ok(mut instance) => {
                let fits =
                    if names.len() > 1 { on_examples(&mut instance, request) } else { vec![] };
                let right = fits.iter().filter(|fit| **fit == Fit::Right).count();
                let score = (right, fits.into_iter().min());
                if best.as_ref().is_none_or(|(_, most)| score > *most) {
                    best = Some((instance, score));
                }
            }
            Err(error) => refusal = refusal.or(Some(error)),
        }
    }
    let Some((mut instance, _)) = best else { return refusal.map(Err) };
    let name = instance.description.entry.clone().unwrap_or_default();
    names.retain(|it| *it != name);
    if others + names.len() > 0 {
        instance.description.notes.push(Note::ChosenFunction { name: name.clone(), rivals: names });
    }
    if !options.conditions.is_leetcode() {
        let wanted = signature.functions[0].clone();
        instance.description.notes.push(Note::OtherFunctionName { found: name, wanted });
    }
    Some(Ok(instance))
}
