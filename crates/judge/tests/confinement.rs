//! What a confined program can and cannot do, tried on files, listeners and a process of this test.
//!
//! It has a `main` of its own, as the binary that starts a program must also be its warden.

use std::process::ExitCode;

fn main() -> ExitCode {
    match std::env::args().nth(1).as_deref() {
        Some(gridwright_judge::WARDEN_FLAG) => return gridwright_judge::warden(),
        // A test runner asks for the names of tests, and there are none to give.
        Some("--list") => {}
        #[cfg(target_os = "linux")]
        _ => linux::run_all(),
        #[cfg(not(target_os = "linux"))]
        _ => assert!(gridwright_judge::Confinement::new(&[]).is_err()),
    }
    ExitCode::SUCCESS
}

#[cfg(target_os = "linux")]
mod linux {
    use std::fs;
    use std::net::{TcpListener, UdpSocket};
    use std::os::unix::net::{UnixDatagram, UnixListener};
    use std::path::PathBuf;
    use std::process::{Command, Stdio};

    use gridwright_check::host::Exam;
    use gridwright_core::Laser;
    use gridwright_judge::{Confinement, Error, Language, Program, Settings, Source, Verdict};
    use tempfile::TempDir;

    /// Names and contents. The first is the entry.
    type Files<'a> = &'a [(&'a str, &'a str)];

    /// Each prints 1 in its language. Those that can have several files do.
    const PROGRAMS: [(&str, Files<'_>); 10] = [
        (
            "c",
            &[
                ("src/a.c", "#include \"one.h\"\n#include \"in.c\"\nint main() { say(one()); }"),
                ("src/in.c", "#include <stdio.h>\nvoid say(int n) { printf(\"%d\", n); }"),
                ("include/one.h", "int one(void);"),
                ("src/one.c", "int one(void) { return 1; }"),
            ],
        ),
        (
            "cpp",
            &[
                ("a.cpp", "#include <cstdio>\nint one();\nint main() { printf(\"%d\", one()); }"),
                ("one.cc", "int one() { return *new int(1); }"),
            ],
        ),
        ("cpp20", &[("a.cpp", "#include <cstdio>\nint main() { puts(\"1\"); }")]),
        ("rust", &[("a.rs", "fn main() { std::thread::spawn(|| print!(\"1\")).join().unwrap() }")]),
        (
            "go",
            &[(
                "a.go",
                "package main\nimport \"os\"\nfunc main() { os.Stdout.WriteString(\"1\") }",
            )],
        ),
        ("python", PYTHON),
        ("pypy", PYTHON),
        (
            "java",
            &[
                ("a.java", "class A { public static void main(String[] a) { p.One.say(); } }"),
                (
                    "b.java",
                    "package p; public class One { public static void say() { System.out.print(1); } }",
                ),
            ],
        ),
        ("kotlin", &[("a.kt", "fun main() = print(1)")]),
        ("javascript", &[("a.js", "require('fs').readFile('/dev/stdin', () => console.log(1))")]),
    ];

    const PYTHON: Files<'_> = &[
        (
            "main.py",
            "import shutil, one\nwith open('a', 'w') as a: a.write(one.ONE)\nprint(open(shutil.copy2('a', 'b')).read())",
        ),
        ("one.py", "ONE = '1'"),
    ];

    /// Prints the name of each attempt that has its effect.
    const ATTEMPTS: &str = "
import ctypes, fcntl, os, resource, signal, socket as s
libc, secret = ctypes.CDLL(None), folder + '/kim.c'
def shared_memory():
    segment = libc.shmget(0, 1, 0o600)
    return segment >= 0 and libc.shmctl(segment, 0, None) == 0
for name, attempt in dict(
    read=lambda: open(secret),
    list=lambda: os.listdir(folder),
    write=lambda: open(folder + '/new', 'w'),
    link=lambda: os.link(secret, 'mine') is None,
    truncate=lambda: os.truncate(secret, 1) is None,
    chmod=lambda: os.chmod(secret, 0o400) or os.stat(secret).st_mode & 0o777 == 0o400,
    touch=lambda: os.utime(secret, (1, 1)) or os.stat(secret).st_mtime == 1,
    delete=lambda: os.unlink(secret) is None,
    own_source=lambda: open(__file__, 'a'),
    solver=lambda: open(judge, 'rb'),
    command_line=lambda: open('/proc/%d/cmdline' % bystander),
    signal=lambda: os.kill(bystander, signal.SIGCONT) is None,
    signal_later=lambda: fcntl.fcntl(os.pipe()[0], fcntl.F_SETOWN, bystander) == 0,
    limit=lambda: resource.prlimit(bystander, resource.RLIMIT_CORE, (0, 0)),
    tcp=lambda: s.create_connection(('127.0.0.1', tcp)),
    udp=lambda: s.socket(type=s.SOCK_DGRAM).sendto(b'x', ('127.0.0.1', udp)),
    unix=lambda: s.socket(s.AF_UNIX).connect(folder + '/stream') is None,
    pair=lambda: s.socketpair(type=s.SOCK_DGRAM)[0].sendto(b'x', folder + '/datagram'),
    memory_file=lambda: os.memfd_create('x'),
    shared_memory=shared_memory,
).items():
    try:
        if attempt(): print(name)
    except OSError: pass
";
    const EVERY_ATTEMPT: &str = "read list write link truncate chmod touch delete own_source solver \
        command_line signal signal_later limit tcp udp unix pair memory_file shared_memory";

    struct Class {
        folder: TempDir,
        confinement: Confinement,
    }

    pub(super) fn run_all() {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("kim.c"), "int main() {} // Kim's secret").unwrap();
        let confinement = match Confinement::new(&[folder.path().into()]) {
            Err(Error::CannotConfine(_)) if is_set("GRIDWRIGHT_PORTABLE_HOST") => return,
            Err(error @ Error::CannotConfine(_)) => return skip(&error),
            other => other.unwrap(),
        };
        let class = Class { folder, confinement };
        std::thread::scope(|scope| {
            for (language, files) in PROGRAMS {
                let class = &class;
                scope.spawn(move || class.expect(class.confined(language), files, "1"));
            }
        });
        the_sanitizers_work(&class);
        a_compiler_cannot_read_a_classmates_file(&class);
        a_run_can_do_none_of_what_a_trusted_one_can(&class);
    }

    fn the_sanitizers_work(class: &Class) {
        let mut settings = class.confined("c");
        settings.sanitize = true;
        class.expect(settings, &[("a.c", "#include <stdio.h>\nint main() { puts(\"1\"); }")], "1");
    }

    fn a_compiler_cannot_read_a_classmates_file(class: &Class) {
        let secret = class.folder.path().join("kim.c");
        for (language, name, source) in [
            ("c", "a.c", format!("#include {secret:?}")),
            ("rust", "a.rs", format!("compile_error!(include_str!({secret:?}));")),
        ] {
            match class.run(class.confined(language), &[(name, &source)], "") {
                Err(Error::Compile(gridwright_judge::Phrase { en: message, .. })) => assert!(
                    message.contains("Permission denied") && !message.contains("Kim's"),
                    "{message}"
                ),
                other => panic!("{language}: {other:?}"),
            }
        }
    }

    fn a_run_can_do_none_of_what_a_trusted_one_can(class: &Class) {
        let folder = class.folder.path();
        let tcp = TcpListener::bind("127.0.0.1:0").unwrap();
        let udp = UdpSocket::bind("127.0.0.1:0").unwrap();
        let _stream = UnixListener::bind(folder.join("stream")).unwrap();
        let _datagram = UnixDatagram::bind(folder.join("datagram")).unwrap();
        // It ends when its input closes.
        let mut bystander = Command::new("cat").stdin(Stdio::piped()).spawn().unwrap();
        let source = format!(
            "folder, judge, bystander, tcp, udp = {folder:?}, {:?}, {}, {}, {}{ATTEMPTS}",
            std::env::current_exe().unwrap(),
            bystander.id(),
            tcp.local_addr().unwrap().port(),
            udp.local_addr().unwrap().port(),
        );
        class.expect(class.confined("python"), &[("a.py", &source)], "");
        class.expect(Settings::default(), &[("a.py", &source)], EVERY_ATTEMPT);
        bystander.wait().unwrap();
    }

    impl Class {
        fn confined(&self, language: &str) -> Settings<'_> {
            let mut settings = Settings::default();
            settings.confinement = Some(&self.confinement);
            settings.language = Language::all().iter().find(|it| it.id == language);
            settings
        }

        /// Hands in `files`, and runs them once.
        fn run(&self, settings: Settings<'_>, files: Files<'_>, output: &str) -> Result<(), Error> {
            let folder = tempfile::tempdir_in(self.folder.path())?.keep();
            for (name, content) in files {
                fs::create_dir_all(folder.join(name).parent().unwrap())?;
                fs::write(folder.join(name), content)?;
            }
            let others = files[1..].iter().map(|(name, _)| PathBuf::from(name)).collect();
            let source = Source::Files { folder, entry: files[0].0.into(), others };

            let mut test = gridwright_gen::recipes::<Laser>()[0].make();
            test.answers = output.into();
            let stop = false.into();
            let program = Program::build::<Laser>(&source, settings, &stop)?;
            let run = &program.run_tests::<Laser>(Exam::default(), &[test], &|_| ())?.runs[0];
            assert_eq!(run.verdict, Verdict::Accepted, "{}: {run:?}", program.language());
            Ok(())
        }

        fn expect(&self, settings: Settings<'_>, files: Files<'_>, output: &str) {
            match self.run(settings, files, output) {
                Err(error @ Error::MissingTool { .. }) => skip(&error),
                other => other.unwrap(),
            }
        }
    }

    fn is_set(variable: &str) -> bool {
        std::env::var_os(variable).is_some()
    }

    fn skip(reason: &Error) {
        assert!(!is_set("GRIDWRIGHT_NO_SKIPS"), "{reason}");
        eprintln!("SKIPPED, as {reason}");
    }
}
