//! The `gridwright` command.

mod args;
mod export;
mod files;
mod generate;
mod input;
mod interrupt;
mod judge;
mod problem;
mod report;
mod show;
mod solve;
mod stress;
mod terminal;

use std::process::ExitCode;

use anyhow::Result;
use clap::{CommandFactory, Parser};

use crate::args::{Cli, Command};
use crate::problem::Job;

/// How a command ended, which is also its exit code.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Status {
    Done = 0,
    CheckFailed = 1,
    NotDone = 2,
}

fn main() -> ExitCode {
    if std::env::args_os().nth(1).is_some_and(|first| first == gridwright_judge::WARDEN_FLAG) {
        interrupt::defer();
        return gridwright_judge::warden();
    }
    let result = match Cli::try_parse() {
        Ok(cli) => run(&cli.command),
        Err(error) => Ok(terminal::usage(&error)),
    };
    interrupt::resume();
    ExitCode::from(result.unwrap_or_else(|error| {
        terminal::error(&error);
        Status::NotDone
    }) as u8)
}

fn run(command: &Command) -> Result<Status> {
    let (problem, job) = match command {
        Command::Solve(args) => (args.problem, Job::Solve(args)),
        Command::Validate(args) => (args.problem, Job::Validate(args)),
        Command::Show(args) => (args.problem, Job::Show(args)),
        Command::Gen(args) => (args.problem, Job::Gen(args)),
        Command::Judge(args) => (args.subject.problem, Job::Judge(args)),
        Command::Stress(args) => (args.subject.problem, Job::Stress(args)),
        Command::Export(args) => (args.problem, Job::Export(args)),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(*shell, &mut Cli::command(), "gridwright", &mut script);
            return terminal::print_plain(&script).map(|()| Status::Done);
        }
    };
    (problem.run)(job)
}
