//! `cargo bench --bench check [-- LANGUAGE...]`: kept runtimes against a process for each case, and
//! two jobs against one, all in the same run.
//!
//! `docs/speed.md` has the figures and the method.

mod bare;

use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;

use bare::Bare;
use puzzlebench::internals::call_on_lists;

const ROUNDS: usize = 3;

/// Each with the ratio that a program's check aims for, and that for a function's calls.
const LANGUAGES: [(&str, &str, u32, u32); 6] = [
    ("Python", "py", 40, 25),
    ("JavaScript", "js", 25, 25),
    ("Java", "java", 20, 25),
    ("Kotlin", "kt", 20, 25),
    ("C", "c", 2, 3),
    ("C++", "cpp", 2, 3),
];

/// The mountain puzzle as a user would describe it, so that a reference has to run too.
const PUZZLE: &str = "input = '''\nn: int(1..100000)\ntops: list(int(0..1), len = n)\n'''\n";
const EXAMPLES: &str = "n\ttops\tresult\n4\t[1, 1, 0, 1]\t149\n2\t[0, 1]\t11\n\
                        10\t[0, 0, 0, 0, 0, 0, 0, 0, 0, 0]\t7704\n";

/// About 2 ms of work in each run. Without it, the steps that run alone are half of a check.
const BUSY: &str = "for _ in range(50_000): pass\n";

fn main() {
    let wanted: Vec<String> = std::env::args().skip(1).filter(|it| !it.starts_with('-')).collect();
    let scratch = tempfile::tempdir().unwrap();
    let puzzle = scratch.path().join("mountain");
    std::fs::create_dir(&puzzle).unwrap();
    std::fs::write(puzzle.join("puzzle.toml"), PUZZLE).unwrap();
    std::fs::write(puzzle.join("examples.tsv"), EXAMPLES).unwrap();
    // Every shape through n = 10, which is most of what a default check runs.
    let shape = |n: usize, bits: i64| (0..n).map(|index| (bits >> index) & 1).collect();
    let shapes: Vec<Vec<i64>> =
        (1..=10).flat_map(|n| (0..1 << n).map(move |bits| shape(n, bits))).collect();

    println!(
        "{:<11}{:<28}{:>9}{:>10}{:>8}{:>6}",
        "", "cases/s", "measured", "baseline", "ratio", "aim"
    );
    for (name, extension, program_aim, function_aim) in LANGUAGES {
        if !wanted.is_empty() && !wanted.iter().any(|it| it.eq_ignore_ascii_case(name)) {
            continue;
        }
        let (program, function) = (sample("stdin", extension), sample("function", extension));
        let Some(bare) = Bare::build(&program, scratch.path()) else {
            println!("{name:<11}skipped: its toolchain is missing");
            continue;
        };
        // These also fill the build cache: no side pays for compiling.
        let answers = call_on_lists(&function, &shapes).unwrap();
        let check = |flags: &[&str]| check(&puzzle, &program, flags);
        let cases = check(&[]);
        assert!(cases >= 2_500, "a default check has only {cases} cases");

        let step = if program_aim == 2 { 4 } else { 50 };
        let processes = || {
            let some = shapes.iter().zip(&answers).step_by(step);
            some.map(|(tops, answer)| assert_eq!(bare.run(tops), *answer)).count()
        };
        let calls = || {
            assert_eq!(call_on_lists(&function, &shapes).unwrap(), answers);
            shapes.len()
        };
        let [processes, calls, default, alone] =
            best_rates([&processes, &calls, &|| check(&[]), &|| check(&["--jobs", "1"])]);
        let mut rows = vec![
            ("a program's default check", default, processes / 2.0, program_aim.to_string()),
            ("the same with one job", alone, processes / 2.0, "-".into()),
            ("a function's calls", calls, processes, function_aim.to_string()),
        ];
        if extension == "py" {
            let busy = scratch.path().join("busy.py");
            std::fs::write(&busy, BUSY.to_owned() + &std::fs::read_to_string(&program).unwrap())
                .unwrap();
            let with = |jobs| self::check(&puzzle, &busy, &["--jobs", jobs]);
            let [one, two] = best_rates([&|| with("1"), &|| with("2")]);
            rows.push(("two jobs, with work to do", two, one, "1.6".into()));
        }
        for (name, (what, rate, baseline, aim)) in [name, "", "", ""].into_iter().zip(rows) {
            let ratio = rate / baseline;
            println!("{name:<11}{what:<28}{rate:>9.0}{baseline:>10.1}{ratio:>7.2}×{aim:>6}");
        }
    }
}

fn sample(style: &str, extension: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .join(format!("tests/run/solutions/{style}/right.{extension}"))
}

/// The best cases a second of each job, which returns how many it ran. The jobs take turns.
fn best_rates<const N: usize>(jobs: [&dyn Fn() -> usize; N]) -> [f64; N] {
    let mut best = [0.0; N];
    for _ in 0..ROUNDS {
        for (best, job) in best.iter_mut().zip(jobs) {
            let start = Instant::now();
            *best = (job() as f64 / start.elapsed().as_secs_f64()).max(*best);
        }
    }
    best
}

/// Runs the whole command, with the program as its own reference, and returns the count of cases.
fn check(puzzle: &Path, program: &Path, flags: &[&str]) -> usize {
    let mut command = Command::new(env!("CARGO_BIN_EXE_puzzlebench"));
    command.env("PUZZLEBENCH_FRESH", "1");
    command.arg("check").args([puzzle, program]).arg("--reference").arg(program).arg("--json");
    let output = command.args(flags).env("PATH", bare::path()).output().unwrap();
    let report: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
    let is_plain = |field: &str| report[field].as_array().is_some_and(Vec::is_empty);
    assert!(report["verdict"] == "pass" && is_plain("notes") && is_plain("weaknesses"), "{report}");
    report["cases"].as_u64().unwrap() as usize
}
