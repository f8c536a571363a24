import type { JSX } from "preact";

/** Strokes on a square of 24. */
const PATHS = {
  test: "M8 7l-5 5 5 5M16 7l5 5-5 5M13.5 5l-3 14",
  map: "M4 4h16v16H4zM4 9.3h16M4 14.7h16M9.3 4v16M14.7 4v16",
  keys: "M11 12a4 4 0 1 1-8 0 4 4 0 0 1 8 0h10v4M17 12v3",
  lights: "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4",
  laser: "M6 18h6V6h6M6 18a2 2 0 1 1-4 0 2 2 0 0 1 4 0M18 6a2 2 0 1 1 4 0 2 2 0 0 1-4 0",
  globe: "M3 12a9 9 0 1 1 18 0 9 9 0 0 1-18 0h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18",
  dark: "M20 14A8 8 0 1 1 10 4a6.5 6.5 0 0 0 10 10z",
  light:
    "M8 12a4 4 0 1 1 8 0 4 4 0 0 1-8 0M12 2v2M12 20v2M2 12h2M20 12h2M5 5l1.5 1.5M19 19l-1.5-1.5M19 5l-1.5 1.5M5 19l1.5-1.5",
  play: "M7 4.5v15l12-7.5z",
  pause: "M8 5v14M16 5v14",
  walk: "M13 4.5h.01M12.5 8l-1.5 6 3 2.5.5 4.5M11 14l-3 7M7 12l1.5-3 4-1 2 3.5 3 1",
  stop: "M6 6h12v12H6z",
  open: "M3 19V5h6l2 3h10v11z",
  example:
    "M8 9a4 4 0 0 1 8 0v6a4 4 0 0 1-8 0zM8 12H3M21 12h-5M8 8L5 5M16 8l3-3M8 16l-3 3M16 16l3 3",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  link: "M10 14l4-4M8.5 11L6 13.5a3.2 3.2 0 0 0 4.5 4.5l2.5-2.5M15.5 13l2.5-2.5A3.2 3.2 0 0 0 13.5 6L11 8.5",
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
  undo: "M8 5L4 9l4 4M4 9h11a5 5 0 0 1 0 10h-4",
  redo: "M16 5l4 4-4 4M20 9H9a5 5 0 0 0 0 10h4",
  clear: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  previous: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  dice: "M4 4h16v16H4zM8.5 8.5h.01M15.5 8.5h.01M12 12h.01M8.5 15.5h.01M15.5 15.5h.01",
  good: "M5 12.5l4.5 4.5L19 7.5",
  bad: "M6 6l12 12M18 6L6 18",
  caution: "M12 4l9.5 16h-19zM12 10v4M12 17h.01",
  note: "M3 12a9 9 0 1 1 18 0 9 9 0 0 1-18 0M12 11v5M12 8h.01",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
