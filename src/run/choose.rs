//! Decides how a solution is to be run: as a function, on standard input, or in its project.
//!
//! A file may be both a function and a program. The source only proposes; where there is a choice,
//! runs on inputs with known answers decide.

use super::entry::{self, Search};
use super::function::Called;
use super::program::Stdin;
use super::source::Source;
use super::{
    Arguments, Case, Cost, End, Limits, Mode, OldRunner, Options, Outcome, PrepareError, Probe,
    ProbeSource, Reply, Returned, SetupError, Target, command, project,
};
use super::{Note, Step};

type Prepared = Result<Box<dyn OldRunner>, PrepareError>;

/// The arguments of [`prepare`](super::prepare).
pub struct Request<'a> {
    pub target: &'a Target,
    /// None for a command.
    pub source: Option<&'a Source>,
    pub options: &'a Options,
    pub oracle: &'a dyn ProbeSource,
    pub progress: &'a mut dyn FnMut(Step),
}

/// How well a way of running the solution did on an input with known answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fit {
    /// The function cannot take the arguments.
    Refused,
    Failed,
    Answered,
    Right,
}

pub fn runner(request: &mut Request) -> Prepared {
    let options = request.options;
    let asked =
        options.root.is_some() || options.input_path.is_some() || options.answer_pattern.is_some();
    let Some(source) = request.source else {
        return if asked { project::prepare(request) } else { as_program(request) };
    };
    let search = entry::search(source, &options.signature);
    let uses_aocd = source.code.words().contains("aocd");
    if source.is_program() && (asked || uses_aocd) {
        return project::prepare(request);
    }
    let may_be_program = source.is_program() && source.reads_input();
    let has_helper = source.is_program() && matches!(options.signature.arguments, Arguments::Text);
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
    if asked {
        return Err(SetupError::OnlyAFunction { file: source.name() }.into());
    }
    // Someone whose own input fails wants all that it goes through checked, the reading included.
    if has_helper
        && may_be_program
        && options.own_input.is_some()
        && let Ok(program) = project::prepare(request)
    {
        return Ok(program);
    }
    (request.progress)(Step::Building(source.name()));
    match Called::prepare(source, search.entries, options, request.oracle) {
        Ok(called) if may_be_program => function_or_program(request, called),
        Ok(called) => Ok(Box::new(called)),
        // It may need its project in order to build, or take arguments that its `main` parses.
        Err(error) if may_be_program || has_helper => match as_program(request) {
            Err(PrepareError::Setup(_)) if matches!(error, PrepareError::Compile(_)) => Err(error),
            program => program,
        },
        Err(error) => Err(error),
    }
}

fn function_or_program(request: &mut Request, mut called: Called) -> Prepared {
    let function = try_out(&mut called, request);
    let takes_text = matches!(request.options.signature.arguments, Arguments::Text);
    // A part with no function of its own may be answered by `main`.
    let parts = request.options.part.map_or(request.options.signature.functions.len(), |_| 1);
    if function == Fit::Right && called.description().parts.len() == parts {
        if takes_text && request.options.own_input.is_none() {
            called.note(Note::OnlyFunctionsCalled);
        }
        return Ok(Box::new(called));
    }
    match as_program(request) {
        // Nothing says that such a function takes the text itself, rather than something parsed.
        Ok(program) if takes_text && function < Fit::Right => Ok(program),
        Ok(program) if program.description().parts.len() > called.description().parts.len() => {
            Ok(program)
        }
        Ok(mut program) => {
            let is_better = try_out(&mut *program, request) > function;
            Ok(if is_better { program } else { Box::new(called) })
        }
        Err(error @ PrepareError::Setup(_)) if takes_text && function < Fit::Answered => Err(error),
        Err(_) => Ok(Box::new(called)),
    }
}

fn as_program(request: &mut Request) -> Prepared {
    let signature = &request.options.signature;
    if matches!(signature.arguments, Arguments::Text) || signature.functions.len() > 1 {
        return project::prepare(request);
    }
    let names_input = |word: &std::ffi::OsString| word.to_string_lossy().contains("{input}");
    match (request.target, request.source) {
        (Target::Command(words), _) if !words.iter().any(names_input) => {
            let may_read_a_file = words.iter().skip(1).any(|it| command::is_data(it.as_ref()))
                || project::named(words).any(|source| names_a_file(&source));
            let program = on_stdin(request)?;
            if may_read_a_file { unless_it_reads_a_file(request, program) } else { Ok(program) }
        }
        (_, Some(source)) if source.reads_stdin() => match on_stdin(request) {
            // What it lacks may be in the files beside it.
            Err(error @ PrepareError::Compile(_)) => project::prepare(request).or(Err(error)),
            Ok(program) if names_a_file(source) => unless_it_reads_a_file(request, program),
            // An interpreter misses such a file only when it runs.
            Ok(mut program) if source.language.program_cost == Cost::Interpreter => {
                match try_out(&mut *program, request) {
                    Fit::Refused => project::prepare(request).or(Ok(program)),
                    _ => Ok(program),
                }
            }
            prepared => prepared,
        },
        _ => project::prepare(request),
    }
}

fn unless_it_reads_a_file(request: &mut Request, mut on_stdin: Box<dyn OldRunner>) -> Prepared {
    match try_out(&mut *on_stdin, request) {
        Fit::Right => Ok(on_stdin),
        _ => project::prepare(request).or(Ok(on_stdin)),
    }
}

/// A program that mentions standard input may yet have redirected it: `freopen("in.txt", ...)`.
fn names_a_file(source: &Source) -> bool {
    source.code.literals().any(|text| regex::regex!(r"\.(?:txt|in|inp|dat)$").is_match(text))
}

fn on_stdin(request: &mut Request) -> Prepared {
    match (request.target, request.source) {
        (Target::Command(words), _) => Ok(Box::new(Stdin::from_command(words)?)),
        (_, Some(source)) => {
            (request.progress)(Step::Building(source.name()));
            Ok(Box::new(Stdin::from_source(source)?))
        }
        (Target::Source(path), None) => Ok(Box::new(Stdin::from_source(&Source::open(path)?)?)),
    }
}

/// The worst that the runner does on a few inputs. One is not an example, whose answer a leftover
/// test prints whatever the input.
fn try_out(runner: &mut dyn OldRunner, request: &Request) -> Fit {
    let parts = runner.description().parts.clone();
    let limits = trial_limits(&request.options.limits);
    let example = request.oracle.examples().into_iter().next();
    let probes = example.into_iter().chain(request.oracle.probe(1, Some(3)));
    let fits = probes.map(|probe| match runner.run(&case(&probe, &parts), &limits, Mode::Warm) {
        Ok(outcome) => fit(&outcome, &probe, &parts),
        Err(_) => Fit::Refused,
    });
    fits.min().unwrap_or(Fit::Answered)
}

/// A solution that hangs must not cost the whole time limit at each trial.
pub fn trial_limits(limits: &Limits) -> Limits {
    Limits { time: limits.time.min(std::time::Duration::from_secs(2)), ..*limits }
}

pub fn case<'a>(probe: &'a Probe, parts: &'a [usize]) -> Case<'a> {
    let expected = parts.first().and_then(|part| probe.answers.get(part - 1));
    Case { values: &probe.values, text: &probe.text, parts, expected: expected.map(String::as_str) }
}

/// This only chooses between ways of running, so it need not be as strict as a verdict.
pub fn fit(outcome: &Outcome, probe: &Probe, parts: &[usize]) -> Fit {
    let End::Answered(replies) = &outcome.end else { return Fit::Failed };
    // A function that prints its answer, for a program around it, returns nothing.
    if replies.iter().any(|reply| matches!(reply, Reply::Returned(Returned::Other(_)))) {
        return Fit::Failed;
    }
    let tokens = |text: &str| {
        let apart = |c: char| c.is_whitespace() || "[],\"".contains(c);
        text.split(apart).filter(|token| !token.is_empty()).collect::<Vec<_>>().join(" ")
    };
    let is_right = |(reply, part): (&Reply, &usize)| {
        let text = match reply {
            Reply::Returned(value) => value.to_string(),
            Reply::Printed(text) => text.clone(),
            Reply::Unread => return false,
        };
        probe.answers.get(part - 1).is_some_and(|answer| tokens(answer) == tokens(&text))
    };
    if replies.iter().zip(parts).all(is_right) { Fit::Right } else { Fit::Answered }
}

fn no_entry_point(request: &Request, source: &Source, search: &Search) -> PrepareError {
    let signature = &request.options.signature;
    // A slip such as an unclosed bracket can hide a function that is there.
    let is_named =
        signature.functions.iter().any(|name| source.code.words().contains(name.as_str()));
    if is_named
        && search.misfit.is_none()
        && !source.code.is_balanced()
        && let Err(error @ PrepareError::Compile(_)) = Stdin::from_source(source)
    {
        return error;
    }
    let (file, signature) = (source.name(), signature.clone());
    PrepareError::Setup(match &search.misfit {
        Some(misfit) => {
            let (function, parameters) = (misfit.name.clone(), misfit.parameters.len());
            SetupError::WrongArity { file, function, parameters, signature }
        }
        None => SetupError::NoFunction { file, signature },
    })
}
