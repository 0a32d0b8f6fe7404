// Gets the app's WebAssembly: from beside the page, or from within the one file.

import init from "../../target/web-bindings/maze_tac_toe.js";
import { Lack, showProgress } from "./cover";

/** Set by the build. It is gzipped there, since a plain file server will not do that. */
declare const PROGRAM: { name: string; bytes: number };

type Bytes = Uint8Array<ArrayBuffer>;

const GZIP_MARK = 0x1f;

async function download(): Promise<Bytes[]> {
  if (location.protocol === "file:") {
    throw new Lack("This page needs a web server. To run it from a disk, open maze-tac-toe.html beside it.");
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
    throw new Lack(`The download of ${PROGRAM.name} failed (${error}). Check the connection, and reload.`);
  }
  if (bytes < PROGRAM.bytes) {
    throw new Lack(`The download of ${PROGRAM.name} was cut short. Check the connection, and reload.`);
  }
  return parts;
}

/** The one file holds it after this script, so that the cover shows while that is read. */
async function embedded(): Promise<Bytes[] | null> {
  if (!document.documentElement.hasAttribute("data-whole")) {
    return null;
  }
  if (document.readyState === "loading") {
    await new Promise((resolve) => document.addEventListener("DOMContentLoaded", resolve));
  }
  const text = document.getElementById("program")?.textContent ?? "";
  if (text.length !== Math.ceil(PROGRAM.bytes / 3) * 4) {
    throw new Lack("This file is cut short. Copy it again.");
  }
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < bytes.length; index++) {
    bytes[index] = binary.charCodeAt(index);
  }
  return [bytes];
}

/** Gives its memory. */
export async function loadProgram(): Promise<WebAssembly.Memory> {
  if (typeof WebAssembly !== "object" || typeof DecompressionStream !== "function") {
    throw new Lack(
      "This browser is too old for Maze Tac Toe, or has WebAssembly turned off. Try one from 2023 or later.",
    );
  }
  showProgress(0, PROGRAM.bytes);
  const parts = (await embedded()) ?? (await download());
  showProgress(PROGRAM.bytes, PROGRAM.bytes);
  const stream = new Blob(parts).stream();
  // A server may have told the browser to unpack it already.
  const unpacked = parts[0]?.[0] === GZIP_MARK ? stream.pipeThrough(new DecompressionStream("gzip")) : stream;
  const response = new Response(unpacked, { headers: { "Content-Type": "application/wasm" } });
  return (await init({ module_or_path: response })).memory;
}
