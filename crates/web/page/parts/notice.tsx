import type { ComponentChildren, JSX } from "preact";
import { Icon } from "./icon.tsx";

interface Props {
  tone: "bad" | "caution" | "note";
  children: ComponentChildren;
}

export function Notice({ tone, children }: Props): JSX.Element {
  return (
    <div class={`notice ${tone}`} role={tone === "bad" ? "alert" : undefined}>
      <Icon name={tone === "note" ? "note" : "caution"} />
      <div>{children}</div>
    </div>
  );
}

/** A sentence whose text in backquotes is code. */
export function Sentence({ text }: { text: string }): JSX.Element {
  return <>{text.split("`").map((part, index) => (index % 2 ? <code>{part}</code> : part))}</>;
}
