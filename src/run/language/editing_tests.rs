//! The edits that each language's sources get.

use crate::run::code::{Code, Editor, Facts};

fn editor(extension: &str, text: &str) -> Editor {
    let language = super::of(format!("a.{extension}").as_ref()).unwrap();
    let code = Code::new(text.to_owned(), language.grammar);
    Editor::new(&code, language.grammar, language.editing.unwrap(), false).unwrap()
}

/// What the last line that starts with `start` may become.
fn edited(extension: &str, text: &str, start: &str) -> Vec<String> {
    let (editor, facts) = (
        editor(extension, text),
        Facts { modulus: None, words: vec!["Yes".into()], spellings: vec!["Land".into()] },
    );
    let changes = editor.edits(&facts).into_iter().map(|it| editor.change(&it));
    changes.filter(|it| it.0.trim().starts_with(start)).map(|it| it.1.trim().to_owned()).collect()
}

#[track_caller]
fn assert_edits(extension: &str, text: &str, rows: &[(&str, &[&str], &[&str])]) {
    for (start, wanted, unwanted) in rows {
        let all = edited(extension, text, start);
        for line in *wanted {
            assert!(all.iter().any(|it| it == line), "no `{line}` in {all:#?}");
        }
        for line in *unwanted {
            assert!(all.iter().all(|it| it != line), "`{line}` was proposed");
        }
    }
}

#[test]
fn python_gets_each_kind_of_edit() {
    let text = "MOD = 998244353\ndef f(a, n):\n    hidden = 0\n    return pow(a, n)\n\
                n, m = map(int, input().split())\nfor i in range(n):\n    if i < m - 1: pass\n    \
                t = min(i, m)\nprint(t * n + m)\nprint(n / m)\nsay('YES', 'Lnad')\n";
    assert_edits(
        "py",
        text,
        &[
            (
                "if i",
                &[
                    "if i <= m - 1: pass",
                    "if i < m: pass",
                    "if i < m - 2: pass",
                    "if i < n - 1: pass",
                ],
                &["if i < m * 1: pass", "if i < hidden - 1: pass", "if (i < m) - 1: pass"],
            ),
            (
                "for i",
                &["for i in range(n + 1):", "for i in range(1, n):", "for i in range(m):"],
                &["for m in range(n):"],
            ),
            ("t =", &["t = max(i, m)", "t += min(i, m)"], &["t = min(m, i)"]),
            ("return", &["return pow(n, a)", "return pow(hidden, n)"], &[]),
            (
                "print(t",
                &["print((t * n + m) % MOD)", "print(t * (n + m))", "print((t + 1) * n + m)"],
                &[],
            ),
            ("print(n", &["print(n // m)", "print(int(n / m))", "print((n + m - 1) / m)"], &[]),
            ("say", &["say('Yes', 'Lnad')", "say('YES', 'Land')"], &[]),
        ],
    );
}

#[test]
fn typed_languages_get_wider_types_and_variables_of_a_like_type() {
    let java = "class Main {\n void f(int n, String s, long m) {\n  int sum = in.nextInt();\n  \
                sum += n * n;\n  if (s == \"a\") g(Math.pow(n, 2));\n  int later = 0;\n }\n}";
    assert_edits(
        "java",
        java,
        &[
            ("int sum", &["long sum = in.nextLong();"], &[]),
            (
                "sum +=",
                &["sum += (long) n * n;", "sum += m * n;"],
                &["sum += s * n;", "sum += later * n;"],
            ),
            (
                "if (s",
                &[
                    "if (s.equals(\"a\")) g(Math.pow(n, 2));",
                    "if (s == \"a\") g((long) Math.pow(n, 2));",
                ],
                &[],
            ),
        ],
    );
    let cpp =
        "#define N 100\nint main() {\n int k, a[N];\n vector<int> v(k);\n cout << (1 << k);\n}";
    assert_edits(
        "cpp",
        cpp,
        &[
            ("#define", &["#define N 101", "#define N 1000"], &[]),
            ("vector", &["vector<long long> v(k);"], &[]),
            ("cout", &["cout << (1LL << k);"], &["cout >> (1 << k);", "cout << (1 << a);"]),
        ],
    );
    assert_edits(
        "js",
        "const n = 3;\nlet h = n / 2;\n",
        &[("let", &["let h = Math.floor(n / 2);"], &[])],
    );
}

#[test]
fn a_compilers_message_names_the_edit_on_its_line() {
    let editor = editor("c", "int f(int n) {\n return n + 2;\n}\n");
    let edits = editor.edits(&Facts::default());
    let switched = editor.switched(&Vec::from_iter(&edits));
    let number = edits.iter().position(|it| editor.change(it).1.contains("n - 2")).unwrap();
    let line = 1 + switched.text.lines().position(|it| it == "return n - 2;").unwrap();
    let log = format!("./a.c:{line}:5: error: no\n./a.c:{}:5: warning: odd\n", line + 2);
    assert_eq!(Vec::from_iter(switched.refused(&log)), [number]);
}
