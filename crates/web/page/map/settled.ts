import { type ReadonlySignal, useSignal, useSignalEffect } from "@preact/signals";

const SETTLE_MILLIS = 150;

/**
 * The value of `costly`, which is read again only when `source` pauses in its changes. Reading it
 * at each change would slow every frame of a stroke.
 */
export function useSettled<T>(
  costly: ReadonlySignal<T>,
  source: ReadonlySignal<unknown> = costly,
): ReadonlySignal<T> {
  const settled = useSignal(costly.peek());
  useSignalEffect(() => {
    source.value;
    const timer = setTimeout(() => {
      settled.value = costly.peek();
    }, SETTLE_MILLIS);
    return () => clearTimeout(timer);
  });
  return settled;
}
