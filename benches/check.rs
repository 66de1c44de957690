//! `cargo bench --bench check`: a kept runtime against a process for each case, in the same run.
//!
//! `docs/languages.md` has the figures and the method.

use std::ffi::OsString;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;

use puzzlebench::internals::call_on_lists;

const ROUNDS: usize = 3;

fn main() {
    let scratch = tempfile::tempdir().unwrap();
    // Every shape through n = 10, which is most of what a default check runs.
    let shape = |n: usize, bits: i64| (0..n).map(|index| (bits >> index) & 1).collect();
    let shapes: Vec<Vec<i64>> =
        (1..=10).flat_map(|n| (0..1 << n).map(move |bits| shape(n, bits))).collect();
    println!(
        "{:<11}{:>12}{:>12}{:>8}{:>6}{:>16}",
        "cases/s", "kept", "processes", "ratio", "aim", "default check"
    );
    for (name, extension, aim) in
        [("Python", "py", 25), ("JavaScript", "js", 25), ("Java", "java", 25), ("C++", "cpp", 3)]
    {
        let function = sample("function", extension);
        let Some(program) = program(extension, scratch.path()) else {
            println!("{name:<11} skipped: its toolchain is missing");
            continue;
        };
        // This also fills the build cache: neither side pays for compiling.
        let answers = call_on_lists(&function, &shapes).unwrap();
        let some: Vec<_> =
            shapes.iter().zip(&answers).step_by(if aim == 3 { 4 } else { 50 }).collect();
        let (mut kept, mut processes) = (0.0, 0.0);
        for _ in 0..ROUNDS {
            kept = rate(shapes.len(), || {
                assert_eq!(call_on_lists(&function, &shapes).unwrap(), answers)
            })
            .max(kept);
            let each =
                || some.iter().for_each(|(tops, answer)| assert_eq!(run(&program, tops), **answer));
            processes = rate(some.len(), each).max(processes);
        }
        let (ratio, whole) = (kept / processes, default_check(&function));
        println!("{name:<11}{kept:>12.0}{processes:>12.0}{ratio:>7.1}×{aim:>5}×{whole:>16}");
    }
}

fn sample(style: &str, extension: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .join(format!("tests/run/solutions/{style}/right.{extension}"))
}

fn rate(cases: usize, work: impl FnOnce()) -> f64 {
    let start = Instant::now();
    work();
    cases as f64 / start.elapsed().as_secs_f64()
}

/// The command that runs the same solution as a program, with no wrapper to slow it.
fn program(extension: &str, scratch: &Path) -> Option<Vec<OsString>> {
    let source = sample("stdin", extension);
    let succeeds = |command: &mut Command| command.output().ok().filter(|it| it.status.success());
    Some(match extension {
        "py" => {
            let asked = succeeds(
                Command::new("python3").args(["-c", "import sys; print(sys.executable)"]),
            )?;
            vec![String::from_utf8_lossy(&asked.stdout).trim().into(), source.into()]
        }
        "js" => {
            succeeds(Command::new("node").arg("--version"))?;
            vec!["node".into(), source.into()]
        }
        "java" => {
            let (text, copy) =
                (std::fs::read_to_string(source).unwrap(), scratch.join("Tiling.java"));
            std::fs::write(&copy, text.split_once(';').expect("a package line").1).unwrap();
            succeeds(Command::new("javac").arg(copy))?;
            vec![
                "java".into(),
                "-XX:+UseSerialGC".into(),
                "-cp".into(),
                scratch.into(),
                "Tiling".into(),
            ]
        }
        _ => {
            let built = scratch.join("program");
            succeeds(Command::new("g++").args(["-O2", "-o"]).args([&built, &source]))?;
            vec![built.into()]
        }
    })
}

fn run(program: &[OsString], tops: &[i64]) -> String {
    let words: Vec<String> = tops.iter().map(i64::to_string).collect();
    let (input, mut feed) = std::io::pipe().unwrap();
    feed.write_all(format!("{}\n{}\n", tops.len(), words.join(" ")).as_bytes()).unwrap();
    // Node.js opens `/dev/stdin` anew, and reads until no writer is left.
    drop(feed);
    let mut command = Command::new(&program[0]);
    let output = command.args(&program[1..]).stdin(input).stderr(Stdio::null()).output().unwrap();
    String::from_utf8_lossy(&output.stdout).trim().to_owned()
}

/// The whole command, with the maximum size among its cases.
fn default_check(solution: &Path) -> String {
    let start = Instant::now();
    let mut command = Command::new(env!("CARGO_BIN_EXE_puzzlebench"));
    let output = command.args(["check", "mountain", "--json"]).arg(solution).output().unwrap();
    let report: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!(report["verdict"], "pass");
    format!("{} in {:.1} s", report["cases"], start.elapsed().as_secs_f64())
}
