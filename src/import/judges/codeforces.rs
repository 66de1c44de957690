//! Codeforces's page, old or new. It tells its input in sentences, as most other judges do.

use super::sections::Sections;
use crate::import::task::Task;
use crate::model::Judge;

/// Another judge's page is read too, and gets no judge's conditions.
pub fn read(sections: &Sections) -> Option<Task> {
    let judge = (!sections.names_samples).then_some(Judge::Codeforces);
    Some(Task { judge, ..sections.task(false) })
}
