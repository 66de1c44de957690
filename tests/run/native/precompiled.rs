//! `--watch` precompiles `bits/stdc++.h`, and nothing but the time of a build shows it.

use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use serde_json::Value;
use wait_timeout::ChildExt;

use super::{check_with, doubling, wrap};
use crate::support::{Desk, binary};
use crate::watch::Watch;

const START: &str = "#include <bits/stdc++.h>\nusing namespace std;\n";
/// Notes how each build of the solution with a precompiled header ends.
const NOTE_USES: &str = r#""$real" "$@"; status=$?
case "$*" in */precompiled/*my.cpp*) printf $status >> "$0.uses";; esac; exit $status"#;

/// A solution's desk, and elsewhere a cache of its own and a folder on `CPATH`.
struct Session {
    desk: Desk,
    elsewhere: Desk,
    path: (&'static str, PathBuf),
}

impl Session {
    fn new() -> Option<Self> {
        let (desk, elsewhere) = (doubling()?, Desk::new());
        elsewhere.write("include/unused.h", "");
        Some(Self { desk, path: wrap(&elsewhere, "g++", NOTE_USES), elsewhere })
    }

    /// With a `bits/stdc++.h` that is quick to compile.
    fn light() -> Option<Self> {
        let session = Self::new()?;
        let list = "#include <cassert>\n#include <cfloat>\n#include <cstdio>\n#include <utility>\n";
        session.elsewhere.write("include/bits/stdc++.h", list);
        Some(session)
    }

    fn variables(&self, cache: &str) -> [(&str, PathBuf); 3] {
        let folder = |name| self.elsewhere.path(name);
        [self.path.clone(), ("XDG_CACHE_HOME", folder(cache)), ("CPATH", folder("include"))]
    }

    fn command(&self) -> Command {
        let mut command = Command::new(binary());
        command.env("PUZZLEBENCH_FRESH", "1");
        command.current_dir(self.desk.path("")).envs(self.variables("cache"));
        command.args(["check", "p", "my.cpp", "--cases", "2"]);
        command
    }

    /// Watches `text` until all that it wants is precompiled.
    fn watch(&self, text: &str) -> Watch {
        self.save(text);
        let watch = Watch::start(&mut self.command());
        assert_eq!(watch.next_report()["verdict"], "pass");
        watch.wait_until_idle();
        watch
    }

    fn save(&self, text: &str) {
        self.elsewhere.write("bin/g++.uses", "");
        self.desk.write("my.cpp", text);
    }

    /// The exit status of each build that has used a precompiled header since the last save.
    fn uses(&self) -> String {
        self.elsewhere.read("bin/g++.uses")
    }

    fn check(&self, cache: &str, options: &str) -> Value {
        check_with(&self.desk, &format!("my.cpp{options}"), &self.variables(cache)).json()
    }

    /// The report and the uses for `text`. A cache with no precompiled header must give the same.
    #[track_caller]
    fn compare(&self, text: &str, options: &str) -> (Value, String) {
        self.save(text);
        let [with, without] = ["cache", "plain"].map(|it| comparable(self.check(it, options)));
        assert_eq!(with, without, "{text}");
        (with, self.uses())
    }

    /// The machine code and the constants of each program in a cache.
    fn programs(&self, cache: &str) -> Vec<Vec<u8>> {
        let builds = self.elsewhere.path(cache).join("puzzlebench/builds").read_dir().unwrap();
        let programs = builds.map(|it| it.unwrap().path().join("program")).filter(|it| it.exists());
        let code = |program: PathBuf| {
            let (mut objcopy, code) = (Command::new("objcopy"), self.elsewhere.path("code"));
            objcopy.args(["-O", "binary", "-j", ".text", "-j", ".rodata"]).args([&program, &code]);
            assert!(objcopy.status().unwrap().success());
            std::fs::read(code).unwrap()
        };
        programs.map(code).collect()
    }

    fn headers(&self, cache: &str) -> Vec<PathBuf> {
        let entries = self.elsewhere.path(cache).join("puzzlebench/precompiled").read_dir();
        entries
            .into_iter()
            .flatten()
            .map(|it| it.unwrap().path().join("preamble.hpp.gch"))
            .collect()
    }
}

/// Without times, memory and the names of scratch folders.
fn comparable(mut report: Value) -> Value {
    if let Value::String(text) = &mut report {
        *text = regex::regex!(r"puzzlebench-\w{6}").replace_all(text, "").into();
    }
    if let Some(fields) = report.as_object_mut() {
        fields.retain(|name, _| !["seconds", "memory", "bytes"].iter().any(|it| name.contains(it)));
        fields.values_mut().for_each(|field| *field = comparable(field.take()));
    }
    report
}

fn function(body: &str) -> String {
    format!("{START}int solution(int n) {{\n{body}\n}}\n")
}

fn program(answer: &str) -> String {
    format!(
        "{START}signed main() {{ signed n; scanf(\"%d\", &n); printf(\"%d\", signed({answer})); }}\n"
    )
}

#[test]
fn the_first_edit_gains_from_the_compilers_own_header() {
    let Some(session) = Session::new() else { return };
    let watch = session.watch(&function("return 2 * n;"));
    session.save(&function("return __gcd(2 * n, 4 * n);"));
    assert_eq!(watch.next_report()["verdict"], "pass");
    // A pass is built with sanitizers too.
    assert_eq!(session.uses(), "00");
}

#[test]
fn a_function_keeps_its_reports_and_can_do_without_it() {
    let Some(session) = Session::light() else { return };
    drop(session.watch(&function("return 2 * n;")));
    let (crash, uses) = session.compare(&function("vector<int> v(1);\nreturn v.at(n);"), "");
    assert!(crash["verdict"] == "runtime-error" && uses.starts_with('0'), "{uses} {crash}");
    let (refusal, uses) = session.compare(&function("vector<int> v; v.push_back(v);"), "");
    assert!(refusal["verdict"] == "compile-error" && uses == "1", "{uses} {refusal}");
    // Only `--watch` makes one.
    assert_eq!([session.headers("cache").len(), session.headers("plain").len()], [2, 0]);

    session.save(&function("return n + n;"));
    assert!(session.check("cache", "")["verdict"] == "pass" && session.uses() == "00");
    for header in session.headers("cache") {
        std::fs::write(header, "damaged").unwrap();
    }
    session.save(&function("return n * 2;"));
    assert_eq!(session.check("cache", "")["verdict"], "pass");

    // A build outlives the header that it was made with.
    for folder in ["precompiled", "supplied"] {
        std::fs::remove_dir_all(session.elsewhere.path("cache/puzzlebench").join(folder)).unwrap();
    }
    let builds = || session.elsewhere.path("cache/puzzlebench/builds").read_dir().unwrap().count();
    let before = builds();
    session.save(&function("return n + n;"));
    assert_eq!((&session.check("cache", "")["verdict"], builds()), (&"pass".into(), before));
}

#[test]
fn a_program_uses_it_only_where_it_means_the_same() {
    let Some(session) = Session::light() else { return };
    drop(session.watch(&program("2 * n")));
    let outcome = |text: &str, options| {
        session.save(text);
        (session.check("cache", options)["verdict"] == "pass", session.uses())
    };
    let (with, without) = ((true, "00".to_owned()), (true, String::new()));
    let wide =
        program("n * sizeof(int) / 4").replacen("signed", "#define int long long\nsigned", 1);
    let tuned = wide.replace("using", "#pragma GCC optimize(\"O3\")\nusing");
    assert_eq!(session.compare(&format!("// Twice.\n{tuned}"), "").1, "00");
    if cfg!(target_os = "linux") {
        let [all, plain] = ["cache", "plain"].map(|it| session.programs(it));
        assert!(plain.len() == 2 && plain.iter().all(|code| all.contains(code)));
    }
    assert_eq!(outcome(&wide, ""), with);
    assert_eq!(outcome(&format!("#pragma GCC optimize(\"O3\")\n{wide}"), ""), without);
    assert_eq!(outcome(&format!("#define NDEBUG\n{}", program("(assert(0), 2 * n)")), ""), without);
    assert_eq!(outcome(&program("(1 + BOJ) * n"), " --judge baekjoon"), without);

    // Every `bits/stdc++.h` includes this.
    let shadow = |factor| format!("#include_next <cfloat>\n#define FACTOR {factor}\n");
    session.elsewhere.write("include/cfloat", &shadow(2));
    assert_eq!(outcome(&program("FACTOR * n"), ""), without);
    drop(session.watch(&program("FACTOR * n")));
    assert_eq!(outcome(&program("n * FACTOR"), ""), with);
    session.elsewhere.write("include/cfloat", &shadow(3));
    assert_eq!(outcome(&program("n * FACTOR"), ""), (false, String::new()));
}

#[test]
fn a_header_of_the_users_own_is_not_precompiled() {
    let Some(session) = Session::new() else { return };
    let own = "#include <cstdio>\nnamespace std {}\nconst int factor = 2;\n";
    session.desk.write("bits/stdc++.h", own);
    drop(session.watch(&program("factor * n").replace("<bits/stdc++.h>", "\"bits/stdc++.h\"")));
    std::fs::remove_dir_all(session.desk.path("bits")).unwrap();
    session.elsewhere.write("include/bits/stdc++.h", own);
    drop(session.watch(&program("factor * n")));
    assert_eq!(session.headers("cache").len(), 0);
}

#[test]
fn watch_needs_no_cache() {
    let Some(session) = Session::light() else { return };
    session.elsewhere.write("cache", "A file, where the folder should be.");
    let watch = session.watch(&program("2 * n"));
    session.save(&program("n + n"));
    assert_eq!(watch.next_report()["verdict"], "pass");
}

#[test]
fn neither_a_check_nor_the_end_of_watch_waits_for_a_header() {
    let Some(session) = Session::light() else { return };
    let hangs =
        r#"case "$*" in *c++-header*) touch "$0.hangs"; sleep 900;; esac; exec "$real" "$@""#;
    wrap(&session.elsewhere, "g++", hangs);
    session.save(&program("2 * n"));
    let temporary = tempfile::tempdir().unwrap();
    let mut command = session.command();
    command.args(["--watch", "--json"]).env("TMPDIR", temporary.path());
    let mut watch = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let mut reports = BufReader::new(watch.stdout.take().unwrap()).lines();
    let (started, patience) = (Instant::now(), Duration::from_secs(300));
    while !session.elsewhere.path("bin/g++.hangs").exists() && started.elapsed() < patience {
        std::thread::sleep(Duration::from_millis(20));
    }
    session.save(&program("n + n"));
    let passes = reports.by_ref().take(2).flatten().filter(|it| it.contains(r#""pass""#)).count();

    // It ends at the first report that nobody reads.
    drop(reports);
    session.save(&program("n * 2"));
    let has_ended = watch.wait_timeout(patience).unwrap().is_some();
    let _ = (watch.kill(), watch.wait());
    assert!(session.elsewhere.path("bin/g++.hangs").exists() && has_ended);
    let left = temporary.path().read_dir().unwrap().count();
    assert_eq!((passes, left, session.headers("cache").len()), (2, 0, 0));
}
