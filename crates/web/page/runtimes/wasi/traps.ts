// What a WebAssembly trap means. Each browser has words of its own for it.

import type { End } from "../../engine/protocol.ts";

export function endByTrap(message: string): End {
  // Native code may call a function through a pointer of another type.
  if (/signature/i.test(message)) return { undecided: "system" };
  if (/unreachable/i.test(message)) return { crashed: "abort" };
  if (/by zero/i.test(message)) return { crashed: "division" };
  if (/out of bounds|null/i.test(message)) return { crashed: "badAddress" };
  return { crashed: { trap: message } };
}
