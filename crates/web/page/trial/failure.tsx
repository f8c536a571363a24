// The report on a failure: the cause, the input, its picture, both answers and the evidence.

import type { JSX } from "preact";
import { ask } from "../engine/index.ts";
import type { Found, Input } from "../engine/protocol.ts";
import { drafts } from "../map/draft.ts";
import { Button, CopyButton } from "../parts/buttons.tsx";
import { Sentence } from "../parts/notice.tsx";
import { addressOf } from "../route.ts";
import { lang, problem, words } from "../settings.ts";

export function Failure({ found }: { found: Found }): JSX.Element {
  const say = words.value;
  const { run, otherRun, costlyInput } = found;
  const { cause, advice, evidence, first_difference } = found.sentences[lang.value];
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

      <div class="counterexample">
        <div class="stack">
          <Block title={say.input} text={found.input.excerpt} />
          {!isRunaway && (
            <div class="answers">
              <Block title={say.expected} text={found.expected} />
              <Block title={say.output} text={run.output} />
            </div>
          )}
        </div>
        <figure>
          <figcaption>
            {say.rightSolution(found.case + 1, found.expected.includes("\n"))}
          </figcaption>
          <img src={picture} alt={say.pictureOfSolution} />
        </figure>
      </div>

      <InputActions input={found.input} shownCase={found.case} />

      {first_difference && <p>{first_difference}</p>}
      {costlyInput && (
        <>
          <Block title={say.costlyInput} text={costlyInput.excerpt} />
          <InputActions input={costlyInput} shownCase={0} />
        </>
      )}
      {run.errors.trim() && <Block title={say.standardError} text={run.errors} />}
      {run.ending && <Block title={say.endedWith} text={run.ending} />}
      {otherRun && (
        <Block title={`${say.anotherRun}: ${otherRun.verdict}`} text={otherRun.output} />
      )}

      <section>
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

function InputActions({ input, shownCase }: { input: Input; shownCase: number }): JSX.Element {
  function explore(): void {
    const reading = ask(problem.value, "read", { text: input.whole });
    if (reading === "tooLarge" || "fault" in reading) return;
    drafts[problem.value].open(reading.read.maps, shownCase);
    location.hash = addressOf("map", problem.value);
  }

  return (
    <div class="row">
      <CopyButton label={words.value.copyInput} text={() => input.whole} />
      <Button icon="map" onClick={explore}>
        {words.value.openInEditor}
      </Button>
    </div>
  );
}
