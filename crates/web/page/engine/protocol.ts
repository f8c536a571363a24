// The JSON of the binding. Its Rust types are in `src/`, under the same names.

export const PROBLEMS = ["keys", "lights", "laser"] as const;
export type Problem = (typeof PROBLEMS)[number];
export type Lang = "en" | "ko";
export type Both<T> = Record<Lang, T>;
type Nothing = Record<string, never>;

export interface Calls {
  describe(args: { lang: Lang }): Description;
  suite(args: Nothing): SuiteTest[];
  generate(args: { family: string; seed: string; rows: number; cols: number }): Generated;
  read(args: { text: string }): Reading;
  write(args: { maps: string[] }): Written;
  scene(args: { map: string }): Scene;
  edit(args: { map: string; edit: Edit }): string;
  svg(args: { map: string; lang: Lang }): string;
  start(args: Settings): Turn;
  resume(args: Observation): Turn;
}

export interface Description {
  title: string;
  number: number;
  statement: string;
  sample: string;
  minSide: number;
  maxSide: number;
  maxCases: number;
  families: { name: string; about: string; isRandom: boolean }[];
}

export interface SuiteTest {
  name: string;
  input: string;
  answers: string;
}

export type Generated = { maps: string[] } | { badSize: string } | "badSeed";

export type Reading =
  { read: { maps: string[]; warnings: Warning[] } } | { fault: Fault } | "tooLarge";

export interface Warning {
  kind: string;
  line: number;
  message: string;
}

export interface Fault extends Warning {
  column: number;
  hint: string | null;
}

export interface Written {
  input: string;
  answers: string;
  illegal: Fault | null;
}

export type Edit =
  | { paint: { cells: number[]; glyph: string } }
  | { moveTerminal: { from: number; to: number } }
  | { hold: { letters: string } }
  | { addSwitch: { from: number; to: number } }
  | { removeSwitch: { index: number } }
  | { resize: { rows: number; cols: number } }
  | { clear: Nothing };

export interface Scene {
  rows: number;
  cols: number;
  answer: number;
  cells: string;
  held: string;
  switches: number[];
  reach: number[];
  trail: number[];
  steps: Step[];
}

export interface Step {
  after: number;
  mirror?: string;
  lights?: number;
}

export interface Settings {
  runtime: "python" | "wasi";
  slowness: number;
  seed: number;
  searchMillis: number;
}

export type Turn = { run: Order } | { done: Report };

export type Stage =
  | { name: "sample" }
  | { name: "suite"; done: number; of: number }
  | { name: "search"; done: number }
  | { name: "shrinking"; bytes: number }
  | { name: "diagnosing" };

export interface Order {
  stage: Stage;
  input: string;
  maxMillis: number;
  maxMemoryBytes: number;
  maxOutputBytes: number;
}

export type Obstacle = "stack" | "threads" | "exceptions" | "system" | "time" | "memory";

export type End =
  | { exited: number }
  | { crashed: string }
  | { undecided: Obstacle }
  | "timedOut"
  | "flooded"
  | "outOfMemory";

export interface Observation {
  end: End;
  millis: number;
  memoryBytes: number;
  output: string;
  errors: string;
  readsFile?: string;
  nowMillis: number;
}

export interface Report {
  runs: number;
  undecided: Partial<Record<Obstacle, number>>;
  seconds: number;
  megabytes: number;
  isNearLimit: boolean;
  failure: Found | null;
}

export interface Found {
  sentences: Both<Sentences>;
  causeId: string | null;
  input: Input;
  costlyInput: Input | null;
  expected: string;
  run: Shown;
  otherRun: Shown | null;
  case: number;
  picture: Both<string>;
}

export interface Sentences {
  verdict: string;
  origin: string;
  first_difference: string | null;
  evidence: string[];
  cause: string | null;
  advice: string | null;
}

export interface Input {
  whole: string;
  excerpt: string;
}

export interface Shown {
  verdict: string;
  output: string;
  errors: string;
  ending: string | null;
  millis: number;
  memoryKib: number;
}
