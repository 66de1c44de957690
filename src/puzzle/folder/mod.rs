//! A puzzle that the files of a folder describe: `puzzle.toml`, examples, and perhaps programs.

mod draw;
mod examples;
mod files;
mod format;
mod guesses;
mod keys;
mod manifest;
mod notations;
mod table;
#[cfg(test)]
mod tests;
mod toml_faults;

use std::path::PathBuf;
use std::sync::Arc;

use toml::Spanned;

pub use files::{CASE_FOLDERS, Folder, MANIFEST, MAX_DEPTH, TABLE, TESTS, saved_cases};
pub use manifest::{GUESSED, Manifest, UNREAD};

use super::cases::Cases;
use super::checker::Checker;
use super::compare::{self, Leeway};
use super::definition::{Drafted, Puzzle};
use super::error::{PuzzleError, Result, Role};
use super::hints::Hints;
use super::judge::{AnswerJudge, Solver};
use super::names::{CaseName, Doubt};
use super::program::PuzzleProgram;
use super::validator::Validator;
use crate::model::{Arguments, Constants, Parameter, Signature};
use crate::spec::{did_you_mean, nearest};
use crate::text::{quoted, say};
use draw::Draws;
use format::Described;

impl Folder {
    /// Puts the puzzle together, and holds its examples to its description and its validator.
    pub fn puzzle(&self) -> Result<Puzzle> {
        self.puzzle_like(None)
    }

    /// The same, where `own` is an input of the user's, which shows how their programs expect one.
    pub fn puzzle_like(&self, own: Option<&str>) -> Result<Puzzle> {
        let in_manifest = |diagnostic| PuzzleError::in_file(self.manifest_path(), diagnostic);
        let mut manifest = Manifest::parse(self.manifest_text()?).map_err(in_manifest)?;
        let is_input = |path: &PathBuf| path.extension().is_some_and(|it| it == "in");
        let model = self.files.iter().find(|it| is_input(&it.0)).map(|it| &*it.1).or(own);
        if model.is_some() || manifest.parts == 2 {
            manifest.spec.omit_needless_counts(model);
        }
        // A generator is there for inputs that are too rare to find by chance.
        if manifest.generator.is_none() {
            manifest.spec.try_out().map_err(|error| in_manifest(manifest.place(error)))?;
        }
        let find = |key, name: &Option<_>| Some(self.program_path(&manifest, key, name.as_ref()?));
        let program = |role, key, name, flags: &[String]| {
            find(key, name)
                .map(|found| {
                    found.map(|path| Arc::new(PuzzleProgram::new(role, path, flags.to_vec())))
                })
                .transpose()
        };
        let validator =
            program(Role::Validator, "validator", &manifest.validator, &manifest.validator_args)?;
        let generator = program(Role::Generator, "generator", &manifest.generator, &[])?;
        let checker = program(Role::Checker, "checker", &manifest.checker, &manifest.checker_args)?;
        let solver = find("reference", &manifest.reference).map(Solver::Reference);
        let programs = [&validator, &generator, &checker].into_iter().flatten().cloned().collect();

        let examples = examples::load(self, &manifest)?;
        let validator = validator.map(|program| Validator::new(program, manifest.protocol));
        if let Some(validator) = &validator {
            examples::validate(validator, &manifest, &examples)?;
        }
        let answers: Vec<_> = examples.iter().flat_map(|example| &example.answers).collect();
        let judge = AnswerJudge {
            solver,
            tolerance: manifest.tolerance,
            declared: manifest.compare,
            usual: Leeway::NONE,
            has_real_numbers: answers.iter().any(|it| compare::has_real_number(it)),
            has_counts: !answers.is_empty()
                && answers.iter().all(|it| compare::leading_count(it).is_some()),
            has_many_answers: manifest.many_answers && checker.is_none(),
            checker: checker.map(|program| {
                let answer_files = examples::answer_files(self, &manifest, &examples);
                Checker::new(program, manifest.protocol, answer_files)
            }),
        };
        let mut doubts = manifest.doubts();
        doubts.extend((generator.is_some() && validator.is_none()).then_some(Doubt::NoValidator));

        let constants = Constants::of_statement(self.manifest_text()?);
        let format = Arc::new(Described { manifest, validator });
        let (manifest, spec) = (&format.manifest, &format.manifest.spec);
        let fallback = examples.first().map(|example| example.input.clone());
        let draws = Draws::new(format.clone(), self.manifest_path(), generator, fallback);
        let parameters =
            spec.fields().iter().map(|it| Parameter { name: it.name.clone(), ty: it.ty.clone() });
        let arguments = Arguments::Fields(parameters.collect());
        let (site, in_place) = (manifest.judge, manifest.in_place);
        let mut puzzle = Puzzle {
            name: self.path.display().to_string(),
            signature: Signature::of_parts(manifest.parts, arguments),
            limits: manifest.limits,
            site: None,
            cases: Cases {
                examples,
                corners: Vec::new(),
                generator: Some(Box::new(draws)),
                sizes: spec.size_range(),
                is_size_a_value: spec.is_size_a_value(),
                guessed_size: guesses::guessed_size(spec, &doubts),
                real_sizes: None,
                workload: None,
            },
            judge,
            hints: Hints { modulus: manifest.modulus, constants, ..Hints::default() },
            format,
            programs,
            unit: None,
            doubts,
            draft: None,
            explain_input: None,
        };
        puzzle.signature.in_place = in_place;
        puzzle.signature.results = puzzle.cases.results();
        site.into_iter().for_each(|judge| puzzle.run_as(judge));
        Ok(puzzle)
    }

    /// The puzzle of a folder that is nowhere on disk, so nothing in it is named by a file or a line.
    pub fn draft(&self, draft: Drafted) -> Result<Puzzle> {
        let mut puzzle = self.puzzle()?;
        for (example, number) in puzzle.cases.examples.iter_mut().zip(1..) {
            example.name = CaseName::Example(number);
        }
        for doubt in puzzle.doubts.iter_mut().chain(&mut puzzle.cases.guessed_size) {
            if let Doubt::Unread { line, comment } | Doubt::Guessed { line, comment } = doubt {
                *line = None;
                let worded = draft.marks.iter().find(|it| it.english() == comment.english());
                worded.into_iter().for_each(|worded| comment.clone_from(worded));
            }
        }
        Ok(Puzzle { draft: Some(draft), ..puzzle })
    }

    /// The file that the manifest names under `key`.
    fn program_path(
        &self,
        manifest: &Manifest,
        key: &str,
        name: &Spanned<String>,
    ) -> Result<PathBuf> {
        let path = self.path.join(name.get_ref());
        if path.is_file() {
            return Ok(path);
        }
        let entries = self.path.read_dir().into_iter().flatten().flatten();
        let mut files: Vec<String> =
            entries.filter_map(|it| it.file_name().into_string().ok()).collect();
        files.sort();
        let help = match nearest(name.get_ref(), files.iter().map(String::as_str)) {
            Some(meant) => did_you_mean(meant),
            None => say!(
                "name a source file, by its path from the folder of {MANIFEST}",
                "{MANIFEST} 파일이 있는 폴더를 기준으로 소스 파일의 경로를 적으세요"
            ),
        };
        let cause = say!(
            "the {key} {name} is not a file",
            "{key} 키에 지정한 {name} 파일이 없습니다",
            name = quoted(name.get_ref())
        );
        Err(PuzzleError::in_file(
            self.manifest_path(),
            manifest.at(name.span(), cause).with_help(help),
        ))
    }
}
