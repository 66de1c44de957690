//! `cargo bench --bench rebuild`: an edit of C++ under `--watch`, with and without the precompiled
//! `bits/stdc++.h`, in the same run.
//!
//! `docs/speed.md` has the figures and the method.

#[path = "../tests/common/watch.rs"]
mod watch;

use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;

use watch::Watch;

const EDITS: usize = 3;

fn main() {
    println!("{:<16}{:^27}{:^27}{:>12}", "seconds", "rebuild", "save to verdict", "precompile");
    println!("{:<16}{}", "", format!("{:>9}{:>9}{:>9}", "without", "with", "ratio").repeat(2));
    for (name, file) in [
        ("function", "tests/run/solutions/function/right.cpp"),
        ("program", "tests/run/solutions/stdin/right.cpp"),
    ] {
        let text = std::fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join(file));
        let text = format!("#include <bits/stdc++.h>\n{}", text.unwrap());
        let mut sides = [false, true].map(|precompiles| Side::new(&text, precompiles));
        for edit in 0..EDITS {
            sides.iter_mut().for_each(|side| side.edit(&format!("{text}int edit_{edit};\n")));
        }
        let columns = |times: fn(&Side) -> &[f64]| {
            let [without, with] = sides.each_ref().map(|side| median(times(side)));
            format!("{without:>9.2}{with:>9.2}{:>8.1}×", without / with)
        };
        let (rebuild, whole) = (columns(|side| &side.rebuilds), columns(|side| &side.edits));
        println!("{name:<16}{rebuild}{whole}{:>12.1}", sides[1].background - sides[0].background);
    }
}

/// One `--watch` with a cache of its own, and its times in seconds.
struct Side {
    watch: Watch,
    source: PathBuf,
    /// From the first verdict until it is idle.
    background: f64,
    edits: Vec<f64>,
    rebuilds: Vec<f64>,
    _folder: tempfile::TempDir,
}

impl Side {
    fn new(text: &str, precompiles: bool) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let [source, shelf] =
            ["work/my.cpp", "puzzlebench/precompiled"].map(|it| folder.path().join(it));
        for file in [&source, &shelf] {
            std::fs::create_dir_all(file.parent().unwrap()).unwrap();
        }
        std::fs::write(&source, text).unwrap();
        if !precompiles {
            // A file in the place of their folder leaves no room for precompiled headers.
            std::fs::write(shelf, "").unwrap();
        }
        let mut command = Command::new(env!("CARGO_BIN_EXE_puzzlebench"));
        command.env("PUZZLEBENCH_FRESH", "1");
        // With few cases, the noise of the search does not drown the build.
        command.args(["check", "mountain", "--cases", "20"]).arg(&source);
        command.env("XDG_CACHE_HOME", folder.path());
        let watch = Watch::start(&mut command);
        assert_eq!(watch.next_report()["verdict"], "pass");
        let start = Instant::now();
        watch.wait_until_idle();
        let background = start.elapsed().as_secs_f64();
        Self { watch, source, background, edits: vec![], rebuilds: vec![], _folder: folder }
    }

    /// Saves a new text twice. The second check does all that the first does but build.
    fn edit(&mut self, text: &str) {
        let (edited, unchanged) = (self.save(text), self.save(text));
        self.edits.push(edited);
        self.rebuilds.push(edited - unchanged);
    }

    fn save(&self, text: &str) -> f64 {
        let start = Instant::now();
        std::fs::write(&self.source, text).unwrap();
        assert_eq!(self.watch.next_report()["verdict"], "pass");
        let time = start.elapsed().as_secs_f64();
        self.watch.wait_until_idle();
        time
    }
}

fn median(times: &[f64]) -> f64 {
    let mut times = times.to_vec();
    times.sort_by(f64::total_cmp);
    times[times.len() / 2]
}
