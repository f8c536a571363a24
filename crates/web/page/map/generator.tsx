// Making an input from a family, a seed and a size.

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { ask } from "../engine/index.ts";
import type { Generated } from "../engine/protocol.ts";
import { Button } from "../parts/buttons.tsx";
import { Notice, Sentence } from "../parts/notice.tsx";
import { description, words } from "../settings.ts";
import type { Draft } from "./draft.ts";
import { type Size, SizeFields } from "./size-fields.tsx";

export function Generator({ draft }: { draft: Draft }): JSX.Element {
  const say = words.value;
  const { families } = description.value;
  const family = useSignal("random");
  const seed = useSignal("1");
  const size = useSignal<Size>(
    draft.problem === "lights" ? { rows: 8, cols: 8 } : { rows: 16, cols: 24 },
  );
  const refusal = useSignal<Exclude<Generated, { maps: string[] }> | null>(null);

  function generate(): void {
    const options = { family: family.value, seed: seed.value, ...size.value };
    const generated = ask(draft.problem, "generate", options);
    if (generated !== "badSeed" && "maps" in generated) {
      refusal.value = null;
      draft.open(generated.maps);
    } else {
      refusal.value = generated;
    }
  }

  return (
    <section class="card body stack" aria-labelledby="generator-title">
      <h2 id="generator-title">{say.generator}</h2>
      <div class="fields">
        <label class="whole">
          {say.family}
          <select
            value={family.value}
            onChange={(event) => {
              family.value = event.currentTarget.value;
            }}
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
          <Sentence text={families.find(({ name }) => name === family.value)?.about ?? ""} />
        </small>
        <SizeFields
          isSquare={draft.problem === "lights"}
          size={size.value}
          onChange={(changed) => {
            size.value = changed;
          }}
        />
        <label class="wide">
          {say.seed}
          <input
            type="text"
            inputMode="numeric"
            value={seed.value}
            onInput={(event) => {
              seed.value = event.currentTarget.value;
            }}
          />
        </label>
      </div>
      {refusal.value && (
        <Notice tone="bad">
          {refusal.value === "badSeed" ? say.badSeed : say.badSize}
          {refusal.value !== "badSeed" && (
            <small lang="en">{refusal.value.badSize.split(", and")[0]}</small>
          )}
        </Notice>
      )}
      <div class="row">
        <Button icon="play" class="primary" onClick={generate}>
          {say.generate}
        </Button>
        <Button
          icon="dice"
          onClick={() => {
            seed.value = String(Math.floor(Math.random() * 1e6));
            generate();
          }}
        >
          {say.newSeed}
        </Button>
      </div>
    </section>
  );
}
