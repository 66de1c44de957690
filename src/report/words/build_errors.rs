//! Why a source cannot be read or built here.

use crate::run::{BuildError, Install, Needs};
use crate::text::{Words, say, system_reason};

/// What the program is to the user. Only a solution can be given as a command after `--`.
#[derive(Clone, Copy, PartialEq)]
pub enum Subject {
    Solution,
    /// A reference, a validator, a generator or a checker.
    Helper,
}

/// The cause, and what to do about it.
pub fn build_error(error: &BuildError, subject: Subject) -> (Words, Words) {
    use BuildError::*;
    let cause = match error {
        UnknownLanguage(path, _) => {
            say!(
                "cannot tell the language of {path} from its name",
                "{path} 파일은 이름으로 언어를 알 수 없습니다",
                path = path.display()
            )
        }
        Unreadable(path, reason) => say!(
            "cannot read {path}: {reason}",
            "{path} 파일을 읽을 수 없습니다: {reason}",
            path = path.display(),
            reason = system_reason(reason)
        ),
        NotAFile(path) => {
            say!("{path} is not a file", "{path} 경로는 파일이 아닙니다", path = path.display())
        }
        TooLarge(path, most) => say!(
            "{path} is larger than {most} MiB",
            "{path} 파일이 {most} MiB보다 큽니다",
            path = path.display(),
            most = most >> 20
        ),
        RootUnreadable(root, why) => say!(
            "--root {root} cannot be read: {why}",
            "--root {root} 폴더를 읽을 수 없습니다: {why}",
            root = root.display(),
            why = system_reason(why)
        ),
        RootNotAFolder(root) => say!(
            "--root {root} is not a folder",
            "--root {root} 경로는 폴더가 아닙니다",
            root = root.display()
        ),
        OutsideRoot(root, folder) => {
            say!(
                "--root {root} does not hold {folder}",
                "--root {root} 폴더 안에 {folder} 폴더가 없습니다",
                root = root.display(),
                folder = folder.display()
            )
        }
        NotOnPath(program, _) => {
            say!("`{program}` is not on the PATH", "PATH에서 `{program}` 명령을 찾을 수 없습니다")
        }
        CannotStart(program, reason) => say!(
            "cannot run `{program}`: {reason}",
            "`{program}` 명령을 실행할 수 없습니다: {reason}",
            reason = system_reason(reason)
        ),
        ToolFailed(program, prints) => {
            say!("`{program}` failed:\n{prints}", "`{program}` 명령이 실패했습니다:\n{prints}")
        }
        CompilerFailed(program, log) => say!(
            "`{program}` could not do its work:\n{log}",
            "`{program}` 명령이 작업을 마치지 못했습니다:\n{log}"
        ),
        OutdatedTool { command, reason, .. } => {
            say!(
                "cannot read what `{command}` says: {reason}",
                "`{command}` 명령의 출력을 해석할 수 없습니다: {reason}"
            )
        }
        NoStandardLibrary { language, compiler, .. } => {
            say!(
                "cannot find {language}'s library from {compiler}",
                "{compiler} 근처에서 {language} 라이브러리를 찾을 수 없습니다",
                compiler = compiler.display()
            )
        }
        MissingLibrary { library, said, .. } => {
            say!(
                "the library `{library}` is not installed:\n{said}",
                "`{library}` 라이브러리가 설치되어 있지 않습니다:\n{said}"
            )
        }
        OldToolchain { toolchain, found, needs, said } => match needs {
            Needs::NewerOrMistaken => {
                say!(
                    "{toolchain} {found} may be too old for this source:\n{said}",
                    "{toolchain} {found} 버전이 이 코드를 빌드하기에 너무 낮을 수 \
                     있습니다:\n{said}"
                )
            }
            Needs::Nightly => say!(
                "{toolchain} {found} has no unstable features:\n{said}",
                "{toolchain} {found} 버전에서는 불안정 기능을 쓸 수 없습니다:\n{said}"
            ),
            _ => say!(
                "{toolchain} {found} is too old for this source:\n{said}",
                "{toolchain} {found} 버전은 이 코드를 빌드하기에 너무 낮습니다:\n{said}"
            ),
        },
        Unimplemented(said) => say!(
            "GCC cannot build this source:\n{said}",
            "GCC로는 이 코드를 빌드할 수 없습니다:\n{said}"
        ),
        NeedsLibrary(file, reason) => say!(
            "{file} needs a library: {reason}",
            "{file} 파일에 외부 라이브러리가 필요합니다: {reason}"
        ),
        RefusesOtherInput(log) => {
            say!(
                "it does not build with another input compiled in:\n{log}",
                "다른 입력을 넣어 컴파일하면 빌드되지 않습니다:\n{log}"
            )
        }
        FixedRows(name, table) => {
            say!(
                "cannot call `{name}`: `{table}` has rows of a fixed size",
                "`{name}` 함수를 호출할 수 없습니다: `{table}` 배열의 행 길이가 고정되어 있습니다"
            )
        }
        ReturnsNothing(name) => say!(
            "cannot call `{name}`: it returns nothing",
            "`{name}` 함수를 호출할 수 없습니다: 반환값이 없습니다"
        ),
        NoFunction(name) => say!(
            "no function like `{name}` takes the puzzle's arguments",
            "문제의 인자를 받는 `{name}` 같은 함수가 없습니다"
        ),
    };
    let helper = subject == Subject::Helper;
    let or_command = |advice: Words| {
        if helper { Words::default() } else { say!(", or {advice}", ". 또는 {advice}") }
    };
    let help = match error {
        UnknownLanguage(_, known) => {
            say!(
                "end it in .{known}{or}",
                "파일 이름이 .{known} 중 하나로 끝나게 하세요{or}",
                known = known.join(", ."),
                or =
                    or_command(say!("give a command after `--`", "`--` 뒤에 실행 명령을 적으세요"))
            )
        }
        Unreadable(..) | NotAFile(_) if helper => {
            say!("give the path of its source file", "소스 파일의 경로를 지정하세요")
        }
        Unreadable(..) => say!(
            "give the path of your solution's source file",
            "풀이 소스 파일의 경로를 지정하세요"
        ),
        NotAFile(_) => say!(
            "give the source file that holds your solution",
            "풀이가 들어 있는 소스 파일을 지정하세요"
        ),
        TooLarge(..) if helper => say!(
            "give its source, not what was built from it",
            "빌드 결과물이 아니라 소스 파일을 지정하세요"
        ),
        TooLarge(..) => {
            say!("give a command that runs it after `--`", "`--` 뒤에 실행 명령을 적으세요")
        }
        RootUnreadable(..) | RootNotAFolder(_) | OutsideRoot(..) => say!(
            "give the folder that holds the solution and the files that it needs",
            "풀이와 풀이에 필요한 파일이 모두 들어 있는 폴더를 지정하세요"
        ),
        NotOnPath(_, package) => {
            let command = or_command(say!(
                "give a command that runs your solution after `--`",
                "`--` 뒤에 풀이를 실행하는 명령을 적으세요"
            ));
            say!("install {package}{command}", "{package}부터 설치하세요{command}")
        }
        CannotStart(..) => say!(
            "see that it is installed and that you may execute it",
            "설치되어 있고 실행 권한이 있는지 확인하세요"
        ),
        ToolFailed(program, _) => say!(
            "see that `{program}` works by itself",
            "`{program}` 명령이 단독으로 동작하는지 확인하세요"
        ),
        CompilerFailed(..) => {
            say!(
                "see that the project builds by itself; if it needs files above it, pass their \
                 folder as --root",
                "프로젝트가 단독으로 빌드되는지 확인하세요. 상위 폴더의 파일이 필요하다면 그 \
                 폴더를 --root 옵션으로 지정하세요"
            )
        }
        OutdatedTool { package, .. } => say!("update {package}", "{package} 버전을 올리세요"),
        NoStandardLibrary { variable, file, .. } => {
            say!(
                "set {variable} to the folder that holds {file}",
                "{variable} 환경 변수에 {file} 파일이 있는 폴더를 지정하세요"
            )
        }
        MissingLibrary { install: Install::Runtime(runtime), .. } if helper => {
            say!(
                "name a program that does not need {runtime}",
                "{runtime} 없이 실행되는 프로그램을 지정하세요"
            )
        }
        MissingLibrary { install, .. } => {
            say!(
                "{install}; if the name is a slip, correct it",
                "{install}. 이름이 오타라면 고치세요",
                install = how_to_install(install)
            )
        }
        OldToolchain { toolchain, needs, .. } => how_to_update(toolchain, needs),
        Unimplemented(_) => {
            say!(
                "the judge may build with Clang: put clang++ first on the PATH under the name \
                 g++, or write that part in another way",
                "채점 서버는 Clang을 쓸 수도 있습니다. clang++을 g++라는 이름으로 PATH 맨 앞에 \
                 두거나, 그 부분을 다른 방법으로 작성하세요"
            )
        }
        NeedsLibrary(..) if helper => {
            say!(
                "remove the import: a function has the standard library alone",
                "해당 import를 지우세요. 함수로 제출하는 코드는 표준 라이브러리만 쓸 수 있습니다"
            )
        }
        NeedsLibrary(..) => {
            say!(
                "a function is built with the standard library alone, as a judge builds it; \
                 remove the import, or give a command that runs it after `--`",
                "함수로 제출하는 풀이는 채점 서버처럼 표준 라이브러리만으로 빌드합니다. 해당 \
                 import를 지우거나, `--` 뒤에 실행 명령을 적으세요"
            )
        }
        RefusesOtherInput(_) => {
            say!(
                "read the input at run time, or take no size from it at compile time",
                "입력을 실행할 때 읽거나, 컴파일할 때 입력에서 크기를 구하지 않게 하세요"
            )
        }
        FixedRows(..) => say!(
            "take a table as the judge does: `int** table, size_t rows, size_t cols`",
            "2차원 배열은 채점 서버와 같은 방식으로 받으세요: `int** table, size_t rows, size_t \
             cols`"
        ),
        ReturnsNothing(_) => say!("return the answer", "답을 반환하세요"),
        NoFunction(_) => say!(
            "keep the functions that the judge's editor starts with",
            "채점 사이트 편집기에 처음 주어진 함수를 그대로 두세요"
        ),
    };
    (cause, help)
}

fn how_to_install(install: &Install) -> Words {
    match install {
        Install::Command(command) => {
            say!("install it with `{command}`", "`{command}` 명령으로 설치하세요")
        }
        Install::OnPath { package, variable } => {
            say!(
                "install {package}, and add it to {variable} if it is still not found",
                "{package}부터 설치하고, 그래도 찾지 못하면 {variable} 환경 변수에 추가하세요"
            )
        }
        Install::Runtime(runtime) => {
            say!(
                "install {runtime}, and give a command that runs the source on it after `--`",
                "{runtime} 런타임을 설치하고, 그것으로 코드를 실행하는 명령을 `--` 뒤에 적으세요"
            )
        }
        Install::OwnFile => say!(
            "put the file where the source looks for it",
            "코드가 찾는 위치에 그 파일을 두세요"
        ),
        Install::InProject { manifest, command } => {
            say!(
                "keep the source in a project with a {manifest}, and run `{command}` there",
                "{manifest} 파일이 있는 프로젝트에 코드를 두고, 거기서 `{command}` 명령을 \
                 실행하세요"
            )
        }
    }
}

fn how_to_update(toolchain: &str, needs: &Needs) -> Words {
    let wanted = match needs {
        Needs::Version(version) => {
            say!("{toolchain} {version} or later", "{toolchain} {version} 이상의 버전")
        }
        Needs::Newer | Needs::NewerOrMistaken => {
            say!("a newer {toolchain}", "{toolchain}의 더 새로운 버전")
        }
        Needs::Nightly => say!("a nightly {toolchain}", "{toolchain} nightly 버전"),
    };
    let first = match needs {
        Needs::NewerOrMistaken => say!(
            "if that is a mistake, correct it; otherwise ",
            "코드의 실수라면 고치고, 아니라면 "
        ),
        _ => Words::default(),
    };
    say!(
        "{first}install {wanted}, and put it first on the PATH",
        "{first}{wanted}을 설치해 PATH 맨 앞에 두세요"
    )
}
