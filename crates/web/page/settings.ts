// The language, the theme, and where the user is.

import { computed, effect, signal } from "@preact/signals";
import { ask } from "./engine/index.ts";
import { type Description, type Lang, PROBLEMS, type Problem } from "./engine/protocol.ts";
import { oneOf, recall, remember } from "./storage.ts";
import { en } from "./words/en.ts";
import { ko } from "./words/ko.ts";

export const VIEWS = ["test", "map"] as const;
export type View = (typeof VIEWS)[number];
const LANGS = ["en", "ko"] as const;
const THEMES = ["light", "dark"] as const;
type Theme = (typeof THEMES)[number];

const preferred = navigator.languages.map((tag) => oneOf(LANGS, tag.split("-")[0])).find(Boolean);
export const lang = signal<Lang>(oneOf(LANGS, recall("lang")) ?? preferred ?? "en");
export const words = computed(() => ({ en, ko })[lang.value]);

const darkSystem = matchMedia("(prefers-color-scheme: dark)");
const isSystemDark = signal(darkSystem.matches);
darkSystem.addEventListener("change", (event) => {
  isSystemDark.value = event.matches;
});
const chosenTheme = signal(oneOf(THEMES, recall("theme")));
export const theme = computed<Theme>(
  () => chosenTheme.value ?? (isSystemDark.value ? "dark" : "light"),
);

export const view = signal<View>("test");
export const problem = signal<Problem>(oneOf(PROBLEMS, recall("problem")) ?? "laser");

export const descriptions = computed(() => {
  const entries = PROBLEMS.map((name) => [name, ask(name, "describe", { lang: lang.value })]);
  return Object.fromEntries(entries) as Record<Problem, Description>;
});
export const description = computed(() => descriptions.value[problem.value]);

export function chooseLang(chosen: Lang): void {
  lang.value = chosen;
  remember("lang", chosen);
}

export function chooseTheme(chosen: Theme): void {
  chosenTheme.value = chosen;
  remember("theme", chosen);
}

/** One of something for each problem. */
export function perProblem<T>(make: (problem: Problem) => T): Record<Problem, T> {
  return { keys: make("keys"), lights: make("lights"), laser: make("laser") };
}

effect(() => {
  document.documentElement.lang = lang.value;
  document.documentElement.dataset.theme = theme.value;
  document.title = `Gridwright · ${description.value.number} ${description.value.title}`;
  remember("problem", problem.value);
});
