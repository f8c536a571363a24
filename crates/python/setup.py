"""Builds the module and the command from the Cargo workspace that this folder is in."""

import os
import shlex
import shutil
import tomllib
from pathlib import Path

from setuptools import setup
from setuptools.command.sdist import sdist
from setuptools_rust import RustBin, RustExtension

# A source package has nothing above it, so it carries the workspace in this folder.
CARRIED = Path("workspace")
WORKSPACE = CARRIED if CARRIED.is_dir() else Path("../..")

# What builds and tests leave in a checkout.
LEFTOVERS = shutil.ignore_patterns(
    ".*", "*.egg-info", "__pycache__", "corpus", "dist", "node_modules", "target", "test-results"
)


def not_source(folder: str, names: list[str]) -> set[str]:
    """The names in `folder` that a source package's workspace leaves out."""
    if Path(folder).samefile("."):
        # The rest of this folder is at the top of the source package, or is being written.
        return set(names) - {"Cargo.toml", "benches", "src"}
    return LEFTOVERS(folder, names)


class SourcePackage(sdist):
    """A source package that builds with no checkout."""

    def make_release_tree(self, base_dir: str, files: list[str]) -> None:
        super().make_release_tree(base_dir, files)
        carried = base_dir / CARRIED
        shutil.copytree(WORKSPACE / "crates", carried / "crates", ignore=not_source)
        for name in ["Cargo.toml", "Cargo.lock"]:
            shutil.copy2(WORKSPACE / name, carried)


manifest = tomllib.loads((WORKSPACE / "Cargo.toml").read_text(encoding="utf-8"))
module = RustExtension(
    "gridwright._native",
    path=str(WORKSPACE / "crates/python/Cargo.toml"),
    cargo_manifest_args=["--locked"],
)
# The judge starts its own executable again, so the command cannot be a Python entry point.
command = RustBin(
    "gridwright",
    path=str(WORKSPACE / "crates/cli/Cargo.toml"),
    cargo_manifest_args=["--locked"],
    # CI selects what `cargo test` does, so that cargo finds the command already built.
    args=shlex.split(os.environ.get("GRIDWRIGHT_COMMAND_CARGO_ARGS", "")),
)
setup(
    version=manifest["workspace"]["package"]["version"],
    rust_extensions=[module, command],
    options={"bdist_wheel": {"py_limited_api": "cp311"}},
    cmdclass={"sdist": SourcePackage},
)
