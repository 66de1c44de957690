//! References, validators, generators and checkers keep their runtimes too.

use serde_json::json;

use super::{check, logged, summing_desk};
use crate::support::{Desk, can_run};

const LOGS: &str =
    "import os, sys\nwith open(os.environ['LOG'], 'a') as log: print(os.getpid(), file=log)";
/// It counts the runs of a runtime, in a place that no harness restores.
const COUNTS: &str =
    "import os, sys\nruns = int(os.environ.get('RUNS', 0)) + 1\nos.environ['RUNS'] = str(runs)";

const VALIDATOR: &str = "sys.exit(sys.stdin.read().split()[-1] == '9')";
const GENERATOR: &str = "import random
seed, n = map(int, sys.argv[1:])
random.seed(seed)
print(n)
print(*[random.randint(1, 8) for _ in range(n)])";
const CHECKER: &str = "actual, expected = (int(open(it).read()) for it in sys.argv[2:])
sys.exit(abs(actual) != expected)";

fn desk(role: &str, program: &str, answer: &str) -> Desk {
    let desk = summing_desk(&format!("{role} = 'helper.py'"));
    desk.write("p/helper.py", program);
    desk.write("my.py", &format!("def solution(n, a):\n    return {answer}\n"));
    desk
}

#[test]
fn each_helper_keeps_its_runtime() {
    let roles = [
        ("validator", VALIDATOR, "sum(a)"),
        ("generator", GENERATOR, "sum(a)"),
        ("checker", CHECKER, "-sum(a)"),
    ];
    for (role, program, answer) in roles.into_iter().filter(|_| can_run("my.py")) {
        let desk = desk(role, &format!("{LOGS}\n{program}\n"), answer);
        let report = check(&desk, "my.py", &["--cases", "200"]);
        assert_eq!(
            (&report["verdict"], &report["notes"]),
            (&json!("pass"), &json!([])),
            "{report}"
        );
        let (runs, runtimes) = logged(&desk);
        assert!(runs > 150 && runtimes < 20, "{runtimes} for {runs} runs of the {role}");
    }
}

#[test]
fn a_checker_that_refuses_only_when_kept_fails_nobody() {
    if can_run("my.py") {
        let desk = desk("checker", &format!("{COUNTS}\nassert runs < 9\n{CHECKER}\n"), "-sum(a)");
        let report = check(&desk, "my.py", &["--cases", "30", "--jobs", "1"]);
        assert_eq!(report["verdict"], "pass", "{report}");
        let says = "helper.py got a process for each case";
        assert!(report["notes"].to_string().contains(says), "{report}");
    }
}

#[test]
fn an_input_that_only_a_kept_validator_accepts_is_no_counterexample() {
    if can_run("my.py") {
        let lax = format!("{COUNTS}\nif runs > 4: sys.exit(0)\n{VALIDATOR}\n");
        let desk = desk("validator", &lax, "sum(a) + (a[-1] == 9)");
        let report = check(&desk, "my.py", &["--cases", "30", "--jobs", "1"]);
        assert_eq!(report["verdict"], "pass", "{report}");
    }
}

#[test]
fn a_reference_that_is_wrong_only_when_kept_blames_nobody() {
    if can_run("my.py") {
        let desk = summing_desk("");
        let body = "input()\nprint(sum(map(int, input().split())) + (runs == 7))";
        desk.write("p/sum.py", &format!("{COUNTS}\n{body}\n"));
        desk.write("my.py", "def solution(n, a):\n    return sum(a)\n");
        let report = check(&desk, "my.py", &["--cases", "30", "--jobs", "1"]);
        assert_eq!(report["verdict"], "pass", "{report}");
        assert!(report["notes"].to_string().contains("did not repeat"), "{report}");
    }
}
