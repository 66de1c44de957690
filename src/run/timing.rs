//! What the benchmark needs of a runner: calls without a puzzle around them.

use std::path::Path;

use super::{Case, End, Mode, Options, Probe, ProbeSource, Target};
use crate::model::{Arguments, Limits, Parameter, Reply, Signature, Type, Value};

/// For a function whose arguments need no learning.
pub(super) struct NoProbes;

impl ProbeSource for NoProbes {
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

/// Builds the file and calls its `solution(length, list)` on each list, as `check` does.
pub fn call_on_lists(source: &Path, lists: &[Vec<i64>]) -> Result<Vec<String>, String> {
    let fields = [("length", Type::Int), ("list", Type::list(Type::Int))];
    let fields = fields.map(|(name, ty)| Parameter { name: name.into(), ty });
    let arguments = Arguments::Fields(fields.into());
    let signature = Signature::new(vec!["solution".into()], arguments);
    let options = Options::new(signature, Limits::default());
    let build = super::build(&Target::Source(source.into()), &options, &NoProbes, &mut |_| {});
    let mut runner =
        build.and_then(|build| Ok(build.runner()?)).map_err(|error| format!("{error:?}"))?;
    let answer = |list: &Vec<i64>| {
        let items = list.iter().copied().map(Value::Int).collect();
        let values = [Value::Int(list.len() as i64), Value::List(items)];
        let case = Case {
            values: &values,
            text: &"",
            parts: &[1],
            expected: None,
            choice: Default::default(),
        };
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
