//! The names that matter in a Java source, found without compiling it.

use regex_lite::Regex;

use crate::Phrase;

/// Comments and literals are matched too, so that what they hold is passed over.
const TOKEN: &str = r#"(?sx)
      //[^\n]* | /\*.*?\*/ | """.*?""" | "(?:\\.|[^"\\])*" | '(?:\\.|[^'\\])*'
    | \bpackage\s+(?<package>[^;\s]+)\s*;
    | (?<public>\bpublic\s+(?:(?:final|abstract|strictfp|sealed)\s+)*)?
      \b(?:class|interface|enum|record)\s+(?<class>[^\s{}<>()/;,=.+\-*&|?:]+)
    | (?<main>\b(?:(?:public|static|final|synchronized|strictfp)\s+)*void\s+main\s*\(\s*\)?)
    | (?<brace>[{}])
"#;

#[derive(Debug, Default, PartialEq)]
pub(super) struct Outline {
    package: Option<String>,
    public_class: Option<String>,
    mains: Vec<Main>,
}

/// A method that is called `main`.
#[derive(Debug, PartialEq)]
struct Main {
    /// As the JVM names it: `Outer$Inner`.
    class: String,
    /// Whether it is public and static, and takes the arguments. Only Java 25 runs any other.
    is_classic: bool,
}

impl Outline {
    pub(super) fn of(source: &str) -> Self {
        let mut outline = Self::default();
        // For each brace that is open, the class whose body it opened.
        let mut open: Vec<Option<&str>> = Vec::new();
        let mut declared = None;

        for token in Regex::new(TOKEN).expect("the pattern is valid").captures_iter(source) {
            let group = |name: &str| token.name(name).map(|found| found.as_str());
            if let Some(package) = group("package") {
                outline.package = Some(package.into());
            } else if let Some(class) = group("class") {
                declared = Some(class);
                if open.is_empty() && group("public").is_some() {
                    outline.public_class = Some(class.into());
                }
            } else if let Some(method) = group("main") {
                let Some(classes) = open.iter().copied().collect::<Option<Vec<_>>>() else {
                    continue;
                };
                // A method outside any class belongs to one that is named after the file.
                let class = if classes.is_empty() { "Main".into() } else { classes.join("$") };
                let is_classic = ["public", "static"].iter().all(|word| method.contains(word))
                    && !method.ends_with(')')
                    && !classes.is_empty();
                outline.mains.push(Main { class, is_classic });
            } else if group("brace") == Some("{") {
                open.push(declared.take());
            } else if group("brace") == Some("}") {
                open.pop();
            }
        }
        outline
    }

    /// The compiler wants a public class in a file of its name.
    pub(super) fn file_name(&self) -> String {
        format!("{}.java", self.public_class.as_deref().unwrap_or("Main"))
    }

    /// The class to run, with its package, or why there is none.
    pub(super) fn main_class(&self) -> Result<String, Phrase<String>> {
        let class = &self.entry()?.class;
        Ok(self.package.as_ref().map_or(class.clone(), |package| format!("{package}.{class}")))
    }

    /// The names of a source that was not UTF-8 are not as its author wrote them.
    pub(super) fn changes_for_boj(&self, is_utf8: bool) -> Option<Phrase<String>> {
        let Main { class, is_classic } = self.entry().ok()?;
        let (mut en, mut ko) = (Vec::new(), Vec::new());
        if self.package.is_some() {
            en.push("remove the `package` line".into());
            ko.push("`package` 줄을 지우세요".into());
        }
        if class != "Main" {
            let name = if is_utf8 || class.is_ascii() { format!(" `{class}`") } else { "".into() };
            en.push(format!("rename the class{name} to `Main`"));
            ko.push(format!("클래스{name}의 이름을 `Main`으로 바꾸세요"));
        }
        if !is_classic {
            let method = "`public static void main(String[] args)`";
            en.push(format!("give `class Main` a {method}, as its Java is older"));
            ko.push(format!(
                "`class Main`에 {method} 메서드를 두세요(BOJ의 Java는 버전이 낮습니다)"
            ));
        }
        (!en.is_empty()).then(|| Phrase {
            en: format!("for BOJ, {}", en.join(" and ")),
            ko: format!("BOJ에 내려면 {}", ko.join(". 그리고 ")),
        })
    }

    /// Of several classes with a `main`, the one that BOJ would run, or else the public one.
    fn entry(&self) -> Result<&Main, Phrase<String>> {
        let has_classic = self.mains.iter().any(|main| main.is_classic);
        let mut mains = Vec::from_iter(self.mains.iter().filter(|it| it.is_classic == has_classic));
        mains.dedup();
        let named = |name: &str| mains.iter().find(|main| main.class == name);
        if let Some(main) = named("Main").or_else(|| named(self.public_class.as_ref()?)) {
            return Ok(main);
        }
        match mains[..] {
            [] => Err(Phrase {
                en: "no class has a main method".into(),
                ko: "`main` 메서드가 있는 클래스가 없습니다".into(),
            }),
            [only] => Ok(only),
            [Main { class: first, .. }, Main { class: second, .. }, ..] => Err(Phrase {
                en: format!(
                    "both `{first}` and `{second}` have a main method; rename the class to run to `Main`"
                ),
                ko: format!(
                    "`{first}`, `{second}` 클래스에 모두 `main` 메서드가 있습니다. 실행할 클래스의 이름을 `Main`으로 바꾸세요"
                ),
            }),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_are_found_past_comments_literals_and_other_classes() {
        let outline = Outline::of(
            r#"// package old; public class Old {
            package 백준.gold;
            class Node { public class Inner {} char c = '{'; Object o = Node.class; }
            /* class Main { public static void main(String[] a) {} } */
            public final class 레이저_6087<T>{
                String s = "\" } class Fake {";
                static class Point { void f() { } }
                static public void main (String... a) { }
            }"#,
        );
        assert_eq!(outline.file_name(), "레이저_6087.java");
        assert_eq!(outline.main_class().unwrap(), "백준.gold.레이저_6087");
        let changes =
            "for BOJ, remove the `package` line and rename the class `레이저_6087` to `Main`";
        assert_eq!(outline.changes_for_boj(true).unwrap().en, changes);
    }

    #[test]
    fn the_class_to_run_may_be_nested_or_one_of_several() {
        let main = |source: &str| {
            Outline::of(&source.replace("MAIN", "public static void main(String[] a) {}"))
                .main_class()
        };
        assert_eq!(main("public class A { static class B { MAIN } }").unwrap(), "A$B");
        assert_eq!(main("class A { MAIN } public class B { MAIN }").unwrap(), "B");
        assert_eq!(main("public class A { MAIN } class Main { MAIN }").unwrap(), "Main");
        assert_eq!(main("class A { void main() {} } class B { MAIN }").unwrap(), "B");
        assert!(main("class A { MAIN } class B { MAIN }").unwrap_err().en.contains("`A` and `B`"));
        assert!(main("class A {}").unwrap_err().en.contains("no class"));
    }

    #[test]
    fn a_main_that_only_a_new_java_runs_is_run_with_a_warning() {
        for source in [
            "void main() {}",
            "class Main { static void main(String[] a) {} }",
            "public class Main { public static void main( ) {} }",
        ] {
            let outline = Outline::of(source);
            assert_eq!(outline.main_class().unwrap(), "Main");
            assert!(outline.changes_for_boj(true).unwrap().en.contains("its Java is older"));
        }
        let classic = Outline::of("class Main { static public void main(String[] a) {} }");
        assert_eq!(classic.changes_for_boj(true), None);
    }
}
