// The stages of a trial, and how far the one in hand has got.

import type { JSX } from "preact";
import type { Goal } from "../engine/protocol.ts";
import { Icon } from "../parts/icon.tsx";
import { Notice } from "../parts/notice.tsx";
import { words } from "../settings.ts";
import type { Words } from "../words/en.ts";
import { type Moment, moment } from "./session.ts";
import type { Activity } from "./trial.ts";

type Stage = keyof Words["stages"];

/** The stages of a program that fails on nothing. */
const STAGES: Record<Goal, Stage[]> = {
  failure: ["prepare", "sample", "suite", "search"],
  slowest: ["prepare", "sample", "hunt", "timing"],
};

const STAGE_OF: Record<Activity["name"], Stage> = {
  downloading: "prepare",
  starting: "prepare",
  compiling: "prepare",
  measuring: "prepare",
  sample: "sample",
  suite: "suite",
  search: "search",
  hunt: "hunt",
  timing: "timing",
  shrinking: "explain",
  diagnosing: "explain",
};

/** A run that has taken this long gets a clock of its own. */
const LONG_RUN_MILLIS = 500;

export function Progress({ goal, hasFailed }: { goal: Goal; hasFailed: boolean }): JSX.Element {
  const say = words.value;
  const { activity, startedAt, now } = moment.value;
  const current = hasFailed ? "explain" : STAGE_OF[activity.name];
  // A failure may come at any stage, so those before it did not all pass.
  const stages = current === "explain" ? [current] : STAGES[goal];
  return (
    <div class="stack">
      <p class="unseen" role="status">
        {say.stages[current]}
      </p>
      <ol class="stages">
        {stages.map((stage, index) => (
          <li key={stage} aria-current={stage === current ? "step" : undefined}>
            <span class="dot">{index < stages.indexOf(current) && <Icon name="good" />}</span>
            <strong>{say.stages[stage]}</strong>
            {stage === current && (
              <div>
                <span>{detail(activity)}</span>
                <Bar activity={activity} label={say.stages[stage]} />
                <span role="timer">{say.elapsed(seconds(now - startedAt))}</span>
              </div>
            )}
          </li>
        ))}
      </ol>
      {!hasFailed && <RunClock moment={moment.value} />}
    </div>
  );
}

/** The verdict on a slow run takes several times the limit, so this says at once that it is over. */
function RunClock({ moment: { run, now } }: { moment: Moment }): JSX.Element | null {
  const say = words.value;
  if (!run) return null;
  const millis = now - run.startedAt;
  const limit = run.limitMillis / 1000;
  if (millis < LONG_RUN_MILLIS && !run.isRepeat) return null;

  const clock = <p role="timer">{say.runTime(seconds(millis), limit)}</p>;
  if (millis <= run.limitMillis && !run.isRepeat) return clock;
  return (
    <Notice tone="caution">
      <strong role="status">{say.overLimit}</strong>
      {clock}
      <p>{run.isRepeat ? say.repeating : say.allowance(seconds(run.maxMillis))}</p>
    </Notice>
  );
}

function seconds(millis: number): string {
  return (millis / 1000).toFixed(1);
}

function Bar({ activity, label }: { activity: Activity; label: string }): JSX.Element | null {
  if (!("of" in activity)) return null;
  const value = activity.name === "suite" ? activity.done : activity.bytes;
  return <progress aria-label={label} value={value} max={activity.of} />;
}

function detail(activity: Activity): string {
  const say = words.value.activities;
  const megabytes = (bytes: number): string => (bytes / 1e6).toFixed(1);
  switch (activity.name) {
    case "downloading":
      return say.downloading(megabytes(activity.bytes), megabytes(activity.of));
    case "suite":
      return say.suite(activity.done, activity.of);
    case "search":
    case "hunt":
      return say.search(activity.done);
    case "shrinking":
      return say.shrinking(activity.bytes);
    default:
      return say[activity.name];
  }
}
