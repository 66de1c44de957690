//! The programs that say what the input language cannot: a validator, a generator and a checker.
//!
//! Each is built when it is first needed. Whatever goes wrong in one is the puzzle's fault.

use std::cell::{OnceCell, RefCell};
use std::collections::HashMap;
use std::path::PathBuf;
use std::time::Duration;

use crate::puzzle::Fault;
use crate::run::{Cost, Ending, Limits, PrepareError, Tool};
use crate::text::quoted;

const TIME: Duration = Duration::from_secs(30);

pub struct Program {
    role: &'static str,
    path: PathBuf,
    tool: OnceCell<Result<Tool, Fault>>,
    /// A validator's verdicts on short inputs, which come up again and again.
    verdicts: RefCell<HashMap<String, Option<String>>>,
}

impl Program {
    pub fn new(role: &'static str, path: PathBuf) -> Self {
        Self { role, path, tool: OnceCell::new(), verdicts: RefCell::default() }
    }

    pub fn cost(&self) -> Cost {
        Tool::cost(&self.path)
    }

    /// `what` follows the program's name.
    pub fn fault(&self, what: &str) -> Fault {
        let role = self.role;
        Fault::new(
            format!("the {role} {} {what}", self.path.display()),
            format!("the puzzle is at fault: fix the {role}, or the description in puzzle.toml"),
        )
    }

    fn tool(&self) -> Result<&Tool, Fault> {
        let tool = self.tool.get_or_init(|| {
            Tool::prepare(&self.path).map_err(|error| match error {
                PrepareError::Compile(log) => {
                    self.fault(&format!("does not compile:\n{}", log.trim_end()))
                }
                PrepareError::Setup(unable) => {
                    let (cause, help) = crate::report::english::setup_error(&unable);
                    Fault::new(format!("cannot run the {}: {cause}", self.role), help)
                }
            })
        });
        tool.as_ref().map_err(Fault::clone)
    }

    /// What it prints if it succeeds, or else why it fails.
    fn run(&self, arguments: &[String], input: &str) -> Result<Result<String, String>, Fault> {
        self.read(self.tool()?.run(
            arguments,
            input,
            &Limits { time: TIME, ..Limits::default() },
        )?)
    }

    fn read(&self, ending: Ending) -> Result<Result<String, String>, Fault> {
        match ending {
            Ending::Succeeded(output) => Ok(Ok(output)),
            Ending::Failed(why) => Ok(Err(crate::report::english::tool_failure(&why))),
            Ending::Exhausted(what) => Err(self.fault(&format!("runs out of {what:?}"))),
        }
    }

    /// As a validator: why it refuses the input, if it does.
    pub fn objection(&self, input: &str) -> Result<Option<String>, Fault> {
        if let Some(known) = self.verdicts.borrow().get(input) {
            return Ok(known.clone());
        }
        let objection = self.run(&[], input)?.err();
        if input.len() <= 1000 {
            self.verdicts.borrow_mut().insert(input.to_owned(), objection.clone());
        }
        Ok(objection)
    }

    /// As a generator: what it prints.
    pub fn generate(&self, seed: u32, size: usize) -> Result<String, Fault> {
        self.run(&[seed.to_string(), size.to_string()], "")?
            .map_err(|why| self.fault(&format!("fails with the arguments {seed} {size}: {why}")))
    }

    /// As a checker: whether `actual` is right. A checker that is broken refuses everything, so a
    /// refusal counts only if it accepts the expected answer.
    pub fn accepts(&self, input: &str, expected: &str, actual: &str) -> Result<bool, Fault> {
        let run = |last| {
            let files = [("input", input), last, ("expected", expected)];
            self.read(
                self.tool()?.run_on_files(&files, &Limits { time: TIME, ..Limits::default() })?,
            )
        };
        if run(("actual", actual))?.is_ok() {
            return Ok(true);
        }
        run(("expected", expected))?.map(|_| false).map_err(|why| {
            let input = quoted(input.trim_end());
            self.fault(&format!("refuses the expected answer to {input}: {why}"))
        })
    }
}
