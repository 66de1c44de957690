//! The cache, with a shell script for a compiler.

use super::*;

/// A compiler that counts its runs, and a library outside the scratch folder.
struct Bench(tempfile::TempDir);

impl Bench {
    fn new() -> Self {
        let bench = Self(tempfile::tempdir().unwrap());
        fs::write(bench.library(), "1").unwrap();
        bench
    }

    fn library(&self) -> PathBuf {
        self.0.path().join("library")
    }

    fn runs(&self) -> usize {
        fs::read(self.0.path().join("runs")).unwrap().len()
    }

    /// Builds in a new scratch folder. The program is a copy of the library, and `then` runs last.
    fn build(&self, then: &str, lack: Option<Lack>) -> Result<String, PrepareError> {
        let workspace = Workspace::new(self.0.path()).unwrap();
        let script = format!(r#"cd "$2"; echo >> runs; cat library > "$1/program"; {then}"#);
        let compiler =
            Launch::new("/bin/sh").with(["-c", &script, "sh", OUT]).with([self.0.path()]);
        let read = [self.library(), self.0.path().join("earlier")].map(Dependency::File);
        let reads = |_: &Finished| Some(read.to_vec());
        let build = Compilation::new(compiler, workspace.scratch(), Vec::new());
        let built = Compilation { reads: Some(&reads), lack, ..build }.run(&workspace)?;
        Ok(fs::read_to_string(built.join("program")).unwrap())
    }
}

#[test]
fn a_result_is_used_until_something_that_was_read_changes_or_appears() {
    let bench = Bench::new();
    let built = || (bench.build("", None).unwrap(), bench.runs());
    assert_eq!([built(), built()], [("1".to_owned(), 1), ("1".to_owned(), 1)]);
    // The size and the time of modification stay the same.
    let modified = bench.library().metadata().unwrap().modified().unwrap();
    fs::write(bench.library(), "2").unwrap();
    fs::File::open(bench.library()).unwrap().set_modified(modified).unwrap();
    assert_eq!(built(), ("2".to_owned(), 2));
    fs::write(bench.0.path().join("earlier"), "").unwrap();
    assert_eq!([built().1, built().1], [3, 3]);
}

#[test]
fn a_result_is_not_kept_if_a_file_changed_during_its_build() {
    let bench = Bench::new();
    let built = || bench.build("sleep 0.05; printf 2 > library", None).unwrap();
    assert_eq!([built(), built()], ["1", "2"]);
}

#[test]
fn a_refusal_is_kept_and_a_lack_is_not() {
    let refuse = "echo 'a.c:1:1: error: no' >&2; exit 1";
    let lack: Lack = &|log| Some(BuildError::ToolFailed("sh".into(), log.into()));
    for (lack, runs) in [(None, 1), (Some(lack), 2)] {
        let bench = Bench::new();
        for _ in 0..2 {
            let error = bench.build(refuse, lack).unwrap_err();
            assert_eq!(matches!(error, PrepareError::Compile(_)), lack.is_none());
        }
        assert_eq!(bench.runs(), runs);
    }
}

#[test]
fn a_shortcut_gives_way_when_it_fails_and_is_no_part_of_the_name() {
    let fails = "echo 'a.c:1:1: error: no' >&2; exit 1";
    for (ending, program) in [("", "short"), (fails, "long"), ("kill -9 $$", "long")] {
        let (bench, elsewhere) = (Bench::new(), tempfile::tempdir().unwrap());
        let build = |is_offered: bool| {
            let workspace = Workspace::new(bench.0.path()).unwrap();
            // A second `-c SCRIPT` is only arguments to the first, so the folder is always last.
            let script = |word| format!(r#"for out; do :; done; printf {word} > "$out/program""#);
            let compiler = Launch::new("/bin/sh").with(["-c", &script("long")]);
            let compiler = compiler.with([bench.0.path()]).with([OUT]);
            let shortcut = || {
                is_offered.then(|| Shortcut {
                    arguments: vec!["-c".into(), format!("{}; {ending}", script("short")).into()],
                    read: [bench.library(), elsewhere.path().join("a")]
                        .map(Dependency::File)
                        .into(),
                    folders: vec![elsewhere.path().into()],
                })
            };
            let reads = |_: &Finished| Some(Vec::new());
            let build = Compilation::new(compiler, workspace.scratch(), Vec::new());
            let build = Compilation { reads: Some(&reads), shortcut: Some(&shortcut), ..build };
            fs::read_to_string(build.run(&workspace).unwrap().join("program")).unwrap()
        };
        assert_eq!(build(true), program);
        fs::write(elsewhere.path().join("a"), "").unwrap();
        assert_eq!(build(false), program);
        fs::write(bench.library(), "22").unwrap();
        assert_eq!(build(false), "long");
    }
}

#[test]
fn a_broken_toolchain_is_not_a_compile_error() {
    assert!(blames_the_source("a.cpp:3:5: error: 'x' was not declared in this scope", &[]));
    assert!(!blames_the_source("error: linker `cc` not found", &[]));
    assert!(!blames_the_source("a.c:9:1: fatal error: No space left on device", &[]));
    assert!(!blames_the_source("a.c:9:1: internal compiler error: in fold", &[]));
    assert!(!blames_the_source("a.mod:3: unknown directive", &["a.mod:"]));
}
