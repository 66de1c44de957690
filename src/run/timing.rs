//! What the benchmark needs of a runner: calls without a puzzle around them.

use std::path::Path;

use super::{
    Arguments, Case, End, Limits, Mode, Options, Parameter, Probe, ProbeSource, Reply, Signature,
    Target,
};
use crate::spec::{Type, Value};

/// Lends nothing, for a function whose arguments need no learning.
pub(super) struct Silent;

impl ProbeSource for Silent {
    fn examples(&self) -> Vec<Probe> {
        Vec::new()
    }

    fn probe(&self, _: u64, _: Option<usize>) -> Option<Probe> {
        None
    }

    fn accepts(&self, _: &str) -> Option<usize> {
        None
    }
}

/// Prepares the file and calls its `solution(length, list)` on each list, as `check` does.
pub fn call_on_lists(source: &Path, lists: &[Vec<i64>]) -> Result<Vec<String>, String> {
    let fields = [("length", Type::Int), ("list", Type::list(Type::Int))];
    let fields = fields.map(|(name, ty)| Parameter { name: name.into(), ty });
    let arguments = Arguments::Fields(fields.into());
    let signature = Signature { functions: vec!["solution".into()], arguments };
    let options = Options::new(signature, Limits::default());
    let prepared = super::prepare(&Target::Source(source.into()), &options, &Silent, &mut |_| {});
    let mut runner = prepared.map_err(|error| format!("{error:?}"))?;
    let answer = |list: &Vec<i64>| {
        let items = list.iter().copied().map(Value::Int).collect();
        let values = [Value::Int(list.len() as i64), Value::List(items)];
        let case = Case { values: &values, text: "", parts: &[1], expected: None };
        let outcome =
            runner.run(&case, &options.limits, Mode::Warm).map_err(|it| format!("{it:?}"))?;
        if let End::Answered(replies) = &outcome.end
            && let [Reply::Returned(value)] = &replies[..]
        {
            return Ok(value.to_string());
        }
        Err(format!("{outcome:?}"))
    };
    lists.iter().map(answer).collect()
}
