//! The whole process, against the system's own tools on the same file.

use std::cell::Cell;
use std::io::Write;
use std::process::{ChildStdin, Command, Stdio};
use std::time::Duration;

use crate::baselines;
use crate::inputs::{self, Layout};
use crate::timing::{race, report};

const BINARY: &str = env!("CARGO_BIN_EXE_puzzlebench");

const EXAMPLE: &str = include_str!("../../examples/scratchcards.txt");

/// Times `solve` and `tool` on `text` as a file in the page cache, once `solve` has proved right.
fn against(tool: &[&str], rounds: usize, puzzle: &str, text: &[u8], answer: &str) -> [Duration; 2] {
    let mut file = tempfile::NamedTempFile::new().unwrap();
    file.write_all(text).unwrap();
    file.as_file().sync_all().unwrap();
    let command = |words: &[&str]| {
        let mut command = Command::new(words[0]);
        // Cargo sets a search path for libraries, which would slow the start of both.
        command.args(&words[1..]).arg(file.path()).env_remove("LD_LIBRARY_PATH");
        command
    };
    let ours = [BINARY, "solve", puzzle];
    assert_eq!(String::from_utf8(command(&ours).output().unwrap().stdout).unwrap(), answer);
    let run = |words| command(words).stdout(Stdio::null()).status().unwrap();
    race(rounds, 1, || run(&ours), || run(tool))
}

pub fn card_files() {
    println!("10^6 cards, whole process, against wc -l");
    for (name, id_width, line_end) in [
        ("LF, ids padded", 7, "\n"),
        ("LF, ids not padded", 0, "\n"),
        ("CRLF, ids padded", 7, "\r\n"),
        ("CRLF, ids not padded", 0, "\r\n"),
    ] {
        let text = inputs::cards(1_000_000, Layout { id_width, line_end });
        let [part1, part2] = baselines::cards(&text);
        let answer = format!("Part 1: {part1}\nPart 2: {part2}\n");
        report(name, against(&["wc", "-l"], 21, "scratchcards", &text, &answer));
    }
}

pub fn top_files() {
    println!("10^8 tops as text, whole process, against wc -l");
    let tops = inputs::tops(100_000_000);
    let answer = format!("{}\n", baselines::tops(&tops));
    for (name, gap) in [("spaces", " "), ("commas", ","), ("comma and space", ", ")] {
        let text = inputs::tops_text(&tops, gap);
        report(name, against(&["wc", "-l"], 21, "mountain", &text, &answer));
    }
}

pub fn start() {
    println!("The official examples, whole process, against cat");
    report("mountain", against(&["cat"], 501, "mountain", b"4\n1 1 0 1\n", "149\n"));
    let answer = "Part 1: 13\nPart 2: 30\n";
    report("scratchcards", against(&["cat"], 501, "scratchcards", EXAMPLE.as_bytes(), answer));
}

pub fn pipes() {
    println!("1 GB through a pipe, against 100 MB");
    let block = inputs::tops_text(&inputs::tops(500_000), " ");
    let block = [&block[..block.len() - 1], b" "].concat();
    through_pipe("mountain", |pipe, megabytes| {
        (0..megabytes).for_each(|_| pipe.write_all(&block).unwrap());
    });
    // Each line has 122 bytes.
    let text = inputs::cards(8_200_000, Layout { id_width: 8, line_end: "\n" });
    through_pipe("scratchcards", |pipe, megabytes| {
        pipe.write_all(&text[..megabytes * 8200 * 122]).unwrap();
    });
}

fn through_pipe(puzzle: &str, feed: impl Fn(&mut ChildStdin, usize)) {
    let peak = Cell::new(None);
    let run = |megabytes| {
        let mut command = Command::new(BINARY);
        command.args(["solve", puzzle]).stdin(Stdio::piped()).stdout(Stdio::null());
        let mut child = command.spawn().unwrap();
        feed(child.stdin.as_mut().unwrap(), megabytes);
        // What `wait4` reports would include this process's own peak.
        peak.set(peak.get().max(peak_kib(child.id())));
        assert!(child.wait().unwrap().success());
    };
    report(puzzle, race(9, 1, || run(1000), || run(100)));
    if let Some(peak) = peak.get() {
        println!("  {:<24}{:.1} MiB resident at most", "", peak as f64 / 1024.0);
    }
}

/// Linux alone tells this of a running process.
fn peak_kib(process: u32) -> Option<u64> {
    let status = std::fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    status.split_once("VmHWM:")?.1.split_whitespace().next()?.parse().ok()
}
