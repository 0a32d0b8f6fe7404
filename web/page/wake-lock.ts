// Keeps the display awake during a talk, where the browser allows it: over HTTPS, or from localhost.

export class DisplayWakeLock {
  private isTalking = false;
  private isAsking = false;
  private lock: WakeLockSentinel | undefined;

  constructor() {
    // The browser releases the lock whenever the page is hidden, and Safari gives one only during a gesture.
    for (const type of ["visibilitychange", "pointerup", "keydown"]) {
      document.addEventListener(type, () => void this.match());
    }
  }

  /** Holds a wake lock while `isTalking` is true, and releases it when the talk ends. */
  update(isTalking: boolean): void {
    if (isTalking !== this.isTalking) {
      this.isTalking = isTalking;
      void this.match();
    }
  }

  /** Asks for a lock if a talk lacks one, and releases one that no talk needs. */
  private async match(): Promise<void> {
    if (this.isTalking && !this.isAsking && !document.hidden && (this.lock === undefined || this.lock.released)) {
      this.isAsking = true;
      this.lock = await navigator.wakeLock?.request("screen").catch(() => undefined);
      this.isAsking = false;
    }
    if (!this.isTalking) {
      void this.lock?.release();
      this.lock = undefined;
    }
  }
}
