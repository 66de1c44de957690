//! One statement gives one draft, however it was saved or copied.

use super::programs::{atcoder, codeforces, one_line};
use super::{draft, drafted};

const INPUT: &str = "N: int(1..200_000) / A: list(int(1..10^9), len = N)";

/// An AtCoder page as text, with each formula written by `formula`, which gets it as TeX, as it
/// looks when flattened, and as KaTeX's copy has it.
fn atcoder_text(formula: impl Fn(&str, &str, &str) -> String) -> String {
    let n = formula("N", "N", "N");
    let item = |index: &str| {
        formula(&format!("A_{index}"), &format!("A{index}"), &format!("A \n{index}\n\u{200B}\n "))
    };
    format!(
        "C - Sum\nTime Limit: 3 sec / Memory Limit: 256 MB\nProblem Statement\nAdd up {n} numbers.\nConstraints\n{}\n{}\nInput\n\
         The input is given from Standard Input in the following format:\n\n{n}\n{} {} {} {}\nOutput\nPrint the sum.\n\n\
         Sample Input 1\nCopy\n3\n1 2 30\nSample Output 1\nCopy\n33\nThe sum of the three is 33.\n",
        formula("1 \\le N \\le 2 \\times 10^5", "1≤N≤2×105", "1≤N≤2×10 \n5\n "),
        formula("1 \\le A_i \\le 10^9", "1≤Ai≤109", "1≤A \ni\n\u{200B}\n ≤10 \n9\n "),
        item("1"),
        item("2"),
        formula("\\ldots", "…", "…"),
        item("N"),
    )
}

#[track_caller]
fn assert_is_the_sum(page: &str, powers: usize) {
    let drafted = drafted(page);
    assert_eq!(
        (one_line(&drafted).as_str(), drafted.unread.len(), drafted.guessed.len()),
        (INPUT, 0, powers),
        "{page}\n{drafted:#?}"
    );
    let files = draft(page, "").unwrap().files;
    assert_eq!([&files[1].1, &files[2].1], ["3\n1 2 30\n", "33\n"]);
    assert!(files[0].1.contains("time_limit = 3\nmemory_limit = 256\n"), "{}", files[0].1);
}

#[test]
fn copied_text_gets_its_scripts_back_and_a_mark_for_each_flattened_power() {
    assert_is_the_sum(&atcoder_text(|_, flat, _| flat.into()), 2);
    assert_is_the_sum(&atcoder_text(|_, flat, _| flat.repeat(2)), 2);
    assert_is_the_sum(&atcoder_text(|tex, flat, _| format!("{flat}{tex}{flat}")), 0);
    assert_is_the_sum(&atcoder_text(|_, _, copy| copy.into()), 0);
    assert_is_the_sum(&atcoder_text(|tex, _, _| tex.into()), 0);
}

#[test]
fn a_saved_atcoder_page_is_read_in_english_drawn_or_not() {
    let page = |var: &dyn Fn(&str) -> String| {
        let part = |[story, constraints, input, format, output, sample_in, sample_out]: [&str;
                        7]| {
            format!(
                "<h3>{story}</h3><p>…</p><h3>{constraints}</h3><ul><li>{}</li>\n<li>{}</li></ul><h3>{input}</h3><p>{format}</p>\
                 <pre>{}\n{} {} {}\n</pre><h3>{output}</h3><p>…</p>\
                 <h3>{sample_in} 1 <span class=\"btn btn-copy\">Copy</span></h3><pre>3\n1 2 30\n</pre><h3>{sample_out} 1</h3><pre>33\n</pre>",
                var("1 \\le N \\le 2 \\times 10^5"),
                var("0 &lt; A_i \\le 10^9"),
                var("N"),
                var("A_1"),
                var("\\dots"),
                var("A_N"),
            )
        };
        format!(
            "<!DOCTYPE html><html><head><title>Input</title><script>let a = 1 < 2;</script></head><body>\
             <p>Time Limit: 3 sec / Memory Limit: 256 MiB</p>{}{}</body></html>",
            part([
                "問題文",
                "制約",
                "入力",
                "入力は標準入力から与えられる。",
                "出力",
                "入力例",
                "出力例"
            ]),
            part([
                "Problem Statement",
                "Constraints",
                "Input",
                "It is given from Standard Input:",
                "Output",
                "Sample Input",
                "Sample Output"
            ]),
        )
    };
    assert_is_the_sum(&page(&|tex| format!("<var>{tex}</var>")), 0);
    let drawn = |tex: &str| {
        format!(
            "<var><span class=\"katex\"><span class=\"katex-mathml\"><math><mi>9</mi><annotation encoding=\"application/x-tex\">{tex}</annotation></math></span>\
             <span class=\"katex-html\">9</span></span></var>"
        )
    };
    assert_is_the_sum(&page(&drawn), 0);
}

#[test]
fn a_codeforces_page_is_read_old_new_saved_and_copied() {
    let page = |[n, bound, items, item_bound]: [String; 4]| {
        format!(
            "<div class=\"title\">A. Sum</div><div><div>time limit per test</div>3 seconds</div><div><div>memory limit per test</div>256 megabytes</div>\
             <div><div>input</div>standard input</div><div><div>output</div>standard output</div><div><p>Add them up.</p></div>\
             <div><div>Input</div><p>The first line contains {n} ({bound}).</p><p>The second line contains {n} integers {items} ({item_bound}).</p></div>\
             <div><div>Output</div><p>Print the sum.</p></div><div>Example</div>\
             <div><div>Input<div class=\"input-output-copier\">Copy</div></div><pre><div>3</div><div>1 2 30</div></pre></div><div><div>Output</div><pre>33<br></pre></div>"
        )
    };
    let tex = ["N", "1 \\le N \\le 2 \\cdot 10^5", "A_1, \\ldots, A_N", "1 \\le A_i \\le 10^9"];
    assert_is_the_sum(&page(tex.map(|it| format!("$$${it}$$$"))), 0);
    assert_is_the_sum(
        &page(tex.map(|it| {
            format!("<span class=\"MathJax\">99</span><script type=\"math/tex\">{it}</script>")
        })),
        0,
    );
    let old = [
        "<i>N</i>",
        "1 ≤ <i>N</i> ≤ 2·10<sup>5</sup>",
        "<i>A</i><sub>1</sub>, ..., <i>A</i><sub><i>N</i></sub>",
        "1 ≤ <i>A</i><sub><i>i</i></sub> ≤ 10<sup>9</sup>",
    ];
    assert_is_the_sum(&page(old.map(|it| format!("<span class=\"tex-span\">{it}</span>"))), 0);
    let flat = ["𝑁", "1≤𝑁≤2⋅105", "𝐴1,𝐴2,…,𝐴𝑁", "1≤𝐴𝑖≤109"];
    for copy in [|it: &str| it.to_owned(), |it: &str| it.repeat(2), |it: &str| format!("{it}\n")] {
        let [n, bound, items, item_bound] = flat.map(copy);
        let text = format!(
            "A. Sum\ntime limit per test3 seconds\nmemory limit per test256 megabytes\ninputstandard input\noutputstandard output\nAdd them up.\n\n\
             Input\nThe first line contains {n} ({bound}).\n\nThe second line contains {n} integers {items} ({item_bound}).\n\n\
             Output\nPrint the sum.\n\nExample\nInputCopy\n3\n1 2 30\nOutputCopy\n33\nNote\nIt is 33.\n"
        );
        assert_is_the_sum(&text, 2);
    }
}

#[test]
fn an_empty_output_keeps_its_place_among_copied_samples() {
    let page = "Input\nThe only line contains n (0≤n≤9).\nOutput\nPrint n stars.\n\
        Examples\nInput\n0\nOutput\n\nInput\n2\nOutput\n**\n";
    let files = draft(page, "").unwrap().files;
    assert_eq!(Vec::from_iter(files[1..].iter().map(|it| &*it.1)), ["0\n", "\n", "2\n", "**\n"]);
}

#[test]
fn a_function_with_a_table_may_have_headings_on_input_and_output() {
    let page = "Input\nA number.\nOutput\nIts double.\nConstraints\n1 <= n <= 9\nExamples\nn\tresult\n2\t4\n";
    assert_eq!(drafted(page).input, "n: int(1..9)");
}

#[test]
fn the_output_section_says_how_answers_are_judged() {
    let manifest = |output: &str| {
        let page =
            codeforces("", "The only line contains $n$ ($1 \\le n \\le 9$).", output, &["7"]);
        draft(&page, "").unwrap().files.remove(0).1
    };
    for (output, line) in [
        ("Print it modulo $10^9 + 7$.", "modulus = 1000000007"),
        ("答えを $998244353$ で割った余りを出力せよ。", "modulus = 998244353"),
        ("An absolute or relative error of $10^{-6}$ is accepted.", "tolerance = 1e-6"),
        ("Print at least 4 digits after the decimal point.", "tolerance = 1e-4"),
        ("You may print each letter in any case.", "compare = [\"any-case\"]"),
        ("Print the numbers in any order.", "compare = [\"any-order\"]"),
        ("If there are several answers, print any of them.", "many_answers = true"),
        ("答えが複数ある場合、どれを出力しても正解となる。", "many_answers = true"),
        ("Print two positive integers whose sum is $n$.", "# GUESSED: only one answer is right"),
        ("If it is not unique, you are free to choose.", "many_answers = true"),
        (
            "Print a permutation such that no two neighbours are close.",
            "# GUESSED: only one answer is right",
        ),
    ] {
        let keys = ["modulus", "tolerance", "compare", "many_answers", "# GUESSED"];
        let manifest = manifest(output);
        let set = Vec::from_iter(
            manifest.lines().filter(|it| keys.iter().any(|key| it.starts_with(key))),
        );
        assert!(matches!(set[..], [only] if only.starts_with(line)), "{output}: {set:?}");
    }
    assert!(
        !manifest("If there are several answers, print the smallest.").contains("many_answers")
    );
    assert!(
        manifest("Print it.\n## Note\nThe output 3 is also accepted.").contains("many_answers")
    );
    assert!(manifest("").contains("judge = \"codeforces\""));
}

/// Cuts, doubles and swaps pieces of good pages. The fuzz target `statement` goes further.
#[test]
fn a_damaged_page_gives_an_error_or_a_folder_that_opens() {
    use rand::{Rng as _, SeedableRng};
    let pages = [
        atcoder_text(|_, flat, _| flat.repeat(2)),
        atcoder(
            "",
            "$1 \\le N \\le 9$\n$1 \\le u_i < v_i \\le N$\nIt is a tree.",
            "N\nu_1 v_1\n\\vdots\nu_{N-1} v_{N-1}",
            &["3 / 1 2 / 2 3"],
        ),
        codeforces(
            "",
            "The first line has $t$ ($1 \\le t \\le 9$) test cases. Each has a string $s$ ($1 \\le |s| \\le 5$) of `a` and `b`.",
            "",
            &["2 / ab / b"],
        ),
    ];
    let mut rng = crate::spec::Rng::seed_from_u64(1);
    let mut opened = 0;
    for page in pages.iter().cycle().take(120) {
        let mut letters: Vec<char> = page.chars().collect();
        let [at, from, width] =
            [letters.len(), letters.len() - 8, 8].map(|end| rng.next_u32() as usize % end);
        let piece = letters[from..from + width].to_vec();
        letters.splice(at..(at + width / 2).min(letters.len()), piece);
        let page = String::from_iter(letters);
        if draft(&page, "").is_ok() {
            drafted(&page);
            opened += 1;
        }
    }
    assert!(opened > 60, "{opened}");
}
