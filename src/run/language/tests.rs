//! What is found in the source of each language.

use std::path::Path;

use super::Source;
use crate::run::code::Code;

fn source(extension: &str, text: &str) -> Source {
    let path = Path::new("/nowhere/a").with_extension(extension);
    let language = super::of(&path).unwrap();
    Source { path, code: Code::new(text.into(), language.grammar), language }
}

/// Each `f` that a harness could call, as `Owner.f(first; second)`.
fn found(extension: &str, text: &str) -> Vec<String> {
    let Source { code, language, .. } = source(extension, text);
    let functions = (language.functions)(&code, &|name| name == "f");
    functions.iter().map(|it| format!("{}({})", it.path("."), it.parameters.join("; "))).collect()
}

#[test]
fn brackets_in_literals_and_comments_hide_no_function() {
    for (extension, text) in [
        ("js", "function g(s) { return /{/.test(s); }\nfunction f(a) {}"),
        ("js", "if (x) /[/{]\"/.test(s); let y = a / b / c;\nconst f = a => a;"),
        ("js", "const s = `${`{`} ${{}.x} \\``;\nexports.f = async function (a) {};"),
        ("py", "s = f'{d['(']}' r'\\'' '''\ndef f(b): '''\ndef f(a): pass"),
        ("rs", "/* /* */ { */ const S: &str = r#\"\"{\"#; fn f<'x>(a) { '{'; }"),
        ("cpp", "auto s = R\"x({)\")x\"; char c = '{'; int n = 1'000;\nint f(a) {}"),
        ("c", "#define OPEN \"{\" // {\nint f(a) {}"),
        ("c", "#define GLOB \"data/*.txt\"\nint f(a) { /* one */ }"),
        ("cpp", "#define SAY(x) puts(\"/*\"); /* two */\nint f(a) { /* one */ }"),
        ("go", "package a\nvar s, c = `\\{`, '{'\nfunc f(a) {}"),
    ] {
        assert_eq!(found(extension, text), ["f(a)"], "{text}");
    }
    let kotlin = "/* /* */ { */\nval s = \"${g(\"{\")}\"\nfun f(a: Int) = 1\n";
    assert_eq!(found("kt", kotlin), ["f(a: Int)"]);
    let java = "class S { String s = \"\"\"\n\\\"\"\" }\"\"\"; int f(int a) { return '}'; } }";
    assert_eq!(found("java", java), ["S.f(int a)"]);
}

#[test]
fn calls_prototypes_constructors_and_local_functions_are_not_entries() {
    for (extension, text) in [
        ("c", "int f(int);\nint main() { if (1) return f(1); }"),
        ("cpp", "struct f { f(int a) {} }; int main() { struct S { int f() {} }; }"),
        ("java", "interface I { int f(); } class A { I i = new I() { public int f() {} }; }"),
        ("kt", "fun Int.f() = 1\nfun main() {\n  fun f() = 2\n}\n"),
        ("py", "def g():\n    def f(): pass\nif x:\n    def f(): pass\na.f = lambda: 1\n"),
        ("js", "class A { f() {} }\n{ function f() {} }\nconst g = () => { const f = () => 1; };"),
        ("go", "package a\nfunc (s S) f() {}"),
    ] {
        assert_eq!(found(extension, text), [""; 0], "{text}");
    }
}

#[test]
fn owners_and_parameters_are_read() {
    for (extension, text, wanted) in [
        (
            "cpp",
            "namespace n { struct S { auto &f(map<int, int> m) {} }; }",
            "n.S.f(map<int, int> m)",
        ),
        ("cpp", "extern \"C\" { int *f(void) {} }", "f()"),
        ("rs", "mod m { impl<T> S<T> { fn f(a: (u8, u8),) {} } }", "m.S.f(a: (u8, u8))"),
        ("kt", "class S {\n  companion object {\n    fun f(a: Int) = 1\n  }\n}\n", "S.f(a: Int)"),
        ("go", "package a\nfunc f(a, b int, c func(x, y int)) {}", "f(a; b int; c func(x, y int))"),
        ("py", "class S:\n  @cache\n  def f(self, a=1 << 9, b=2): pass", "S.f(a=1 << 9; b=2)"),
        ("py", "f = lambda a, b: a", "f(a; b)"),
        ("js", "export const f = ([a, b], { c, d }) => a;", "f([a, b]; { c, d })"),
    ] {
        assert_eq!(found(extension, text), [wanted], "{text}");
    }
}

#[test]
fn a_function_is_found_where_the_grammar_stumbles() {
    for (extension, text, wanted) in [
        (
            "cpp",
            "struct S { int g() { rep(i, n) { IF x THEN y } } int f(int a) {} };",
            "S.f(int a)",
        ),
        ("cpp", "struct P { int x }\nlong f(int a) { return a +; }", "f(int a)"),
        ("java", "package 2.x;\nclass S { int f(int a) { int = ; } }", "S.f(int a)"),
        ("py", "def f(a)\n    return a\n", "f(a)"),
        ("js", "function f(a) { let = = 1;", "f(a)"),
        ("kt", "package 풀이.`2급`\n// {\nval s = \"{ $s\"\nfun f(a: Int) = '}'\n", "f(a: Int)"),
        ("js", "var f = function (a) { let = = 1; };", "f(a)"),
        ("kt", "object S { val = ; fun f(a: Int) = }", "S.f(a: Int)"),
    ] {
        assert!(!source(extension, text).code.is_parsed(), "{text}");
        assert_eq!(found(extension, text), [wanted], "{text}");
    }
}

#[test]
fn literals_are_found_in_macros_and_past_quotes_that_open_nothing() {
    for (extension, text) in [
        ("js", "function g(a) { return /['\"]/.test(a); } // it's\nread('입력.txt')"),
        ("c", "#define INPUT fopen(\"입력.txt\") // it's \"this\"\n"),
        ("cpp", "auto name = R\"-(입력.txt)-\";"),
        ("rs", "fn f<'a>() { println!(\"{}\", read(br##\"입력.txt\"##)); }"),
        ("py", "x = ''\nopen(rb'''입력.txt''')"),
    ] {
        assert_eq!(source(extension, text).code.literals().last(), Some("입력.txt"), "{text}");
    }
}

#[test]
fn deep_nesting_overflows_no_stack() {
    let nested = format!("{}1{}", "(".repeat(30_000), ")".repeat(30_000));
    for (extension, text) in [
        ("js", format!("function f(a) {{}}\nlet x = {nested};")),
        ("py", format!("def f(a): pass\nx = {nested}")),
        ("cpp", format!("int f(a) {{}}\n{}", "namespace n {".repeat(5_000))),
    ] {
        assert_eq!(found(extension, &text), ["f(a)"], "{extension}");
    }
}

proptest::proptest! {
    #![proptest_config(proptest::test_runner::Config {
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        ..Default::default()
    })]

    #[test]
    fn any_text_keeps_its_offsets(text in r#"(["'`/*#\\(){}rR가\n =;$]|fn f|def f|int f|#define a |""")*"#) {
        for language in super::ALL {
            let code = Code::new(text.clone(), language.grammar);
            assert_eq!(code.bare.len(), text.len());
            assert!(code.literals().all(|literal| text.contains(literal)));
            let functions = (language.functions)(&code, &|_| true);
            assert!(functions.iter().all(|it| code.bare[it.at..].starts_with(&it.name)));
        }
    }
}
