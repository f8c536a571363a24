// The report on a failure: the cause, the input, its picture, both answers and the evidence.

import type { JSX } from "preact";
import type { Found } from "../engine/protocol.ts";
import { Sentence } from "../parts/notice.tsx";
import { lang, words } from "../settings.ts";
import { InputActions } from "./input-actions.tsx";

/** The picture of a map with a longer side cannot be read once it is shrunk to fit a column. */
const MAX_FITTED_SIDE = 20;

export function Failure({ found }: { found: Found }): JSX.Element {
  const say = words.value;
  const { run, otherRun, costlyInput } = found;
  const { cause, advice, evidence, first_difference } = found.sentences[lang.value];
  const expected = found.expected[lang.value];
  const errors = run.errors[lang.value];
  const ending = run.ending[lang.value];
  const isRunaway = run.verdict === "TLE" || run.verdict === "MLE";
  const picture = `data:image/svg+xml,${encodeURIComponent(found.picture[lang.value])}`;

  return (
    <>
      {(cause || advice) && (
        <dl class="cause">
          {cause && (
            <>
              <dt>
                {say.likelyCause} <code>{found.causeId}</code>
              </dt>
              <dd class="lead">
                <Sentence text={`${cause}.`} />
              </dd>
            </>
          )}
          <dt>{say.lookAt}</dt>
          <dd>
            <Sentence text={`${advice}`} />
          </dd>
        </dl>
      )}

      <div class={found.side > MAX_FITTED_SIDE ? "counterexample full-size" : "counterexample"}>
        <div class="stack">
          <Block title={say.input} text={found.input.excerpt[lang.value]} />
          {!isRunaway && (
            <div class="answers">
              <Block title={say.expected} text={expected} />
              <Block title={say.output} text={run.output[lang.value]} />
            </div>
          )}
        </div>
        <figure>
          <figcaption>{say.rightSolution(found.case + 1, expected.includes("\n"))}</figcaption>
          <div class="picture">
            <img src={picture} alt={say.pictureOfSolution} />
          </div>
        </figure>
      </div>

      <InputActions input={found.input.whole} shownCase={found.case} />

      {first_difference && <p>{first_difference}</p>}
      {costlyInput && (
        <>
          <Block title={say.costlyInput} text={costlyInput.excerpt[lang.value]} />
          <InputActions input={costlyInput.whole} />
        </>
      )}
      {errors.trim() && <Block title={say.standardError} text={errors} />}
      {ending && <Block title={say.endedWith} text={ending} />}
      {otherRun && (
        <Block
          title={`${say.anotherRun}: ${otherRun.verdict}`}
          text={otherRun.output[lang.value]}
        />
      )}

      <section hidden={evidence.length === 0}>
        <h3>{say.evidence}</h3>
        <ul class="evidence">
          {evidence.map((sentence) => (
            <li key={sentence}>
              <Sentence text={sentence} />
            </li>
          ))}
        </ul>
      </section>
    </>
  );
}

function Block({ title, text }: { title: string; text: string }): JSX.Element {
  return (
    <figure>
      <figcaption>{title}</figcaption>
      <pre>{text.trim() ? text : <i>{words.value.nothing}</i>}</pre>
    </figure>
  );
}
