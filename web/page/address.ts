// The address bar and the history.

import { isEmbedded } from "./dom";
import type { Send } from "./messages";

/** Safari refuses more than 100 changes in 30 seconds. */
const LEAST_INTERVAL_MILLISECONDS = 400;

export class Address {
  private waiting: string | null = null;
  private timer: number | undefined;

  constructor(send: Send) {
    // It comes for Back, and for a fragment that is typed.
    addEventListener("popstate", () => {
      this.waiting = null;
      send({ type: "navigated", address: location.href });
    });
  }

  set(fragment: string, isNew: boolean): void {
    // A frame shares its history with the page that it sits in.
    if (isNew && !isEmbedded) {
      this.flush();
      change("pushState", fragment);
      return;
    }
    this.waiting = fragment;
    if (this.timer === undefined) {
      this.flush();
    }
  }

  private flush(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    if (this.waiting !== null) {
      change("replaceState", this.waiting);
      this.waiting = null;
      this.timer = window.setTimeout(() => this.flush(), LEAST_INTERVAL_MILLISECONDS);
    }
  }
}

function change(how: "pushState" | "replaceState", fragment: string): void {
  try {
    history[how](null, "", location.href.split("#")[0] + fragment);
  } catch {
    // A sandboxed frame may forbid it. Share still gives the link.
  }
}
