//! LeetCode's page: copied, as HTML, or as the Markdown that people keep in repositories.

mod answer;
mod design;
mod nodes;
mod page;
mod pairs;
mod refusals;
mod text;

use crate::import::problem::Problem;
use crate::import::settings::Settings;
use crate::model::Judge;
use crate::text::Diagnostic;
use page::Page;

/// `None` for another judge's page.
pub fn read(text: &str) -> Result<Option<Problem>, Diagnostic> {
    if !text.contains("Example") && !text.contains("Input") {
        return Ok(None);
    }
    let page = Page::of(text);
    refusals::by_language(&page)?;
    if !page.is_leetcode() {
        return Ok(None);
    }
    refusals::by_words(&page)?;
    let mut guesses = page.guesses.clone();
    let mut examples = match design::is_design(&page) {
        true => design::examples(&page)?,
        false => pairs::examples(&page, &mut guesses)?,
    };
    examples.table.is_in_code = true;
    let kinds = nodes::kinds(&page, &examples.table)?;
    let settings = Settings {
        title: page.title.clone(),
        judge: Some(Judge::LeetCode),
        ..answer::settings(&page, &examples, &kinds, &mut guesses)
    };
    let Page { story, constraints, .. } = page;
    Ok(Some(Problem { settings, story, constraints, examples, kinds, guesses }))
}
