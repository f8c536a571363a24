import type { JSX } from "preact";
import { description } from "../settings.ts";

export function Statement(): JSX.Element {
  // The page has its own `h1`, so each heading moves down a level.
  const html = description.value.statement.replace(/(<\/?h)([12])/g, (_, tag, n) => tag + (+n + 1));
  // It is compiled in, and has none of a user's text.
  return <article class="statement" dangerouslySetInnerHTML={{ __html: html }} />;
}
