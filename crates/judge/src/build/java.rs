//! The names that matter in a Java source, found without compiling it.

use regex_lite::Regex;

/// Comments and literals are matched too, so that what they hold is passed over.
const TOKEN: &str = r#"(?sx)
      //[^\n]* | /\*.*?\*/ | """.*?""" | "(?:\\.|[^"\\])*" | '(?:\\.|[^'\\])*'
    | \bpackage\s+(?<package>[^;\s]+)\s*;
    | (?<public>\bpublic\s+(?:(?:final|abstract|strictfp|sealed)\s+)*)?
      \b(?:class|interface|enum|record)\s+(?<class>[^\s{}<>()/;,=.+\-*&|?:]+)
    | (?<main>\bvoid\s+main\s*\()
    | (?<brace>[{}])
"#;

#[derive(Debug, Default, PartialEq)]
pub(super) struct Outline {
    package: Option<String>,
    public_class: Option<String>,
    /// Each class that has a `main`, as the JVM names it: `Outer$Inner`.
    mains: Vec<String>,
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
            } else if group("main").is_some() {
                let classes: Option<Vec<&str>> = open.iter().copied().collect();
                outline.mains.extend(classes.filter(|it| !it.is_empty()).map(|it| it.join("$")));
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

    /// The class to run, with its package.
    pub(super) fn main_class(&self) -> Option<String> {
        let class = self.entry()?;
        Some(self.package.as_ref().map_or(class.into(), |package| format!("{package}.{class}")))
    }

    pub(super) fn changes_for_boj(&self) -> Option<String> {
        let mut changes = Vec::new();
        if self.package.is_some() {
            changes.push("remove the `package` line".into());
        }
        if let Some(class) = self.entry().filter(|&class| class != "Main") {
            changes.push(format!("rename the class `{class}` to `Main`"));
        }
        (!changes.is_empty()).then(|| format!("for BOJ, {}", changes.join(" and ")))
    }

    /// Of several classes with a `main`, the one that BOJ would run, or else the one an IDE would.
    fn entry(&self) -> Option<&str> {
        let named = |name: &str| self.mains.iter().find(|class| *class == name);
        let public = || named(self.public_class.as_ref()?);
        named("Main").or_else(public).or(self.mains.first()).map(String::as_str)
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
        assert_eq!(outline.changes_for_boj().unwrap(), changes);
    }

    #[test]
    fn the_class_to_run_may_be_nested_or_one_of_several() {
        let main = |source: &str| {
            Outline::of(&source.replace("MAIN", "static void main(String[] a) {}")).main_class()
        };
        assert_eq!(main("public class A { static class B { MAIN } }").unwrap(), "A$B");
        assert_eq!(main("class A { MAIN } public class B { MAIN }").unwrap(), "B");
        assert_eq!(main("public class A { MAIN } class Main { MAIN }").unwrap(), "Main");
        assert_eq!(main("class A {}"), None);
    }
}
