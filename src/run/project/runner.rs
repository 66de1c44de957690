//! Runs cases the way that was found.

use std::time::Duration;

use super::stage::Stage;
use super::study::Route;
use crate::run::{
    Case, Description, End, Limits, Mode, OldRunner, Outcome, ProjectError, Reply, SetupError,
    crash,
};

pub struct InProject {
    pub description: Description,
    pub routes: Vec<Route>,
    /// Whether a case has crashed or broken a limit.
    pub has_failed: bool,
    pub conditions: crate::run::Conditions,
    pub stage: Stage,
}

impl OldRunner for InProject {
    fn description(&self) -> &Description {
        &self.description
    }

    fn run(&mut self, case: &Case, limits: &Limits, mode: Mode) -> Result<Outcome, SetupError> {
        let conditions = crate::run::Conditions { sanitizers: mode == Mode::Sanitized };
        // Without the sanitizers' libraries there is merely less to say about a failure.
        if self.description.has_sanitizer
            && conditions != self.conditions
            && let Ok(program) = self.stage.program.rebuild(&self.stage.workspace, &conditions)
        {
            (self.stage.program, self.conditions) = (program, conditions);
        }
        let mut replies = vec![None; case.parts.len()];
        let (mut time, mut peak_memory, mut prints) = (Duration::ZERO, None, String::new());
        for route in &self.routes {
            let own = route.parts();
            let is_due = |at: &usize| {
                replies[*at].is_none() && (own.is_empty() || own.contains(&case.parts[*at]))
            };
            let due: Vec<usize> = (0..replies.len()).filter(is_due).collect();
            if due.is_empty() {
                continue;
            }
            let ran = self.stage.run(&route.call, &route.channels, case.text, limits)?;
            let printed =
                self.stage.shown(&crash::tail(&ran.output.standard, &self.stage.workspace));
            if !ran.ended_well() {
                self.has_failed = true;
                let mut outcome = ran.outcome;
                if let (End::Crashed(crash), [part], 2..) =
                    (&mut outcome.end, &own[..], self.routes.len())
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
                // The search goes on to the size that failed, and shrinking needs no answers.
                None if self.has_failed || case.text.len() < route.failed_on / 2 => {
                    vec![Reply::Unread; parts.len()]
                }
                None => return Err(ProjectError::FailedOnProbes.into()),
            };
            for (at, reply) in due.into_iter().zip(read) {
                replies[at] = Some(reply);
            }
            (time, peak_memory) =
                (time.max(ran.outcome.time), peak_memory.max(ran.outcome.peak_memory));
            prints += &(ran.outcome.prints + &printed);
        }
        let or_nothing = |reply: Option<Reply>| reply.unwrap_or(Reply::Printed(String::new()));
        let end = End::Answered(replies.into_iter().map(or_nothing).collect());
        Ok(Outcome { end, time, peak_memory, prints })
    }
}
