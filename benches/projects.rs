//! `cargo bench --bench projects`: a default check of a right Python program that reads a file,
//! alone and among 1 GB of unrelated files. The baseline starts the program once for each case.

use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::Instant;

const PROGRAM: &str = "\
counts = []
for line in open('input.txt'):
    winning, held = line.split(':')[1].split('|')
    counts.append(len(set(winning.split()) & set(held.split())))
copies = [1] * len(counts)
for i, count in enumerate(counts):
    for j in range(i + 1, i + 1 + count):
        copies[j] += copies[i]
print('Part 1:', sum(2**count // 2 for count in counts))
print('Part 2:', sum(copies))
";

fn main() {
    let repository = tempfile::tempdir().unwrap();
    let root = repository.path();
    fs::create_dir(root.join(".git")).unwrap();
    write(&root.join("2023/day04.py"), PROGRAM.as_bytes());
    write(&root.join("2023/input.txt"), &puzzlebench(root, &["gen", "scratchcards"]));

    let (cases, alone) = check(root);
    let baseline = starts(&root.join("2023"), cases);
    println!("{cases} starts of the program   {baseline:5.1} s");
    println!("check, alone                {alone:5.1} s  {:.2}x", alone / baseline);
    for index in 0..50_000 {
        write(&root.join(format!("photos/{}/{index}.txt", index % 100)), &[b'x'; 10_000]);
    }
    for index in 0..10 {
        write(&root.join(format!("2023/video{index}.dat")), &vec![1; 50_000_000]);
    }
    // Writing them out to disk would otherwise go on during the check.
    output(&mut Command::new("sync"));
    let (_, crowded) = check(root);
    println!("check, among 1 GB of files  {crowded:5.1} s  {:.2}x", crowded / baseline);
}

fn write(path: &Path, bytes: &[u8]) {
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, bytes).unwrap();
}

fn output(command: &mut Command) -> Vec<u8> {
    let ran = command.output().unwrap();
    assert!(ran.status.success(), "{command:?}: {ran:?}");
    ran.stdout
}

fn puzzlebench(folder: &Path, arguments: &[&str]) -> Vec<u8> {
    output(
        Command::new(env!("CARGO_BIN_EXE_puzzlebench"))
            .env("PUZZLEBENCH_FRESH", "1")
            .args(arguments)
            .current_dir(folder),
    )
}

/// The number of cases, and the seconds that they took.
fn check(root: &Path) -> (u64, f64) {
    let start = Instant::now();
    let report = puzzlebench(root, &["check", "scratchcards", "2023/day04.py", "--json"]);
    let report: serde_json::Value = serde_json::from_slice(&report).unwrap();
    (report["cases"].as_u64().unwrap(), start.elapsed().as_secs_f64())
}

/// Past any version manager's shim, as `check` starts it.
fn starts(folder: &Path, count: u64) -> f64 {
    let python = output(Command::new("python3").args(["-c", "import sys; print(sys.executable)"]));
    let python = String::from_utf8(python).unwrap();
    let start = Instant::now();
    for _ in 0..count {
        output(Command::new(python.trim()).arg("day04.py").current_dir(folder));
    }
    start.elapsed().as_secs_f64()
}
