// Loads the app's WebAssembly, from a file beside the page or from inside the single-file page, maze-tac-toe.html.

import init from "../../target/web-bindings/maze_tac_toe.js";
import { ExplainedError, showProgress } from "./splash";

/**
 * The name and size of the gzipped WebAssembly file, which web/scripts/assemble.ts fills in. The build compresses the
 * file because a plain file server would not.
 */
declare const PROGRAM: { name: string; bytes: number };

type Bytes = Uint8Array<ArrayBuffer>;

const GZIP_FIRST_BYTE = 0x1f;

/** Downloads the WebAssembly file while showing the progress, and returns it in chunks. */
async function download(): Promise<Bytes[]> {
  if (location.protocol === "file:") {
    throw new ExplainedError("This page needs a web server. To run it from a disk, open maze-tac-toe.html beside it.");
  }
  const parts: Bytes[] = [];
  let bytes = 0;
  try {
    const response = await fetch(PROGRAM.name);
    if (!response.ok || response.body === null) {
      throw new Error(`the server answered ${response.status}`);
    }
    const reader = response.body.getReader();
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      parts.push(part.value);
      bytes += part.value.length;
      showProgress(bytes, PROGRAM.bytes);
    }
  } catch (error) {
    throw new ExplainedError(`The download of ${PROGRAM.name} failed (${error}). Check the connection, and reload.`);
  }
  if (bytes < PROGRAM.bytes) {
    throw new ExplainedError(`The download of ${PROGRAM.name} was cut short. Check the connection, and reload.`);
  }
  return parts;
}

/**
 * Returns the WebAssembly that is embedded in the single-file page, or null on the ordinary page. The data comes after
 * this script in the file, so that the splash screen shows while the browser reads it.
 */
async function readEmbedded(): Promise<Bytes[] | null> {
  if (!document.documentElement.hasAttribute("data-single-file")) {
    return null;
  }
  if (document.readyState === "loading") {
    await new Promise((resolve) => document.addEventListener("DOMContentLoaded", resolve));
  }
  const text = document.getElementById("program")?.textContent ?? "";
  if (text.length !== Math.ceil(PROGRAM.bytes / 3) * 4) {
    throw new ExplainedError("This file is cut short. Copy it again.");
  }
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < bytes.length; index++) {
    bytes[index] = binary.charCodeAt(index);
  }
  return [bytes];
}

/** Loads and starts the app's WebAssembly module, and returns the module's memory. */
export async function loadProgram(): Promise<WebAssembly.Memory> {
  if (typeof WebAssembly !== "object" || typeof DecompressionStream !== "function") {
    throw new ExplainedError(
      "This browser is too old for Maze Tac Toe, or has WebAssembly turned off. Try one from 2023 or later.",
    );
  }
  showProgress(0, PROGRAM.bytes);
  const parts = (await readEmbedded()) ?? (await download());
  showProgress(PROGRAM.bytes, PROGRAM.bytes);
  const stream = new Blob(parts).stream();
  // The browser has already decompressed the file if the server sent it with `Content-Encoding: gzip`.
  const unpacked = parts[0]?.[0] === GZIP_FIRST_BYTE ? stream.pipeThrough(new DecompressionStream("gzip")) : stream;
  const response = new Response(unpacked, { headers: { "Content-Type": "application/wasm" } });
  return (await init({ module_or_path: response })).memory;
}
