# What every release script starts with. These scripts also run in Git Bash and in the Bash 3.2 of
# macOS, so they keep to short options and do not use the installers of ../common.sh.
# shellcheck shell=bash disable=SC2034
# shellcheck source=.ci/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/../common.sh"

version=$(sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml)
# The oldest glibc on which the files for Linux run. It is also the oldest that Rust supports.
glibc=2.17
# The release's files go here.
out=$PWD/target/release-files
mkdir -p "$out"

# Sets what depends on the system that a Rust target names.
choose_target() {
    target=${1:?name a Rust target, such as x86_64-unknown-linux-gnu}
    archive=tar.gz exe="" has_c_library=true
    case $target in
    x86_64-unknown-linux-gnu) wheel_platform=manylinux_${glibc/./_}_x86_64 ;;
    aarch64-unknown-linux-gnu) wheel_platform=manylinux_${glibc/./_}_aarch64 ;;
    x86_64-apple-darwin) wheel_platform=macosx_11_0_x86_64 ;;
    aarch64-apple-darwin) wheel_platform=macosx_11_0_arm64 ;;
    x86_64-pc-windows-msvc) wheel_platform=win_amd64 archive=zip exe=.exe has_c_library=false ;;
    *)
        echo "A release has no files for $target" >&2
        exit 2
        ;;
    esac
    command_name=gridwright-$version-$target
    c_library_name=libgridwright-$version-$target
    wheel=$out/gridwright-$version-cp311-abi3-$wheel_platform.whl
}

# Makes the archive of the given file name from the folder in $scratch that has its name.
# Python does the work, as it is the same on every system.
pack() {
    case $1 in
    *.zip) (cd "$scratch" && python3 -m zipfile -c "$out/$1" "${1%.zip}") ;;
    *) (cd "$scratch" && python3 -m tarfile -c "$out/$1" "${1%.tar.gz}") ;;
    esac
}

# Unpacks the archive of the given file name into $scratch.
unpack() {
    case $1 in
    *.zip) python3 -m zipfile -e "$out/$1" "$scratch" ;;
    *) tar -xzf "$out/$1" -C "$scratch" ;;
    esac
}

# Makes a Python environment in the given folder, and sets $venv to the folder of its commands.
make_venv() {
    python3 -m venv "$1"
    venv=$1/bin
    [[ -d $venv ]] || venv=$1/Scripts
}

pip_install() {
    "$venv/python" -m pip install --quiet --disable-pip-version-check "$@"
}
