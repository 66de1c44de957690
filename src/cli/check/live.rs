//! What a terminal shows while a check runs: the smallest failure so far, and a line of progress.

use std::fmt::Write;
use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};

use indicatif::{MultiProgress, ProgressBar, ProgressState, ProgressStyle};

use crate::check::Event;
use crate::puzzle::CountUnit;
use crate::report::{screen, words};
use crate::text::{Lang, printable};

/// The echo of a Ctrl-C moves the cursor down, so the first line is never erased then.
const TOP: &str = " ";

/// It clears itself when dropped.
pub struct Live {
    failure: ProgressBar,
    line: ProgressBar,
    end: Arc<OnceLock<Instant>>,
    unit: Option<CountUnit>,
    lang: Lang,
}

impl Live {
    pub fn new(unit: Option<CountUnit>, lang: Lang) -> Self {
        let (both, end) = (MultiProgress::new(), Arc::new(OnceLock::<Instant>::new()));
        let bar = |template| {
            let style = ProgressStyle::with_template(template);
            let style = style.unwrap_or_else(|_| ProgressStyle::default_spinner());
            let end = Arc::clone(&end);
            let clock = move |state: &ProgressState, out: &mut dyn Write| {
                let left = end.get().map(|end| end.saturating_duration_since(Instant::now()));
                let _ = out.write_str(words::clock(state.elapsed(), left).get(lang));
            };
            both.add(ProgressBar::new_spinner().with_style(style.with_key("clock", clock)))
        };
        let (failure, line) = (bar("{msg}"), bar("{spinner} {clock}  {wide_msg}"));
        if !line.is_hidden() {
            failure.set_message(TOP);
            line.enable_steady_tick(Duration::from_millis(100));
        }
        Self { failure, line, end, unit, lang }
    }

    pub fn show(&self, event: Event) {
        match event {
            _ if self.line.is_hidden() => {}
            Event::Started(left) => {
                left.into_iter().for_each(|left| _ = self.end.set(Instant::now() + left));
            }
            Event::Failing { excerpt, size } => {
                let text = screen::failing(&excerpt, size, self.unit, self.lang);
                self.failure.set_message(format!("{TOP}\n{}", anstream::adapter::strip_str(&text)));
            }
            Event::Doing(activity) => {
                let doing = words::progress(&activity, self.unit);
                self.line.set_message(printable(doing.get(self.lang)).into_owned());
            }
        }
    }
}

impl Drop for Live {
    fn drop(&mut self) {
        self.failure.finish_and_clear();
        self.line.finish_and_clear();
    }
}
