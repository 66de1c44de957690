//! What release 0.1.0 promised. Every expected value came from its binary.

mod library;

#[cfg(unix)]
mod commands {
    use std::io::{BufRead, BufReader};
    use std::process::Stdio;
    use std::time::Duration;

    use crate::support::{Desk, binary};
    use crate::tools::has;

    fn replay(transcript: &str, tools: &[&str]) {
        if has(tools) {
            crate::transcript::replay("v0_1_0", transcript);
        }
    }

    #[test]
    fn every_command_but_check_keeps_its_flags_output_and_statuses() {
        replay("commands", &[]);
    }

    #[test]
    fn check_keeps_its_flags_json_and_statuses() {
        replay("check", &["python3"]);
    }

    #[test]
    fn gen_keeps_its_output_for_the_built_in_puzzles() {
        replay("gen_built_in", &[]);
    }

    #[test]
    fn gen_keeps_its_output_for_every_form_of_the_input_language() {
        replay("gen_language", &[]);
    }

    #[test]
    fn gen_keeps_its_output_for_folders_with_and_without_programs() {
        replay("gen_folders", &["python3"]);
    }

    #[test]
    fn stored_folders_and_cases_open_whole() {
        replay("stored", &["python3"]);
    }

    #[test]
    fn watch_prints_a_line_of_json_for_each_save() {
        if !has(&["python3"]) {
            return;
        }
        let desk = Desk::new();
        desk.write("my.py", "def solution(n, tops): return 0");
        let mut command = std::process::Command::new(binary());
        command.args(["check", "mountain", "my.py", "--watch", "--json"]).stdout(Stdio::piped());
        command.current_dir(desk.path("")).env("TMPDIR", env!("CARGO_TARGET_TMPDIR"));
        let mut child = command.stderr(Stdio::null()).spawn().unwrap();
        let lines = BufReader::new(child.stdout.take().unwrap()).lines().map_while(Result::ok);
        let (sender, reports) = std::sync::mpsc::channel();
        std::thread::spawn(move || lines.take(2).try_for_each(|line| sender.send(line)));
        let next = || reports.recv_timeout(Duration::from_secs(120)).unwrap_or_default();
        let first = next();
        desk.write("my.py", "def solution(n, tops): return 1 // 0");
        let second = next();
        child.kill().and_then(|()| child.wait()).unwrap();
        let verdict = |line: &str| serde_json::from_str::<serde_json::Value>(line).unwrap();
        assert_eq!(verdict(&first)["verdict"], "wrong-answer");
        assert_eq!(verdict(&second)["verdict"], "runtime-error");
    }
}
