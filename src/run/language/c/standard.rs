//! The headers of the standard libraries, and a `bits/stdc++.h` for compilers that have none.

/// Each is `NAME.h` in C, and also `cNAME` in C++.
const SHARED: &str = "assert ctype errno fenv float inttypes limits locale math setjmp signal \
    stdarg stddef stdint stdio stdlib string time uchar wchar wctype";
const C_ONLY: &str = "complex iso646 stdalign stdatomic stdbool stdnoreturn tgmath";
/// Up to C++17.
const CPP: &str = "algorithm any array atomic bitset charconv chrono codecvt complex \
    condition_variable deque exception filesystem forward_list fstream functional future \
    initializer_list iomanip ios iosfwd iostream istream iterator limits list locale map memory \
    mutex new numeric optional ostream queue random ratio regex scoped_allocator set shared_mutex \
    sstream stack stdexcept streambuf string string_view system_error thread tuple type_traits \
    typeindex typeinfo unordered_map unordered_set utility valarray variant vector";

/// Those that a compiler in use today may lack, each with the first GCC that has it.
const RECENT: &[(&str, u64)] = &[
    ("barrier", 11),
    ("bit", 9),
    ("compare", 10),
    ("concepts", 10),
    ("coroutine", 10),
    ("execution", 9),
    ("expected", 12),
    ("flat_map", 15),
    ("flat_set", 15),
    ("format", 13),
    ("generator", 14),
    ("inplace_vector", 16),
    ("latch", 11),
    ("mdspan", 16),
    ("memory_resource", 9),
    ("numbers", 10),
    ("print", 14),
    ("ranges", 10),
    ("semaphore", 11),
    ("source_location", 11),
    ("span", 10),
    ("spanstream", 12),
    ("stacktrace", 12),
    ("stdfloat", 13),
    ("stop_token", 10),
    ("syncstream", 11),
    ("version", 9),
    ("stdbit.h", 14),
    ("stdckdint.h", 14),
];

pub const EVERYTHING: &str = "bits/stdc++.h";

fn of_c() -> impl Iterator<Item = String> {
    SHARED.split(' ').chain(C_ONLY.split(' ')).map(|name| format!("{name}.h"))
}

fn of_cpp() -> impl Iterator<Item = String> {
    let recent = RECENT.iter().map(|(name, _)| *name).filter(|name| !name.ends_with(".h"));
    let own = CPP.split(' ').chain(recent).map(str::to_owned);
    SHARED.split(' ').map(|name| format!("c{name}")).chain(own)
}

pub fn is_of_c(header: &str) -> bool {
    of_c().any(|name| name == header)
}

pub fn is_of_cpp(header: &str) -> bool {
    header == EVERYTHING || of_cpp().any(|name| name == header)
}

/// The first GCC that has a recent header.
pub fn since(header: &str) -> Option<u64> {
    RECENT.iter().find(|(name, _)| *name == header).map(|(_, gcc)| *gcc)
}

/// Whether a name that is not standard is a slip for one that is: `iostram`, `Vector`, `stdio`.
pub fn is_misspelt(header: &str) -> bool {
    let written = header.trim().to_lowercase();
    of_c().chain(of_cpp()).chain([EVERYTHING.to_owned()]).any(|name| {
        let allowed = if name.len() < 9 { 1 } else { 2 };
        name.trim_end_matches(".h") == written.trim_end_matches(".h")
            || strsim::damerau_levenshtein(&name, &written) <= allowed
    })
}

/// The text of our [`EVERYTHING`].
pub fn everything() -> String {
    // GCC's leaves these out too. The first needs a library, and the second may need a flag.
    let names = of_cpp().filter(|name| !["execution", "coroutine"].contains(&name.as_str()));
    let include = |name| format!("#if __has_include(<{name}>)\n#include <{name}>\n#endif\n");
    let text = names.map(include).collect::<String>() + include_str!("gnu.hpp");
    // `#pragma once` would not know it for the copy that was precompiled.
    format!("#ifndef PUZZLEBENCH_STDCXX_H\n#define PUZZLEBENCH_STDCXX_H\n{text}#endif\n")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_slip_is_told_from_the_name_of_a_library() {
        for slip in ["iostram", "Vector", "stdio", "iostream.h", "bits/stdc+.h", "algoritm"] {
            assert!(is_misspelt(slip), "{slip}");
        }
        for library in ["omp.h", "conio.h", "windows.h", "malloc.h", "k.h", "z3++.h", "io.h"] {
            assert!(!is_misspelt(library), "{library}");
        }
    }
}
