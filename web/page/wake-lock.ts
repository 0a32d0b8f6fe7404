// Keeps the display awake during a talk, where the browser allows it: over HTTPS, or from localhost.

export class DisplayWakeLock {
  /** The latest request for a wake lock, or null while no talk is being given. */
  private lock: Promise<WakeLockSentinel | undefined> | null = null;

  constructor() {
    // The browser releases the lock whenever the page is hidden, so ask again when the page comes back.
    document.addEventListener("visibilitychange", () => {
      if (this.lock !== null && !document.hidden) {
        this.lock = requestLock();
      }
    });
  }

  /** Holds a wake lock while `isTalking` is true, and releases it when the talk ends. */
  update(isTalking: boolean): void {
    if (isTalking) {
      this.lock ??= requestLock();
    } else {
      void this.lock?.then((lock) => lock?.release());
      this.lock = null;
    }
  }
}

/** Asks the browser to keep the display on. Returns undefined if the browser cannot or will not. */
async function requestLock(): Promise<WakeLockSentinel | undefined> {
  return await navigator.wakeLock?.request("screen").catch(() => undefined);
}
