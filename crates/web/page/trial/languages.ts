// The languages on offer. Those with no runtime get the command to run.

import { cpp } from "@codemirror/lang-cpp";
import { python as pythonSyntax } from "@codemirror/lang-python";
import { syntaxHighlighting } from "@codemirror/language";
import type { Extension } from "@codemirror/state";
import { classHighlighter } from "@lezer/highlight";
import { RULES } from "../engine/protocol.ts";
import { python } from "../runtimes/python/index.ts";
import { wasi } from "../runtimes/wasi/index.ts";
import { type Result, runTrial, type Trial } from "./trial.ts";

interface Language {
  name: string;
  /** The first is the usual one. */
  extensions: readonly string[];
  syntax: Extension;
  /** What only a source in this language has. Of two that match, the earlier counts. */
  sign: RegExp;
  run?: (trial: Trial) => Promise<Result>;
}

const highlighting = syntaxHighlighting(classHighlighter);
const braces = [cpp(), highlighting];

const TABLE = {
  cpp: {
    ...RULES.languages.cpp,
    syntax: braces,
    sign: /^\s*(#\s*include\s*<(\w+|bits\/.*)>|using namespace)/m,
    run: (trial) => runTrial(wasi("cpp"), trial),
  },
  c: {
    ...RULES.languages.c,
    syntax: braces,
    sign: /^\s*#\s*include\s*</m,
    run: (trial) => runTrial(wasi("c"), trial),
  },
  java: { ...RULES.languages.java, syntax: braces, sign: /\bstatic void main\b/ },
  kotlin: { ...RULES.languages.kotlin, syntax: braces, sign: /^fun main\b/m },
  rust: { ...RULES.languages.rust, syntax: braces, sign: /^fn main\b/m },
  go: { ...RULES.languages.go, syntax: braces, sign: /^func main\b/m },
  javascript: {
    ...RULES.languages.javascript,
    syntax: braces,
    sign: /\brequire\(["'](node:)?(fs|readline)["']\)/,
  },
  python: {
    ...RULES.languages.python,
    syntax: [pythonSyntax(), highlighting],
    // Every other language was tried first, so any of Python's usual lines will do.
    sign: /^\s*(import [\w., ]+(#|$|;\s*\w)|from [\w.]+ import |def \w+\(|print\(.*\)$)|\b(input\(\)|open\(0\)|sys\.stdin)/m,
    run: (trial) => runTrial(python, trial),
  },
} satisfies Record<string, Language>;

export type LanguageId = keyof typeof TABLE;
export const LANGUAGES: Record<LanguageId, Language> = TABLE;
export const LANGUAGE_IDS = Object.keys(TABLE) as LanguageId[];

export function languageOfFile(name: string): LanguageId | undefined {
  const extension = name.split(".").at(-1)?.toLowerCase() ?? "";
  return LANGUAGE_IDS.find((id) => LANGUAGES[id].extensions.includes(extension));
}

export function languageOfSource(source: string, current: LanguageId): LanguageId {
  const guess = LANGUAGE_IDS.find((id) => LANGUAGES[id].sign.test(source)) ?? current;
  // C++ may well include only C's headers, and a source that is not C++ is then tried as C.
  return guess === "c" && current !== "c" ? "cpp" : guess;
}
