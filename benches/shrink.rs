//! `cargo bench --bench shrink`: a default `shrink` of 1,000 lines between two Python programs. The
//! baseline runs each of them once on those lines.

use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::Instant;

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

const LINES: usize = 1000;
const BASELINE_RUNS: u32 = 20;

/// Part 1 counts the routes whose stops rise, and part 2 adds up the fares of different routes.
const PROGRAM: &str = "\
routes = []
for line in open('input.txt'):
    name, rest = line.split(': ')
    stops, fare = rest.split(' for ')
    routes.append((name, [int(it) for it in stops.split(', ')], int(fare)))
rising = [stops for _, stops, _ in routes if all(a <= b for a, b in zip(stops, stops[1:]))]
fares = {(name, fare) for name, _, fare in routes}
print('Part 1:', len(rising))
print('Part 2:', sum(fare for _, fare in fares))
";

/// What it takes to show each, the right text, and the slip.
const SLIPS: [(&str, &str, &str); 3] = [
    ("one line with two equal stops", "a <= b", "a < b"),
    ("two lines with one fare", "{(name, fare) for", "{(0, fare) for"),
    ("enough lines to overflow", "in fares)", "in fares) % 2**15"),
];

fn main() {
    let repository = tempfile::tempdir().unwrap();
    let root = repository.path();
    fs::create_dir(root.join(".git")).unwrap();
    fs::write(root.join("input.txt"), input()).unwrap();
    fs::write(root.join("theirs.py"), PROGRAM).unwrap();
    for (name, right, slip) in SLIPS {
        fs::write(root.join("mine.py"), PROGRAM.replace(right, slip)).unwrap();
        let (baseline, (lines, time)) = (run_both(root), shrink(root));
        let (ratio, baseline) = (time / baseline, baseline * 1e3);
        println!("{name:30} {lines:3} lines  {time:4.1} s  {ratio:4.0}x of {baseline:.0} ms");
    }
}

fn input() -> String {
    let mut rng = Pcg64::seed_from_u64(1);
    let line = |_| {
        let name = String::from_iter((0..6).map(|_| rng.random_range('a'..='z')));
        let (count, fare) = (rng.random_range(3..8), rng.random_range(100..999));
        let stops = Vec::from_iter((0..count).map(|_| rng.random_range(1..40).to_string()));
        format!("{name}: {} for {fare}\n", stops.join(", "))
    };
    (0..LINES).map(line).collect()
}

/// The lines that are left, and the seconds that it took.
fn shrink(root: &Path) -> (u64, f64) {
    let start = Instant::now();
    let ran = Command::new(env!("CARGO_BIN_EXE_puzzlebench"))
        .args(["shrink", "input.txt", "mine.py", "--reference", "theirs.py", "--json"])
        .current_dir(root)
        .output()
        .unwrap();
    assert_eq!(ran.status.code(), Some(1), "{ran:?}");
    let report: serde_json::Value = serde_json::from_slice(&ran.stdout).unwrap();
    (report["counterexample"]["size"].as_u64().unwrap(), start.elapsed().as_secs_f64())
}

/// The mean seconds for one run of each, past any version manager's shim.
fn run_both(root: &Path) -> f64 {
    let found = Command::new("python3").args(["-c", "import sys; print(sys.executable)"]).output();
    let (python, start) = (String::from_utf8(found.unwrap().stdout).unwrap(), Instant::now());
    for program in (0..BASELINE_RUNS).flat_map(|_| ["mine.py", "theirs.py"]) {
        let ran = Command::new(python.trim()).arg(program).current_dir(root).output().unwrap();
        assert!(ran.status.success(), "{ran:?}");
    }
    (start.elapsed() / BASELINE_RUNS).as_secs_f64()
}
