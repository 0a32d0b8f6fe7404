// Runs the app's main loop. It draws frames while something moves, works on jobs between frames, and otherwise sleeps.

import type { WebApp } from "../../target/web-bindings/maze_tac_toe.js";
import type { AppEvent, Report } from "./messages";
import { hasFailed, orFail } from "./splash";

/** How long the app works on its jobs before input gets a turn. This is half a frame at 60 Hz. */
const SLICE_MILLISECONDS = 8;

export class Runner {
  private isFrameRequested = false;
  private isWorkRequested = false;
  /** Whether the app had unfinished jobs in its latest report. */
  private hasWork = false;
  /** The callbacks to run just after the next frame is drawn. */
  private afterDrawing: (() => void)[] = [];
  /** The channel that schedules the next slice of work. Browsers delay timers, but not messages. */
  private readonly workChannel = new MessageChannel();

  constructor(
    private readonly app: WebApp,
    /** Returns whether the canvas has lost its WebGL context. */
    private readonly isCanvasLost: () => boolean,
    private readonly onReport: (report: Report) => void,
    /** Runs just after a new picture is drawn, while the canvas can still be read. */
    private readonly onPicture: () => void,
  ) {
    this.workChannel.port1.onmessage = () => this.work();
  }

  /**
   * Sends an event to the app, and returns whether the app has a use for it. Except for pointer moves and the wheel,
   * the app's commands are performed at once, since a browser allows some of them only during the visitor's gesture.
   */
  readonly send = (event: AppEvent): boolean => {
    if (hasFailed()) {
      return false;
    }
    const isUsed = orFail(() => this.app.handle(JSON.stringify(event, replaceLoneSurrogates)));
    const isMove = event.type === "pointerMoved" || (event.type === "touch" && event.phase === "moved");
    if (!isMove && event.type !== "wheel") {
      this.update();
    }
    this.requestFrame();
    return isUsed;
  };

  /** Draws a frame even if nothing has changed, and then runs `callback` while the canvas can still be read. */
  whenDrawn(callback: () => void): void {
    this.afterDrawing.push(callback);
    this.requestFrame();
  }

  /** Updates the app without drawing, passes its report to `onReport`, and returns that report. */
  private update(): Report {
    const report: Report = JSON.parse(orFail(() => this.app.update()));
    this.hasWork = report.hasWork;
    this.onReport(report);
    this.requestWork();
    return report;
  }

  private requestFrame(): void {
    if (!this.isFrameRequested) {
      this.isFrameRequested = true;
      requestAnimationFrame(() => this.frame());
    }
  }

  private frame(): void {
    this.isFrameRequested = false;
    // Without a canvas the app stands still, so that the picture comes back at the same place.
    if (hasFailed() || this.isCanvasLost()) {
      return;
    }
    if (this.update().wantsFrame) {
      this.requestFrame();
    }
    const callbacks = this.afterDrawing.splice(0);
    if (orFail(() => this.draw(callbacks.length > 0))) {
      this.onPicture();
    }
    for (const callback of callbacks) {
      callback();
    }
  }

  /** Has the app draw, and returns whether it did. A context that is lost meanwhile can first show as an error. */
  private draw(evenIfUnchanged: boolean): boolean {
    try {
      return this.app.draw(evenIfUnchanged);
    } catch (error) {
      if (this.isCanvasLost()) {
        return false;
      }
      throw error;
    }
  }

  private requestWork(): void {
    if (this.hasWork && !this.isWorkRequested) {
      this.isWorkRequested = true;
      this.workChannel.port2.postMessage(null);
    }
  }

  /** Works on the app's jobs for one slice of time, and schedules the next slice if any work is left. */
  private work(): void {
    this.isWorkRequested = false;
    if (hasFailed()) {
      return;
    }
    if (orFail(() => this.app.work(SLICE_MILLISECONDS))) {
      this.update();
      this.requestFrame();
    }
    this.requestWork();
  }
}

/**
 * Replaces each half of a surrogate pair, as in a cut emoji, with U+FFFD, since a Rust string cannot hold one. This is
 * a replacer for `JSON.stringify`.
 */
function replaceLoneSurrogates(_key: string, value: unknown): unknown {
  return typeof value === "string" ? value.replace(/\p{Surrogate}/gu, "\ufffd") : value;
}
