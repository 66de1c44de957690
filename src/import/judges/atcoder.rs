//! AtCoder's page, in English or Japanese. It pictures its input in a block of names.

use super::sections::Sections;
use crate::import::pattern::pattern;
use crate::import::task::Task;
use crate::model::Judge;

pub fn read(sections: &Sections) -> Option<Task> {
    let formula = pattern!(concat!(
        r"(?i-u:given (?:from|via|to) (?:the )?standard input",
        r"|format from standard input)|標準入力"
    ));
    formula
        .is_match(&sections.input_text())
        .then(|| Task { judge: Some(Judge::AtCoder), ..sections.task(true) })
}
