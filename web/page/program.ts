// Loads the app's WebAssembly, from a file beside the page or from inside the single-file page, maze-tac-toe.html.

import init from "../../target/web-bindings/maze_tac_toe.js";
import { isSingleFile } from "./dom";
import { ExplainedError, showProgress } from "./splash";

/**
 * The name of the gzipped WebAssembly file, and its size before and after unpacking, which web/scripts/assemble.ts
 * fills in. The build compresses the file because a plain file server would not.
 */
declare const PROGRAM: { name: string; bytes: number; unpackedBytes: number };

type Bytes = Uint8Array<ArrayBuffer>;

/** The running program's memory, and the file that it came from. */
export interface Program {
  memory: WebAssembly.Memory;
  file: File;
}

const GZIP_FIRST_BYTE = 0x1f;

/** Returns whether the file that begins with `part` is gzipped. It is not if the server sent `Content-Encoding: gzip`. */
function isPacked(part: Bytes): boolean {
  return part[0] === GZIP_FIRST_BYTE;
}

/** Yields the parts of the WebAssembly file as they arrive, and shows the progress. */
async function* download(): AsyncGenerator<Bytes> {
  if (location.protocol === "file:") {
    throw new ExplainedError("This page needs a web server. To run it from a disk, open maze-tac-toe.html beside it.");
  }
  let [bytes, total] = [0, PROGRAM.bytes];
  try {
    const response = await fetch(PROGRAM.name);
    if (!response.ok || response.body === null) {
      throw new Error(`the server answered ${response.status}`);
    }
    const reader = response.body.getReader();
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      if (bytes === 0) {
        total = isPacked(part.value) ? PROGRAM.bytes : PROGRAM.unpackedBytes;
      }
      bytes += part.value.length;
      showProgress(bytes / total, PROGRAM.bytes);
      yield part.value;
    }
  } catch (error) {
    throw new ExplainedError(`The download of ${PROGRAM.name} failed (${error}). Check the connection, and reload.`);
  }
  if (bytes < total) {
    throw new ExplainedError(`The download of ${PROGRAM.name} was cut short. Check the connection, and reload.`);
  }
}

/**
 * Yields the WebAssembly that is embedded in the single-file page. The data comes after this script in the file, so that
 * the splash screen shows while the browser reads it.
 */
async function* readEmbedded(): AsyncGenerator<Bytes> {
  if (document.readyState === "loading") {
    await new Promise((resolve) => document.addEventListener("DOMContentLoaded", resolve));
  }
  const text = document.getElementById("program")?.textContent ?? "";
  if (text.length !== Math.ceil(PROGRAM.bytes / 3) * 4) {
    throw new ExplainedError("This file is cut short. Copy it again.");
  }
  showProgress(1, PROGRAM.bytes);
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < bytes.length; index++) {
    bytes[index] = binary.charCodeAt(index);
  }
  yield bytes;
}

/** Loads and starts the app's WebAssembly module. The browser compiles each part while the next is arriving. */
export async function loadProgram(): Promise<Program> {
  if (typeof WebAssembly !== "object" || typeof DecompressionStream !== "function") {
    throw new ExplainedError(
      "This browser is too old for Maze Tac Toe, or has WebAssembly turned off. Try one from 2023 or later.",
    );
  }
  showProgress(0, PROGRAM.bytes);
  const source = isSingleFile ? readEmbedded() : download();
  const first: Bytes = (await source.next()).value;
  const parts = [first];
  // A browser replaces a stream's own error with a vague one, so the cause is kept here.
  let failure: unknown = null;
  const stream = new ReadableStream<Bytes>({
    start: (controller) => controller.enqueue(first),
    async pull(controller): Promise<void> {
      const part = await source.next().catch((error) => {
        failure = error;
        throw error;
      });
      if (part.done) {
        controller.close();
      } else {
        parts.push(part.value);
        controller.enqueue(part.value);
      }
    },
  });
  const unpacked = isPacked(first) ? stream.pipeThrough(new DecompressionStream("gzip")) : stream;
  const response = new Response(unpacked, { headers: { "Content-Type": "application/wasm" } });
  const { memory } = await init({ module_or_path: response }).catch((error) => Promise.reject(failure ?? error));
  return { memory, file: new File(parts, PROGRAM.name) };
}
