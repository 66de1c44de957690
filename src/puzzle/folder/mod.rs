//! A puzzle that a folder describes: `puzzle.toml`, examples, and perhaps a few programs.
//!
//! An input is valid if it meets the description and the validator, where there is one.

mod draw;
mod examples;
mod manifest;
mod programs;
mod table;
#[cfg(test)]
mod tests;

use std::cell::Cell;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use toml::Spanned;

use super::{About, Fault, Input, Puzzle, compare};
use crate::run::{Arguments, Cost, Parameter, Reply, Signature};
use crate::spec::{self, Rng, Style, Value, literal, nearest};
use crate::text::{Diagnostic, decode, quoted};
pub use manifest::Manifest;
use programs::Program;

pub const MANIFEST: &str = "puzzle.toml";
pub const TABLE: &str = "examples.tsv";

/// Starts a comment that holds a constraint which the description leaves out.
pub const UNREAD: &str = "# UNREAD:";
/// Starts a comment that says what the description only guesses.
pub const GUESSED: &str = "# GUESSED:";

/// A file is held in memory whole, and no puzzle's is this long.
const MOST_BYTES: u64 = 1 << 30;

/// How many shrunk inputs a validator is asked about, each at the cost of a process.
const MOST_CANDIDATES: usize = 1000;

pub struct Folder {
    path: PathBuf,
    about: About,
    manifest: Manifest,
    validator: Option<Program>,
    generator: Option<Program>,
    checker: Option<Program>,
    /// The least size at which the validator has lately refused every draw, and how often.
    barren: Cell<(usize, usize)>,
}

impl Folder {
    pub fn open(path: &Path) -> Result<Self, Fault> {
        let file = path.join(MANIFEST);
        let in_file = |diagnostic| Fault::at(file.display().to_string(), diagnostic);
        let mut manifest = Manifest::parse(&read_file(&file)?).map_err(in_file)?;
        // A generator is there for inputs that are too rare to find by chance.
        if manifest.generator.is_none() {
            manifest.spec.try_out().map_err(|error| in_file(manifest.place(error)))?;
        }
        let program = |role, name: &Option<Spanned<String>>| {
            let found = name.as_ref().map(|name| find_program(path, &manifest, role, name));
            Ok(found.transpose().map_err(in_file)?.map(|path| Program::new(role, path)))
        };
        let programs: [Result<_, Fault>; 3] = [
            program("validator", &manifest.validator),
            program("generator", &manifest.generator),
            program("checker", &manifest.checker),
        ];
        let [validator, generator, checker] = programs;
        let (validator, generator, checker) = (validator?, generator?, checker?);

        let mut about = about(path, &manifest)?;
        let costs = [&validator, &generator, &checker].into_iter().flatten().map(Program::cost);
        about.overhead = costs.max().unwrap_or(Cost::Call);
        if generator.is_some() && validator.is_none() {
            about.doubts.push(
                "A shrunk input may be invalid: it keeps the description, but no `validator` \
                 holds it to the generator's own rules."
                    .to_owned(),
            );
        }
        let (path, barren) = (path.to_owned(), Cell::default());
        let folder = Self { path, about, manifest, validator, generator, checker, barren };
        folder.validate_examples().map(|()| folder)
    }

    fn validate_examples(&self) -> Result<(), Fault> {
        let Some(validator) = &self.validator else { return Ok(()) };
        for example in &self.about.examples {
            if let Some(objection) = validator.objection(&self.print(&example.input))? {
                return Err(validator.fault(&format!("refuses {}: {objection}", example.name)));
            }
        }
        Ok(())
    }

    fn in_manifest(&self, diagnostic: Diagnostic) -> Fault {
        Fault::at(self.path.join(MANIFEST).display().to_string(), diagnostic)
    }

    fn mistake(&self, error: spec::Error) -> Fault {
        self.in_manifest(self.manifest.place(error))
    }

    /// The arguments as a judge's table or a call shows them. Bare numbers with spaces between them
    /// do not count: they are an input on the wrong lines, which a program would misread.
    fn read_literals(&self, text: &str) -> Option<Input> {
        let fields = self.manifest.spec.fields();
        let call = text.trim().strip_prefix("solution(").and_then(|rest| rest.strip_suffix(')'));
        let values = literal::parse_row(call.unwrap_or(text))
            .ok()
            .filter(|values| values.len() == fields.len())?;
        let typed = values.into_iter().zip(fields).map(|(it, field)| literal::widen(it, &field.ty));
        (call.is_some() || text.contains(['[', ',', '\t', '"', '\'', '“'])).then(|| typed.collect())
    }
}

impl Puzzle for Folder {
    fn about(&self) -> &About {
        &self.about
    }

    fn reference(&self) -> Result<Option<PathBuf>, Fault> {
        let find = |name| find_program(&self.path, &self.manifest, "reference", name);
        self.manifest.reference.as_ref().map(find).transpose().map_err(|it| self.in_manifest(it))
    }

    fn read(&self, text: &str) -> Result<Input, Diagnostic> {
        let spec = &self.manifest.spec;
        if text.contains('\r') && !text.contains('\n') {
            return self.read(&text.replace('\r', "\n"));
        }
        let is_valid = |input: &Input| spec.validate(input).is_ok();
        match spec.read(text) {
            Ok(input) if is_valid(&input) => Ok(input),
            Ok(input) => Ok(self.read_literals(text).filter(is_valid).unwrap_or(input)),
            Err(error) => (self.read_literals(text).filter(|input| spec.has_types(input)))
                .ok_or_else(|| placed(text, error)),
        }
    }

    fn print(&self, input: &[Value]) -> String {
        self.manifest.spec.print(input)
    }

    fn broken_constraint(&self, input: &[Value]) -> Result<Option<String>, Fault> {
        if let Err(error) = self.manifest.spec.validate(input) {
            return Ok(Some(error.cause));
        }
        let Some(validator) = &self.validator else { return Ok(None) };
        Ok(validator.objection(&self.print(input))?.map(|why| format!("the validator says: {why}")))
    }

    fn size(&self, input: &[Value]) -> usize {
        self.manifest.spec.size(input)
    }

    fn enumerate(&self, size: usize, budget: usize) -> Result<Option<Vec<Input>>, Fault> {
        // Only a validator can tell which of the description's inputs keep a generator's rules.
        if self.generator.is_some() && self.validator.is_none() {
            return Ok(None);
        }
        // Most of what a validator is asked about may be invalid, and each costs a process.
        let budget = if self.validator.is_some() { budget / 2 } else { budget };
        let Some(inputs) = self.manifest.spec.enumerate(size, budget) else { return Ok(None) };
        let Some(validator) = &self.validator else { return Ok(Some(inputs)) };
        let mut valid = Vec::new();
        for input in inputs {
            if validator.objection(&self.print(&input))?.is_none() {
                valid.push(input);
            }
        }
        Ok(Some(valid))
    }

    fn generate(&self, size: usize, style: Style, rng: &mut Rng) -> Result<Input, Fault> {
        self.draw(size, style, rng)
    }

    fn shrink(&self, input: Input, gate: &mut dyn FnMut(&[Value]) -> bool) -> Input {
        let mut left = if self.validator.is_some() { MOST_CANDIDATES } else { usize::MAX };
        self.manifest.spec.shrink(input, &mut |candidate| {
            left = left.saturating_sub(1);
            left > 0 && gate(candidate)
        })
    }

    fn accepts(&self, input: &str, expected: &Reply, actual: &Reply) -> Result<bool, Fault> {
        let agrees = compare::agree(expected, actual, self.manifest.tolerance);
        let is_unsettled = !agrees && self.manifest.tolerance.is_none() && self.checker.is_none();
        if is_unsettled && let Some((expected, actual)) = compare::rounding_gap(expected, actual) {
            return Err(Fault::new(
                format!("cannot tell whether {actual} is close enough to {expected}"),
                "add the statement's `tolerance = 1e-6` to puzzle.toml, or `tolerance = 0`",
            ));
        }
        let Some(checker) = self.checker.as_ref().filter(|_| !agrees) else { return Ok(agrees) };
        checker.accepts(input, &(compare::text(expected) + "\n"), &(compare::text(actual) + "\n"))
    }
}

fn about(path: &Path, manifest: &Manifest) -> Result<About, Fault> {
    let fields = manifest.spec.fields().iter();
    let parameters =
        fields.map(|field| Parameter { name: field.name.clone(), ty: field.ty.clone() });
    let signature = Signature {
        functions: vec!["solution".to_owned()],
        arguments: Arguments::Fields(parameters.collect()),
    };
    Ok(About {
        limits: manifest.limits,
        modulus: manifest.modulus,
        examples: examples::load(path, manifest)?,
        doubts: manifest.doubts(),
        is_size_a_value: manifest.spec.is_size_a_value(),
        ..About::new(path.display().to_string(), signature, manifest.spec.size_range())
    })
}

fn find_program(
    folder: &Path,
    manifest: &Manifest,
    role: &str,
    name: &Spanned<String>,
) -> Result<PathBuf, Diagnostic> {
    let path = folder.join(name.get_ref());
    if path.is_file() {
        return Ok(path);
    }
    let entries = folder.read_dir().into_iter().flatten().flatten();
    let mut files: Vec<String> =
        entries.filter_map(|it| it.file_name().into_string().ok()).collect();
    files.sort();
    let help = match nearest(name.get_ref(), files.iter().map(String::as_str)) {
        Some(meant) => format!("did you mean `{meant}`?"),
        None => format!("name a source file, by its path from the folder of {MANIFEST}"),
    };
    let cause = format!("the {role} {} is not a file", quoted(name.get_ref()));
    Err(manifest.at(name.span(), cause).with_help(help))
}

fn read_file(path: &Path) -> Result<String, Fault> {
    let mut bytes = Vec::new();
    match File::open(path).and_then(|file| file.take(MOST_BYTES).read_to_end(&mut bytes)) {
        Ok(length) if (length as u64) < MOST_BYTES => Ok(decode(&bytes)),
        Ok(_) => Err(cannot_read(path, &io::ErrorKind::FileTooLarge.into())),
        Err(error) => Err(cannot_read(path, &error)),
    }
}

fn cannot_read(path: &Path, error: &io::Error) -> Fault {
    let help = match error.kind() {
        io::ErrorKind::NotFound if path.ends_with(MANIFEST) => {
            "start a puzzle with `puzzlebench new`"
        }
        _ => "check that it can be read, or move it out of the puzzle's folder",
    };
    Fault::new(format!("cannot read {}: {error}", path.display()), help)
}

/// An error in reading `text`, with its line and column.
fn placed(text: &str, error: spec::Error) -> Diagnostic {
    let diagnostic = Diagnostic::at(text, error.span.unwrap_or(0..0), error.cause);
    Diagnostic { help: error.help, ..diagnostic }
}
