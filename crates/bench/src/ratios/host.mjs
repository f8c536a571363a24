// Gives the module a clock and an output: `node host.mjs MODULE NUMBER...`. See module.rs.
import { readFileSync } from "node:fs";

/** @typedef {{ measure_family(...numbers: number[]): void }} Exports */

const [path = "", ...numbers] = process.argv.slice(2);
const host = {
  seconds: () => performance.now() / 1000,
  report: (/** @type {number} */ number) => console.log(String(number)),
};
const { instance } = await WebAssembly.instantiate(readFileSync(path), { host });
/** @type {Exports} */ (instance.exports).measure_family(...numbers.map(Number));
