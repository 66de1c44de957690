//! Runs cases in a project, the way that the search found.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use super::answers::Places;
use super::build::Program;
use super::route::Route;
use super::sandbox::Sandbox;
use crate::model::{Conditions, Limits, Reply};
use crate::run::instance::Instance;
use crate::run::kept::Record;
use crate::run::language::Source;
use crate::run::tree::Tree;
use crate::run::workspace::Workspace;
use crate::run::{
    Case, Description, End, Mode, Outcome, PrepareError, ProjectError, Runner, SetupError, crash,
};

/// What all the instances of a project share.
pub struct Project {
    pub description: Description,
    pub routes: Vec<Route>,
    pub tree: Tree,
    pub sources: Vec<Source>,
    /// Whether a case has crashed or broken a limit. One runner may shrink what another found.
    pub has_failed: AtomicBool,
}

pub struct ProjectInstance {
    pub project: Arc<Project>,
    pub sandbox: Sandbox,
}

impl Instance for ProjectInstance {
    fn description(&self) -> &Description {
        &self.project.description
    }

    fn workspace(&self) -> &Workspace {
        &self.sandbox.workspace
    }

    fn record(&self) -> Option<Arc<Record>> {
        self.sandbox.keeper.record()
    }

    fn end_processes(&mut self) {
        self.sandbox.keeper.end_process();
    }

    fn duplicate(&self) -> Result<Box<dyn Instance>, SetupError> {
        Ok(Box::new(Self {
            project: Arc::clone(&self.project),
            sandbox: self.sandbox.duplicate()?,
        }))
    }

    fn recompile(&mut self, conditions: &Conditions) -> Result<(), PrepareError> {
        let (Project { sources, tree, .. }, sandbox) = (&*self.project, &mut self.sandbox);
        if !sandbox.program.builds_itself {
            let sources: Vec<_> =
                sources.iter().zip(0..).map(|(it, at)| it.under(conditions, at == 0)).collect();
            sandbox.program =
                Program::from_sources(&sandbox.workspace, &sources, tree, conditions)?;
            if sandbox.keeper.record().is_some() {
                sandbox.keep_runtime()?;
            }
        }
        Ok(())
    }

    fn is_movable(&self) -> bool {
        self.sandbox.program.is_movable(&self.sandbox.workspace)
    }
}

impl Runner for ProjectInstance {
    fn run(&mut self, case: &Case, limits: &Limits, mode: Mode) -> Result<Outcome, SetupError> {
        let Project { routes, has_failed, .. } = &*self.project;
        let mut replies = vec![None; case.parts.len()];
        let (mut time, mut peak_memory, mut prints) = (Duration::ZERO, None, String::new());
        let mut stack = None;
        for route in routes {
            let own = route.parts();
            let is_due = |at: &usize| {
                replies[*at].is_none() && (own.is_empty() || own.contains(&case.parts[*at]))
            };
            let due: Vec<usize> = (0..replies.len()).filter(is_due).collect();
            if due.is_empty() {
                continue;
            }
            let (invocation, text) = (&route.invocation, case.text.as_str());
            let ran = self.sandbox.run_in(mode, invocation, &route.channels, text, limits)?;
            let printed =
                self.sandbox.shown(&crash::tail(&ran.output.standard, &self.sandbox.workspace));
            if !route.has_answered(&ran) {
                ran.refuse_lack()?;
                has_failed.store(true, Ordering::Relaxed);
                let part_1 = route.part_1_before_failure(&ran).filter(|_| case.parts[0] == 1);
                let mut outcome = Outcome { part_1: part_1.map(Reply::Printed), ..ran.outcome };
                if let (End::Crashed(crash), [part], 2..) =
                    (&mut outcome.end, &own[..], routes.len())
                {
                    crash.part = Some(*part);
                }
                if outcome.end != End::OutputLimit {
                    outcome.prints.insert_str(0, &printed);
                }
                return Ok(outcome);
            }
            let parts: Vec<usize> = due.iter().map(|at| case.parts[*at]).collect();
            let read: Vec<Reply> = match &route.places {
                Some(places) => {
                    places.read(&ran.output, &parts).into_iter().map(Reply::Printed).collect()
                }
                // Its answers were never found. That is no obstacle on the way up to the size at
                // which it failed, nor while a failure is being shrunk.
                None if has_failed.load(Ordering::Relaxed) || text.len() < route.failed_on / 2 => {
                    vec![Reply::Unread; parts.len()]
                }
                None => return Err(ProjectError::FailedOnProbes.into()),
            };
            for (at, reply) in due.into_iter().zip(read) {
                replies[at] = Some(reply);
            }
            (time, peak_memory) =
                (time.max(ran.outcome.time), peak_memory.max(ran.outcome.peak_memory));
            stack = ran.outcome.stack;
            prints += &ran.outcome.prints;
            if !route.places.as_ref().is_some_and(Places::is_whole) {
                prints += &printed;
            }
        }
        let or_nothing = |reply: Option<Reply>| reply.unwrap_or(Reply::Printed(String::new()));
        let end = End::Answered(replies.into_iter().map(or_nothing).collect());
        Ok(Outcome { end, time, peak_memory, stack, prints, trace: Vec::new(), part_1: None })
    }
}
