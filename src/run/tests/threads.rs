//! Several runners of one build, and several calls of one tool, in threads of their own.

use std::path::Path;
use std::thread;
use std::time::Duration;

use tempfile::TempDir;

use super::tools;
use crate::model::{Arguments, Conditions, Limits, Parameter, Reply, Signature, Type, Value};
use crate::run::*;

const LIMITS: Limits = Limits { time: Duration::from_secs(60), ..Limits::USUAL };

/// A puzzle whose input is a line of numbers, and whose answer is their sum.
struct Sums;

fn sum_probe(seed: u64, size: usize) -> Probe {
    let numbers: Vec<i64> = (0..size as i64).map(|at| 1009 * (seed as i64 + 1) + at).collect();
    let words: Vec<String> = numbers.iter().map(i64::to_string).collect();
    Probe {
        answers: vec![numbers.iter().sum::<i64>().to_string()],
        values: vec![Value::List(numbers.into_iter().map(Value::Int).collect())],
        text: words.join(" ") + "\n",
        size,
    }
}

impl ProbeSource for Sums {
    fn examples(&self) -> Vec<Probe> {
        Vec::new()
    }

    fn probe(&self, seed: u64, size: Option<usize>) -> Option<Probe> {
        Some(sum_probe(seed, size.unwrap_or(5)))
    }

    fn accepts(&self, text: &str) -> Option<usize> {
        let numbers: Result<Vec<i64>, _> = text.split_whitespace().map(str::parse).collect();
        Some(numbers.ok()?.len()).filter(|size| *size > 0)
    }
}

fn folder_with(files: &[(&str, &str)]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in files {
        let path = folder.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, text).unwrap();
    }
    folder
}

fn build_target(target: &Target) -> Box<dyn Build> {
    let numbers = Parameter { name: "numbers".into(), ty: Type::list(Type::Int) };
    let arguments = Arguments::Fields(vec![numbers]);
    let options = Options::new(Signature::new(vec!["solution".into()], arguments), LIMITS);
    build(target, &options, &Sums, &mut |_| {}).unwrap()
}

/// Builds the first of the files. None if its toolchain is missing.
fn build_first(files: &[(&str, &str)]) -> Option<(Box<dyn Build>, TempDir)> {
    let folder = folder_with(files);
    let path = folder.path().join(files[0].0);
    let tool = tools::for_extension(path.extension()?.to_str()?)?;
    tools::has(&[tool]).then(|| (build_target(&Target::Source(path)), folder))
}

fn answer(runner: &mut dyn Runner, probe: &Probe) -> String {
    let case = Case {
        values: &probe.values,
        text: &probe.text,
        parts: &[1],
        expected: None,
        choice: Default::default(),
    };
    match runner.run(&case, &LIMITS, Mode::Warm).unwrap().end {
        End::Answered(replies) => match &replies[0] {
            Reply::Returned(value) => value.to_string(),
            Reply::Printed(text) => text.trim().to_owned(),
            Reply::Unread => panic!("the answer was not read"),
        },
        other => format!("{other:?}"),
    }
}

/// Three threads each make a runner, while the others are already running cases.
fn assert_right_in_threads(build: &dyn Build, cases: u64) {
    thread::scope(|scope| {
        for worker in 1..=3 {
            scope.spawn(move || {
                let mut runner = build.runner().unwrap();
                for probe in (0..cases).map(|case| sum_probe(100 * worker + case, 4)) {
                    assert_eq!(answer(&mut *runner, &probe), probe.answers[0]);
                }
            });
        }
    });
}

#[test]
fn functions_that_write_beside_themselves_do_not_meet() {
    let text = "import pathlib, time\n\
                def solution(numbers):\n \
                  note = pathlib.Path(__file__).with_name('sum')\n \
                  note.write_text(str(sum(numbers)))\n \
                  time.sleep(0.02)\n \
                  return int(note.read_text())\n";
    let Some((build, _folder)) = build_first(&[("my.py", text)]) else { return };
    assert_eq!(build.description().method, InputMethod::Function);
    assert_right_in_threads(&*build, 8);
}

#[test]
fn programs_on_standard_input_get_their_own_cases() {
    let text = "print(sum(map(int, input().split())))";
    let Some((build, _folder)) = build_first(&[("my.py", text)]) else { return };
    assert_eq!(build.description().method, InputMethod::Stdin);
    assert_right_in_threads(&*build, 6);
}

#[test]
fn commands_get_their_own_cases() {
    const NAME: &str = "run::tests::threads::commands_get_their_own_cases";
    // A command starts in the current folder, which only a process of its own may change.
    if !Path::new("sum.sh").exists() {
        let script = "cat \"$@\" > seen; sleep 0.02; echo $(( $(tr ' ' + < seen) ))";
        let folder = folder_with(&[("sum.sh", script)]);
        let mut again = std::process::Command::new(std::env::current_exe().unwrap());
        let output = again.args(["--exact", NAME]).current_dir(&folder).output().unwrap();
        assert!(String::from_utf8_lossy(&output.stdout).contains(" 1 passed"), "{output:?}");
        return;
    }
    for words in [&["sh", "sum.sh"][..], &["sh", "sum.sh", "{input}"]] {
        let target = Target::Command(words.iter().map(Into::into).collect());
        assert_right_in_threads(&*build_target(&target), 6);
    }
}

fn assert_project_right_in_threads(files: &[(&str, &str)], cases: u64) -> Option<Description> {
    let (build, _folder) = build_first(files)?;
    assert_eq!(build.description().method, InputMethod::Project);
    assert_right_in_threads(&*build, cases);
    Some(build.description().clone())
}

#[test]
fn a_project_reads_its_own_case_at_a_relative_path() {
    let text = "print(sum(map(int, open('data/input.txt').read().split())))";
    assert_project_right_in_threads(&[("my.py", text), ("data/input.txt", "1 2 3\n")], 6);
}

#[test]
fn a_project_reads_its_own_case_beside_its_source() {
    let text = "const text = require('fs').readFileSync(__dirname + '/input.txt', 'utf8');\n\
                console.log(text.trim().split(' ').reduce((sum, word) => sum + +word, 0));";
    assert_project_right_in_threads(&[("my.js", text), ("input.txt", "1 2 3\n")], 4);
}

#[test]
fn what_a_project_saves_reaches_no_other_runner() {
    let text = "import os, shutil, time\n\
                if not os.path.exists('saved'): shutil.copy('input.txt', 'saved')\n\
                time.sleep(0.03)\n\
                print(sum(map(int, open('saved').read().split())))";
    assert_project_right_in_threads(&[("my.py", text), ("input.txt", "1 2 3\n")], 4);
}

#[test]
fn a_project_with_its_path_compiled_in_reads_its_own_case() {
    let text = r#"package main
        import ("fmt"; "os"; "path"; "runtime")
        func main() {
            _, source, _, _ := runtime.Caller(0)
            file, _ := os.Open(path.Join(path.Dir(source), "input.txt"))
            sum, number := 0, 0
            for { if _, err := fmt.Fscan(file, &number); err != nil { break }; sum += number }
            fmt.Println(sum)
        }"#;
    let files = [("main.go", text), ("input.txt", "1 2 3\n")];
    let Some((build, _folder)) = build_first(&files) else { return };
    assert_right_in_threads(&*build, 20);
    assert_right_in_threads(&*build.rebuild(&Conditions::default()).unwrap(), 2);
}

#[test]
fn a_project_with_its_input_compiled_in_reads_its_own_case() {
    let print =
        "println!(\"{}\", TEXT.split_whitespace().flat_map(str::parse::<i64>).sum::<i64>());";
    for (extra, expected, cases) in
        [("", Delivery::BuiltOnce, 20), ("let _ = [0; TEXT.len()];", Delivery::BuiltForEachCase, 1)]
    {
        let text = format!(
            "const TEXT: &str = include_str!(\"input.txt\");\nfn main() {{ {extra} {print} }}"
        );
        let files = [("main.rs", &*text), ("input.txt", "1 2 3\n")];
        let Some(found) = assert_project_right_in_threads(&files, cases) else { return };
        assert!(matches!(&found.notes[0], Note::Reads { delivery, .. } if *delivery == expected));
    }
}

#[test]
fn a_rebuild_has_the_new_conditions_and_leaves_the_first_build_as_it_was() {
    let sum = "int *a = calloc(4, 4), n = 0, sum = 0, x; \
               while (fscanf(in, \"%d\", &x) == 1) sum += x, n++; \
               volatile int past = n == 4 ? a[n] : 0; printf(\"%d\", sum);";
    let program = |input| format!("int main(void) {{ FILE *in = {input}; {sum} }}");
    let function = "int solution(int numbers[], size_t numbers_len) { int sum = 0; \
                    for (int i = 0; i < numbers_len; i++) sum += numbers[i]; \
                    int *a = calloc(4, 4); volatile int past = a[numbers_len]; return sum; }";
    for body in [function.into(), program("stdin"), program("fopen(\"input.txt\", \"r\")")] {
        let text = format!("#include <stdio.h>\n#include <stdlib.h>\n{body}");
        let Some((build, _folder)) = build_first(&[("my.c", &text)]) else { return };
        let (mut usual, probe) = (build.runner().unwrap(), sum_probe(1, 4));
        let sanitized = build
            .rebuild(&Conditions {
                variant: crate::model::Variant::Sanitized,
                ..Conditions::default()
            })
            .unwrap();
        let stopped = answer(&mut *sanitized.runner().unwrap(), &probe);
        assert!(stopped.contains("OutOfBounds"), "{stopped}");
        assert_eq!(answer(&mut *usual, &probe), probe.answers[0]);
    }
}

#[test]
fn a_warm_process_outlives_the_thread_that_started_it_and_its_build() {
    let text = "import os\ndef solution(numbers): return os.getpid()";
    let Some((build, _folder)) = build_first(&[("my.py", text)]) else { return };
    let mut runner = build.runner().unwrap();
    drop(build);
    let mut process_id = || {
        let ask = || answer(&mut *runner, &sum_probe(1, 1));
        thread::scope(|scope| scope.spawn(ask).join().unwrap()).parse::<u32>().unwrap()
    };
    assert_eq!([process_id(), process_id()], [process_id(); 2]);
}

#[test]
#[cfg(target_os = "linux")]
fn the_end_of_one_case_spares_the_orphans_of_another() {
    // Given a folder, it has the answer written by a grandchild that has lost its parent and its group.
    let text = "
import os, time
folder = input()
if folder.startswith('/'):
    reader, writer = os.pipe()
    if os.fork() == 0:
        os.setsid()
        if os.fork() == 0:
            while not os.path.exists(folder + '/go'): time.sleep(0.01)
            os.write(writer, b'alive')
        os._exit(0)
    os.close(writer)
    os.wait()
    os.mkdir(folder + '/orphaned')
    print(os.read(reader, 5).decode())
else:
    print(sum(map(int, folder.split())))
";
    let Some((build, folder)) = build_first(&[("my.py", text)]) else { return };
    let (mut waiting, mut other) = (build.runner().unwrap(), build.runner().unwrap());
    let probe = sum_probe(1, 2);
    let with_folder = Probe { text: folder.path().display().to_string(), ..probe.clone() };
    thread::scope(|scope| {
        let waiter = scope.spawn(|| answer(&mut *waiting, &with_folder));
        while !folder.path().join("orphaned").exists() && !waiter.is_finished() {
            thread::sleep(Duration::from_millis(10));
        }
        assert_eq!(answer(&mut *other, &probe), probe.answers[0]);
        std::fs::write(folder.path().join("go"), "").unwrap();
        assert_eq!(waiter.join().unwrap(), "alive");
    });
}

#[test]
fn calls_of_one_tool_keep_their_inputs_and_files_apart() {
    if !tools::has(&["python3"]) {
        return;
    }
    let text = "import fileinput\nprint(*fileinput.input(), end='')";
    let folder = folder_with(&[("echo.py", text)]);
    let tool = &Tool::prepare(&folder.path().join("echo.py")).unwrap();
    thread::scope(|scope| {
        for worker in 0..3 {
            scope.spawn(move || {
                for text in (0..3).map(|call| format!("{worker}.{call}")) {
                    let file = Argument::File { name: "input", text: &text };
                    for run in [
                        tool.run(&[file], "", &LIMITS, Mode::Warm),
                        tool.run(&[], &text, &LIMITS, Mode::Warm),
                    ] {
                        assert_eq!(run.unwrap().unwrap().output, text);
                    }
                }
            });
        }
    });
}
