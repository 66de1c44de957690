//! The help of `check` and of `shrink` in Korean.

use clap::{Arg, ArgAction, Command};

use super::Args;
use crate::model::Judge;
use crate::run::language_names;

const USAGE: &str = "puzzlebench check <PUZZLE> <SOLUTION> [OPTIONS]
        puzzlebench check <PUZZLE> [OPTIONS] -- <COMMAND>...";

const ABOUT: &str = "풀이를 그대로 실행해서 작은 반례와 그 원인을 찾습니다";

const CAVEATS: &str = "\
지문을 주면 옆의 test/ 폴더에 있는 예제까지 읽어 초안을 만듭니다. 파일은 만들지 않습니다.
풀이는 사용자의 권한으로 실행됩니다. 샌드박스가 아닙니다.
종료 코드: 0 통과, 1 실패, 2 검사할 수 없음.
Ctrl-C를 누르면 그때까지의 결과를 출력합니다.";

/// The columns before an option's help.
const MARGIN: usize = 34;

/// Each argument's id and help. The pattern names every field of the struct, so one that has no help
/// here does not compile.
macro_rules! helps {
    ($args:ident; $($field:ident: $help:literal,)*) => {{
        let _ = |$args { $($field: _),* }: $args| ();
        [$((stringify!($field), format!($help))),*]
    }};
}
pub(crate) use helps;

/// The command `check`, with its help in Korean.
pub fn in_korean(check: Command) -> Command {
    let languages = Vec::from_iter(language_names()).join(", ");
    let judges = Judge::ALL.map(Judge::name).join(", ");
    let helps = helps! {
        Args;
        puzzle: "`mountain`, `scratchcards`, 문제 폴더 또는 지문 파일",
        solution: "풀이의 소스 파일 ({languages})",
        command: "임의의 명령. 케이스를 표준 입력이나 {{input}} 파일로 받습니다",
        case: "직접 만든 입력부터 검사합니다",
        part: "파트가 둘인 문제에서 한 파트만 검사합니다",
        cases: "실행할 케이스 수 [기본값: 6,000개, 케이스마다 프로세스가 필요하면 더 적게]",
        budget: "빌드를 뺀 전체 검사 시간 [기본값: 60초, --cases 옵션을 주면 제한 없음]",
        jobs: "동시에 실행할 케이스 수 [기본값: 코어 수]",
        seed: "시드를 바꾸면 다른 랜덤 케이스가 나옵니다 [기본값: 0]",
        judge: "이 채점 사이트와 같은 방식으로 빌드, 실행, 비교합니다 [기본값: 문제의 설정] \
                [가능한 값: {judges}]",
        time_limit: "케이스 하나의 시간 제한 [기본값: 10초 또는 문제의 설정]",
        memory_limit: "케이스 하나의 메모리 제한 [기본값: 1024 MiB 또는 문제의 설정]",
        references: "기댓값을 구할 정답 코드(완전 탐색이나 맞은 코드). 여러 개를 주면 답이 모두 \
                     같을 때만 믿습니다",
        output: "결과를 HTML 페이지로도 저장합니다",
        suggest: "틀리면 사본에 작은 수정을 시도해 보고, 별도의 탐색을 통과한 수정을 보여 줍니다",
        save: "반례를 이 폴더에 NAME.in, NAME.out 파일로 저장합니다. 덮어쓰지 않습니다",
        fresh: "이전 반례를 먼저 시도하지 않고, 이번 반례도 기억하지 않습니다 \
                [환경 변수: PUZZLEBENCH_FRESH]",
        watch: "풀이, 정답 코드, 문제를 저장할 때마다 다시 검사합니다",
        json: "결과를 JSON 한 줄로 출력합니다",
        lang: "결과와 오류 메시지의 언어. JSON은 항상 영어입니다 [기본값: en]",
        root: "풀이가 속한 프로젝트의 폴더 [기본값: 풀이의 위치에서 찾음]",
        input_path: "프로그램이 입력을 읽는 파일 [기본값: 실행해 보고 찾음]",
        answer_pattern: "출력에서 답의 위치. 파트마다 그룹 하나 [기본값: 실행해 보고 찾음]",
    };
    translated(check, &helps, CAVEATS).about(ABOUT).override_usage(USAGE)
}

/// `caveats` follow the command's own examples.
pub fn translated(command: Command, helps: &[(&str, String)], caveats: &str) -> Command {
    // clap counts a Korean letter as one column, so its own wrapping is off.
    let terminal = terminal_size::terminal_size_of(std::io::stdout());
    let columns = terminal.map_or(100, |(width, _)| usize::from(width.0).clamp(60, 100));
    let translate = |arg: Arg| {
        let heading = match arg.get_help_heading() {
            Some(_) => "파일을 읽는 프로그램",
            None if arg.is_positional() => "인자",
            None => "옵션",
        };
        let order = helps.iter().position(|(id, _)| arg.get_id() == id).unwrap_or_default();
        let help = textwrap::fill(&helps[order].1, columns - MARGIN);
        let arg = arg.help(help).long_help(None).help_heading(heading).display_order(order);
        let takes_value = arg.get_action().takes_values();
        arg.hide_env(true).hide_default_value(takes_value).hide_possible_values(takes_value)
    };
    let english = command.get_after_help().map(ToString::to_string).unwrap_or_default();
    let examples = Vec::from_iter(english.lines().skip(1).take_while(|line| !line.is_empty()));
    let help = Arg::new("help").short('h').long("help").action(ArgAction::Help);
    command
        .mut_args(translate)
        .disable_help_flag(true)
        .arg(help.help("도움말을 출력합니다").help_heading("옵션").display_order(helps.len()))
        .term_width(0)
        .after_help(format!("예시:\n{}\n\n{caveats}", examples.join("\n")))
        .help_template("{about}\n\n사용법: {usage}\n\n{all-args}{after-help}")
}
