import { useSignal } from "@preact/signals";
import { writeText } from "clipboard-polyfill";
import type { ComponentChildren, JSX } from "preact";
import { words } from "../settings.ts";
import { Icon, type IconName } from "./icon.tsx";

const FEEDBACK_MILLIS = 2500;

interface Props {
  icon: IconName;
  onClick(event: MouseEvent): void;
  disabled?: boolean;
}

export function Button(
  props: Props & { class?: string; children: ComponentChildren },
): JSX.Element {
  const { icon, children, ...rest } = props;
  return (
    <button type="button" {...rest}>
      <Icon name={icon} />
      {children}
    </button>
  );
}

/** For a button that does something else once it is pressed, so that a double click is one press. */
export function onFirstClick(action: () => void): (event: MouseEvent) => void {
  return (event) => {
    if (event.detail <= 1) action();
  };
}

export function IconButton({ icon, label, ...rest }: Props & { label: string }): JSX.Element {
  return (
    <button type="button" class="quiet square" aria-label={label} title={label} {...rest}>
      <Icon name={icon} />
    </button>
  );
}

interface CopyProps {
  label: string;
  icon?: IconName;
  /** It is `null` if the text is too long to be of use. */
  text(): string | Promise<string | null>;
}

export function CopyButton({ label, icon = "copy", text }: CopyProps): JSX.Element {
  const result = useSignal<"copied" | "refused" | "tooLong" | null>(null);

  async function copy(): Promise<void> {
    try {
      const copied = await text();
      // `navigator.clipboard` is missing over plain HTTP, as on a classroom's own server.
      if (copied !== null) await writeText(copied);
      result.value = copied === null ? "tooLong" : "copied";
    } catch {
      result.value = "refused";
    }
    setTimeout(() => {
      result.value = null;
    }, FEEDBACK_MILLIS);
  }

  const feedbackIcon = result.value === "copied" ? "good" : "caution";
  return (
    <Button icon={result.value ? feedbackIcon : icon} onClick={copy}>
      <span aria-live="polite">{result.value ? words.value.copying[result.value] : label}</span>
    </Button>
  );
}

export function download(name: string, content: BlobPart): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content]));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
