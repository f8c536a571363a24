// One instance of the Rust crates.

import type { Calls, Problem } from "./protocol.ts";

interface Exports {
  memory: WebAssembly.Memory;
  gridwright_buffer(length: number): number;
  gridwright_respond(): number;
}

export type Binding = <Name extends keyof Calls>(
  problem: Problem,
  name: Name,
  args: Parameters<Calls[Name]>[0],
) => ReturnType<Calls[Name]>;

export async function bind(module: WebAssembly.Module): Promise<Binding> {
  const rust = (await WebAssembly.instantiate(module)).exports as unknown as Exports;
  const buffer = (length: number): Uint8Array => {
    // This may grow the memory, so it comes before `memory.buffer` is read.
    const address = rust.gridwright_buffer(length);
    return new Uint8Array(rust.memory.buffer, address, length);
  };

  return (problem, name, args) => {
    const request = new TextEncoder().encode(JSON.stringify({ problem, call: { [name]: args } }));
    buffer(request.length).set(request);
    return JSON.parse(new TextDecoder().decode(buffer(rust.gridwright_respond())));
  };
}
