//! Tells a guess at the largest size from the other guesses that `puzzle.toml` marks.

use crate::puzzle::Doubt;
use crate::spec::Spec;

pub fn guessed_size(spec: &Spec, doubts: &[Doubt]) -> Option<Doubt> {
    let is_size = |doubt: &&Doubt| matches!(doubt, Doubt::Guessed { comment, .. } if bounds_size(spec, comment.english()));
    doubts.iter().find(is_size).cloned()
}

/// A draft says what it bounds, as in `len(a) is within 1..100`. A comment in other words counts if
/// it has the largest size in it.
fn bounds_size(spec: &Spec, comment: &str) -> bool {
    if let Some(found) =
        regex::regex!(r"^(\S+) is (within|at most|at least|any) ").captures(comment)
    {
        let (_, [subject, bound]) = found.extract();
        let is_size = subject.starts_with("len(") || spec.sets_size(subject);
        return is_size && ["within", "at most"].contains(&bound);
    }
    let numbers = regex::regex!(r"(?:(\d+) ?[*×] ?)?(\d+(?:[_,]\d{3})*)(?:\^(\d+))?");
    numbers.captures_iter(comment).any(|found| {
        let part = |index| found.get(index).map_or("1", |it| it.as_str()).replace(['_', ','], "");
        let number = || {
            let power = part(2).parse::<usize>().ok()?.checked_pow(part(3).parse().ok()?)?;
            power.checked_mul(part(1).parse().ok()?)
        };
        number() == Some(*spec.size_range().end())
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_an_upper_bound_on_a_length_is_a_guessed_size() {
        let spec = Spec::parse("n: int(1..2000); k: int(1..2000)\na: list(int(1..2000), len = n)")
            .unwrap();
        let sizes =
            ["n is at most 2000", "len(a) is within 1..n", "up to 2,000 items", "n ≤ 2 * 10^3"];
        for comment in sizes {
            assert!(bounds_size(&spec, comment), "{comment}");
        }
        let others = [
            "k is at most 2000",
            "a[i] is within 1..2000",
            "n is at least 1",
            "len(a) is n",
            "9^99",
        ];
        for comment in others {
            assert!(!bounds_size(&spec, comment), "{comment}");
        }
    }
}
