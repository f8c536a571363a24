//! Inputs as people post them, and the warnings that they get.

use gridwright_core::{Keys, Laser, Lights};
use gridwright_parse::{Format, Reader, WarningKind, read};

/// Checks that `post` gives the sample's puzzles, and returns the kinds of its warnings.
fn read_as_sample<P: Format>(post: &[u8]) -> Vec<WarningKind> {
    let parsed = Reader::lenient().read::<P>(post);
    let parsed = parsed.unwrap_or_else(|error| panic!("{}: {error}", post.escape_ascii()));
    assert_eq!(Ok(parsed.cases), read(P::SAMPLE.as_bytes()), "{}", post.escape_ascii());
    assert!(Reader::strict().read::<P>(post).is_err());
    parsed.warnings.iter().map(|warning| warning.kind()).collect()
}

/// `text` as UTF-8, and as Korean Windows saves it.
fn saved(text: &str) -> [Vec<u8>; 2] {
    [text.into(), encoding_rs::EUC_KR.encode(text).0.into_owned()]
}

fn check_posts<P: Format>() {
    let sample = P::SAMPLE;
    for title in ["-input", "[입력]", "입력", "1번 반례", "2) small", "<TC 1>", "=====", "// in"]
    {
        for post in saved(&format!("{title}\n{sample}")) {
            assert_eq!(read_as_sample::<P>(&post), [WarningKind::Title], "{title}");
        }
    }

    for answer in [
        "답: 6",
        "\nans : 1",
        "예제 출력 1\n3\n1\n0",
        "정답은 5입니다",
        "결과 2",
        "기대값 2",
        "예상 2",
        "나와야 하는 값 2",
        "-output\n3",
        "-----\nExpected 3, got 2",
        "// Correct answer is 3",
        "=> 3",
        "AC = 3\nWA = 4",
    ] {
        for post in saved(&format!("{sample}{answer}")) {
            assert_eq!(read_as_sample::<P>(&post), [WarningKind::Answer], "{answer}");
        }
    }

    let marked = |mark: &str| String::from_iter(sample.lines().map(|it| format!("{mark}{it}\n")));
    for post in [
        format!("```\n{sample}```\n"),
        format!("```text\n{sample}```"),
        format!("```{}```", sample.trim_end()),
        format!("{sample}```\n"),
        format!("/*\n{sample}*/\n"),
        format!("\"\"\"\n{sample}\"\"\"\n"),
        format!("> ~~~\n{}> ~~~\n", marked("> ")),
        format!("```c++\n{}```\n", marked("//")),
        marked("    // "),
        marked("# "),
        marked("#"),
    ] {
        assert_eq!(read_as_sample::<P>(post.as_bytes()), [], "{post}");
    }

    let post = format!("입력\n```\n{sample}```\n출력\n```\n3\n```\n");
    assert_eq!(read_as_sample::<P>(post.as_bytes()), [WarningKind::Title, WarningKind::Answer]);

    for stray in ["3", "output", "thanks a lot", "Input 2\n2 1"] {
        assert!(read::<P>(format!("{sample}{stray}").as_bytes()).is_err(), "{stray}");
    }
}

#[test]
fn what_surrounds_an_input_is_skipped() {
    check_posts::<Keys>();
    check_posts::<Lights>();
    check_posts::<Laser>();
}

/// `text` has `/` for each line end.
fn warnings<P: Format>(text: &str) -> Vec<(WarningKind, usize)> {
    let parsed = Reader::lenient().read::<P>(text.replace('/', "\n").as_bytes()).unwrap();
    parsed.warnings.iter().map(|warning| (warning.kind(), warning.line())).collect()
}

#[test]
fn a_possible_slip_is_named_with_its_line() {
    assert_eq!(warnings::<Lights>("3 2/1 1 1/1 2 1 3 3"), [(WarningKind::UnevenLine, 2)]);
    assert_eq!(warnings::<Lights>("3 2/1 1 1 2//1 2 /1 3"), [(WarningKind::UnevenLine, 4)]);
    assert_eq!(warnings::<Lights>("3 1/1,,1,2,2"), [(WarningKind::EmptyField, 2)]);
    assert_eq!(warnings::<Laser>("2, ,1/CC"), [(WarningKind::EmptyField, 1)]);
    assert_eq!(warnings::<Keys>("1/1 2/N$/none"), [(WarningKind::RepeatedKey, 4)]);
    assert_eq!(warnings::<Laser>("2 3 C . * . . C"), [(WarningKind::UnmarkedRows, 1)]);
    assert_eq!(warnings::<Keys>("1 2 3 . . * . . $ 0"), [(WarningKind::UnmarkedRows, 1)]);
    assert_eq!(warnings::<Lights>("2 1/1 1 1 2//답/2"), [(WarningKind::Answer, 4)]);
}

#[test]
fn what_can_mean_only_one_thing_gets_no_warning() {
    for text in ["3 2/1 1 1 2 1 2 3 3", "3/2/1 1 1 2/1 2 3 3", "3 1 1 1 2 2", "3,1,,/1,1,2,2"] {
        assert_eq!(warnings::<Lights>(text), [], "{text}");
    }
    for text in ["3 2 C.* ..C", "3 2 C . *  . . C", "2 2 C . . C", "3 1 C . C"] {
        assert_eq!(warnings::<Laser>(text), [], "{text}");
    }
}
