// Keeps the display awake during a talk, where the browser allows it: over HTTPS, or from localhost.

export class Awake {
  private lock: Promise<WakeLockSentinel | undefined> | null = null;

  constructor() {
    // The browser lets go whenever the page is hidden.
    document.addEventListener("visibilitychange", () => {
      if (this.lock !== null && !document.hidden) {
        this.lock = request();
      }
    });
  }

  follow(isTalking: boolean): void {
    if (isTalking) {
      this.lock ??= request();
    } else {
      void this.lock?.then((lock) => lock?.release());
      this.lock = null;
    }
  }
}

async function request(): Promise<WakeLockSentinel | undefined> {
  return await navigator.wakeLock?.request("screen").catch(() => undefined);
}
