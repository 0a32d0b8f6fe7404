// Keeps a talk and the speaker's place in it through a reload. The place is in the tab's own sessionStorage. The talk
// may have pictures, which are too large for that, so it is in IndexedDB under the tab's id.

import { attempt } from "./dom";
import type { TalkPlace } from "./messages";

const PLACE_KEY = "maze-tac-toe/talk";
const ID_KEY = "maze-tac-toe/tab";
const STORE = "talks";
/** The age at which a talk is dropped, since a tab that has been closed cannot drop its own. */
const KEPT_MILLISECONDS = 7 * 24 * 60 * 60 * 1000;

/** Whether this tab has shown the page before, and has come back to it. */
const isReturning: boolean = performance
  .getEntriesByType("navigation")
  .some((entry) => (entry as PerformanceNavigationTiming).type !== "navigate");

/** An id that this tab keeps through its reloads, and that no other page can guess. It begins with its time. */
export const tabId: string =
  (isReturning ? attempt(() => sessionStorage.getItem(ID_KEY)) : null) ??
  `${Date.now()}-${crypto.getRandomValues(new Uint32Array(4)).join("")}`;

/** A place in a talk, and the time when the speaker was last known to be there. */
interface TimedPlace {
  place: TalkPlace;
  at: number;
}

function storedPlace(): TimedPlace | null {
  return isReturning ? attempt(() => JSON.parse(sessionStorage.getItem(PLACE_KEY) ?? "null")) : null;
}

/** Returns whether this tab has been reloaded in the middle of a talk. */
export function isReturningToTalk(): boolean {
  return storedPlace() !== null;
}

function settled<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

async function openStore(): Promise<IDBObjectStore> {
  const request = indexedDB.open("maze-tac-toe", 1);
  request.onupgradeneeded = () => request.result.createObjectStore(STORE);
  return (await settled(request)).transaction(STORE, "readwrite").objectStore(STORE);
}

/** Keeps the packed talk `bundle` for the next reload, or forgets the one that is kept. It rejects if it cannot. */
export async function keepTalk(bundle: string | null): Promise<void> {
  const store = await openStore();
  store.delete(IDBKeyRange.upperBound(String(Date.now() - KEPT_MILLISECONDS)));
  await (bundle === null ? settled(store.delete(tabId)) : settled(store.put(bundle, tabId)));
}

export class TalkMemory {
  private latest: TimedPlace | null = null;
  /** Whether the app has said where the speaker is. Until then, what is stored must stay for another reload. */
  private isKnown = false;

  constructor() {
    attempt(() => sessionStorage.setItem(ID_KEY, tabId));
    // A phone may discard a hidden tab without sending pagehide.
    for (const event of ["pagehide", "visibilitychange"]) {
      addEventListener(event, () => {
        if (this.isKnown) {
          attempt(() => sessionStorage.setItem(PLACE_KEY, JSON.stringify(this.latest)));
        }
      });
    }
  }

  update(place: TalkPlace | null): void {
    this.isKnown = true;
    this.latest = place && { place, at: Date.now() };
  }

  /** Returns the place and the packed talk from before a reload, with the time since then on a running timer. */
  async recall(): Promise<{ place: TalkPlace | null; kept: string | null }> {
    const stored = storedPlace();
    if (stored === null) {
      return { place: null, kept: null };
    }
    const [seconds, isRunning] = stored.place.timer;
    const timer: TalkPlace["timer"] = [
      seconds + (isRunning ? Math.max(Date.now() - stored.at, 0) / 1000 : 0),
      isRunning,
    ];
    const read = async (): Promise<string | null> => (await settled((await openStore()).get(tabId))) ?? null;
    return { place: { ...stored.place, timer }, kept: stored.place.hasFile ? await read().catch(() => null) : null };
  }
}
