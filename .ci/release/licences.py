"""Writes the licences of other people's code that is linked into some of the workspace's packages.

Usage: licences.py TARGET FOLDER PACKAGE...
"""

import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

LICENCE_FILE = re.compile("licen[cs]e|unlicense|copying|copyright|notice", re.IGNORECASE)
RULE = "=" * 80


def output(*command: str) -> str:
    return subprocess.check_output(command, encoding="utf-8")


def terms(name: str, expression: str, folder: Path) -> str:
    """A crate's section: the licences that it declares, and the texts that it comes with."""
    files = sorted(path for path in folder.iterdir() if LICENCE_FILE.match(path.name))
    texts = [path.read_text(encoding="utf-8") for path in files]
    if not texts:
        # The Apache licence names no author, so Gridwright's own copy serves for any crate.
        if "Apache-2.0" not in expression.split(" OR "):
            sys.exit(f"{name} has no licence file, and its terms are {expression}")
        texts = ["It is used under Apache-2.0, whose text is in LICENSE-APACHE.\n"]
    return "\n".join([RULE, f"{name} ({expression})", RULE, "", *texts])


def main(target: str, folder: str, *packages: str) -> None:
    # The tree says which crates are linked, and the metadata says where their files are.
    tree = ["cargo", "tree", "--locked", "--prefix=none", "--edges=normal,no-proc-macro"]
    tree += [f"--target={target}", *(f"--package={package}" for package in packages)]
    linked = {" ".join(line.split()[:2]) for line in output(*tree).splitlines()}
    metadata = output(
        "cargo", "metadata", "--locked", "--format-version=1", f"--filter-platform={target}"
    )

    sections = []
    for crate in json.loads(metadata)["packages"]:
        name = f"{crate['name']} v{crate['version']}"
        is_ours = crate["source"] is None
        if name in linked and not is_ours:
            sections.append(terms(name, crate["license"], Path(crate["manifest_path"]).parent))
    Path(folder, "LICENSE-THIRD-PARTY.txt").write_text("\n".join(sections), encoding="utf-8")

    # Rust's standard library is linked too, and comes with its own notice.
    rust = Path(output("rustc", "--print=sysroot").strip())
    notice = rust / "share/doc/rust/COPYRIGHT-library.html"
    shutil.copyfile(notice, Path(folder, "LICENSE-THIRD-PARTY-RUST.html"))


if __name__ == "__main__":
    main(*sys.argv[1:])
