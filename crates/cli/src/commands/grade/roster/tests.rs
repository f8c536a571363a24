use std::fs;
use std::io::{Cursor, Write};

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::*;

const C: &str = "int main() { return 0; }";
const PYTHON: &str = "import sys\ndef main():\n    input()\nif __name__ == '__main__':\n    main()";
const JAVA: &str = "public class Main { public static void main(String[] a) { Solver.run(); } }";
const USES_SOLVER: &str = "from solver import solve\nprint(solve(input()))";
const SOLVER: &str = "import sys\nsys.setrecursionlimit(9999)\ndef solve(text): return 0";

/// A name that ends in `/` is a folder.
fn zipped(files: &[(&str, impl AsRef<[u8]>)]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in files {
        zip.start_file(name, SimpleFileOptions::default().compression_level(Some(1))).unwrap();
        zip.write_all(content.as_ref()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// Each row as `NAME: FILES`, or with the reason in place of the files.
fn rows_at(class: PathBuf) -> Vec<String> {
    let row = |Submission { name, work, is_resubmitted, .. }| {
        let work = match work {
            Work::Sources(files) => Vec::from_iter(files.into_iter().map(|it| it.path)).join(" "),
            Work::Executable(_) => "executable".into(),
            Work::Missing(reason) => reason.en,
        };
        format!("{name}: {work}{}", if is_resubmitted { " (again)" } else { "" })
    };
    Roster::new(&[class], &[]).unwrap().submissions.into_iter().map(row).collect()
}

fn rows_of_zip(zip: &[u8]) -> Vec<String> {
    let place = tempfile::tempdir().unwrap();
    fs::write(place.path().join("class.zip"), zip).unwrap();
    rows_at(place.path().join("class.zip"))
}

/// The rows of a class, which must be the same in a folder and in a zip.
#[track_caller]
fn rows(files: &[(&str, impl AsRef<[u8]>)]) -> Vec<String> {
    let place = tempfile::tempdir().unwrap();
    for (name, content) in files {
        let path = place.path().join(name);
        if name.ends_with('/') {
            fs::create_dir_all(path).unwrap();
        } else {
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, content).unwrap();
        }
    }
    let rows = rows_at(place.path().into());
    assert_eq!(rows_of_zip(&zipped(files)), rows);
    rows
}

#[test]
fn a_folder_whose_files_make_one_program_is_one_row() {
    let found = rows(&[
        ("c/grid.c", "int cells(void) { return 0; }"),
        ("c/laser.c", "int cells(void);\nint main() { return cells(); }"),
        ("cpp/docs/report.pdf", ""),
        ("cpp/include/solver.h", "namespace s { int solve(); }"),
        ("cpp/src/main.cpp", "#include \"solver.h\"\nint main() { return s::solve(); }"),
        ("cpp/src/old.cpp", "// int main() {}"),
        ("cpp/src/solver.cpp", "#include \"solver.h\"\nnamespace s { int solve() { return 0; } }"),
        ("java/Laser/src/Main.java", JAVA),
        (
            "java/Laser/src/Solver.java",
            "class Solver { static void run() { Main.class.getName(); } }",
        ),
        ("package/grid/__init__.py", "from .solver import solve"),
        ("package/grid/solver.py", SOLVER),
        ("package/laser.py", "import grid\nprint(grid.solve(input()))"),
        ("python/env/bin/activate_this.py", PYTHON),
        ("python/env/pyvenv.cfg", ""),
        ("python/main.py", USES_SOLVER),
        ("python/node_modules/a/index.js", ""),
        ("python/solver.py", PYTHON),
        ("python/test_main.py", "import main, unittest\nunittest.main()"),
        ("python/venv/lib/six.py", PYTHON),
    ]);
    let expected = [
        "c/laser.c: laser.c grid.c",
        "cpp/src/main.cpp: src/main.cpp include/solver.h src/solver.cpp",
        "java/Laser/src/Main.java: Laser/src/Main.java Laser/src/Solver.java",
        "package/laser.py: laser.py grid/__init__.py grid/solver.py",
        "python/main.py: main.py solver.py",
    ];
    assert_eq!(found, expected);
}

#[test]
fn one_students_project_may_be_the_only_argument() {
    assert_eq!(
        rows(&[("main.py", USES_SOLVER), ("solver.py", SOLVER)]),
        ["main.py: main.py solver.py"]
    );
}

#[test]
fn a_project_is_one_program_however_windows_saved_it() {
    let marked = format!("\u{FEFF}{}", USES_SOLVER.replace('\n', "\r\n"));
    let wide = Vec::from_iter(marked.encode_utf16().flat_map(u16::to_le_bytes));
    for main in [marked.as_bytes(), &wide] {
        let found = rows(&[("kim/main.py", main), ("kim/solver.py", SOLVER.as_bytes())]);
        assert_eq!(found, ["kim/main.py: main.py solver.py"]);
    }
}

#[test]
fn a_classmates_file_is_never_part_of_a_program() {
    let pairs = [
        [("kim.cpp", C), ("lee.cpp", "#include \"kim.cpp\"")],
        [("kim.py", PYTHON), ("lee.py", "from kim import main\nmain()")],
        [
            ("Kim.java", "class Kim { void main() {} }"),
            ("Lee.java", "class Lee { void main() { Kim.main(); } }"),
        ],
    ];
    for pair in pairs {
        let layouts =
            [["", ""], ["section/", "section/"], ["kim/", "lee/"], ["kim_1_7_", "lee_2_8_"]];
        for prefixes in layouts {
            let names = [0, 1].map(|index| format!("{}{}", prefixes[index], pair[index].0));
            let expected = [0, 1].map(|index| format!("{}: {}", names[index], pair[index].0));
            assert_eq!(rows(&[(&names[0], pair[0].1), (&names[1], pair[1].1)]), expected);
        }
    }
    let found = rows(&[("kim.py", PYTHON), ("main.py", "import kim")]);
    assert_eq!(found, ["kim.py: kim.py", "main.py: main.py"]);
    let found = rows(&[("lee.py", USES_SOLVER), ("solver.py", SOLVER)]);
    assert_eq!(found, ["lee.py: lee.py", "solver.py: solver.py"]);
}

#[test]
fn everyone_without_a_program_has_a_row_with_the_reason() {
    let found = rows(&[
        ("README.md", ""),
        ("empty/", ""),
        ("essay/essay.pdf", ""),
        ("kim.c", C),
        ("kim.pdf", ""),
        ("lee.pdf", ""),
        ("litter/venv/main.py", PYTHON),
        ("notepad/main.cpp.txt", C),
        ("section/choi/essay.hwp", ""),
        ("section/han/main.c", C),
        ("torn.zip", "PK"),
    ]);
    let expected = [
        "empty: nothing was handed in",
        "essay: there is no program, only essay.pdf",
        "kim.c: kim.c",
        "lee.pdf: there is no program, only lee.pdf",
        "litter: nothing was handed in",
        "notepad/main.cpp.txt: main.cpp",
        "section/choi: there is no program, only essay.hwp",
        "section/han/main.c: main.c",
    ];
    assert_eq!(found[..8], expected);
    assert!(found[8].starts_with("torn.zip: it cannot be read") && found.len() == 9, "{found:?}");
}

#[test]
fn a_platforms_names_say_which_files_are_one_students() {
    let project =
        zipped(&[("__MACOSX/._main.py", ""), ("main.py", USES_SOLVER), ("solver.py", SOLVER)]);
    let moodle = rows(&[
        ("Kim_1_assignsubmission_file/laser.zip", &project[..]),
        ("Kim_1_assignsubmission_onlinetext/onlinetext.html", b"<p>Hello</p>"),
        ("Lee_2_assignsubmission_onlinetext/onlinetext.html", b"<p>print(0)</p>"),
    ]);
    let expected = [
        "Kim_1_assignsubmission_file/laser.zip/main.py: laser.zip/main.py laser.zip/solver.py",
        "Lee_2_assignsubmission_onlinetext: there is no program, only onlinetext.html",
    ];
    assert_eq!(moodle, expected);

    let canvas = rows(&[
        ("kim_1_70_laser.py", USES_SOLVER),
        ("kim_1_71_report.pdf", ""),
        ("kim_1_72_solver-1.py", SOLVER),
        ("lee_LATE_2_80_main.c", C),
        ("lee_LATE_2_81_main-2.c", C),
        ("park_3_90_main.c-1.txt", C),
    ]);
    let expected = [
        "kim_1_70_laser.py: laser.py solver.py (again)",
        "lee_LATE_2_81_main-2.c: main.c (again)",
        "park_3_90_main.c-1.txt: main.c (again)",
    ];
    assert_eq!(canvas, expected);
}

#[test]
fn a_class_whose_own_name_is_like_a_students_is_still_a_class() {
    let class = [("kim.c", C), ("lee.c", "#include \"kim.c\"")];
    let found = rows(&[("cs_2026_1_laser.zip", zipped(&class))]);
    assert_eq!(found, ["cs_2026_1_laser.zip/kim.c: kim.c", "cs_2026_1_laser.zip/lee.c: lee.c"]);

    let place = tempfile::tempdir().unwrap();
    let sections = ["cs_2026_1_a.zip", "cs_2026_2_b.zip"].map(|name| place.path().join(name));
    sections.iter().for_each(|path| fs::write(path, zipped(&class)).unwrap());
    assert_eq!(Roster::new(&sections, &[]).unwrap().submissions.len(), 4);
}

#[test]
fn a_zip_of_one_folder_is_that_class() {
    let zip = zipped(&[("Laser/kim.py", PYTHON), ("Laser/lee.pdf", "")]);
    let expected = ["Laser/kim.py: kim.py", "Laser/lee.pdf: there is no program, only lee.pdf"];
    assert_eq!(rows_of_zip(&zip), expected);
}

#[test]
fn a_zip_that_is_too_much_or_leads_outside_spoils_only_its_own_row() {
    let zeros = vec![0; 12 << 20];
    let nested = (0..4).fold(zipped(&[("main.c", C)]), |inner, _| zipped(&[("a.zip", inner)]));
    let many = Vec::from_iter((0..2001).map(|number| format!("{number}.png")));
    let mut link = ZipWriter::new(Cursor::new(Vec::new()));
    link.add_symlink("main.c", "../right.c", SimpleFileOptions::default()).unwrap();

    let found = rows_of_zip(&zipped(&[
        ("bomb.zip", zipped(&[("a.c", &zeros), ("b.c", &zeros), ("c.c", &zeros)])),
        ("deep.zip", zipped(&[(&format!("{}main.c", "a/".repeat(40)), C)])),
        ("link.zip", link.finish().unwrap().into_inner()),
        ("many.zip", zipped(&Vec::from_iter(many.iter().map(|name| (&**name, ""))))),
        ("nested.zip", nested),
        ("right.c", C.into()),
        ("up.zip", zipped(&[("../../right.c", C)])),
    ]));
    let expected = [
        "bomb.zip: it holds more than 32 MiB of source code",
        "deep.zip: a: folders are nested more than 32 deep",
        "link.zip: main.c: it is a link, which could lead to someone else's work",
        "many.zip: it holds more than 2000 files",
        "nested.zip: a.zip: zips are nested more than 3 deep",
        "right.c: right.c",
        "up.zip/right.c: right.c",
    ];
    assert_eq!(found, expected);
}

#[test]
#[cfg(unix)]
fn no_link_in_a_class_is_followed() {
    let place = tempfile::tempdir().unwrap();
    let path = |name: &str| place.path().join(name);
    for folder in ["kim", "lee"] {
        fs::create_dir(path(folder)).unwrap();
    }
    fs::write(path("kim/main.c"), C).unwrap();
    std::os::unix::fs::symlink("../kim/main.c", path("lee/main.c")).unwrap();
    std::os::unix::fs::symlink("kim", path("park")).unwrap();

    let link = "it is a link, which could lead to someone else's work";
    let expected =
        ["kim/main.c: main.c".into(), format!("lee: main.c: {link}"), format!("park: {link}")];
    assert_eq!(rows_at(place.path().into()), expected);
    assert_eq!(rows_at(path("park")), ["main.c: main.c"]);
    let globbed = Roster::new(&[path("kim/main.c"), path("lee/main.c")], &[]).unwrap();
    assert!(matches!(&globbed.submissions[1].work, Work::Missing(reason) if reason.en == link));
}
