//! A problem's statement, in this project's own words. It is written in Markdown, where emphasis
//! marks a variable.

use gridwright_parse::{read, write_answers};
use pulldown_cmark::{Event, Parser, Tag, TagEnd};

use crate::{Lang, Show};

/// The problem's name as a heading.
pub fn title<P: Show>(lang: Lang) -> &'static str {
    lang.pick(P::TITLE, P::KOREAN.title)
}

/// The whole statement: its title, limits, task, formats, sample and source.
pub fn markdown<P: Show>(lang: Lang) -> String {
    let title = title::<P>(lang);
    let seconds = P::LIMITS.seconds;
    let megabytes = P::LIMITS.megabytes;
    let limits = lang.pick(
        format!("Time limit: {seconds} s. Memory limit: {megabytes} MB."),
        format!("시간 제한: {seconds}초. 메모리 제한: {megabytes} MB."),
    );
    let sections = [task::<P>(lang), sample::<P>(lang), source::<P>(lang)].join("\n");
    format!("# {title}\n\n{limits}\n\n{sections}")
}

/// [`markdown`] as HTML to put in a page. Its title is an `h1`, and its sections are `h2`.
pub fn html<P: Show>(lang: Lang) -> String {
    let mut html = String::new();
    pulldown_cmark::html::push_html(&mut html, Parser::new(&markdown::<P>(lang)));
    html
}

/// The English statement as TeX for Kattis, which adds the limits and the sample itself.
pub fn tex<P: Show>() -> String {
    let escaped = |text: &str| text.replace('\\', r"\textbackslash{}").replace('$', r"\$");
    let markdown = [task::<P>(Lang::English), source::<P>(Lang::English)].join("\n");

    let mut tex = format!("\\problemname{{{}}}\n", P::TITLE);
    for event in Parser::new(&markdown) {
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

/// The story and the formats, with the limits filled in.
fn task<P: Show>(lang: Lang) -> String {
    let limits = P::LIMITS;
    let ranges = [("cases", limits.cases), ("side", limits.side), ("switches", limits.switches)];
    let mut text = lang.pick(P::STATEMENT, P::KOREAN.statement).to_owned();
    for (name, range) in ranges {
        text = text.replace(&format!("{{min_{name}}}"), &range.start().to_string());
        text = text.replace(&format!("{{max_{name}}}"), &range.end().to_string());
    }
    text
}

fn sample<P: Show>(lang: Lang) -> String {
    let input = P::SAMPLE;
    let output = write_answers(&read::<P>(input.as_bytes()).expect("the sample is legal"));
    let input_heading = lang.pick("Sample input", "예제 입력");
    let output_heading = lang.pick("Sample output", "예제 출력");
    format!("## {input_heading}\n\n```\n{input}```\n\n## {output_heading}\n\n```\n{output}```\n")
}

fn source<P: Show>(lang: Lang) -> String {
    let number = P::NUMBER;
    match lang {
        Lang::English => format!(
            "## Source\n\nThe problem is from {},\nand is number {number} on the Baekjoon Online Judge.\n\
             This statement and the secret tests are by the Gridwright project.\n",
            P::ORIGIN
        ),
        Lang::Korean => format!(
            "## 출처\n\n{}에 나온 문제로, 백준 온라인 저지에서는 {number}번이다.\n\
             이 지문과 채점 데이터는 Gridwright 프로젝트가 만들었다.\n",
            P::KOREAN.origin
        ),
    }
}

/// What [`Show`]'s constants say, in another language.
#[doc(hidden)]
pub struct Translation {
    pub(crate) title: &'static str,
    pub(crate) origin: &'static str,
    pub(crate) statement: &'static str,
}

#[cfg(test)]
mod tests {
    use gridwright_core::{Keys, Laser, Lights};

    use super::*;

    #[test]
    fn limits_are_filled_in_and_special_characters_stay_text() {
        assert!(html::<Lights>(Lang::English).contains("<em>M</em>, from 1 to 20000."));
        assert!(html::<Lights>(Lang::Korean).contains("<em>M</em>은 1 이상 20000 이하"));
        assert!(html::<Laser>(Lang::Korean).contains("<pre><code>3\n</code></pre>"));
        assert!(tex::<Keys>().contains(r"\texttt{\$} is a document"));
        assert!(tex::<Laser>().contains("\\section*{Input}\n\nThe first line has the width $W$"));
    }

    #[test]
    fn a_translation_has_the_same_variables_and_symbols() {
        let marked = |html: String| {
            assert!(!html.contains('{'));
            let mut spans = Vec::new();
            for tag in ["<em>", "<code>"] {
                spans.extend(html.split(tag).skip(1).filter_map(|rest| rest.split('<').next()));
            }
            spans.into_iter().map(String::from).collect::<std::collections::BTreeSet<_>>()
        };
        for html in [html::<Keys>, html::<Lights>, html::<Laser>] {
            assert_eq!(marked(html(Lang::Korean)), marked(html(Lang::English)));
        }
    }
}
