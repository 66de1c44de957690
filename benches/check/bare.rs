//! The baseline: a program in a process of its own, with nothing around it.

use std::ffi::OsString;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};
use std::sync::LazyLock;

pub struct Bare(Vec<OsString>);

fn succeeds(command: &mut Command) -> Option<Output> {
    command.output().ok().filter(|output| output.status.success())
}

/// The interpreter itself. A version manager's shim takes several times as long to start.
static PYTHON: LazyLock<Option<PathBuf>> = LazyLock::new(|| {
    let asked =
        succeeds(Command::new("python3").args(["-c", "import sys; print(sys.executable)"]))?;
    Some(String::from_utf8_lossy(&asked.stdout).trim().into())
});

/// The `PATH`, with that interpreter first.
pub fn path() -> OsString {
    let first = PYTHON.as_deref().and_then(Path::parent).map(Path::to_owned);
    let rest = std::env::var_os("PATH").unwrap_or_default();
    std::env::join_paths(first.into_iter().chain(std::env::split_paths(&rest))).unwrap()
}

impl Bare {
    /// There is none if the toolchain is missing.
    pub fn build(source: &Path, scratch: &Path) -> Option<Self> {
        let java = |class_path: &Path, class: &str| {
            let words = ["java", "-XX:+UseSerialGC", "-cp"].map(OsString::from);
            [&words[..], &[class_path.into(), class.into()]].concat()
        };
        Some(Self(match source.extension()?.to_str()? {
            "py" => vec![PYTHON.clone()?.into(), source.into()],
            "js" => {
                succeeds(Command::new("node").arg("--version"))?;
                vec!["node".into(), source.into()]
            }
            "java" => {
                let (text, copy) =
                    (std::fs::read_to_string(source).unwrap(), scratch.join("Tiling.java"));
                std::fs::write(&copy, text.split_once(';').expect("a package line").1).unwrap();
                succeeds(Command::new("javac").arg(copy))?;
                java(scratch, "Tiling")
            }
            "kt" => {
                let jar = scratch.join("program.jar");
                succeeds(
                    Command::new("kotlinc").arg(source).args(["-include-runtime", "-d"]).arg(&jar),
                )?;
                java(&jar, "RightKt")
            }
            extension => {
                let (built, compiler) =
                    (scratch.join("program"), if extension == "c" { "gcc" } else { "g++" });
                succeeds(Command::new(compiler).args(["-O2", "-o"]).args([&built, source]))?;
                vec![built.into()]
            }
        }))
    }

    pub fn run(&self, tops: &[i64]) -> String {
        let words: Vec<String> = tops.iter().map(i64::to_string).collect();
        let (input, mut feed) = std::io::pipe().unwrap();
        feed.write_all(format!("{}\n{}\n", tops.len(), words.join(" ")).as_bytes()).unwrap();
        // Node.js opens `/dev/stdin` anew, and reads until no writer is left.
        drop(feed);
        let mut command = Command::new(&self.0[0]);
        let output =
            command.args(&self.0[1..]).stdin(input).stderr(Stdio::null()).output().unwrap();
        String::from_utf8_lossy(&output.stdout).trim().to_owned()
    }
}
