// Keeps the browser's address bar and history in step with what the app shows.

import { attempt, isEmbedded } from "./dom";
import type { Send } from "./messages";

/** The shortest time between two replacements of the address. Safari refuses more than 100 in 30 seconds. */
const MIN_INTERVAL_MILLISECONDS = 400;
/** The key in sessionStorage of a replacement that is waiting, so that a reload in that time does not lose it. */
const WAITING_KEY = "maze-tac-toe/address";
/** The state of a history entry whose next one was added for a sheet. */
const UNDER_SHEET = "under a sheet";

interface Change {
  fragment: string;
  isNew: boolean;
}

/** Writes the app's link to the address bar, and tells the app when the visitor goes to another address. */
export class AddressBar {
  /** The changes that have not been written yet. */
  private waiting: Change[] = [];
  /** The fragment that the address had at the latest change. */
  private written = location.hash;
  private timer: number | undefined;
  /** An open sheet has a history entry of its own, so that Back closes it. Going back from that entry takes a while. */
  private sheetEntry: "none" | "current" | "leaving" = "none";
  private hasSheet = false;

  constructor(private readonly send: Send) {
    const stored: unknown = attempt(() => JSON.parse(sessionStorage.getItem(WAITING_KEY) ?? "null"));
    if (Array.isArray(stored) && stored[0] === location.href) {
      this.write({ fragment: String(stored[1]), isNew: false });
    }
    // The browser sends popstate for Back and Forward, and when the visitor types a fragment.
    addEventListener("popstate", ({ state }) => this.arrive(state === UNDER_SHEET));
  }

  /**
   * Asks for `fragment`, which starts with #, in the address bar. With `isNew` it gets its own entry in the history.
   * Otherwise it replaces the present entry, possibly after a short delay.
   */
  set(fragment: string, isNew: boolean): void {
    // An iframe shares its history with the page around it, so it must add no entries.
    const change = { fragment, isNew: isNew && !isEmbedded };
    if (!change.isNew && this.waiting.at(-1)?.isNew === false) {
      this.waiting.pop();
    }
    this.waiting.push(change);
  }

  /** Brings the history up to date, as far as it can be now. `hasSheet` says whether Back should close a sheet. */
  update(hasSheet: boolean): void {
    this.hasSheet = hasSheet && !isEmbedded;
    const addsEntry = this.waiting.some((change) => change.isNew);
    if (this.sheetEntry === "current" && (!this.hasSheet || addsEntry)) {
      this.sheetEntry = "leaving";
      history.back();
    }
    const opensSheet = this.hasSheet && this.sheetEntry === "none";
    if (this.sheetEntry !== "leaving" && (addsEntry || opensSheet || this.timer === undefined)) {
      this.flush();
    }
    if (opensSheet && changeHistory("replaceState", UNDER_SHEET) && changeHistory("pushState", null)) {
      this.sheetEntry = "current";
    }
    const latest = this.waiting.at(-1);
    if (latest !== undefined) {
      attempt(() => sessionStorage.setItem(WAITING_KEY, JSON.stringify([location.href, latest.fragment])));
    }
  }

  private arrive(isUnderSheet: boolean): void {
    const from = this.sheetEntry;
    this.sheetEntry = "none";
    if (from === "none" || !isUnderSheet) {
      this.waiting = [];
      attempt(() => sessionStorage.removeItem(WAITING_KEY));
      this.written = location.hash;
      this.send({ type: "navigated", address: location.href });
      return;
    }
    // The address may have changed while the sheet was open.
    this.write({ fragment: this.written, isNew: false });
    if (from === "current") {
      this.send({ type: "backFromSheet" });
    } else {
      this.update(this.hasSheet);
    }
  }

  /** Writes the waiting changes now, and starts the timer that delays the next. */
  private flush(): void {
    if (this.waiting.length === 0) {
      return;
    }
    for (const change of this.waiting.splice(0)) {
      this.write(change);
    }
    clearTimeout(this.timer);
    this.timer = window.setTimeout(() => {
      this.timer = undefined;
      this.update(this.hasSheet);
    }, MIN_INTERVAL_MILLISECONDS);
  }

  private write({ fragment, isNew }: Change): void {
    changeHistory(isNew ? "pushState" : "replaceState", null, location.href.split("#")[0] + fragment);
    this.written = fragment;
    attempt(() => sessionStorage.removeItem(WAITING_KEY));
  }
}

/** Changes the history, and returns whether it could. A sandboxed iframe may forbid it, but Share still gives the link. */
function changeHistory(method: "pushState" | "replaceState", state: string | null, address = location.href): boolean {
  return attempt(() => history[method](state, "", address)) !== null;
}
