use std::ffi::OsStr;
use std::fs;
use std::io::Write;
use std::os::unix::ffi::OsStrExt;

use serde_json::Value;

use crate::place::{BINARY, Place, Ran, has, is_inert, is_portable_host, repository};

const SEED: &str = "738204915562";

/// An executable script, which starts sooner than any source.
fn script(place: &Place, name: &str, body: &str) {
    place.write("body", format!("#!/bin/sh\n{body}\n"));
    // Another process writes it, so that no thread of this one holds it open when it is run.
    Ran::of(place.start("install").args(["body", name])).exits(0);
}

/// `grade` with `words`. It is confined wherever it can be.
fn grade(place: &Place, words: &str) -> Ran {
    let trust = if is_portable_host() { "--trust" } else { "" };
    place.run(&format!("grade {words} {trust}"))
}

fn solution(name: &str) -> String {
    fs::read_to_string(repository().join("crates/cli/package/laser").join(name)).unwrap()
}

fn row<'a>(results: &'a Value, program: &str) -> &'a Value {
    let rows = results["programs"].as_array().unwrap();
    rows.iter().find(|row| row["program"] == program).unwrap()
}

#[test]
fn a_mixed_folder_gets_scores_a_sheet_and_feedback() {
    if !(has("g++") && has("python3")) {
        return;
    }
    let place = Place::new();
    place.write("class/김하나/main.cpp", solution("accepted/solution.cpp"));
    place.write("class/slip.cpp", solution("wrong_answer/one_cost_per_cell.cpp"));
    place.write("class/=1+1.py", "print(3)");
    place.write("class/broken.py", "print(");
    place.write("class/essay.hwp", "");
    place.write("class/김하나/report.pdf", "");
    place.write("class/__MACOSX/._slip.cpp", "");
    std::os::unix::fs::symlink("nowhere", place.path("class/lost.c")).unwrap();

    let ran = grade(&place, &format!("레이저 class --seed {SEED} --csv s.csv --out notes --json"));
    assert!(
        ran.err.contains("passed over 1 file that no program uses: 김하나/report.pdf\n"),
        "{ran:#?}"
    );
    assert!(ran.err.contains("lost.c is not graded"));
    let results = ran.json(2);
    assert_eq!(results["programs"].as_array().unwrap().len(), 6);
    let result = |program| {
        let row = row(&results, program);
        (row["verdict"].as_str(), row["score"].as_u64())
    };
    assert_eq!(result("김하나/main.cpp"), (Some("AC"), Some(100)));
    assert_eq!(result("=1+1.py"), (Some("WA"), Some(0)));
    assert_eq!(result("broken.py"), (Some("CE"), Some(0)));
    assert_eq!(result("lost.c"), (None, None));
    assert_eq!(result("essay.hwp"), (None, None));
    assert!(matches!(result("slip.cpp"), (Some("WA"), Some(40..100))));

    let sheet = place.read("s.csv");
    assert!(
        sheet.starts_with("\u{FEFF}program,verdict,score,sample,")
            && sheet.contains("\r\n'=1+1.py,WA,0,")
    );
    assert!(sheet.contains("\r\n김하나/main.cpp,AC,100,5,30,25,25,15,"), "{sheet}");

    assert!(place.read("notes/김하나/main.cpp.txt").contains("Score: 100 of 100"));
    let feedback = place.read("notes/broken.py.txt");
    assert!(feedback.contains("SyntaxError") && feedback.contains("\"broken.py\""), "{feedback}");
    let feedback = place.read("notes/slip.cpp.txt");
    assert!(feedback.contains("[laser-tie-lost]") && is_inert(&feedback), "{feedback}");
    assert!(!feedback.contains(SEED));
    place.run("judge laser class/slip.cpp --tests notes/slip.cpp.in").exits(1);
}

#[test]
fn a_time_out_counts_only_if_it_happens_again_alone() {
    let place = Place::new();
    let mark = place.path("mark");
    let once =
        format!("mkdir {} 2>/dev/null && sleep 9\nexec {BINARY} solve laser", mark.display());
    script(&place, "once", &once);
    let table = place.run("grade laser once --public --trust --time-limit 0.5").exits(0);
    let words = "program verdict score sample small edge full speed passed language \
                 once AC 100 5 30 25 25 15 73/73 an executable";
    assert!(table.split_whitespace().eq(words.split(' ')), "{table}");
    assert!(mark.exists());
}

#[test]
fn only_a_program_that_times_out_on_the_first_three_tests_is_left() {
    let place = Place::new();
    script(&place, "endless", "sleep 9");
    let ran = grade(&place, "laser endless --public --time-limit 0.02 --json");
    assert!(ran.err.contains("70 tests not run, after time-outs"), "{ran:#?}");
    let results = ran.json(1);
    assert!(row(&results, "endless")["verdict"] == "TLE" && row(&results, "endless")["score"] == 0);

    let words = "laser endless --public --time-limit 0.02 --keep-going --json";
    assert_eq!(
        row(&grade(&place, words).json(1), "endless")["tests"].as_array().unwrap().len(),
        73
    );

    // It ends only on the sample, which is 7 cells wide, and on the few other maps that are.
    script(&place, "slow", "read width _; [ $width = 7 ] || sleep 9");
    let results = grade(&place, "laser slow --public --time-limit 0.05 --jobs 4 --json").json(1);
    assert_eq!(row(&results, "slow")["tests"].as_array().unwrap().len(), 73);
}

#[test]
fn a_platforms_zip_gives_each_student_a_row_and_nobody_a_classmates_work() {
    if !has("gcc") {
        return;
    }
    let place = Place::new();
    let mut zip = zip::ZipWriter::new(fs::File::create(place.path("class.zip")).unwrap());
    for (name, content) in [
        ("kim_11_70_main-1.c", "#include \"answer.h\"\nint main() { printf(\"%d\", answer()); }"),
        ("kim_11_71_answer.h", "#include <stdio.h>\nint answer(void);"),
        ("kim_11_72_answer.c", "int answer(void) { return 3; }"),
        ("lee_12_80_main.c", "#include \"kim_11_70_main-1.c\""),
        ("=park_13_90_essay.pdf", ""),
    ] {
        zip.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(content.as_bytes()).unwrap();
    }
    zip.finish().unwrap();

    let ran = grade(&place, "laser class.zip --csv s.csv --json");
    let report = ran.err.clone();
    let results = ran.json(2);
    assert!(report.contains(&format!("--seed {}\n", results["seed"].as_u64().unwrap())));
    let kim = row(&results, "kim_11_70_main-1.c");
    assert!(kim["student"] == "kim" && kim["id"] == "11" && kim["resubmitted"] == true);
    assert!(kim["tests"][0]["verdict"] == "AC", "{kim}");
    assert!(row(&results, "lee_12_80_main.c")["verdict"] == "CE");

    let sheet = place.read("s.csv");
    assert_eq!(sheet.lines().count(), 4);
    assert!(
        sheet.contains(",language,note,student,id,resubmitted\r\n")
            && sheet.contains(",kim,11,yes\r\n")
    );
    assert!(sheet.contains(",,\"there is no program, only =park_13_90_essay.pdf\",'=park,13,\r\n"));
    grade(&place, "laser class.zip --out class.zip --force").refuses("being graded");
    assert_eq!(place.list("tmp"), [""; 0]);
}

#[test]
fn a_program_cannot_read_the_class_unless_it_is_trusted() {
    let place = Place::new();
    place.write("answer", "3");
    script(&place, "copies", &format!("cat {}", place.path("answer").display()));
    let on_sample = |ran: Ran| row(&ran.json(1), "copies")["tests"][0]["verdict"].clone();
    assert_eq!(on_sample(place.run("grade laser copies --trust --json")), "AC");
    let ran = place.run("grade laser copies --json");
    if is_portable_host() {
        ran.refuses("--trust");
    } else {
        assert_eq!(on_sample(ran), "RE");
    }
}

#[test]
fn feedback_holds_no_secret_test_and_replaces_all_earlier_feedback() {
    let place = Place::new();
    // It is wrong only on the teacher's own test, and copies that to both its outputs.
    place.write("mine/long.in", "13 1\n*..C.......C*\n");
    let body = format!(
        "input=$(cat)\ncase $input in *..C.......C*) echo \"$input\" | tee /dev/stderr; exit; esac\n\
         echo \"$input\" | {BINARY} solve laser"
    );
    script(&place, "kim", &body);
    script(&place, "lee", "echo 0");
    place
        .run(&format!("grade laser kim lee --trust --seed {SEED} --tests mine --out notes"))
        .exits(1);
    assert_eq!(place.list("notes"), ["kim.txt", "lee.ans", "lee.in", "lee.txt"]);
    let feedback = place.read("notes/kim.txt");
    assert!(
        feedback.contains("The first failure is own-long.\nThat test is secret."),
        "{feedback}"
    );
    assert!(!feedback.contains("C......."));

    place.write("notes/copy.txt", place.read("notes/lee.txt"));
    script(&place, "lee", &format!("exec {BINARY} solve laser"));
    place.run("grade laser lee --trust --out notes").refuses("--force");
    place.run("grade laser lee --trust --out notes --force").exits(0);
    assert_eq!(place.list("notes"), ["copy.txt", "lee.txt"]);
}

/// The English in Korean feedback, apart from units, the names of tests, and words in capitals,
/// which are verdicts, signals and the cells of a map.
fn english_words(feedback: &str) -> Vec<&str> {
    const UNITS_AND_EXTENSIONS: [&str; 5] = ["KiB", "ms", "c", "in", "ans"];
    let (report, failed_tests) = feedback.split_once("\n실패한 테스트").unwrap_or((feedback, ""));
    // These lines hold the name of a test, a family or a cause.
    let has_name = |line: &str| {
        line.starts_with("처음 실패한")
            || line.contains(" 유형, ")
            || line.starts_with("유력한 원인")
    };
    let other_columns = failed_tests.lines().filter_map(|line| Some(line.split_once(' ')?.1));
    let lines = report.lines().filter(|line| !has_name(line)).chain(other_columns);
    let words = lines.flat_map(|line| line.split(|c: char| !c.is_ascii_alphabetic()));
    let has_lower_case = |word: &&str| word.contains(|c: char| c.is_ascii_lowercase());
    words.filter(has_lower_case).filter(|word| !UNITS_AND_EXTENSIONS.contains(word)).collect()
}

#[test]
fn korean_feedback_has_no_english_and_is_replaced_like_any_other() {
    if !has("gcc") {
        return;
    }
    let place = Place::new();
    script(&place, "정답", &format!("exec {BINARY} solve laser"));
    script(&place, "오답", "echo 0");
    script(&place, "실패", "seq 30 >&2; exit 3");
    script(&place, "충돌", "kill -SEGV $$");
    script(&place, "무한", "sleep 9");
    place.write("합작/main.c", "int answer(void);\nint main() { return answer(); }");
    place.write("합작/answer.c", "int answer(void) { return 0; }");
    place.write("보고서/보고서", "");
    place.write("손상.zip", "no zip");
    let class = "정답 오답 실패 충돌 무한 합작 보고서 손상.zip";
    place
        .run(&format!(
            "grade laser {class} --trust --public --time-limit 0.5 --out notes --lang ko"
        ))
        .exits(2);

    for (name, phrase, file_names) in [
        (
            "정답",
            "점수: 100 / 100\nAC (맞았습니다): 테스트 73개 중 73개 통과 (실행 파일, 0.5초",
            "",
        ),
        ("오답", "올바른 풀이", ""),
        ("실패", "… 18줄 생략\n  28\n  29\n  30\n종료 상태\n  종료 코드 3\n", ""),
        ("충돌", "세그멘테이션 오류 (SIGSEGV)", ""),
        ("무한", "나머지 테스트 70개는 실행하지 않았습니다", ""),
        ("합작/main.c", "참고: BOJ에는 파일을 하나만", "main main main"),
        ("보고서/보고서", "채점하지 못했습니다: 프로그램은 없고", ""),
        ("손상.zip", "채점하지 못했습니다: 파일이 손상", "zip"),
    ] {
        let feedback = place.read(&format!("notes/{name}.txt"));
        assert!(feedback.contains(phrase), "{feedback}");
        assert_eq!(english_words(&feedback).join(" "), file_names, "{feedback}");
    }

    place.run("grade laser 정답 --trust --out notes").refuses("earlier feedback");
    place.run("grade laser 정답 --trust --out notes --force").exits(0);
    assert!(place.read("notes/정답.txt").contains("Score: 100 of 100"));
    assert!(!place.path("notes/오답.txt").exists());
    place.run("grade laser 정답 --trust --lang ko").refuses("--out");
}

#[test]
fn names_from_any_system_stay_readable_apart_and_inside_the_folder() {
    if !has("python3") {
        return;
    }
    let place = Place::new();
    place.write("class/\u{1100}\u{1161}.py", "(");
    place.write("class/\x1b[2J.py", "(");
    fs::write(place.path("class").join(OsStr::from_bytes(b"\xB0\xA1.py")), "(").unwrap();

    let table = grade(&place, "laser class --csv s.csv --out notes").exits(1);
    assert!(is_inert(&table) && table.contains("\n%b0%a1.py"), "{table}");
    assert_eq!(place.read("s.csv").matches("\n가.py,CE,0").count(), 1);
    assert_eq!(place.list("notes"), ["\x1b[2J.py.txt", "%b0%a1.py.txt", "가.py.txt"]);

    place.write("up.py", "(");
    grade(&place, "laser tmp/../up.py tmp/../up.py --out other").exits(1);
    assert_eq!(place.list("other/tmp"), ["up.py.txt"]);
}

#[test]
fn a_file_in_the_way_is_found_before_any_program_runs() {
    let place = Place::new();
    script(&place, "marks", &format!("touch {}", place.path("mark").display()));
    place.write("s.csv", "mine");
    place.write("notes/marks.txt", "mine");
    place.run("grade laser marks --trust --csv s.csv").refuses("--force");
    place.run("grade laser marks --trust --out notes --force").refuses("it is not feedback");
    place.run("grade laser marks --trust --out s.csv/notes").refuses("Not a directory");
    place.run("grade laser tmp --trust").refuses("no source file");
    assert!(!place.path("mark").exists());
}

#[test]
fn an_unreadable_folder_is_reported_under_its_own_name() {
    let place = Place::new();
    // Root may read any folder, but nobody can open one whose path is too long.
    let dig = "mkdir deep && cd deep && for _ in {1..21}; do mkdir $0 && cd $0; done";
    let name = "x".repeat(200);
    Ran::of(place.start("bash").args(["-c", dig, &name])).exits(0);
    let cause = format!("cannot read the folder deep/{name}/{name}");
    place.run("judge laser --tests deep -- true").refuses(&cause);
    let results = place.run("grade laser deep --trust --json").json(2);
    assert!(row(&results, &name)["error"].as_str().unwrap().contains("it cannot be read"));
}
