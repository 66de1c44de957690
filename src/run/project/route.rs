//! One way of running a program, as a study has found it, and how its runs are read.

use super::answers::Places;
use super::refusal;
use super::sandbox::Invocation;
use crate::model::LineEnds;
use crate::run::InputChannel;
use crate::run::program::ProgramRun;

pub struct Route {
    pub invocation: Invocation,
    /// Where each case goes.
    pub channels: Vec<InputChannel>,
    /// Those of them that the output was seen to follow.
    pub read: Vec<InputChannel>,
    /// None if no run came to its end.
    pub places: Option<Places>,
    /// The parts that it is taken to answer when there are no places.
    pub assumed: Vec<usize>,
    /// An input that it handled, where it failed on the usual style.
    pub works_on: Option<String>,
    /// Those of the probes that it was studied on.
    pub line_ends: LineEnds,
    /// With no places, the length of the input that it failed on.
    pub failed_on: usize,
    /// Whether it printed the same answers for every input.
    pub is_constant: bool,
    /// Some probes had different right answers, or may have had.
    pub should_vary: bool,
    /// Its answers to the user's input, if it was studied on that.
    pub own_answers: Vec<String>,
}

impl Route {
    pub fn unlearned(invocation: Invocation, channels: Vec<InputChannel>) -> Self {
        let (read, assumed) = (Vec::new(), Vec::new());
        Self {
            invocation,
            channels,
            read,
            places: None,
            assumed,
            works_on: None,
            line_ends: LineEnds::USUAL,
            failed_on: 0,
            is_constant: false,
            should_vary: false,
            own_answers: Vec::new(),
        }
    }

    pub fn uses_standard_streams(&self) -> bool {
        self.read == [InputChannel::Stdin] && self.invocation.answer_file.is_none()
    }

    /// Empty if it may be any.
    pub fn parts(&self) -> Vec<usize> {
        self.places.as_ref().map_or_else(|| self.assumed.clone(), Places::parts)
    }

    /// Whether the run gave its answers. Having printed them all, a program may yet assert that they
    /// are those of the user's input, as in `assert total == 21568`.
    pub fn has_answered(&self, ran: &ProgramRun) -> bool {
        let has_all = |it: &Places| {
            !it.is_whole() && !it.read(&ran.output, &it.parts()).contains(&String::new())
        };
        ran.ended_well()
            || refusal::asserts_one_of(ran, &self.own_answers)
                && self.places.as_ref().is_some_and(has_all)
    }

    /// A run's answers or its failure, without noise such as timings.
    pub fn gist(&self, ran: &ProgramRun) -> Vec<String> {
        match (&self.places, ran.crash()) {
            (Some(places), _) if ran.ended_well() => places.read(&ran.output, &places.parts()),
            (_, Some(crash)) => vec![format!("{:?} {:?}", crash.reason, crash.trace)],
            _ => vec![format!("{:?}", std::mem::discriminant(&ran.outcome.end))],
        }
    }

    pub fn reads_the_same(&self, one: &ProgramRun, other: &ProgramRun) -> bool {
        self.gist(one) == self.gist(other)
    }
}
