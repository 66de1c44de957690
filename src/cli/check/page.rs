//! `-o`: the file that the page goes to, which must be none that the check reads.

use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use super::args::Args;
use crate::cli::failure::Failure;
use crate::cli::output_file::OutputFile;
use crate::cli::statement::folder_of;
use crate::puzzle::folder::{CASE_FOLDERS, MAX_DEPTH};
use crate::puzzle::{Puzzle, Solver, is_other_file};
use crate::text::{decode, say};

/// Refuses what it can before the puzzle is opened, and so before `--watch` starts to wait.
pub fn vet(args: &Args, path: &Path) -> Result<OutputFile, Failure> {
    if !is_page(path) {
        return Err(Failure::new(
            say!(
                "-o writes an HTML page, and {name} does not end in .html or .htm",
                "-o 옵션은 HTML 페이지를 저장하는데, {name} 파일은 이름이 .html이나 .htm으로 끝나지 않습니다",
                name = path.display()
            ),
            say!("give a name such as report.html", "report.html 같은 이름을 지정하세요"),
        ));
    }
    let file = OutputFile::new(path)?;
    let words = args.command.iter().map(Path::new);
    for solution in args.solution.as_deref().into_iter().chain(words) {
        file.protect_as(Some(solution), say!("it is the solution", "풀이 파일입니다"))?;
    }
    for reference in &args.references {
        file.protect_as(Some(reference), say!("it is a reference", "정답 코드입니다"))?;
    }
    if is_other_file(&args.puzzle) && args.case.as_ref() != Some(&args.puzzle) {
        file.protect_as(Some(&args.puzzle), say!("it is the statement", "지문 파일입니다"))?;
    }
    for input in args.case.iter().chain(&args.input_path) {
        file.protect(Some(input.as_path()).filter(|it| *it != Path::new("-")))?;
    }
    Ok(file)
}

/// The same, and refuses the puzzle's own files too.
pub fn open(args: &Args, path: &Path, puzzle: &Puzzle) -> Result<OutputFile, Failure> {
    let file = vet(args, path)?;
    if path.exists() {
        for own in files_of(&args.puzzle, puzzle) {
            file.protect_as(
                Some(&own),
                say!("it is part of the puzzle", "문제에 속한 파일입니다"),
            )?;
        }
    }
    Ok(file)
}

/// The text of the solution's file.
pub fn source(args: &Args) -> Option<String> {
    let path = args.solution.as_ref().filter(|it| it.is_file())?;
    std::fs::read(path).ok().map(|bytes| decode(&bytes))
}

/// Its programs, and whatever else in its folder is not a page. Any of them may be behind a link.
fn files_of(name: &Path, puzzle: &Puzzle) -> Vec<PathBuf> {
    let mut files = Vec::from_iter(puzzle.programs.iter().map(|it| it.path.clone()));
    if let Some(Solver::Reference(Ok(path))) = &puzzle.judge.solver {
        files.push(path.clone());
    }
    if puzzle.explain_input.is_none() && !puzzle.is_inferred() {
        let folder = if name.is_dir() { name } else { folder_of(name) };
        let cases = CASE_FOLDERS.map(|it| WalkDir::new(folder.join(it)).max_depth(MAX_DEPTH));
        let walks = cases.into_iter().chain([WalkDir::new(folder.join(".")).max_depth(1)]);
        let entries = walks.flat_map(|it| it.follow_links(true)).flatten();
        files.extend(entries.map(|it| it.into_path()).filter(|it| !is_page(it)));
    }
    files
}

fn is_page(path: &Path) -> bool {
    path.extension()
        .is_some_and(|end| ["html", "htm"].iter().any(|it| end.eq_ignore_ascii_case(it)))
}
