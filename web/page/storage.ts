// Keeps the settings, the progress and the unsaved edits in the browser's localStorage, which may be full or forbidden.

import { attempt, isWebKit } from "./dom";
import { type Send, warning } from "./messages";

/** The start of each of the app's keys in localStorage, which other pages on the same host may also use. */
const PREFIX = "maze-tac-toe/";
const PROGRESS = "progress";

/** Returns the text that is stored under `key`, or undefined if there is none or storage is forbidden. */
export function readKey(key: string): string | undefined {
  return attempt(() => localStorage.getItem(PREFIX + key)) ?? undefined;
}

/** Returns all that the app has stored, by key without the prefix. The result is empty if storage is forbidden. */
export function readStorage(): Record<string, string> {
  try {
    const ours = Object.entries<string>(localStorage).filter(([key]) => key.startsWith(PREFIX));
    return Object.fromEntries(ours.map(([key, text]) => [key.slice(PREFIX.length), text]));
  } catch {
    return {};
  }
}

/** Writes and removes the app's stored texts, and warns before the tab closes on edits that it could not store. */
export class BrowserStorage {
  private hasUnsavedEdits = false;
  private hasAskedToPersist = false;
  /** The keys of the unsaved edits whose latest write has failed. */
  private readonly failedEditKeys = new Set<string>();
  /** Whether the latest write of the progress has failed. */
  private hasProgressFailed = false;

  constructor(private readonly send: Send) {}

  /** Begins to tell the app of other tabs' writes. The app must have been given what is stored. */
  listen(): void {
    const { send } = this;
    addEventListener("storage", ({ key, newValue }) => {
      if (key === PREFIX + PROGRESS) {
        send({ type: "progressChanged" });
      } else if (key?.startsWith(PREFIX) && newValue === null) {
        send({ type: "forgotten", key: key.slice(PREFIX.length) });
      }
    });
    // A page that is frozen, or kept for the Back button, is not told of other tabs' writes.
    addEventListener("visibilitychange", () => document.hidden || send({ type: "progressChanged" }));
    addEventListener("beforeunload", (event) => {
      if (this.hasUnsavedEdits && this.failedEditKeys.size > 0) {
        event.preventDefault();
      }
    });
  }

  /** Notes whether there are unsaved edits. Safari deletes them after a week with no visit, unless it agrees not to. */
  update(hasUnsavedEdits: boolean): void {
    this.hasUnsavedEdits = hasUnsavedEdits;
    // Other browsers delete nothing by age, and Firefox would interrupt with a question.
    if (hasUnsavedEdits && isWebKit && !this.hasAskedToPersist) {
      this.hasAskedToPersist = true;
      const text = "This browser drops unsaved edits after a week away.";
      void Promise.resolve(navigator.storage?.persist?.())
        .catch(() => false)
        .then((isKept) => isKept || this.send({ type: "notify", text, isWarning: false }));
    }
  }

  /** Stores `text` under `key`. If edits or progress cannot be stored, the visitor is warned once for each key. */
  store(key: string, text: string): void {
    try {
      localStorage.setItem(PREFIX + key, text);
      this.failedEditKeys.delete(key);
      this.hasProgressFailed &&= key !== PROGRESS;
    } catch {
      if (key === PROGRESS && !this.hasProgressFailed) {
        this.hasProgressFailed = true;
        queueMicrotask(() =>
          this.send(warning("Your progress is not kept: this browser’s storage is full or forbidden.")),
        );
      } else if (key.startsWith("edits/") && !this.failedEditKeys.has(key)) {
        this.failedEditKeys.add(key);
        queueMicrotask(() => this.send(warning("Save soon: this browser’s storage is full or forbidden.")));
      }
    }
  }

  /** Removes `key` if it still holds `text`. If it holds something else, another tab has written it since. */
  forget(key: string, text: string): void {
    try {
      // While any write of edits has failed, an old key may hold their only copy, so nothing is removed.
      if (
        !this.failedEditKeys.delete(key) &&
        this.failedEditKeys.size === 0 &&
        localStorage.getItem(PREFIX + key) === text
      ) {
        localStorage.removeItem(PREFIX + key);
      }
    } catch {
      // If the removal fails, the edits are merely offered for recovery once more.
    }
  }
}
