//! The ways in which real programs read, write and end. Each one here would be wrong from its second
//! run on if state or streams were carried over, and logs which runtime it ran in.

use serde_json::json;

use super::{CASES, check, logged, summing_desk};
use crate::support::can_run;

#[track_caller]
fn assert_kept(name: &str, programs: impl IntoIterator<Item = String>) {
    for program in programs.into_iter().filter(|_| can_run(name) && can_run("sum.py")) {
        let desk = summing_desk("");
        desk.write(name, &program);
        let report = check(&desk, name, &["--cases", &CASES.to_string(), "--jobs", "1"]);
        let result = (&report["verdict"], &report["notes"], &report["style"]);
        assert_eq!(result, (&json!("pass"), &json!([]), &json!("stdin")), "{program}\n{report}");
        let (runs, runtimes) = logged(&desk);
        assert!(runs >= CASES && runtimes < CASES / 3, "{runtimes} for {runs} runs of\n{program}");
    }
}

#[test]
fn python() {
    let start =
        "import os, sys\nwith open(os.environ['LOG'], 'a') as log: print(os.getpid(), file=log)";
    let bodies = [
        "print(sum(map(int, sys.stdin.buffer.read().split()[1:])))",
        "n, *a = map(int, open(0).read().split())\nopen(1, 'w').write(str(sum(a)))",
        "data = os.read(0, os.fstat(0).st_size)\nos.write(1, b'%d' % sum(map(int, data.split()[1:])))",
        "input()\nprint(sum(map(int, input().split())))\nexit()\nprint('unreached')",
        "input()\nprint(sum(map(int, input().split())), flush=True)\nprint('lost', end='')\nos._exit(0)",
        "import atexit, io\nsys.stdout = kept = io.StringIO()\n\
         atexit.register(lambda: sys.__stdout__.write(kept.getvalue()))\n\
         input()\nprint(sum(map(int, input().split())))",
        "import threading\nsys.setrecursionlimit(10**6)\nthreading.stack_size(1 << 27)\n\
         def main():\n    input()\n    print(sum(map(int, input().split())))\n\
         threading.Thread(target=main).start()",
        "import builtins, math\nbuiltins.input = sys.stdin.readline\n\
         math.total = getattr(math, 'total', 0)\ninput()\n\
         for word in input().split(): math.total += int(word)\nprint(math.total)",
    ];
    assert_kept("my.py", bodies.map(|body| format!("{start}\n{body}\n")));
}

#[test]
fn javascript() {
    let start = "require('fs').appendFileSync(process.env.LOG, process.pid + '\\n');
        const sum = (text) => text.trim().split(/\\s+/).slice(1).reduce((a, b) => a + +b, 0);";
    let bodies = [
        "const { log } = require('console');\nlog(sum(require('fs').readFileSync(0, 'utf8')));",
        "total = (globalThis.total || 0) + sum(require('fs').readFileSync('/dev/stdin', 'utf8'));
         process.stdout.write(`${total}\\n`);",
        "const lines = [];
         require('readline').createInterface({ input: process.stdin })
           .on('line', (line) => lines.push(line))
           .on('close', () => { console.log(sum(lines.join(' '))); process.exit(0); console.log(0); });",
        "let text = '';
         process.stdin.setEncoding('utf8').on('data', (chunk) => { text += chunk; });
         process.on('exit', () => console.log(sum(text)));",
    ];
    assert_kept("my.js", bodies.map(|body| format!("{start}\n{body}\n")));
    let module = "import fs from 'fs';\nimport { createInterface } from 'readline';
        fs.appendFileSync(process.env.LOG, process.pid + '\\n');
        let last;
        for await (const line of createInterface({ input: process.stdin })) last = line;
        console.log(last.split(' ').reduce((a, b) => a + +b, 0));";
    assert_kept("my.mjs", [module.to_owned()]);
}

#[test]
fn java() {
    let start = "import java.io.*;\nimport java.util.*;\npublic class Main {
        static Scanner in = new Scanner(System.in);
        static int total;
        static int sum() {
            try (Writer log = new FileWriter(System.getenv(\"LOG\"), true)) {
                log.write(ProcessHandle.current().pid() + \"\\n\");
            } catch (IOException error) { throw new Error(error); }
            for (int n = in.nextInt(); n > 0; n--) total += in.nextInt();
            in.close();
            return total;
        }
        public static void main(String[] words) {";
    let bodies = [
        "try { System.out.println(sum()); System.exit(0); } finally { System.out.println(0); }",
        "PrintWriter out = new PrintWriter(new FileOutputStream(FileDescriptor.out));
         Runtime.getRuntime().addShutdownHook(new Thread(out::close));
         new Thread(null, () -> out.println(sum()), \"\", 1 << 26).start();",
    ];
    assert_kept("Main.java", bodies.map(|body| format!("{start}\n{body}\n}}}}")));
}

#[test]
fn kotlin() {
    let program = "var total = 0
        fun main() {
            java.io.File(System.getenv(\"LOG\")).appendText(\"${ProcessHandle.current().pid()}\\n\")
            readln()
            readln().split(\" \").forEach { total += it.toInt() }
            println(total)
            kotlin.system.exitProcess(0)
        }";
    assert_kept("my.kt", [program.to_owned()]);
}

/// Each run is a fork of one waiting process, so that is whose id it logs.
#[test]
fn cpp() {
    let program = "#include <cstdio>\n#include <cstdlib>\n#include <iostream>\n#include <unistd.h>
        int total, n = [] { int read; std::cin >> read; return read; }();
        struct Printer { ~Printer() { std::cout << total; } } printer;
        int main() {
            for (int item; n-- > 0 && std::cin >> item;) total += item;
            fprintf(fopen(getenv(\"LOG\"), \"a\"), \"%d\\n\", (int)getppid());
            exit(0);
        }";
    if can_run("my.cpp") && can_run("sum.py") {
        let desk = summing_desk("");
        desk.write("my.cpp", program);
        let report = check(&desk, "my.cpp", &["--cases", &CASES.to_string(), "--jobs", "1"]);
        assert_eq!(
            (&report["verdict"], &report["notes"]),
            (&json!("pass"), &json!([])),
            "{report}"
        );
        assert_eq!(logged(&desk).1, 2, "the checker, and the process that waits");
    }
}
