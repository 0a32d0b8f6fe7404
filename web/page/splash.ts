// What the page shows until the first picture, and after a failure.

import { byId } from "./dom";

/** A failure that the visitor can do something about. Its message is a whole sentence. */
export class Lack extends Error {}

export function showProgress(bytes: number, total: number): void {
  const megabytes = (count: number): string => (count / 1e6).toFixed(1);
  byId("progress").setAttribute("value", String(Math.min(bytes / total, 1)));
  byId("status").textContent = bytes < total ? `${megabytes(bytes)} of ${megabytes(total)} MB` : "Starting…";
}

export function hasFailed(): boolean {
  return byId("failure").textContent !== "";
}

export function uncover(): void {
  byId("cover").hidden = true;
  byId("app").inert = false;
}

/** The first cause stays, since the later ones follow from it. */
export function fail(cause: unknown): void {
  if (hasFailed()) {
    return;
  }
  const detail = cause instanceof Error ? cause.message : String(cause);
  const stopped = `Maze Tac Toe has stopped. Reloading brings back the level and any edits. The cause: ${detail}`;
  byId("app").inert = true;
  byId("cover").hidden = byId("reload").hidden = false;
  byId("progress").hidden = byId("status").hidden = true;
  byId("failure").textContent = cause instanceof Lack ? detail : stopped;
  byId("reload").addEventListener("click", () => location.reload());
}
