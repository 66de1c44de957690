//! How a solution was run.

use std::path::Path;

use super::quantities::one_of;
use crate::model::Judge;
use crate::run::{Delivery, Fallback, InputChannel, Note, Step};
use crate::text::{Words, say};

pub fn run_step(step: &Step) -> Words {
    match step {
        Step::CopyingProject => say!("copying the project", "프로젝트 복사 중"),
        Step::Building(file) => say!("building {file}", "{file} 빌드 중"),
        Step::FindingInputAndAnswers => {
            say!("finding its input and its answers", "입력과 답의 위치를 찾는 중")
        }
    }
}

pub fn run_note(note: &Note) -> Words {
    match note {
        Note::OnlyFunctionsCalled => say!(
            "Only its functions were called. To check the whole program, its reading included, \
             add --case with your input.",
            "함수만 호출했습니다. 입력을 읽는 부분까지 프로그램 전체를 검사하려면 --case 옵션으로 \
             입력 파일을 지정하세요."
        ),
        Note::GivenFinalLineEnd(function) => {
            say!(
                "`{function}` was given the text with its final line end.",
                "`{function}` 함수에는 마지막 줄바꿈을 포함한 문자열을 넘겼습니다."
            )
        }
        Note::GivenLineEnds(function) => {
            say!(
                "`{function}` was given lines with their line ends.",
                "`{function}` 함수에는 각 줄을 줄바꿈까지 포함해서 넘겼습니다."
            )
        }
        Note::OtherFunctionName { found, wanted } => {
            say!(
                "`{found}` was checked, but the judge calls `{wanted}`.",
                "`{found}` 함수를 검사했지만, 채점 서버는 `{wanted}` 함수를 호출합니다."
            )
        }
        Note::ChosenFunction { name, rivals } if rivals.is_empty() => {
            say!(
                "`{name}` was checked, and the other functions were taken for helpers.",
                "`{name}` 함수를 검사했고, 나머지는 보조 함수로 보았습니다."
            )
        }
        Note::ChosenFunction { name, rivals } => say!(
            "`{name}` was checked. It did as well on the examples as {rivals}, or better. To \
             check another, remove this one.",
            "`{name}` 함수를 검사했습니다. 예제를 {rivals} 함수 못지않게 맞혔기 때문입니다. 다른 \
             함수를 검사하려면 이 함수를 지우세요.",
            rivals = one_of(rivals.iter().map(|it| format!("`{it}`")).map(Words::verbatim))
        ),
        Note::InPlace(field) => {
            say!(
                "The function returns nothing, so its answer is what it leaves in `{field}`. If \
                 the problem asks for a result, return it.",
                "함수에 반환값이 없어서 `{field}`에 남은 값을 답으로 보았습니다. 결과를 반환하는 \
                 문제라면 값을 반환하세요."
            )
        }
        Note::StopsOnAnyInput => {
            say!(
                "It stops in the same way whatever its input.",
                "어떤 입력을 넣어도 똑같이 멈춥니다."
            )
        }
        Note::ReadsUnknownChannel => {
            say!(
                "Its output follows the input, which it takes from one of several places.",
                "입력에 따라 출력이 달라지지만, 여러 경로 중 어디서 읽는지는 알 수 없습니다."
            )
        }
        Note::ReadsUnseenChannel => {
            say!(
                "Its answer was the same for each input tried at first, so each case went to \
                 every place that it may read.",
                "처음 넣어 본 입력에서 답이 모두 같아서, 읽을 만한 곳마다 케이스를 넣었습니다."
            )
        }
        Note::ReadsAocd => {
            say!(
                "It reads from aocd. A stand-in served each case, and nothing was submitted.",
                "aocd에서 입력을 읽습니다. 대체 모듈로 케이스를 넘겼고, 아무것도 제출하지 \
                 않았습니다."
            )
        }
        Note::Reads { channels, arguments, delivery } => reads(channels, arguments, delivery),
        Note::WritesAnswerFile(file) => {
            say!(
                "It writes its answer to {file}, which was read in the scratch copy.",
                "답을 {file} 파일에 쓰므로, 임시 사본에서 그 파일을 읽었습니다.",
                file = place(file)
            )
        }
        Note::IgnoredOutputFile(file) => say!(
            "It also writes {file}, but what it prints was taken for its answer. If the answer is \
             in that file, remove the prints.",
            "{file} 파일에도 쓰지만, 표준 출력을 답으로 보았습니다. 답이 그 파일에 있다면 \
             출력문을 지우세요.",
            file = place(file)
        ),
        Note::NeedsFiles { judge, is_guarded } => needs_files(*judge, *is_guarded),
        Note::InvalidOwnInput(file) => say!(
            "Your {file} is no valid input, so it was not run. `puzzlebench validate` says why.",
            "{file} 파일은 올바른 입력이 아니어서 실행하지 않았습니다. 이유는 `puzzlebench \
             validate` 명령으로 확인하세요.",
            file = place(file)
        ),
        Note::OwnInputIsExample(file) => {
            say!(
                "Your {file} holds the example, not a real input.",
                "{file} 파일에는 실제 입력이 아니라 예제가 들어 있습니다.",
                file = place(file)
            )
        }
        Note::ExampleSupplied(name) => {
            say!(
                "There is no {name}, so its copy held the statement's example.",
                "{name} 파일이 없어서, 사본에는 지문의 예제를 넣었습니다."
            )
        }
        Note::PartOfOutput => say!(
            "It prints more than its answer, and only the answer was compared. A judge compares \
             all that is printed, and so does --judge.",
            "답 외의 내용도 출력하는데, 답만 비교했습니다. 채점 서버는 출력 전체를 비교하며, \
             --judge 옵션을 붙여도 그렇게 합니다."
        ),
        Note::ConstantAnswers => {
            say!(
                "It opens its input, but gave the same answer to each one tried.",
                "입력을 열기는 하지만, 어떤 입력을 넣어도 답이 같았습니다."
            )
        }
        Note::GuessedAnswerLine { part, line } => say!(
            "Part {part} is read where one run printed `{line}`. If that is not its answer, add \
             --answer-pattern or --part.",
            "파트 {part}의 답은 `{line}` 줄이 출력되던 자리에서 읽었습니다. 그것이 답이 아니라면 \
             --answer-pattern 옵션이나 --part 옵션을 붙이세요."
        ),
        Note::SecondAnswer(line) => say!(
            "It prints a second answer, as in `{line}`, which was not checked. If the puzzle has \
             two parts, add `parts = 2` to puzzle.toml.",
            "`{line}`처럼 답을 하나 더 출력하는데, 그 답은 검사하지 않았습니다. 파트가 둘인 \
             문제라면 puzzle.toml에 `parts = 2`를 넣으세요."
        ),
        Note::AnswersUnchecked => {
            say!(
                "It failed before its answers could be found, so they went unchecked.",
                "답의 위치를 찾기 전에 실패해서 답은 검사하지 못했습니다."
            )
        }
        Note::PartNotPrinted(part) => {
            say!(
                "It prints no answer to part {part}, so that part was not checked.",
                "파트 {part}의 답을 출력하지 않아서 그 파트는 검사하지 않았습니다."
            )
        }
    }
}

fn reads(channels: &[InputChannel], arguments: &[Vec<String>], delivery: &Delivery) -> Words {
    let name = |channel: &InputChannel| match channel {
        InputChannel::File(path) => place(path),
        InputChannel::Argument => say!("the file named in its arguments", "인자로 받은 파일"),
        InputChannel::Stdin => say!("standard input", "표준 입력"),
        InputChannel::Prompt => {
            say!("the file whose name it asks for", "실행 중에 이름을 묻는 파일")
        }
        InputChannel::Aocd => Words::verbatim("aocd"),
    };
    let way =
        channels.iter().map(name).reduce(|all, next| say!("{all} and {next}", "{all}, {next}"));
    let mut way = way.unwrap_or_default();
    let calls = arguments.iter().filter(|words| !words.is_empty());
    let calls = calls.map(|words| Words::verbatim(format!("`{}`", words.join(" "))));
    if let Some(calls) = calls.reduce(|all, next| say!("{all} and with {next}", "{all}, {next}")) {
        way += say!(", and is run with {calls}", "(실행 인자: {calls})");
    }
    match delivery {
        Delivery::Direct => say!("It reads {way}.", "{way}에서 입력을 읽습니다."),
        Delivery::File(folder) => say!(
            "It reads {way}. Each case went there in a scratch copy, run from {folder}.",
            "{way}에서 입력을 읽습니다. 임시 사본의 같은 위치에 케이스를 넣고 {folder}에서 \
             실행했습니다.",
            folder = place(folder)
        ),
        Delivery::BuiltOnce => say!(
            "It compiles in {way}. A scratch copy was built once, to read each case from there.",
            "{way}의 내용을 컴파일할 때 포함합니다. 실행할 때 그 위치에서 케이스를 읽도록 임시 \
             사본을 한 번 빌드했습니다."
        ),
        Delivery::BuiltForEachCase => {
            say!(
                "It compiles in {way}. A scratch copy was built with each case there.",
                "{way}의 내용을 컴파일할 때 포함합니다. 케이스마다 그 위치에 넣고 임시 사본을 \
                 빌드했습니다."
            )
        }
    }
}

/// `name` is that of a program other than the solution.
pub fn process_per_case(name: Option<&str>, why: Fallback) -> Words {
    let why = match why {
        Fallback::Differs => say!(
            "on one input it gave another result when its runtime was kept",
            "런타임을 재사용했을 때 결과가 달라진 입력이 있습니다"
        ),
        Fallback::Varies => say!(
            "its output varies from run to run, as a printed time does",
            "실행 시간을 출력할 때처럼, 실행할 때마다 출력이 달라집니다"
        ),
        Fallback::Ends => say!(
            "its runs end their runtime, or leave a thread or a timer behind",
            "실행하면서 런타임을 종료하거나 스레드 또는 타이머를 남깁니다"
        ),
        Fallback::Unstarted => say!(
            "its runtime did not start with the harness that keeps it",
            "재사용하는 방식으로는 런타임이 시작되지 않았습니다"
        ),
    };
    say!(
        "{name} got a process for each case, which is slower: {why}.",
        "{name} 케이스마다 프로세스를 새로 띄워서 검사가 느렸습니다. {why}.",
        name = name.map_or(say!("It", "풀이는"), |name| say!("{name}", "{name} 코드는"))
    )
}

fn needs_files(judge: Judge, is_guarded: bool) -> Words {
    let why = match (judge, is_guarded) {
        (Judge::Kattis, true) => {
            say!(", and does not define ONLINE_JUDGE", "없고 ONLINE_JUDGE도 정의되지 않아서")
        }
        _ => say!("", "없어서"),
    };
    say!(
        "The judge {judge} has no such files{why}, so it would reject this program. Unless the \
         statement names the files, switch to standard input and output before you submit.",
        "{judge}에는 이런 파일이 {why} 이 프로그램은 통과하지 못합니다. 지문에 파일 이름이 정해져 \
         있지 않다면, 제출하기 전에 표준 입출력으로 바꾸세요.",
        judge = judge.name()
    )
}

fn place(path: &Path) -> Words {
    if path == Path::new("") {
        say!("the current folder", "현재 폴더")
    } else {
        Words::verbatim(path.display().to_string())
    }
}
