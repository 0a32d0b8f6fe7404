// Makes the WebAssembly as small as gzip can have it. That takes about a minute, so the result is kept for the next build.

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { gzipAsync } from "@gfx/zopfli";

/**
 * The flags of Binaryen's wasm-opt. Sorting the functions by name puts the copies of each generic one side by side, where
 * gzip finds what they share. The optimising passes are left out, because their output is larger once it is gzipped.
 */
const WASM_OPT_FLAGS = ["--reorder-functions-by-name", "--strip-debug", "--strip-producers"];

/** Returns the module at `path` without its names, and the same gzipped. `folder` keeps the latest result. */
export async function pack(path: string, folder: string): Promise<{ unpacked: Buffer; packed: Buffer }> {
  const key = createHash("sha256").update(readFileSync(path)).update(WASM_OPT_FLAGS.join()).digest("hex");
  const [unpacked, packed] = [`${folder}/${key}.wasm`, `${folder}/${key}.gz`];
  if (!existsSync(packed)) {
    rmSync(folder, { recursive: true, force: true });
    mkdirSync(folder, { recursive: true });
    execFileSync("wasm-opt", [path, ...WASM_OPT_FLAGS, "-o", unpacked], { stdio: "inherit" });
    writeFileSync(packed, await gzipAsync(readFileSync(unpacked), { numiterations: 1 }));
  }
  return { unpacked: readFileSync(unpacked), packed: readFileSync(packed) };
}
