//! An answer, with the remarks that the runner has put in it.

use crate::text::{Lang, Words, say};

pub fn answer(text: &str) -> Words {
    if text.trim().is_empty() {
        return say!("nothing", "(없음)");
    }
    // Each stands where no value could: after one, or bare in a list.
    let remarks = regex::regex!(r"(?:\(not a node\)$|\(length ([^()]*)\)\]$|\(cycle\)[,\]])");
    let remark = |found: &regex::Captures| match (found.get(1), found[0].strip_prefix("(cycle)")) {
        (Some(length), _) => format!("(길이 {})]", length.as_str()),
        (_, Some(end)) => format!("(사이클){end}"),
        _ => "(노드가 아님)".to_owned(),
    };
    Words::each(|lang| match lang {
        Lang::English => text.to_owned(),
        Lang::Korean => remarks.replace_all(text, remark).into_owned(),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_runners_remarks_are_translated() {
        let korean = |text| answer(text).get(Lang::Korean).to_owned();
        assert_eq!(korean("[1] (not a node)"), "[1] (노드가 아님)");
        assert_eq!(korean("[1, (cycle)]"), "[1, (사이클)]");
        assert_eq!(korean("[1, (length 7)]"), "[1, (길이 7)]");
        assert_eq!(korean("a (cycle) of (length 7)"), "a (cycle) of (length 7)");
    }
}
