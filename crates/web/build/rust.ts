// Compiles the binding, with a Rust that has the standard library for WebAssembly.

import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";

export const TARGET = "wasm32-unknown-unknown";
export const WORKSPACE = resolve(import.meta.dirname, "../../..");
/** Everything that the build keeps between runs. */
export const CACHE = join(WORKSPACE, "target/web");

const NO_TARGET = `Rust's standard library for ${TARGET} is missing, and could not be installed.
Install Rust from https://rustup.rs, run \`rustup target add ${TARGET}\`, and build again.`;

/** Returns the path of the WebAssembly module. */
export function buildBinding(): string {
  const command = ["build", "--locked", "--package", "gridwright-web", "--profile", "web"];
  execFileSync("cargo", [...command, "--target", TARGET, "--target-dir", CACHE], {
    cwd: WORKSPACE,
    env: rustEnvironment(),
    stdio: "inherit",
  });
  return join(CACHE, TARGET, "web/gridwright_web.wasm");
}

/** The Rust on the PATH if it will do, or else conda-forge's, or else with rustup's help. */
export function rustEnvironment(): NodeJS.ProcessEnv {
  if (hasTarget(process.env)) return process.env;

  const prefix = join(CACHE, "rust");
  const conda = { ...process.env, PATH: join(prefix, "bin") + delimiter + process.env.PATH };
  if (hasTarget(conda)) return conda;

  const manifest = readFileSync(join(WORKSPACE, "Cargo.toml"), "utf8");
  const oldest = /^rust-version = "(.*)"/m.exec(manifest)?.[1];
  const create = ["create", "--quiet", "--yes", "--prefix", prefix, "--channel", "conda-forge"];
  console.log(`Getting Rust's standard library for ${TARGET}`);
  if (succeeds("micromamba", [...create, `rust=${oldest}`, `rust-std-${TARGET}=${oldest}`])) {
    return conda;
  }
  if (succeeds("rustup", ["target", "add", TARGET])) return process.env;
  throw new Error(NO_TARGET);
}

function hasTarget(env: NodeJS.ProcessEnv): boolean {
  const args = ["--print", "target-libdir", "--target", TARGET];
  const asked = spawnSync("rustc", args, { env, encoding: "utf8" });
  return asked.status === 0 && existsSync(asked.stdout.trim());
}

function succeeds(command: string, args: string[]): boolean {
  return spawnSync(command, args, { stdio: "inherit" }).status === 0;
}
