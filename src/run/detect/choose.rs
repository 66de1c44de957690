//! Decides how a solution is to be run: as a function, on standard input, or in its project.
//!
//! A file may be both a function and a program. The source only proposes; where there is a choice,
//! runs on inputs with known answers decide.

use super::fit::{Fit, gives_one_of_two, try_out};
use super::streams::{may_use_files, unless_it_uses_files};
use super::{form, unnamed};
use crate::model::Arguments;
use crate::run::entry::{self, Search};
use crate::run::function::FunctionInstance;
use crate::run::instance::Instance;
use crate::run::language::{Entry, Source};
use crate::run::request::Request;
use crate::run::stdin::StdinInstance;
use crate::run::{Note, PrepareError, SetupError, Step, Target, project};

type Prepared = Result<Box<dyn Instance>, PrepareError>;

pub fn instance(request: &mut Request) -> Prepared {
    let options = request.options;
    let has_project_options =
        options.root.is_some() || options.input_path.is_some() || options.answer_pattern.is_some();
    let Some(source) = request.source else {
        return if has_project_options { project::prepare(request) } else { as_program(request) };
    };
    let search = entry::search(source, &options.signature, &options.conditions);
    let uses_aocd = source.code.words().contains("aocd");
    if source.is_program() && (has_project_options || uses_aocd) {
        return project::prepare(request);
    }
    // Words such as `open` and `read` are common names, and LeetCode takes only functions.
    let is_leetcode = options.conditions.is_leetcode();
    let may_be_program = source.is_program()
        && match is_leetcode {
            true => source.reads_stdin(),
            false => {
                source.reads_input() || may_use_files(source) || !reading_helpers(source).is_empty()
            }
        };
    // There, a function with the puzzle's name for it may be a helper.
    let is_unnamed = is_leetcode || search.entries.is_empty() && search.misfit.is_none();
    if is_unnamed && !has_project_options && (is_leetcode || !may_be_program) {
        match unnamed::choose(request, source) {
            Some(Ok(function)) if may_be_program => return function_or_program(request, function),
            Some(Err(_)) if may_be_program => {}
            Some(function) => return Ok(Box::new(function?)),
            None => {}
        }
    }
    let takes_text = matches!(options.signature.arguments, Arguments::Text);
    let has_helper = source.is_program() && (takes_text || options.signature.has_parts());
    let lacks_part = |part| search.entries.iter().all(|entry| entry.part != part);
    // JavaScript would let `solution(input)` be called with the puzzle's arguments.
    let takes_fewer = search.entries.iter().any(|it| it.function.parameters.len() < it.arity);
    let is_helper = (may_be_program && options.part.is_some_and(lacks_part))
        || (takes_fewer && source.reads_stdin());
    if search.entries.is_empty() || is_helper {
        if may_be_program || has_helper {
            return as_program(request);
        }
        return Err(no_entry_point(request, source, &search));
    }
    if has_project_options {
        return Err(SetupError::OnlyAFunction { file: source.name() }.into());
    }
    // With the user's own input, the whole program is checked: the fault may be in its reading.
    if has_helper
        && may_be_program
        && options.own_input.is_some()
        && let Ok(program) = project::prepare(request)
    {
        return Ok(program);
    }
    (request.progress)(Step::Building(source.name()));
    match as_function(request, source, search.entries) {
        Ok(function) if may_be_program => function_or_program(request, function),
        Ok(function) => Ok(Box::new(function)),
        // It may need its project in order to build, or take arguments that its `main` parses.
        Err(error) if may_be_program || has_helper => match as_program(request) {
            Err(second @ PrepareError::Setup(_)) if error.is_refusal() => {
                Err(error.or_from_project(second))
            }
            program => program,
        },
        Err(error) => Err(error),
    }
}

fn as_function(
    request: &Request,
    source: &Source,
    mut entries: Vec<Entry>,
) -> Result<FunctionInstance, PrepareError> {
    let options = request.options;
    if let Some(part) = options.part {
        entries.retain(|entry| entry.part == part);
        if entries.is_empty() {
            return Err(SetupError::NoFunctionForPart { file: source.name(), part }.into());
        }
    }
    let mut function = FunctionInstance::new(source, &entries, options)?;
    if matches!(options.signature.arguments, Arguments::Text) {
        form::learn_all(&mut function, source, &entries, request)?;
    } else if let [entry] = &entries[..]
        && !options.signature.has_parts()
        && entry.class().is_none()
        && !entry.function.name.eq_ignore_ascii_case(&options.signature.functions[0])
    {
        let (found, wanted) = (entry.function.name.clone(), options.signature.functions[0].clone());
        function.description.notes.push(Note::OtherFunctionName { found, wanted });
    }
    Ok(function)
}

fn function_or_program(request: &mut Request, mut function: FunctionInstance) -> Prepared {
    let function_fit = try_out(&mut function, request);
    let signature = &request.options.signature;
    let takes_text = matches!(signature.arguments, Arguments::Text) || signature.has_parts();
    // A part with no function of its own may be answered by `main`.
    let parts = request.options.part.map_or(request.options.signature.functions.len(), |_| 1);
    if function_fit == Fit::Right && function.description.parts.len() == parts {
        if takes_text && request.options.own_input.is_none() {
            function.description.notes.push(Note::OnlyFunctionsCalled);
        }
        return Ok(Box::new(function));
    }
    match as_program(request) {
        // The function may expect parsed data, which only its `main` can give it.
        Ok(program) if takes_text && function_fit < Fit::Right => Ok(program),
        Ok(program) if program.description().parts.len() > function.description.parts.len() => {
            Ok(program)
        }
        Ok(mut program) => {
            let is_better = try_out(&mut *program, request) > function_fit;
            Ok(if is_better { program } else { Box::new(function) })
        }
        Err(error @ PrepareError::Setup(_)) if takes_text && function_fit < Fit::Answered => {
            Err(error)
        }
        Err(_) => Ok(Box::new(function)),
    }
}

fn as_program(request: &mut Request) -> Prepared {
    let signature = &request.options.signature;
    if matches!(signature.arguments, Arguments::Text) || signature.has_parts() {
        return project::prepare(request);
    }
    let names_input = |word: &std::ffi::OsString| word.to_string_lossy().contains("{input}");
    match (request.target, request.source) {
        (Target::Command(words), _) if !words.iter().any(names_input) => {
            let program = on_stdin(request)?;
            unless_it_uses_files(request, &project::named(words).collect::<Vec<_>>(), program)
        }
        (_, Some(source)) => {
            let helpers = reading_helpers(source);
            if !source.reads_stdin() && !helpers.iter().any(Source::reads_stdin) {
                return project::prepare(request);
            }
            // The labels of two parts are no part of an answer, unless a judge takes all of the output.
            let may_have_parts = request.options.conditions.judge.is_none();
            if may_have_parts
                && source.code.literals().any(project::names_a_part)
                && let Ok(program) = project::prepare(request)
            {
                return Ok(program);
            }
            match on_stdin(request) {
                // What it lacks may be in the files beside it.
                Err(error) if error.is_refusal() => {
                    project::prepare(request).map_err(|second| error.or_from_project(second))
                }
                Ok(mut program) => {
                    if may_have_parts && gives_one_of_two(&mut *program, request) {
                        return project::prepare(request);
                    }
                    let sources = [vec![source.clone()], helpers].concat();
                    unless_it_uses_files(request, &sources, program)
                }
                refused => refused,
            }
        }
        _ => project::prepare(request),
    }
}

/// The user's other files that may read or write for a program, such as a header with `scanf`.
fn reading_helpers(source: &Source) -> Vec<Source> {
    // Most programs read for themselves, and are spared the listing of their project.
    let siblings = match source.reads_stdin() {
        true => project::siblings_beside(source),
        false => project::siblings_of(source),
    };
    siblings.into_iter().filter(|it| it.reads_input() || may_use_files(it)).collect()
}

fn on_stdin(request: &mut Request) -> Prepared {
    Ok(Box::new(match request.source {
        Some(source) => {
            (request.progress)(Step::Building(source.name()));
            StdinInstance::from_source(source, &request.options.conditions)?
        }
        None => StdinInstance::from_command(request.target.words())?,
    }))
}

fn no_entry_point(request: &Request, source: &Source, search: &Search) -> PrepareError {
    let signature = &request.options.signature;
    // A slip such as an unclosed bracket can hide a function that is there.
    let is_named =
        signature.functions.iter().any(|name| source.code.words().contains(name.as_str()))
            || request.options.conditions.is_leetcode();
    if is_named
        && search.misfit.is_none()
        && !source.code.is_balanced()
        && let Err(error @ PrepareError::Compile(_)) =
            StdinInstance::from_source(source, &request.options.conditions)
    {
        return error;
    }
    let (file, signature) = (source.name(), Box::new(signature.clone()));
    PrepareError::Setup(match &search.misfit {
        Some(misfit) => {
            let (function, parameters) = (misfit.name.clone(), misfit.parameters.len());
            SetupError::WrongArity { file, function, parameters, signature }
        }
        None if request.options.conditions.is_leetcode() && signature.class().is_none() => {
            let fields = signature.fields().iter().map(|it| it.name.clone()).collect();
            SetupError::NoneTakes { file, fields }
        }
        None => SetupError::NoFunction { file, signature },
    })
}
