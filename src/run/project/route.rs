//! One way of running a program, as a study has found it, and how its runs are read.

use super::answers::Places;
use super::refusal;
use super::sandbox::Invocation;
use crate::model::LineEnds;
use crate::run::InputChannel;
use crate::run::program::{Output, ProgramRun};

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
    /// Its output on the user's input, if it was studied on cuts of that.
    pub own_output: Option<Output>,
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
            own_output: None,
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
        let asserts_own = |(places, own): (&Places, &Output)| {
            refusal::asserts_one_of(ran, &places.read(own, &places.parts()))
                && !places.read(&ran.output, &places.parts()).contains(&String::new())
        };
        ran.ended_well() || self.places_and_own_output().is_some_and(asserts_own)
    }

    /// The answer to part 1 of a run that then failed. It has to have got as far as the run on the
    /// user's input had when that answer stood there, and not to the end.
    pub fn part_1_before_failure(&self, ran: &ProgramRun) -> Option<String> {
        let (places, own) = self.places_and_own_output()?;
        let answer = |standard: String| {
            let output = Output { standard, ..Output::default() };
            places.read(&output, &[1]).pop().filter(|it| !it.is_empty())
        };
        let lines = ran.output.standard.matches('\n').count();
        let start = |it: &Output| String::from_iter(it.standard.split_inclusive('\n').take(lines));
        let is_between = lines < own.standard.trim_end().lines().count()
            && answer(start(own)) == places.read(own, &[1]).pop();
        answer(start(&ran.output)).filter(|_| is_between)
    }

    fn places_and_own_output(&self) -> Option<(&Places, &Output)> {
        self.places.as_ref().filter(|it| !it.is_whole()).zip(self.own_output.as_ref())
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
