// Runs a Rust test binary that was built for wasm32-unknown-unknown: `node wasm-test.mjs FILE`.
//
// That target has no arguments and no output, so every test runs, and the first to fail traps.
import { readFileSync } from "node:fs";

// The test's name is a long way down the stack.
Error.stackTraceLimit = 100;

const { instance } = await WebAssembly.instantiate(readFileSync(process.argv[2]));
try {
    process.exitCode = instance.exports.main(0, 0);
} catch (trap) {
    // The harness has captured the panic's message, in the module's memory.
    const memory = Buffer.from(instance.exports.memory.buffer).toString("latin1");
    console.error(memory.match(/panicked at [\w/.-]+:\d+:\d+:[ -~\n]*/)?.[0] ?? "no message");
    throw trap;
}
