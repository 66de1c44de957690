//! A statement's examples, from the cells of a table or from samples of standard input.

use super::pattern::pattern;
use super::table::{MAX_FIELDS, Table, common_type};
use crate::model::{Type, Value};
use crate::spec::literal;
use crate::text::{Diagnostic, quoted, say};

pub struct Examples {
    pub table: Table,
    /// How many fields each line of the input has.
    pub layout: Vec<usize>,
    /// What a function returns for each example. A program on standard input has `samples` instead.
    pub results: Vec<Value>,
    pub samples: Vec<Sample>,
    pub design: Option<Design>,
}

/// The class of a design problem. The table then has a row for each call, and a field for each
/// parameter.
pub struct Design {
    pub class: String,
    /// How many fields, the first ones, are the constructor's.
    pub shared: usize,
    pub methods: Vec<Method>,
    /// For each example, the constructor's arguments and the list of calls.
    pub inputs: Vec<Vec<Value>>,
}

pub struct Method {
    pub name: String,
    /// Its parameters. Methods share a field where they have one name and type.
    pub fields: Vec<usize>,
}

/// The cells of a table as they are written, with one in each row for each name. The last column
/// is the result.
pub struct Cells {
    pub names: Vec<String>,
    pub rows: Vec<Vec<String>>,
}

#[derive(Clone)]
pub struct Sample {
    pub input: String,
    pub output: String,
}

impl Examples {
    /// The values of the description's fields in each example.
    pub fn inputs(&self) -> &[Vec<Value>] {
        self.design.as_ref().map_or(&self.table.inputs, |design| &design.inputs)
    }

    pub fn from_cells(Cells { names, rows }: Cells) -> Result<Self, Diagnostic> {
        let mut table = Table::new(rows.len());
        let column =
            |at: usize| column(&names[at], rows.iter().map(|row| row[at].as_str()).collect());
        for (at, name) in names[..names.len() - 1].iter().enumerate() {
            let values = column(at)?;
            let ty =
                common_type(&Vec::from_iter(values.iter().map(Value::view))).ok_or_else(|| {
                    Diagnostic::new(say!(
                        "the examples of {name} mix types",
                        "{name} 열의 예제에 자료형이 섞여 있습니다",
                        name = quoted(name)
                    ))
                    .with_help(say!("check that column of the table", "표에서 그 열을 확인하세요"))
                })?;
            table.add_field(name, ty, values);
        }
        let (layout, results) = (vec![1; table.names.len()], column(names.len() - 1)?);
        Ok(Self { table, layout, results, samples: Vec::new(), design: None })
    }

    /// `None` unless each sample has one word for each name, laid out on its lines as in the others.
    pub fn from_samples(names: &[&str], samples: Vec<Sample>) -> Option<Self> {
        let layout_of = |sample: &Sample| -> Vec<usize> {
            let counts = sample.input.lines().map(|line| line.split_whitespace().count());
            counts.filter(|&count| count > 0).collect()
        };
        let layout = layout_of(samples.first()?);
        let fits =
            names.len() == layout.iter().sum::<usize>() && (1..MAX_FIELDS).contains(&names.len());
        if !fits || samples.iter().any(|sample| layout_of(sample) != layout) {
            return None;
        }
        let words: Vec<Vec<&str>> =
            samples.iter().map(|sample| sample.input.split_whitespace().collect()).collect();
        let mut table = Table::new(samples.len());
        for (at, name) in names.iter().enumerate() {
            let column = || words.iter().map(|words| words[at]);
            let numbers: Option<Vec<Value>> =
                column().map(|w| w.parse().ok().map(Value::Int)).collect();
            let values =
                numbers.unwrap_or_else(|| column().map(|w| Value::Str(w.into())).collect());
            table.add_field(name, common_type(&[values[0].view()]).unwrap_or(Type::Str), values);
        }
        Some(Self { table, layout, results: Vec::new(), samples, design: None })
    }
}

/// A column with any bare word in it holds strings without their quotes.
fn column(name: &str, cells: Vec<&str>) -> Result<Vec<Value>, Diagnostic> {
    let parse = |cell: &str| match pattern!(r"^-?[0-9]{1,3}(,[0-9]{3})+$").is_match(cell) {
        true => literal::parse(&cell.replace(',', "")),
        false => literal::parse(cell),
    };
    let is_marked = |cell: &str| cell.starts_with(['[', '"', '\'', '“', '‘']);
    let is_number = |cell: &str| pattern!(r"^-?[1-9][0-9,]*$").is_match(cell);
    let is_bare = cells.iter().any(|c| !is_marked(c) && !is_number(c) && parse(c).is_err());
    let value = |(row, cell): (usize, &&str)| match parse(cell) {
        _ if is_bare && !is_marked(cell) => Ok(Value::Str((*cell).to_owned())),
        Ok(value) => Ok(value),
        Err(error) => {
            let cause = say!(
                "cannot read {name} of example {number}: {error}",
                "예제 {number}번의 {name} 값을 읽을 수 없습니다: {error}",
                name = quoted(name),
                number = row + 1,
                error = error.cause
            );
            Err(Diagnostic { help: error.help, ..Diagnostic::new(cause) })
        }
    };
    cells.iter().enumerate().map(value).collect()
}
