//! What solutions take for granted on BOJ's Linux, for systems that lack it.

/// The headers of C++11 that solutions use, and then those that only a later standard has.
const CPP_HEADERS: &str = "algorithm array bitset cassert cctype cfloat chrono cinttypes climits \
    cmath complex cstdint cstdio cstdlib cstring ctime deque forward_list fstream functional \
    iomanip iostream iterator limits list map memory numeric queue random regex set sstream stack \
    string tuple unordered_map unordered_set utility valarray vector";
const CPP17_HEADERS: &str = "any charconv optional string_view variant";
const CPP20_HEADERS: &str = "bit compare concepts numbers ranges span";

/// Loaded before a JavaScript program. Windows has no `/dev/stdin`, and many programs read a file
/// of their own unless the platform is Linux.
pub(super) const NODE_PRELUDE: &str = r#"const fs = require("fs");
const { readFileSync, createReadStream } = fs;
const isStdin = (path) => path === "/dev/stdin" || path === "/dev/fd/0";
fs.readFileSync = (path, ...rest) => readFileSync(isStdin(path) ? 0 : path, ...rest);
fs.createReadStream = (path, ...rest) => (isStdin(path) ? process.stdin : createReadStream(path, ...rest));
require("module").syncBuiltinESMExports();
// These choose their ways by the true platform, as they load.
void [require("readline"), process.stdout, process.stderr];
Object.defineProperty(process, "platform", { value: "linux" });
"#;

/// GCC's `<bits/stdc++.h>`, which Apple's compiler does not have.
pub(super) fn every_cpp_header() -> String {
    let included = |names: &str| {
        let line = |name| format!("#if __has_include(<{name}>)\n#include <{name}>\n#endif\n");
        String::from_iter(names.split_whitespace().map(line))
    };
    format!(
        "{}#if __cplusplus >= 201703L\n{}#endif\n#if __cplusplus >= 202002L\n{}#endif\n",
        included(CPP_HEADERS),
        included(CPP17_HEADERS),
        included(CPP20_HEADERS)
    )
}
