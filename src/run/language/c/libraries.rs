//! The libraries that solutions use: how to get each, and what links it.

use regex::regex;

use crate::run::build_error::Install;
use crate::text::{Words, say};

struct Library {
    /// How the names of its headers begin.
    headers: &'static [&'static str],
    /// How the names of its compiled functions begin.
    symbols: &'static [&'static str],
    flags: &'static [&'static str],
    package: fn() -> Words,
}

const fn headers_only(headers: &'static [&'static str], package: fn() -> Words) -> Library {
    Library { headers, symbols: &[], flags: &[], package }
}

const KNOWN: &[Library] = &[
    headers_only(&["atcoder/"], || {
        say!(
            "the AtCoder Library (the repository atcoder/ac-library)",
            "AtCoder Library(atcoder/ac-library 저장소)"
        )
    }),
    headers_only(&["testlib.h"], || {
        say!(
            "testlib (the repository MikeMirzayanov/testlib)",
            "testlib(MikeMirzayanov/testlib 저장소)"
        )
    }),
    headers_only(&["boost/"], || Words::verbatim("Boost (Debian: libboost-dev, Homebrew: boost)")),
    headers_only(&["Eigen/", "eigen3/"], || {
        Words::verbatim("Eigen (Debian: libeigen3-dev, Homebrew: eigen)")
    }),
    headers_only(&["range/v3/"], || {
        Words::verbatim("range-v3 (Debian: librange-v3-dev, Homebrew: range-v3)")
    }),
    headers_only(&["absl/"], || Words::verbatim("Abseil (Debian: libabsl-dev, Homebrew: abseil)")),
    Library {
        headers: &["fmt/"],
        symbols: &["fmt::"],
        flags: &["-DFMT_HEADER_ONLY"],
        package: || Words::verbatim("fmt (Debian: libfmt-dev, Homebrew: fmt)"),
    },
    Library {
        headers: &["gmp.h", "gmpxx.h"],
        symbols: &["__gmp"],
        flags: &["-lgmpxx", "-lgmp"],
        package: || Words::verbatim("GMP (Debian: libgmp-dev, Homebrew: gmp)"),
    },
    Library {
        headers: &["openssl/"],
        symbols: &["MD5", "SHA1", "SHA256", "EVP_"],
        flags: &["-lcrypto"],
        package: || Words::verbatim("OpenSSL (Debian: libssl-dev, Homebrew: openssl)"),
    },
    Library {
        headers: &["z3.h", "z3++.h"],
        symbols: &["Z3_"],
        flags: &["-lz3"],
        package: || Words::verbatim("Z3 (Debian: libz3-dev, Homebrew: z3)"),
    },
    Library {
        headers: &["omp.h"],
        symbols: &["omp_"],
        flags: &["-fopenmp"],
        package: || Words::verbatim("OpenMP (Debian: libomp-dev, Homebrew: libomp)"),
    },
    Library {
        headers: &["tbb/", "oneapi/tbb"],
        symbols: &["tbb::"],
        flags: &["-ltbb"],
        package: || Words::verbatim("oneTBB (Debian: libtbb-dev, Homebrew: tbb)"),
    },
];

fn on_path(package: Words, variable: &'static str) -> Install {
    Install::OnPath { package, variable }
}

/// How to get a header that is not standard.
pub fn with_header(header: &str) -> Install {
    let known = KNOWN.iter().find(|it| it.headers.iter().any(|start| header.starts_with(start)));
    match known {
        Some(library) => on_path((library.package)(), "CPATH"),
        None if regex!("^(?:ext|bits|tr1|tr2|debug)/").is_match(header) => gcc(),
        None => on_path(
            say!("the library that has this header", "이 헤더가 들어 있는 라이브러리"),
            "CPATH",
        ),
    }
}

/// How to get what the linker was asked for as `-lNAME`.
pub fn with_name(name: &str) -> Install {
    let known = KNOWN.iter().find(|it| it.flags.contains(&format!("-l{name}").as_str()));
    on_path(
        known.map_or(Words::verbatim(format!("lib{name}")), |it| (it.package)()),
        "LIBRARY_PATH",
    )
}

/// For the extensions that only GCC's standard library has.
pub fn gcc() -> Install {
    on_path(say!("GCC under the name g++", "g++라는 이름으로 실행되는 GCC"), "PATH")
}

/// The functions and variables that GNU's, LLVM's or Apple's linker says are defined nowhere.
pub fn undefined(log: &str) -> impl Iterator<Item = &str> {
    let said = regex!(
        r#"(?m)undefined reference to [`'](.+)'$|undefined symbol: (.+)$|^ *"?_?(.+?)"?, referenced from:"#
    );
    said.captures_iter(log).map(|found| found.extract::<1>().1[0])
}

/// The flags that may define what a failed link misses: the known libraries', and the user's.
pub fn flags_for(log: &str) -> Vec<String> {
    let symbols: Vec<&str> = undefined(log).collect();
    let is_missed = |start: &&str| symbols.iter().any(|symbol| symbol.starts_with(start));
    let known = KNOWN.iter().filter(|library| library.symbols.iter().any(is_missed));
    let given = std::env::var("LDLIBS").ok().filter(|_| !symbols.is_empty());
    let given = given.and_then(|flags| shlex::split(&flags)).unwrap_or_default();
    given.into_iter().chain(known.flat_map(|it| it.flags).map(|it| it.to_string())).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_linker_names_what_is_undefined() {
        let log = "a.c:3: undefined reference to `f(int)'\n\
                   ld.lld: error: undefined symbol: fmt::v9::vprint()\n\
                   Undefined symbols for architecture arm64:\n  \"___gmpz_init\", referenced from:";
        assert_eq!(Vec::from_iter(undefined(log)), ["f(int)", "fmt::v9::vprint()", "__gmpz_init"]);
    }
}
