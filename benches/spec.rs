//! `cargo bench --bench spec`: `gen` and then `validate` on 10^6 values, against loops written by
//! hand for one input each. Both sides draw, print, parse and check the bounds. Then the memory
//! that 10^7 integers take.

#[path = "solve/timing.rs"]
mod timing;

use std::fmt::Write;
use std::process::Command;
use std::{env, fs, io};

use puzzlebench::internals::{Spec, Style};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

const MOST: i64 = 1_000_000_000;

/// A name, a description, and the loop that does the same. It returns the length of the list.
type Contest = (&'static str, &'static str, fn(&mut Pcg64) -> usize);

const CONTESTS: [Contest; 4] = [
    ("integers", "n: int(1..10^6)\na: list(int(1..10^9), len = n)", integers),
    (
        "rows of two",
        "n: int(1..500_000)\nranges: list(row(l: int(1..n), r: int(l..n)), len = n)",
        ranges,
    ),
    ("a tree", "n: int(2..500_001)\nedges: tree(n)", tree),
    ("a grid", "g: grid(\"a-z\", rows = 1..1000, cols = 1..1000)", grid),
];

/// Each is measured in a process of its own, which gets the description after this flag.
const MEMORY_OF: &str = "--memory-of";

const LONG_LISTS: [(&str, &str); 5] = [
    ("integers", "a: list(int(1..10^9), len = 10^7)"),
    ("integers of 64 bits", "a: list(int(1..10^18), len = 10^7)"),
    ("distinct integers", "a: list(int(1..10^9), len = 10^7, distinct)"),
    ("a permutation", "p: permutation(10^7)"),
    ("rows of two", "ranges: list(row(l: int(1..10^9), r: int(l..10^9)), len = 5 * 10^6)"),
];

fn main() {
    if let Some(description) = env::args().skip_while(|word| word != MEMORY_OF).nth(1) {
        return report_memory(&description);
    }
    println!("10^6 values generated, printed, read and validated, against a hand-written loop");
    for (name, description, by_hand) in CONTESTS {
        let ours = || {
            let spec = Spec::parse(description).unwrap();
            let input = spec.generate(usize::MAX, Style::Random, &mut Pcg64::seed_from_u64(1));
            let text = spec.print(&input.unwrap());
            let input = spec.read(&text).unwrap();
            spec.validate(&input).unwrap();
            spec.size(&input)
        };
        timing::report(name, timing::race(15, 1, ours, || by_hand(&mut Pcg64::seed_from_u64(1))));
    }
    println!("Peak memory for 10^7 values generated, validated and written out");
    for (name, description) in LONG_LISTS {
        let mut child = Command::new(env::current_exe().unwrap());
        let output = child.args([MEMORY_OF, description]).output().unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        print!("  {name:<24}{}", String::from_utf8_lossy(&output.stdout));
    }
}

fn report_memory(description: &str) {
    let spec = Spec::parse(description).unwrap();
    let input = spec.generate(usize::MAX, Style::Random, &mut Pcg64::seed_from_u64(1)).unwrap();
    spec.validate(&input).unwrap();
    spec.write(&input, &mut io::sink()).unwrap();
    let streamed = peak_memory();
    std::hint::black_box(spec.print(&input));
    println!("{streamed:>10}, and with its whole text {}", peak_memory());
}

fn peak_memory() -> String {
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"));
    let kib = line.and_then(|line| line.trim_end_matches("kB").trim().parse::<u64>().ok());
    kib.map_or("unknown".to_owned(), |kib| format!("{} MiB", kib.div_ceil(1024)))
}

fn parse(text: &str) -> Vec<i64> {
    text.split_ascii_whitespace().map(|token| token.parse().unwrap()).collect()
}

fn integers(rng: &mut Pcg64) -> usize {
    let mut text = "1000000\n".to_owned();
    for _ in 0..1_000_000 {
        write!(text, "{} ", rng.random_range(1..=MOST)).unwrap();
    }
    let numbers = parse(&text);
    assert!(numbers[1..].iter().all(|number| (1..=MOST).contains(number)));
    numbers.len() - 1
}

fn ranges(rng: &mut Pcg64) -> usize {
    let n = 500_000;
    let mut text = format!("{n}\n");
    for _ in 0..n {
        let l = rng.random_range(1..=n);
        writeln!(text, "{l} {}", rng.random_range(l..=n)).unwrap();
    }
    let numbers = parse(&text);
    assert!(numbers[1..].chunks(2).all(|row| 1 <= row[0] && row[0] <= row[1] && row[1] <= n));
    numbers.len() / 2
}

fn tree(rng: &mut Pcg64) -> usize {
    use rand::seq::SliceRandom;

    let n = 500_001;
    let mut names: Vec<usize> = (1..=n).collect();
    names.shuffle(rng);
    let mut edges: Vec<_> = (1..n).map(|at| (names[rng.random_range(..at)], names[at])).collect();
    edges.shuffle(rng);
    let mut text = format!("{n}\n");
    edges.iter().for_each(|(u, v)| writeln!(text, "{u} {v}").unwrap());

    let numbers = parse(&text);
    let mut parents: Vec<usize> = (0..=n).collect();
    for edge in numbers[1..].chunks(2) {
        let [u, v] = [edge[0], edge[1]].map(|end| {
            assert!((1..=n as i64).contains(&end));
            let mut vertex = end as usize;
            while parents[vertex] != vertex {
                parents[vertex] = parents[parents[vertex]];
                vertex = parents[vertex];
            }
            vertex
        });
        assert_ne!(u, v);
        parents[u] = v;
    }
    numbers.len() / 2
}

fn grid(rng: &mut Pcg64) -> usize {
    let mut text = String::new();
    for _ in 0..1000 {
        text.extend((0..1000).map(|_| char::from(rng.random_range(b'a'..=b'z'))));
        text.push('\n');
    }
    let rows: Vec<String> = text.lines().map(str::to_owned).collect();
    assert!(
        rows.iter().all(|row| row.len() == 1000 && row.bytes().all(|b| b.is_ascii_lowercase()))
    );
    rows.len()
}
