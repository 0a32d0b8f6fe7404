// Keeps the browser's address bar and history in step with what the app shows.

import { isEmbedded } from "./dom";
import type { Send } from "./messages";

/** The shortest time between two replacements of the address. Safari refuses more than 100 in 30 seconds. */
const MIN_INTERVAL_MILLISECONDS = 400;

/** Writes the app's link to the address bar, and tells the app when the visitor goes to another address. */
export class AddressBar {
  /** The fragment that will replace the address's when the timer ends, or null if there is none. */
  private pendingFragment: string | null = null;
  private timer: number | undefined;

  constructor(send: Send) {
    // The browser sends popstate for Back and Forward, and when the visitor types a fragment.
    addEventListener("popstate", () => {
      this.pendingFragment = null;
      send({ type: "navigated", address: location.href });
    });
  }

  /**
   * Puts `fragment`, which starts with #, in the address bar. With `isNew` it gets its own entry in the history.
   * Otherwise it replaces the present entry, possibly after a short delay.
   */
  set(fragment: string, isNew: boolean): void {
    // An iframe shares its history with the page around it, so it must add no entries.
    if (isNew && !isEmbedded) {
      this.flush();
      changeHistory("pushState", fragment);
      return;
    }
    this.pendingFragment = fragment;
    if (this.timer === undefined) {
      this.flush();
    }
  }

  /** Writes the pending fragment now, if there is one, and starts the timer that delays the next. */
  private flush(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    if (this.pendingFragment !== null) {
      changeHistory("replaceState", this.pendingFragment);
      this.pendingFragment = null;
      this.timer = window.setTimeout(() => this.flush(), MIN_INTERVAL_MILLISECONDS);
    }
  }
}

function changeHistory(method: "pushState" | "replaceState", fragment: string): void {
  try {
    history[method](null, "", location.href.split("#")[0] + fragment);
  } catch {
    // A sandboxed iframe may forbid changes to the history. The Share button still gives the link.
  }
}
