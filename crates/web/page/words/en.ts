// The page's own words. Statements, pictures, evidence and causes come from the crates.

import { mapEn } from "./map.en.ts";
import { counted } from "./numbers.ts";

export const en = {
  ...mapEn,
  sections: "Sections",
  views: { test: "Test my program", map: "Explore a map" },
  headlines: { test: "See what breaks your program", map: "Draw a map, and watch it solved" },
  leads: {
    test: "Paste a solution. Get the tiny input that it fails on, and the reason.",
    map: "The answer follows every stroke. Or start from a generated map, or your own input.",
  },
  problem: "Problem",
  themes: { light: "Light theme", dark: "Dark theme" },
  privacy: "Everything runs in your browser. Your program never leaves it.",
  licences: "Licences",
  damagedLink:
    "This link is damaged, cut short or from a later version, so it was not opened. Ask for the whole link again.",
  copy: "Copy",
  copying: { copied: "Copied", refused: "The browser refused", tooLong: "Too large for a link" },
  broken:
    "Something could not be loaded or run. Check your connection, and try again. If the site has been updated, reload the page: your work is kept.",
  reload: "Reload the page",

  // Test my program
  program: "Your program",
  language: "Language",
  runsHere: "Runs here",
  needsCommand: "Needs the command",
  openFile: "Open a file",
  tryExample: "Try a wrong example",
  restoreProgram: "Back to my program",
  otherPrograms: (count: number) => `Your other programs (${count})`,
  lineCount: (count: number) => counted(count, "line"),
  deleteProgram: "Delete this program",
  confirmDeleteProgram: (title: string) => `Delete this program for good? ${title}`,
  pasteHere: "Paste your Python, C or C++ program here.",
  editorKeys: "Ctrl+Enter tests. Esc, then Tab, leaves the editor.",
  run: "Find a counterexample",
  stop: "Stop",
  complaints: {
    empty: "There is no program yet. Paste one, open a file, or try the example.",
    tooLong: "That is over 512 KB, the most that a program may have. Nothing was changed.",
    notText: "That file is not text. Open the source, and not a compiled program.",
  },
  unsaved: "The browser would not save your program, so it will not survive a reload.",
  cannotRun: (language: string) => `${language} cannot run in a browser. This runs the same test:`,
  install:
    "Ask whoever hosts this page for the `gridwright` command. With Gridwright's source and Rust, `cargo install --locked --path crates/cli` builds it.",
  getCommand: "Download the command",
  panes: { statement: "Statement", result: "Result" },
  noResult: "The sample, the suite and a search run on your program. The result appears here.",
  stopped: "The test was stopped.",
  stoppedExplaining: "The test was stopped before it had found out why.",
  stale: "The program has changed since this test.",
  stages: {
    prepare: "Getting ready",
    sample: "The sample",
    suite: "The suite",
    search: "The search",
    hunt: "The search",
    timing: "Timing what it found",
    explain: "It fails. Finding out why",
  },
  activities: {
    downloading: (done: string, all: string) => `Downloading the runtime: ${done} of ${all} MB`,
    starting: "Starting the runtime",
    compiling: "Compiling",
    measuring: "Measuring this browser's speed",
    sample: "Running the statement's sample",
    suite: (done: number, all: number) => `${done} of ${all} tests`,
    search: (done: number) => `${counted(done, "input")} so far`,
    timing: "Running the program on it again",
    shrinking: (bytes: number) => `Shrinking the input: ${counted(bytes, "byte")}`,
    diagnosing: "Experimenting, to find the cause",
  },
  elapsed: (seconds: string) => `${seconds} s since the start`,
  runTime: (seconds: string, limit: number) =>
    `This run has taken ${seconds} s. The judge allows ${limit} s.`,
  overLimit: "A run is over the time limit",
  allowance: (seconds: string) =>
    `A browser is slower than the judge, so the run gets ${seconds} s before it counts as a failure.`,
  repeating: "It is being run again, in case the machine was busy.",

  slowestInput: "Slowest input",
  aboutSlowest: (seconds: number) =>
    `Searches for about ${seconds} seconds for the input on which your program is slowest.`,
  pasteFirst: "Paste your program first",
  findSlowest: "Find the slowest input",
  /** By the verdict's letters. */
  slowestVerdicts: {
    AC: "Within the limit",
    TLE: "Over the time limit",
    MLE: "Over the memory limit",
  } as Record<string, string>,
  slowestOf: (runs: number) => `On the slowest input of ${counted(runs, "run")}`,
  timings: { found: "The slowest found", suite: "The suite's slowest", limit: "The limit" },
  millis: (millis: number, wasStopped: boolean) =>
    `${wasStopped ? "stopped at " : ""}${millis.toLocaleString("en")} ms`,

  accepted: "No failure found",
  passed: (runs: number) =>
    `It passed ${counted(runs, "input")}: the sample, the suite and the search. That is no proof that it is right.`,
  failedOn: (run: number) => `On input ${run.toLocaleString("en")}`,
  compileError: "compile error",
  cannotBuild:
    "It does not compile here. If the message shows no slip of yours, the judge's compiler may take it.",
  otherCompiler: "This page compiles with clang and libc++. If gcc accepts your program, use:",
  fallbacks: {
    cpp20:
      "It compiled here only as C++20, with every common header included. If BOJ refuses it, check its includes, or choose C++20.",
    cpp14: "It compiled here only as C++14. If BOJ refuses it, choose C++14.",
    c: "It does not compile as C++, so it was built as C. Choose that on BOJ.",
  },
  undecided: "The browser cannot decide",
  partlyPassed: (passed: number, undecided: number) =>
    `It failed on nothing. It passed ${counted(passed, "input")}, and ${undecided.toLocaleString("en")} could not be judged here.`,
  failedHere: "It fails here, as below, but the judge's verdict may differ.",
  rightHere: "It gave no wrong answer here, but on the judge it may crash or go wrong.",
  misstepTitles: {
    index: "An index leaves its array",
    library: "A container is misused",
    noReturn: "A function returns no value",
  },
  missteps: {
    index: (line: number) => `At line ${line}, an index or a pointer is outside its array.`,
    library: (message: string) => `The C++ library reports: ${message}.`,
    noReturn: (line: number) => `The function at line ${line} ends without returning its value.`,
  },
  fixMisstep: "Anything can happen then, so the judge's verdict may differ. Fix that first.",
  shortLong:
    "It uses `long`, which has 4 bytes here and 8 on the judge. `long long` has 8 on both.",
  undecidedInputs: (count: number) => `${counted(count, "input")}:`,
  obstacles: {
    stack:
      "the recursion went deeper than a browser's stack, which is far smaller than the judge's.",
    threads: "it needs threads, which a page cannot start.",
    exceptions: "it throws an exception, which cannot be caught here.",
    system: "it needs a module or a system call that a browser lacks.",
    time: "it ran over the time limit, but a browser slows some programs by that much.",
    memory: "it asked for more than the memory limit, but the judge counts only what is used.",
  },
  askCommand: "The command runs it natively, as the judge does:",
  nearLimit: "Its slowest run took over 70% of the time limit. The judge's verdict may differ.",
  conditions: (seconds: number, megabytes: number, slowness: number, seed: number) =>
    `Limits: ${seconds} s and ${megabytes} MB. The time limit was scaled by ${slowness.toFixed(1)} for this browser's measured speed, and times are scaled back. Seed ${seed}.`,
  undefinedBehaviour: "A stray index or an unset variable may act differently on the judge.",
  likelyCause: "Likely cause",
  lookAt: "Look at",
  input: "Input",
  costlyInput: "A smaller input that shows the cost",
  expected: "Expected",
  output: "Your output",
  nothing: "nothing",
  standardError: "Standard error",
  endedWith: "Ended with",
  anotherRun: "Another run on the same input",
  rightSolution: (number: number, isOneOfMany: boolean) =>
    `A right solution${isOneOfMany ? ` of case ${number}` : ""}`,
  pictureOfSolution: "The input's map, with a right solution drawn on it",
  evidence: "Evidence",
  copyInput: "Copy the input",
  openInEditor: "Open in the map editor",
};

export type Words = typeof en;
