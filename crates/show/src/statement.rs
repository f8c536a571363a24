//! One statement, as TeX for Kattis and as HTML for DOMjudge.
//!
//! Its source is paragraphs. One that starts with `# ` is a heading, `` `x` `` is code, and `_x_`
//! is a variable.

use super::{Package, with_limits};

/// What goes before and after a heading, a paragraph, code and a variable.
struct Markup {
    heading: [&'static str; 2],
    paragraph: [&'static str; 2],
    code: [&'static str; 2],
    variable: [&'static str; 2],
    escape: fn(&str) -> String,
}

pub(super) fn tex<P: Package>() -> String {
    let markup = Markup {
        heading: ["\\section*{", "}\n\n"],
        paragraph: ["", "\n\n"],
        code: ["\\texttt{", "}"],
        variable: ["$", "$"],
        escape: |text| text.replace('\\', "\\textbackslash{}").replace('$', "\\$"),
    };
    format!("\\problemname{{{}}}\n\n{}\n", P::TITLE, body::<P>(&markup).trim_end())
}

pub(super) fn html<P: Package>() -> String {
    let markup = Markup {
        heading: ["<h2>", "</h2>\n"],
        paragraph: ["<p>", "</p>\n"],
        code: ["<code>", "</code>"],
        variable: ["<var>", "</var>"],
        escape: |text| text.replace('&', "&amp;").replace('<', "&lt;"),
    };
    let (title, limits, sample) = (P::TITLE, P::LIMITS, P::SAMPLE);
    let cases = gridwright_parse::read::<P>(sample.as_bytes()).expect("the sample is legal");
    format!(
        "<!DOCTYPE html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n<title>{title}</title>\n<h1>{title}</h1>\n\
         <p>Time limit: {} s. Memory limit: {} MB.</p>\n{}\
         <h2>Sample input</h2>\n<pre>{sample}</pre>\n<h2>Sample output</h2>\n<pre>{}</pre>\n</html>\n",
        limits.seconds,
        limits.megabytes,
        body::<P>(&markup),
        gridwright_parse::write_answers(&cases),
    )
}

fn body<P: Package>(markup: &Markup) -> String {
    let credit = format!(
        "# Source\n\nThe problem is from {}, and is number {} on the Baekjoon Online Judge. \
         This statement and the secret tests are by the Gridwright project.",
        P::ORIGIN,
        P::NUMBER
    );
    let paragraph = |text: &str| {
        let ([open, close], text) = text
            .strip_prefix("# ")
            .map_or((markup.paragraph, text), |title| (markup.heading, title));
        let text =
            spans(&spans(&(markup.escape)(text.trim()), '_', markup.variable), '`', markup.code);
        format!("{open}{text}{close}")
    };
    format!("{}\n{credit}", with_limits::<P>(P::STATEMENT)).split("\n\n").map(paragraph).collect()
}

/// Wraps the pieces of `text` that stand between two of `mark`.
fn spans(text: &str, mark: char, [open, close]: [&str; 2]) -> String {
    let piece = |(k, piece): (usize, &str)| {
        if k % 2 == 1 { format!("{open}{piece}{close}") } else { piece.into() }
    };
    text.split(mark).enumerate().map(piece).collect()
}
