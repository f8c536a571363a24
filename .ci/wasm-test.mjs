// Runs a Rust test binary that was built for wasm32-unknown-unknown: `node wasm-test.mjs FILE`.
//
// That target has no arguments and no output, so every test runs, and the first to fail traps.
import { readFileSync } from "node:fs";

/** @typedef {{ main(argc: number, argv: number): number, memory: WebAssembly.Memory }} Exports */

// The test's name is a long way down the stack.
Error.stackTraceLimit = 100;

const { instance } = await WebAssembly.instantiate(readFileSync(process.argv[2] ?? ""));
const { main, memory } = /** @type {Exports} */ (instance.exports);
try {
  process.exitCode = main(0, 0);
} catch (trap) {
  // The harness has captured the panic's message, in the module's memory.
  const text = Buffer.from(memory.buffer).toString("latin1");
  console.error(text.match(/panicked at [\w/.-]+:\d+:\d+:[ -~\n]*/)?.[0] ?? "no message");
  throw trap;
}
