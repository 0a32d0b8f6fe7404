// The splash screen, which covers the app while it loads, and again after a fatal error.

import { byId } from "./dom";

/** An error that the visitor can do something about. Its message is in whole sentences, and is shown as it is. */
export class ExplainedError extends Error {}

/** Shows that this `part`, from 0 to 1, of the program's `total` bytes has been downloaded. */
export function showProgress(part: number, total: number): void {
  const megabytes = (count: number): string => (count / 1e6).toFixed(1);
  byId("progress").setAttribute("value", String(Math.min(part, 1)));
  byId("status").textContent = part < 1 ? `${megabytes(part * total)} of ${megabytes(total)} MB` : "Starting…";
}

/**
 * Returns what `callApp` returns. If it throws, the app's state cannot be trusted, so the error is shown as fatal. Other
 * errors, such as those of an extension's script, leave the app running.
 */
export function orFail<T>(callApp: () => T): T {
  try {
    return callApp();
  } catch (error) {
    fail(error);
    throw error;
  }
}

/** Returns whether a fatal error is being shown. The app must not be called after one. */
export function hasFailed(): boolean {
  return byId("failure").textContent !== "";
}

export function hideSplash(): void {
  byId("splash").hidden = true;
  byId("app").inert = false;
}

/**
 * Stops input, and shows a fatal error with a Reload button. Only the first error is shown, since later ones follow
 * from it.
 */
export function fail(cause: unknown): void {
  if (hasFailed()) {
    return;
  }
  const detail = cause instanceof Error ? cause.message : String(cause);
  const stopped = `Maze Tac Toe has stopped. Reloading brings back the level and any edits. The cause: ${detail}`;
  byId("app").inert = true;
  byId("splash").hidden = byId("reload").hidden = false;
  byId("progress").hidden = byId("status").hidden = true;
  byId("failure").textContent = cause instanceof ExplainedError ? detail : stopped;
  byId("reload").addEventListener("click", () => location.reload());
}
