//! What was found out about a solution, and the steps on the way there.

use std::path::{Path, PathBuf};

use super::options::OwnInput;
use crate::model::{Cost, Judge, LineEnds, Variant};

#[derive(Clone, Debug, Default)]
pub struct Description {
    /// Such as `Python`; none for a command.
    pub language: Option<&'static str>,
    pub method: InputMethod,
    /// The name of the function or the class that answers its first part.
    pub entry: Option<String>,
    /// The parts that it answers, counted from 1, in order. Never empty.
    pub parts: Vec<usize>,
    /// Of a call, or of a program in a process of its own.
    pub cost: Cost,
    /// The builds that it has besides the usual one.
    pub variants: &'static [Variant],
    pub notes: Vec<Note>,
    /// The user's own input, where the program reads one that lies in its project.
    pub own_input: Option<OwnInput>,
    /// An input that the program answered rightly, if it failed on the usual probes. It differs
    /// from those in its size, its line ends or its final newline.
    pub works_on: Option<String>,
    /// The line ends that a program in a project was seen to take.
    pub line_ends: Option<LineEnds>,
}

/// How a solution takes its input.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum InputMethod {
    /// It is called with arguments and returns its answer.
    #[default]
    Function,
    /// A program on standard input and output.
    Stdin,
    /// A program that reads a file, or gets its input from its project in some other way.
    Project,
}

/// A place from which a program may read its input.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum InputChannel {
    /// The copy of this file of the user's, which need not exist.
    File(PathBuf),
    /// A file whose path is one of the program's arguments.
    Argument,
    Stdin,
    /// A file whose name it asks for on standard input.
    Prompt,
    /// Python's `aocd` package, which a stand-in replaces.
    Aocd,
}

impl InputChannel {
    pub fn file(&self) -> Option<&Path> {
        if let Self::File(path) = self { Some(path) } else { None }
    }
}

/// Something that was found or decided, which the user should know. Paths are as the user would
/// write them, and an empty one is the current folder.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Note {
    /// The file is a program too, but its `main` was not run.
    OnlyFunctionsCalled,
    /// This function works best on the whole text with its last line end.
    GivenFinalLineEnd(String),
    /// This function works best on lines that keep their ends.
    GivenLineEnds(String),
    OtherFunctionName {
        found: String,
        wanted: String,
    },
    /// No function has the puzzle's name for it, and there are others besides this one.
    ChosenFunction {
        name: String,
        /// Those that the examples were run on too, since they fit as well by names and types.
        rivals: Vec<String>,
    },
    /// The function returns nothing, so its answer is what it leaves in this argument.
    InPlace(String),
    StopsOnAnyInput,
    /// Its output follows the input, but no single channel was seen to matter.
    ReadsUnknownChannel,
    /// No probe changed its output, so each case goes to every channel.
    ReadsUnseenChannel,
    ReadsAocd,
    /// `arguments` has a list for each run that a case takes.
    Reads {
        channels: Vec<InputChannel>,
        arguments: Vec<Vec<String>>,
        delivery: Delivery,
    },
    /// Its answer is taken from this file, and not from what it prints.
    WritesAnswerFile(PathBuf),
    /// This file is named like an answer's, but what the program prints is more like one.
    IgnoredOutputFile(PathBuf),
    /// It needs files, where the judge has only standard input and output. `is_guarded` if the
    /// source asks for `ONLINE_JUDGE`.
    NeedsFiles {
        judge: Judge,
        is_guarded: bool,
    },
    InvalidOwnInput(PathBuf),
    OwnInputIsExample(PathBuf),
    /// An absent file of this name was given the statement's example.
    ExampleSupplied(String),
    /// It can read standard input as if for a judge, but its one answer is picked out of its output.
    PartOfOutput,
    ConstantAnswers,
    GuessedAnswerLine {
        part: usize,
        line: String,
    },
    /// The puzzle has one answer, and this line holds another.
    SecondAnswer(String),
    AnswersUnchecked,
    PartNotPrinted(usize),
}

/// How each case reaches a program in a project.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Delivery {
    /// Through no file of the project.
    Direct,
    /// In the copy of a file, with the program started in the copy of this folder.
    File(PathBuf),
    /// The copy was changed to read its compiled-in file at run time.
    BuiltOnce,
    BuiltForEachCase,
}

/// What is taking the time.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Step {
    CopyingProject,
    /// With the source file's name.
    Building(String),
    FindingInputAndAnswers,
}
