// The verdict, and how far the browser's word can be trusted.

import type { ComponentChildren, JSX } from "preact";
import type { Obstacle, SlowestFound, Timing } from "../engine/protocol.ts";
import { Icon } from "../parts/icon.tsx";
import { Notice, Sentence } from "../parts/notice.tsx";
import type { Misstep, Rejection } from "../runtimes/toolchain.ts";
import { usesLong } from "../runtimes/wasi/source.ts";
import { lang, problem, words } from "../settings.ts";
import { Command } from "./command.tsx";
import { Failure } from "./failure.tsx";
import { InputActions } from "./input-actions.tsx";
import { desks, type Program } from "./programs.ts";
import type { Finding } from "./session.ts";
import type { Tested } from "./trial.ts";

/** In the place of a verdict's letters. */
const UNDECIDED = "?";

export function ResultView({ result, program }: Finding): JSX.Element {
  const isStale = desks[problem.value].program.value.source !== program.source;
  return (
    <div class="result">
      {isStale && <Notice tone="note">{words.value.stale}</Notice>}
      {"rejected" in result ? (
        <Rejected rejection={result.rejected} program={program} />
      ) : (
        <Report tested={result.tested} program={program} />
      )}
    </div>
  );
}

interface HeadlineProps {
  verdict: string;
  title: string;
  children?: ComponentChildren;
}

function Headline({ verdict, title, children }: HeadlineProps): JSX.Element {
  const tones: Record<string, "good" | "caution"> = { AC: "good", [UNDECIDED]: "caution" };
  const tone = tones[verdict] ?? "bad";
  return (
    <div class={`headline ${tone}`} role="status" data-verdict={verdict}>
      <span class="badge">
        <Icon name={tone} />
      </span>
      <h2>
        {title} {verdict !== UNDECIDED && <small>{verdict}</small>}
      </h2>
      <p>{children}</p>
    </div>
  );
}

function Rejected({ rejection, program }: { rejection: Rejection; program: Program }): JSX.Element {
  const say = words.value;
  return (
    <>
      {rejection.isDoubtful ? (
        <Headline verdict={UNDECIDED} title={say.undecided}>
          {say.cannotBuild}
        </Headline>
      ) : (
        <Headline verdict="CE" title={say.compileError} />
      )}
      <pre class="message">{rejection.message}</pre>
      {program.language !== "python" && (
        <Notice tone="note">
          {say.otherCompiler}
          <Command language={program.language} />
        </Notice>
      )}
    </>
  );
}

function Report({ tested, program }: { tested: Tested; program: Program }): JSX.Element {
  const say = words.value;
  const { report, slowness, seed, fallback, doubt } = tested;
  const { failure, slowest } = report;
  const obstacles = Object.entries(report.undecided) as [Obstacle, number][];
  const isCompiled = program.language !== "python";
  const hasShortLong = failure !== null && isCompiled && usesLong(program.source);

  return (
    <>
      <Verdict tested={tested} hasShortLong={hasShortLong} />
      {slowest && <Slowest found={slowest} limitSeconds={report.seconds} />}
      {(hasShortLong || doubt || obstacles.length > 0) && (
        <Notice tone="caution">
          {doubt && <p>{misstepInWords(doubt.misstep)}</p>}
          {doubt && !failure && <InputActions input={doubt.input} />}
          {hasShortLong && (
            <p>
              <Sentence text={say.shortLong} />
            </p>
          )}
          {obstacles.map(([obstacle, count]) => (
            <p key={obstacle}>
              <strong>{say.undecidedInputs(count)}</strong> {say.obstacles[obstacle]}
            </p>
          ))}
          <p>{say.askCommand}</p>
          <Command goal={slowest ? "slowest" : "failure"} language={program.language} seed={seed} />
        </Notice>
      )}
      {report.isNearLimit && !failure && <Notice tone="caution">{say.nearLimit}</Notice>}
      {fallback && <Notice tone="note">{say.fallbacks[fallback]}</Notice>}
      {failure && <Failure found={failure} />}

      <p class="conditions">
        {say.conditions(report.seconds, report.megabytes, slowness, seed)}{" "}
        {isCompiled && say.undefinedBehaviour}
      </p>
    </>
  );
}

function misstepInWords(misstep: Misstep): string {
  const say = words.value;
  const what =
    misstep.kind === "library"
      ? say.missteps.library(misstep.message)
      : say.missteps[misstep.kind](misstep.line);
  return `${what} ${say.fixMisstep}`;
}

function Verdict({ tested, hasShortLong }: { tested: Tested; hasShortLong: boolean }): JSX.Element {
  const say = words.value;
  const { doubt, report } = tested;
  const { failure, slowest, runs } = report;
  const undecided = Object.values(report.undecided).reduce((sum, count) => sum + count, 0);

  if (doubt || hasShortLong) {
    const title = doubt ? say.misstepTitles[doubt.misstep.kind] : say.undecided;
    return (
      <Headline verdict={UNDECIDED} title={title}>
        {failure ? say.failedHere : say.rightHere}
      </Headline>
    );
  }
  if (failure) {
    const { verdict, origin } = failure.sentences[lang.value];
    return (
      <Headline verdict={failure.run.verdict} title={verdict}>
        {say.failedOn(runs)} · {origin}
      </Headline>
    );
  }
  if (slowest) {
    return (
      <Headline
        verdict={slowest.verdict}
        title={say.slowestVerdicts[slowest.verdict] ?? say.undecided}
      >
        {say.slowestOf(runs)}
      </Headline>
    );
  }
  if (undecided > 0) {
    return (
      <Headline verdict={UNDECIDED} title={say.undecided}>
        {say.partlyPassed(runs - undecided, undecided)}
      </Headline>
    );
  }
  return (
    <Headline verdict="AC" title={say.accepted}>
      {say.passed(runs)}
    </Headline>
  );
}

function Slowest(props: { found: SlowestFound; limitSeconds: number }): JSX.Element {
  const say = words.value;
  const { input, timing, suiteTiming } = props.found;
  const inWords = ({ millis, wasStopped }: Timing): string => say.millis(millis, wasStopped);
  return (
    <>
      <dl class="timings">
        <dt>{say.timings.found}</dt>
        <dd>{inWords(timing)}</dd>
        <dt>{say.timings.suite}</dt>
        <dd>{inWords(suiteTiming)}</dd>
        <dt>{say.timings.limit}</dt>
        <dd>{say.millis(props.limitSeconds * 1000, false)}</dd>
      </dl>
      <InputActions input={input} />
    </>
  );
}
