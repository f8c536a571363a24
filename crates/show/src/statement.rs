//! A problem's statement, in this project's own words. It is written in Markdown, where emphasis
//! marks a variable.

use gridwright_parse::{read, write_answers};
use pulldown_cmark::{Event, Parser, Tag, TagEnd};

use crate::Show;

/// The statement as a web page, with its limits and its sample.
pub fn html<P: Show>() -> String {
    let title = P::TITLE;
    let sample = P::SAMPLE;
    let answers = write_answers(&read::<P>(sample.as_bytes()).expect("the sample is legal"));
    let markdown = format!(
        "# {title}\n\nTime limit: {} s. Memory limit: {} MB.\n\n{}\n\
         ## Sample input\n\n```\n{sample}```\n\n## Sample output\n\n```\n{answers}```\n",
        P::LIMITS.seconds,
        P::LIMITS.megabytes,
        body::<P>(),
    );

    let mut page = format!(
        "<!DOCTYPE html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n<title>{title}</title>\n"
    );
    pulldown_cmark::html::push_html(&mut page, Parser::new(&markdown));
    page + "</html>\n"
}

/// The statement as TeX for Kattis, which adds the limits and the sample itself.
pub fn tex<P: Show>() -> String {
    let escaped = |text: &str| text.replace('\\', r"\textbackslash{}").replace('$', r"\$");
    let mut tex = format!("\\problemname{{{}}}\n", P::TITLE);
    for event in Parser::new(&body::<P>()) {
        match event {
            Event::Start(Tag::Heading { .. }) => tex += "\n\\section*{",
            Event::End(TagEnd::Heading(_)) => tex += "}\n",
            Event::Start(Tag::Paragraph) | Event::End(TagEnd::Paragraph) => tex += "\n",
            Event::Start(Tag::Emphasis) | Event::End(TagEnd::Emphasis) => tex += "$",
            Event::Code(code) => tex += &format!("\\texttt{{{}}}", escaped(&code)),
            Event::Text(text) => tex += &escaped(&text),
            Event::SoftBreak => tex += "\n",
            other => unreachable!("no statement has {other:?}"),
        }
    }
    tex
}

/// The Markdown, with the limits filled in and the source credited.
fn body<P: Show>() -> String {
    let limits = P::LIMITS;
    let ranges = [("cases", limits.cases), ("side", limits.side), ("switches", limits.switches)];
    let mut text = P::STATEMENT.to_owned();
    for (name, range) in ranges {
        text = text.replace(&format!("{{min_{name}}}"), &range.start().to_string());
        text = text.replace(&format!("{{max_{name}}}"), &range.end().to_string());
    }
    format!(
        "{text}\n## Source\n\nThe problem is from {}, and is number {} on the Baekjoon Online Judge. \
         This statement and the secret tests are by the Gridwright project.\n",
        P::ORIGIN,
        P::NUMBER
    )
}

#[cfg(test)]
mod tests {
    use gridwright_core::{Keys, Laser, Lights};

    use super::*;

    #[test]
    fn limits_are_filled_in_and_special_characters_stay_text() {
        assert!(html::<Lights>().contains("<em>M</em>, from 1 to 20000."));
        assert!(html::<Laser>().contains("<pre><code>3\n</code></pre>"));
        assert!(tex::<Keys>().contains(r"\texttt{\$} is a document"));
        assert!(tex::<Laser>().contains("\\section*{Input}\n\nThe first line has the width $W$"));
        assert!(![html::<Keys>(), html::<Lights>(), html::<Laser>()].concat().contains('{'));
    }
}
