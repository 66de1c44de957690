//! The mountain puzzle, with its input described in the language that puzzle folders use.

use dashu_int::IBig;

use super::{About, Example, Fault, Input, Puzzle};
use crate::mountain::{self, MODULUS, Options};
use crate::run::{Arguments, Parameter, Reply, Returned, Signature};
use crate::spec::{Rng, Spec, Style, Value};
use crate::text::Diagnostic;

const INPUT: &str = "n: int(1..100_000)\ntops: list(int(0..1), len = n)";

const EXAMPLES: [(&[bool], &str); 3] =
    [(&[true, true, false, true], "149"), (&[false, true], "11"), (&[false; 10], "7704")];

/// The first shape whose count is a multiple of the modulus.
const DIVISIBLE: [u8; 15] = [0, 1, 0, 0, 0, 1, 1, 1, 0, 0, 0, 1, 0, 0, 1];

pub struct Mountain {
    about: About,
    spec: Spec,
}

impl Mountain {
    pub fn new() -> Self {
        let spec = Spec::parse(INPUT).expect("the built-in description parses");
        let parameters =
            spec.fields().iter().map(|f| Parameter { name: f.name.clone(), ty: f.ty.clone() });
        let signature = Signature {
            functions: vec!["solution".to_owned()],
            arguments: Arguments::Fields(parameters.collect()),
        };
        let examples = EXAMPLES.iter().zip(1..).map(|(&(tops, answer), number)| Example {
            name: format!("example {number}"),
            input: input_of(tops),
            text: None,
            answers: vec![Reply::Returned(Returned::Int(answer.to_owned()))],
            is_off_layout: false,
        });
        let about = About {
            modulus: Some(MODULUS),
            examples: examples.collect(),
            unit: Some("top"),
            is_explained: true,
            ..About::new("mountain".to_owned(), signature, spec.size_range())
        };
        Self { about, spec }
    }
}

impl Puzzle for Mountain {
    fn about(&self) -> &About {
        &self.about
    }

    /// Takes every form that `solve` takes.
    fn read(&self, text: &str) -> Result<Input, Diagnostic> {
        let (shapes, _) = mountain::read_shapes(text.as_bytes()).map_err(super::unreadable)?;
        match shapes.as_slice() {
            [tops] => Ok(input_of(tops)),
            _ => Err(Diagnostic::new(format!("this holds {} inputs, not one", shapes.len()))
                .with_help("keep one row of the table")),
        }
    }

    fn print(&self, input: &[Value]) -> String {
        self.spec.print(input)
    }

    fn brief(&self, input: &[Value]) -> String {
        input.get(1).map(|tops| tops.to_string().replace(' ', "")).unwrap_or_default()
    }

    fn broken_constraint(&self, input: &[Value]) -> Result<Option<String>, Fault> {
        Ok(self.spec.validate(input).err().map(|error| error.cause))
    }

    fn size(&self, input: &[Value]) -> usize {
        self.spec.size(input)
    }

    fn enumerate(&self, size: usize, budget: usize) -> Result<Option<Vec<Input>>, Fault> {
        Ok(self.spec.enumerate(size, budget))
    }

    fn generate(&self, size: usize, style: Style, rng: &mut Rng) -> Result<Input, Fault> {
        let fault = |error: crate::spec::Error| Fault::new(error.cause, "try another --seed");
        self.spec.generate(size, style, rng).map_err(fault)
    }

    fn shrink(&self, input: Input, gate: &mut dyn FnMut(&[Value]) -> bool) -> Input {
        self.spec.shrink(input, gate)
    }

    fn solve(&self, input: &[Value]) -> Option<Vec<Reply>> {
        let count = mountain::solve(&tops_of(input)?, &Options::new()).ok()?;
        Some(vec![Reply::Returned(Returned::Int(count.to_string()))])
    }

    fn corners(&self) -> Vec<Input> {
        vec![input_of(&DIVISIBLE.map(|top| top == 1))]
    }

    fn unreduced(&self, input: &[Value]) -> Option<IBig> {
        mountain::solve(&tops_of(input)?, &Options::new().exact()).ok()?.to_string().parse().ok()
    }
}

fn input_of(tops: &[bool]) -> Input {
    let values = tops.iter().map(|&top| Value::Int(top.into()));
    vec![Value::Int(tops.len() as i64), Value::List(values.collect())]
}

fn tops_of(input: &[Value]) -> Option<Vec<bool>> {
    Some(input.get(1)?.as_list()?.iter().map(|top| top.as_int() == Some(1)).collect())
}
