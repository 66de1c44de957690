//! What LeetCode imports and defines for a Go solution. Each line stays where it was.

use regex::regex;

use crate::run::language::definition::Unit;

/// Each package, with a use of it. A variable may have a package's name, and Go refuses an import
/// that is then left unused.
const STANDARD: [(&str, &str); 22] = [
    ("bytes", "bytes.Equal"),
    ("cmp", "cmp.Compare[int]"),
    ("container/heap", "heap.Init"),
    ("container/list", "list.New"),
    ("container/ring", "ring.New"),
    ("errors", "errors.New"),
    ("fmt", "fmt.Sprint"),
    ("index/suffixarray", "suffixarray.New"),
    ("maps", "maps.Clone[map[int]int]"),
    ("math", "math.Abs"),
    ("math/big", "big.NewInt"),
    ("math/bits", "bits.Len"),
    ("math/rand", "rand.Int"),
    ("reflect", "reflect.TypeOf"),
    ("regexp", "regexp.Compile"),
    ("slices", "slices.Sort[[]int]"),
    ("sort", "sort.Ints"),
    ("strconv", "strconv.Itoa"),
    ("strings", "strings.Cut"),
    ("time", "time.Now"),
    ("unicode", "unicode.IsDigit"),
    ("unicode/utf8", "utf8.RuneLen"),
];

/// The judge has this library too. Importing it gets the message that it is missing.
const GODS: &str = "github.com/emirpasic/gods";
const IN_GODS: [&str; 10] = [
    "lists/arraylist",
    "lists/doublylinkedlist",
    "maps/treemap",
    "queues/linkedlistqueue",
    "queues/priorityqueue",
    "sets/hashset",
    "sets/treeset",
    "trees/avltree",
    "trees/binaryheap",
    "trees/redblacktree",
];

const TYPES: [(&str, &str); 2] = [
    ("ListNode", "type ListNode struct { Val int; Next *ListNode }"),
    ("TreeNode", "type TreeNode struct { Val int; Left, Right *TreeNode }"),
];

/// `text` is the main source's, in the package `main`.
pub fn supplied(unit: &Unit, text: &str) -> String {
    let code = &unit.main.code;
    let last = |path: &'static str| path.rsplit('/').next().unwrap_or(path);
    let is_missing = |name: &str| {
        let declared = regex!(r"(?m)^(?:type|func|var|const)\s+(\w+)");
        let imports = code.nodes(&["import_spec"]).map(|it| code.text_of(it).replace("/v2", ""));
        unit.conditions.is_leetcode()
            && code.captures(regex!(r"(?:^|[^.\w])(\w+)\.[A-Z]")).any(|it| it == name)
            && code.captures(declared).all(|it| it != name)
            && imports.into_iter().all(|it| crate::run::code::words(&it).all(|word| word != name))
    };
    let (mut imports, mut end) = (String::new(), String::new());
    for (path, used) in STANDARD.into_iter().filter(|(path, _)| is_missing(last(path))) {
        imports += &format!("; import \"{path}\"");
        end += &format!("\nvar _ = {used}");
    }
    for path in IN_GODS.into_iter().filter(|path| is_missing(last(path))) {
        imports += &format!("; import \"{GODS}/{path}\"");
    }
    end.extend(TYPES.iter().filter(|it| unit.lacks_type(it.0)).flat_map(|it| ["\n", it.1]));
    let with_imports = regex!(r"(?m)^package main").replace(text, format!("package main{imports}"));
    format!("{with_imports}{end}\n")
}
