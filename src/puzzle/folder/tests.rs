use std::time::Duration;

use rand::SeedableRng;

use super::{Folder, MANIFEST, Manifest, table};
use crate::model::{InPlace, Reply, Value};
use crate::puzzle::{CaseName, Doubt, Puzzle};
use crate::spec::{Rng, Spec, Style};
use crate::text::Diagnostic;
use crate::text::Words;

fn refusal(text: &str) -> Diagnostic {
    Manifest::parse(text).map(|_| text).unwrap_err()
}

#[test]
fn every_key_of_format_1_is_read() {
    let manifest = Manifest::parse(
        "format = 1\r\ntitle = 'T'\r\nreference = 'a.py'\r\nvalidator = 'b.py'\r\n\
         generator = 'c.py'\r\nchecker = 'd.py'\r\ntime_limit = 1.5\r\nmemory_limit = 256\r\n\
         modulus = 1_000_000_007\r\ntolerance = 1e-6\r\ninput = '''\r\nn:\u{A0}int(1..9)\r\n'''",
    )
    .unwrap();
    let programs = [manifest.reference, manifest.validator, manifest.generator, manifest.checker];
    assert_eq!(programs.map(|name| name.unwrap().into_inner()), ["a.py", "b.py", "c.py", "d.py"]);
    assert_eq!(manifest.limits.time, Duration::from_millis(1500));
    assert_eq!(manifest.limits.memory, 256 << 20);
    assert_eq!((manifest.modulus, manifest.tolerance), (Some(1_000_000_007), Some(1e-6)));
    assert_eq!(manifest.spec.size_range(), 1..=9);
}

#[test]
fn a_mistake_has_its_line_column_and_suggestion() {
    let cases = [
        ("input = 'n: bool'\nrefrence = 'a.py'", (2, 1), "did you mean `reference`?"),
        ("input = 'n: bool'\ntime-limit = 2", (2, 1), "did you mean `time_limit`?"),
        ("input = 'n: bool'\ntime_limit = '2s'", (2, 14), "`time_limit = 2.5`"),
        ("input = 'n: bool'\ntime_limit = nan", (2, 14), "`time_limit = 2.5`"),
        ("input = 'n: bool'\nmemory_limit = -1", (2, 16), "`memory_limit = 256`"),
        ("input = 'n: bool'\nmodulus = 10^9 + 7", (2, 11), "`modulus = 1_000_000_007`"),
        ("input = 'n: bool'\nreference = brute.py", (2, 13), "`reference = \"brute.py\"`"),
        ("input = 'n: bool'\ninput = 'm: bool'", (2, 1), "keep one"),
        ("format = 2\nnovelty = true", (1, 10), "update puzzlebench"),
        ("input = 'n: bool'\nin_place = 'n'", (2, 12), "name a list"),
        ("input = 'nums: permutation(3)'\nin_place = 'num'", (2, 12), "did you mean `nums`?"),
        ("input = 'n: bool'\nreturns_length = true", (2, 18), "`in_place = \"nums\"`"),
        (
            "input = 't: binary_tree(1, len = 1)'\nin_place = 't'\nreturns_length = true",
            (3, 18),
            "remove",
        ),
        ("title = 'T'", (1, 1), "describe the input"),
        ("n: int(1..9)", (1, 4), "between `input = \"\"\"`"),
        ("\ninput = \"\"\"\r\nn: bool\r\n값: lsit(bool)\r\n\"\"\"", (4, 4), "`list`"),
        ("input = 'n: itn(1..9)'", (1, 13), "`int`"),
        (r#"input = "s: one_of(\"\u00e9\")\nn: itn(1..9)""#, (1, 36), "`int`"),
        ("input = \"\"\"a: bool; \\\n    n: itn(1..9)\"\"\"", (2, 8), "`int`"),
    ];
    for (text, place, suggestion) in cases {
        let error = refusal(text);
        assert_eq!(error.line().zip(error.column()), Some(place), "{text}\n{error:?}");
        assert!(error.help().unwrap().contains(suggestion), "{text}\n{error:?}");
    }
}

#[test]
fn marked_comments_become_doubts() {
    let text =
        "# UNREAD: no two are alike\ninput = '''\nn: int(1..9)  # GUESSED: at most 9\n# plain\n'''";
    assert_eq!(
        Manifest::parse(text).unwrap().doubts(),
        [
            Doubt::Unread { line: Some(1), comment: Words::verbatim("no two are alike") },
            Doubt::Guessed { line: Some(3), comment: Words::verbatim("at most 9") },
        ]
    );
}

fn rows(text: &str) -> Result<Vec<String>, Diagnostic> {
    let spec = Spec::parse("s: string(\"a-z \", len = 1..9)\nx: list(float(0..9), len = 1..2)");
    let rows = table::parse(text, spec.unwrap().fields(), 1)?;
    Ok(rows
        .iter()
        .map(|row| format!("{} {} {}", row.input[0], row.input[1], row.results[0]))
        .collect())
}

#[test]
fn a_table_reads_the_same_however_it_was_pasted() {
    for text in [
        "s\tx\tresult\n\"a b\"\t[1, 2.5]\t\"yes\"\n",
        "입출력 예\n\ns\tx\treturn\t\n\n\"a b\"\t[1,2.5]\t\"yes\"\t\n\n",
        "\"a b\"\t[1, 2.5]\t\"yes\"",
        "s    x    answer\n“a b”    [1, 2.5]    “yes”\n",
        "| s | x | result |\n|---|:-:|---|\n| 'a b' | [1, 2.5] | 'yes' |\n",
        "x\ts\tresult\n[1, 2.5]\t\"a b\"\t\"yes\"\n",
        "result\tx\tmy notes\ts\n\"yes\"\t[1, 2.5]\t(easy)\t\"a b\"\n",
        "```\n\"s\"\t\"x\"\t\"result\"\n\"a b\"\t\"[1, 2.5]\"\t\"yes\"\n```\n",
        "word\tnumbers\tresult\na b\t[1, 2.5]\tyes\n",
        "s\tx\tresult\n\"\"\"a b\"\"\"\t[1, 2.5]\t\"\"\"yes\"\"\"\n",
    ] {
        assert_eq!(rows(text).unwrap(), ["\"a b\" [1.0, 2.5] \"yes\""], "{text}");
    }
}

#[test]
fn a_broken_table_is_refused_at_its_line() {
    let cases = [
        ("s\tresult\n", 1, "the table has 2 columns, and should have 3"),
        ("x\tt\tresult\n", 1, "the column `x` is out of place"),
        ("s\tx\tresult\n\"a\"\t[1]\n", 2, "this row has 2 values, and should have 3"),
        ("\"a\"\t[1]\t1\n\"a\"\t[1\t1\n", 2, "expected `,` or `]`, found `1`"),
        ("\"a\"\t[1]\t1,000\n", 1, "expected a value, found `000`"),
        ("\"a\"\t[1]\t1,234\n", 1, "this row has 4 values, and should have 3"),
    ];
    for (text, line, cause) in cases {
        let error = rows(text).unwrap_err();
        assert_eq!((error.line(), error.cause()), (Some(line), cause));
    }
}

#[test]
fn a_folder_in_memory_is_a_whole_puzzle() {
    let files = [
        (MANIFEST, "input = 'n: int(1..9)'\ntolerance = 0.5"),
        ("examples.tsv", "n\tresult\n2\t4"),
        ("test/a.in", "3"),
        ("test/a.ans", "9\n"),
    ];
    let puzzle = Folder::in_memory("nowhere", files).puzzle().unwrap();
    let [row, file] = &puzzle.cases.examples[..] else { panic!("not two examples") };
    assert_eq!(
        (&row.name, &file.name),
        (&CaseName::Example(1), &CaseName::File("test/a.in".into()))
    );
    assert!(puzzle.judge.accepts("3\n", &file.answers[0], &Reply::Printed("9.2".into())).unwrap());
    let largest =
        puzzle.cases.generator().unwrap().generate(9, Style::Max, &mut Rng::seed_from_u64(0));
    assert_eq!(puzzle.format.print(&largest.unwrap()), "9\n");
}

#[test]
fn in_place_names_an_argument_of_the_signature() {
    let in_place = |keys: &str| {
        let manifest = format!("input = 'k: int(1..9); nums: permutation(k)'\n{keys}");
        Folder::in_memory("nowhere", [(MANIFEST, &*manifest)]).puzzle().unwrap().signature.in_place
    };
    let nums = |returns_length| Some(InPlace { argument: 1, returns_length });
    assert_eq!(in_place("returns_length = false"), None);
    assert_eq!(in_place("in_place = 'nums'"), nums(false));
    assert_eq!(in_place("in_place = 'nums'\nreturns_length = true"), nums(true));
}

const TREE: &str = "root: binary_tree(int(0..9), len = 0..9)\ntarget: float(0..9)";
const CACHE: &str = "capacity: int(1..9)\ncalls: calls(\"Cache\", put(key: int(0..9), x: float(0..9)), size(), len = 0..9)";

fn with_table(description: &str, table: &str) -> Puzzle {
    let manifest = format!("input = '''{description}'''");
    Folder::in_memory("nowhere", [(MANIFEST, &*manifest), ("examples.tsv", table)])
        .puzzle()
        .unwrap()
}

fn shown(input: &[Value]) -> String {
    Vec::from_iter(input.iter().map(Value::to_string)).join(", ")
}

#[test]
fn a_table_takes_nulls_in_trees_and_in_results() {
    let tree = with_table(TREE, "[1,None,2,null,null]\t3\t[1,null,2]");
    assert_eq!(shown(&tree.cases.examples[0].input), "[1, null, 2], 3.0");
    let cache = with_table(CACHE, "2\t[[\"put\",1,1],[\"size\"]]\t[null,null,1]");
    assert_eq!(shown(&cache.cases.examples[0].input), r#"2, [["put", 1, 1.0], ["size"]]"#);
}

#[test]
fn an_input_is_read_in_the_notations_of_a_judge() {
    let read =
        |description, text| with_table(description, "").format.read(text).map(|it| shown(&it));
    for text in [
        "1 null 2\n3\n",
        "[1,null,2]\n3\n",
        "root = [1,null,2,null], target = 3",
        "Input: target = 3, root = [1,null,2]\n",
        "tree =\n[1,null,2]\nx =\n3\n",
        "closestValue([1, None, 2], 3)",
        "closest_value(root=[1, None, 2], target=3)",
    ] {
        assert_eq!(read(TREE, text).unwrap(), "[1, null, 2], 3.0", "{text}");
    }
    for text in [
        "2\nput 1 1\nsize\n",
        "2, [[\"put\", 1, 1], [\"size\"]]",
        "[\"Cache\",\"put\",\"size\"]\n[[2],[1,1],[]]\n",
        "Input\n[\"Cache\", \"put\", \"size\"]\n[[2], [1, 1], [null]]",
    ] {
        assert_eq!(read(CACHE, text).unwrap(), r#"2, [["put", 1, 1.0], ["size"]]"#, "{text}");
    }
    assert_eq!(read("n: int(1..9)", "n = 5").unwrap(), "5");
    assert!(read(TREE, "root = [1]").is_err());
    assert!(read(CACHE, "[\"Cache\",\"put\"]\n[[2]]").is_err());
}

#[test]
fn on_leetcode_a_string_of_any_letters_does_not_take_in_its_name() {
    let manifest = "judge = 'leetcode'\ninput = 's: string(\" -~\", len = 0..20)'";
    let folder = Folder::in_memory("any", [(MANIFEST, manifest)]);
    let read = folder.puzzle().unwrap().format.read("s = \"a b\"\n").unwrap();
    assert_eq!(read, [Value::Str("a b".into())]);
}

#[cfg(unix)]
#[test]
fn examples_are_found_in_order_past_hidden_files_and_links_that_loop_or_dangle() {
    let folder = tempfile::tempdir().unwrap();
    let write = |name: &str, text: &str| {
        let path = folder.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, text).unwrap();
    };
    write(MANIFEST, "input = 'n: int(1..99)'");
    ["data/a/1.in", "test/s10.in", "test/s2.in"].iter().for_each(|name| write(name, "1"));
    ["test/.s3.in", "data/invalid_input/1.in"].iter().for_each(|name| write(name, "0"));
    for (link, target) in [("test/again", "."), ("test/gone", "nowhere"), ("test/.#s2.in", "lock")]
    {
        std::os::unix::fs::symlink(target, folder.path().join(link)).unwrap();
    }
    let examples = Folder::read(folder.path()).unwrap().puzzle().unwrap().cases.examples;
    let names: Vec<_> = examples.into_iter().map(|example| example.name).collect();
    assert_eq!(
        names,
        ["test/s2.in", "test/s10.in", "data/a/1.in"].map(|it| CaseName::File(it.into()))
    );
}

#[cfg(unix)]
#[test]
fn a_draw_past_a_validator_follows_from_its_seed_whatever_was_drawn_before() {
    use std::os::unix::fs::PermissionsExt;
    let folder = tempfile::tempdir().unwrap();
    let script = folder.path().join("valid");
    std::fs::write(&script, "#!/bin/sh\nread n\n[ $n -lt 12 ] || [ $n -gt 150 -a $n -lt 300 ]\n")
        .unwrap();
    std::fs::set_permissions(script, PermissionsExt::from_mode(0o755)).unwrap();
    let manifest = "validator = 'valid'\ninput = 'n: int(1..1000)'";
    std::fs::write(folder.path().join(MANIFEST), manifest).unwrap();
    let draws = |sizes: [usize; 4]| {
        let puzzle = Folder::read(folder.path()).unwrap().puzzle().unwrap();
        let generator = puzzle.cases.generator().unwrap();
        sizes.map(|size| generator.generate(size, Style::Max, &mut Rng::seed_from_u64(1)).unwrap())
    };
    let mut backwards = draws([500, 140, 120, 100]);
    backwards.reverse();
    assert_eq!(draws([100, 120, 140, 500]), backwards);
}
