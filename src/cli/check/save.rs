//! `--save`: a counterexample as `NAME.in` and `NAME.out`, the pair that online-judge-tools reads.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use crate::check::{Counterexample, Verdict};
use crate::cli::failure::Failure;
use crate::text::{say, system_reason};

/// Refuses what can never be a folder, before a check takes its time.
pub fn vet(folder: &Path) -> Result<(), Failure> {
    match folder.ancestors().find(|path| path.exists()) {
        Some(path) if !path.is_dir() => Err(failure(folder, &io::ErrorKind::NotADirectory.into())),
        _ => Ok(()),
    }
}

/// Returns the input's path. A pair that is already there is not written twice.
pub fn save(folder: &Path, verdict: Verdict, found: &Counterexample) -> Result<PathBuf, Failure> {
    write_pair(folder, verdict.name(), &found.input, found.expected_output.as_deref())
        .map_err(|error| failure(folder, &error))
}

fn write_pair(folder: &Path, stem: &str, input: &str, output: Option<&str>) -> io::Result<PathBuf> {
    fs::create_dir_all(folder)?;
    let holds = |path: &Path, text: &str| {
        path.is_file() && fs::read(path).is_ok_and(|it| it == text.as_bytes())
    };
    let mut number = 0;
    loop {
        number += 1;
        let paths = ["in", "out"].map(|end| folder.join(format!("{stem}-{number}.{end}")));
        let is_free = paths.iter().all(|path| path.symlink_metadata().is_err());
        let [input_path, output_path] = paths;
        if is_free {
            File::create_new(&input_path)?.write_all(input.as_bytes())?;
            if let Some(output) = output {
                File::create_new(&output_path)?.write_all(output.as_bytes())?;
            }
            return Ok(input_path);
        }
        if holds(&input_path, input) && output.is_none_or(|output| holds(&output_path, output)) {
            return Ok(input_path);
        }
    }
}

fn failure(folder: &Path, error: &io::Error) -> Failure {
    let cause = say!(
        "cannot save in {folder}: {error}",
        "{folder} 폴더에 저장할 수 없습니다: {error}",
        folder = folder.display(),
        error = system_reason(error)
    );
    Failure::new(
        cause,
        say!(
            "give --save a folder that you may write to",
            "--save 옵션에 쓰기 권한이 있는 폴더를 지정하세요"
        ),
    )
}
