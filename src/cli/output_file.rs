//! Writes a file whole or not at all: into a temporary file beside it, which then takes its name.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use same_file::Handle;

use super::Failure;
use crate::text::{Words, printable, say, system_reason};

pub struct OutputFile {
    /// As the user wrote it, safe to print.
    pub name: String,
    /// Where the bytes go: past any symbolic link, so that the link survives.
    target: PathBuf,
    /// Those of the file being replaced.
    permissions: Option<fs::Permissions>,
}

impl OutputFile {
    /// Checks what can be checked before any work is done.
    pub fn new(path: &Path) -> Result<Self, Failure> {
        let name = printable(&path.to_string_lossy()).into_owned();
        let mut file = Self { name, target: path.into(), permissions: None };
        if path.symlink_metadata().is_err() {
            return if file.folder().is_dir() {
                Ok(file)
            } else {
                Err(file.failure(say!("its folder does not exist", "폴더가 없습니다")))
            };
        }
        file.target = path.canonicalize().map_err(|error| file.failure(system_reason(error)))?;
        let metadata =
            file.target.metadata().map_err(|error| file.failure(system_reason(error)))?;
        if !metadata.is_file() {
            return Err(file.failure(say!("it is not a regular file", "일반 파일이 아닙니다")));
        }
        if metadata.permissions().readonly() {
            return Err(file.failure(say!("it is read-only", "읽기 전용입니다")));
        }
        file.permissions = Some(metadata.permissions());
        Ok(file)
    }

    /// Refuses to replace the input under any of its names. `None` is standard input.
    pub fn protect(&self, input: Option<&Path>) -> Result<(), Failure> {
        self.protect_as(input, say!("it is the input", "입력 파일입니다"))
    }

    /// The same for any file that is read, with the reason to give.
    pub fn protect_as(&self, input: Option<&Path>, reason: Words) -> Result<(), Failure> {
        let input = match input {
            // Opening a named pipe again could wait for ever.
            Some(path) if !path.is_file() => return Ok(()),
            Some(path) => Handle::from_path(path),
            None => Handle::stdin(),
        };
        match (input, Handle::from_path(&self.target)) {
            (Ok(input), Ok(output)) if input == output => Err(self.failure(reason)),
            _ => Ok(()),
        }
    }

    pub fn write(&self, contents: &str) -> Result<(), Failure> {
        self.replace(contents).map_err(|error| self.failure(system_reason(error.kind())))
    }

    fn replace(&self, contents: &str) -> io::Result<()> {
        // `File::create_new` gives the permissions of any new file, not a temporary's private ones.
        let mut temporary = tempfile::Builder::new()
            .prefix(".puzzlebench-")
            .make_in(self.folder(), |path| fs::File::create_new(path))?;
        if let Some(permissions) = &self.permissions {
            temporary.as_file().set_permissions(permissions.clone())?;
        }
        temporary.write_all(contents.as_bytes())?;
        temporary.as_file().sync_all()?;
        temporary.persist(&self.target)?;
        Ok(())
    }

    fn folder(&self) -> &Path {
        self.target.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."))
    }

    fn failure(&self, cause: Words) -> Failure {
        Failure::new(
            say!(
                "cannot write {name}: {cause}",
                "{name} 파일을 쓸 수 없습니다: {cause}",
                name = self.name
            ),
            say!("give -o another path", "-o 옵션에 다른 경로를 지정하세요"),
        )
    }
}
