// The browser's storage, which may be full or forbidden.

import { type Send, warning } from "./messages";

/** Other pages may share the host. */
const PREFIX = "maze-tac-toe/";

export function stored(): Record<string, string> {
  try {
    const ours = Object.entries<string>(localStorage).filter(([key]) => key.startsWith(PREFIX));
    return Object.fromEntries(ours.map(([key, text]) => [key.slice(PREFIX.length), text]));
  } catch {
    return {};
  }
}

export class Keeper {
  hasUnsavedEdits = false;
  /** The edits whose latest write has failed. */
  private readonly unkept = new Set<string>();

  constructor(private readonly send: Send) {
    addEventListener("storage", ({ key, newValue }) => {
      if (key?.startsWith(PREFIX) && newValue === null) {
        send({ type: "forgotten", key: key.slice(PREFIX.length) });
      }
    });
    addEventListener("beforeunload", (event) => {
      if (this.hasUnsavedEdits && this.unkept.size > 0) {
        event.preventDefault();
      }
    });
  }

  store(key: string, text: string): void {
    try {
      localStorage.setItem(PREFIX + key, text);
      this.unkept.delete(key);
    } catch {
      if (key.startsWith("edits/") && !this.unkept.has(key)) {
        this.unkept.add(key);
        queueMicrotask(() => this.send(warning("Save soon: this browser’s storage is full or forbidden.")));
      }
    }
  }

  forget(key: string, text: string): void {
    try {
      // Edits that have been taken over stay, if their new copy could not be written.
      if (!this.unkept.delete(key) && this.unkept.size === 0 && localStorage.getItem(PREFIX + key) === text) {
        localStorage.removeItem(PREFIX + key);
      }
    } catch {
      // At worst they are offered once more.
    }
  }
}
