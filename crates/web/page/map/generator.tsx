// Making an input from a family, a seed and a size.

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { ask } from "../engine/index.ts";
import type { Generated, Problem } from "../engine/protocol.ts";
import { Button } from "../parts/buttons.tsx";
import { Icon } from "../parts/icon.tsx";
import { Notice, Sentence } from "../parts/notice.tsx";
import { description, descriptions, words } from "../settings.ts";
import { oneOf, recall, remember } from "../storage.ts";
import type { Draft } from "./draft.ts";
import { legalSize, type Size, SizeFields, sizeLimits } from "./size-fields.tsx";

/** The fields, as they were typed. */
interface Form extends Size<string> {
  family: string;
  seed: string;
}

type Refusal = Exclude<Generated, { maps: string[] }> | "pastLimits";

export function Generator({ draft }: { draft: Draft }): JSX.Element {
  const say = words.value;
  const { problem } = draft;
  const { families } = description.value;
  const [form, setForm] = useState(() => recallForm(problem));
  const refusal = useSignal<Refusal | null>(null);

  function fill(change: Partial<Form>): Form {
    const filled = { ...form, ...change };
    setForm(filled);
    remember(`generator.${problem}`, filled, "tab");
    refusal.value = null;
    return filled;
  }

  function generate({ family, seed, ...sides }: Form): void {
    const size = legalSize(sides);
    const generated = size ? ask(problem, "generate", { family, seed, ...size }) : "pastLimits";
    if (typeof generated === "object" && "maps" in generated) draft.open(generated.maps);
    else refusal.value = generated;
  }

  return (
    <section class="card generator" aria-labelledby="generator-title">
      <form
        class="body stack"
        noValidate
        onSubmit={(event) => {
          event.preventDefault();
          generate(form);
        }}
      >
        <h2 id="generator-title">{say.generator}</h2>
        <div class="fields">
          <label class="whole">
            {say.family}
            <select
              value={form.family}
              onChange={(event) => fill({ family: event.currentTarget.value })}
            >
              {[true, false].map((isRandom) => (
                <optgroup key={isRandom} label={isRandom ? say.randomFamilies : say.worstFamilies}>
                  {families
                    .filter((it) => it.isRandom === isRandom)
                    .map(({ name }) => (
                      <option key={name}>{name}</option>
                    ))}
                </optgroup>
              ))}
            </select>
          </label>
          <small class="whole">
            <Sentence text={families.find(({ name }) => name === form.family)?.about ?? ""} />
          </small>
          <SizeFields typed={form} onInput={fill} />
          <label class="wide">
            {say.seed}
            <input
              type="text"
              inputMode="numeric"
              value={form.seed}
              onInput={(event) => fill({ seed: event.currentTarget.value })}
            />
          </label>
        </div>
        {refusal.value && <Refused refusal={refusal.value} />}
        <div class="row">
          <button type="submit" class="primary">
            <Icon name="play" />
            {say.generate}
          </button>
          <Button
            icon="dice"
            onClick={() => generate(fill({ seed: String(Math.floor(Math.random() * 1e6)) }))}
          >
            {say.newSeed}
          </Button>
          <button type="button" onClick={() => draft.open(draft.sample)}>
            {say.sample}
          </button>
        </div>
      </form>
    </section>
  );
}

function Refused({ refusal }: { refusal: Refusal }): JSX.Element {
  const say = words.value;
  if (refusal === "pastLimits") return <Notice tone="bad">{sizeLimits()}</Notice>;
  if (refusal === "badSeed") return <Notice tone="bad">{say.badSeed}</Notice>;
  return (
    <Notice tone="bad">
      {say.badSize}
      <small lang="en">{refusal.badSize.split(", and")[0]}</small>
    </Notice>
  );
}

/** The form as this tab left it. */
function recallForm(problem: Problem): Form {
  const stored = Object(recall(`generator.${problem}`, "tab")) as Record<string, unknown>;
  const text = (value: unknown): string | undefined =>
    typeof value === "string" ? value : undefined;
  const names = descriptions.peek()[problem].families.map(({ name }) => name);
  const isBarn = problem === "lights";
  return {
    family: oneOf(names, stored.family) ?? "random",
    seed: text(stored.seed) ?? "1",
    rows: text(stored.rows) ?? (isBarn ? "8" : "16"),
    cols: text(stored.cols) ?? (isBarn ? "8" : "24"),
  };
}
