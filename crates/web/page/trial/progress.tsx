// The stages of a trial, and how far the one in hand has got.

import type { JSX } from "preact";
import { Icon } from "../parts/icon.tsx";
import { words } from "../settings.ts";
import type { Activity } from "./trial.ts";

const STAGES = ["prepare", "sample", "suite", "search", "explain"] as const;

const STAGE_OF: Record<Activity["name"], (typeof STAGES)[number]> = {
  downloading: "prepare",
  starting: "prepare",
  compiling: "prepare",
  measuring: "prepare",
  sample: "sample",
  suite: "suite",
  search: "search",
  shrinking: "explain",
  diagnosing: "explain",
};

export function Progress({ activity }: { activity: Activity }): JSX.Element {
  const say = words.value;
  const current = STAGE_OF[activity.name];
  // A failure may come at any stage, so those before it did not all pass.
  const stages = current === "explain" ? [current] : STAGES.slice(0, -1);
  return (
    <>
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
              </div>
            )}
          </li>
        ))}
      </ol>
    </>
  );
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
      return say.search(activity.done);
    case "shrinking":
      return say.shrinking(activity.bytes);
    default:
      return say[activity.name];
  }
}
