// The verdict, and how far the browser's word can be trusted.

import type { ComponentChildren, JSX } from "preact";
import type { Obstacle } from "../engine/protocol.ts";
import { Icon } from "../parts/icon.tsx";
import { Notice, Sentence } from "../parts/notice.tsx";
import type { Rejection } from "../runtimes/toolchain.ts";
import { usesLong } from "../runtimes/wasi/source.ts";
import { lang, problem, words } from "../settings.ts";
import { Command } from "./command.tsx";
import { Failure } from "./failure.tsx";
import { desks, type Program } from "./programs.ts";
import type { Result, Tested } from "./trial.ts";

/** In the place of a verdict's letters. */
const UNDECIDED = "?";

export function ResultView({ result, program }: { result: Result; program: Program }): JSX.Element {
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
  const { report, slowness, seed, fallback, strayLine } = tested;
  const { failure } = report;
  const obstacles = Object.entries(report.undecided) as [Obstacle, number][];
  const isCompiled = program.language !== "python";
  const hasShortLong = failure !== null && isCompiled && usesLong(program.source);

  return (
    <>
      <Verdict tested={tested} hasShortLong={hasShortLong} />
      {(hasShortLong || strayLine || obstacles.length > 0) && (
        <Notice tone="caution">
          {strayLine && <p>{say.strayIndex(strayLine)}</p>}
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
          <Command language={program.language} seed={seed} />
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

function Verdict({ tested, hasShortLong }: { tested: Tested; hasShortLong: boolean }): JSX.Element {
  const say = words.value;
  const { failure, runs } = tested.report;
  const undecided = Object.values(tested.report.undecided).reduce((sum, count) => sum + count, 0);

  if (failure && (tested.strayLine || hasShortLong)) {
    const title = tested.strayLine ? say.strayTitle : say.undecided;
    return (
      <Headline verdict={UNDECIDED} title={title}>
        {say.failedHere}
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
