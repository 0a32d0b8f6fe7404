// Drives the app: a frame while something moves, work between frames, and otherwise nothing at all.

import type { WebApp } from "../../target/web-bindings/maze_tac_toe.js";
import { hasFailed } from "./cover";
import type { AppEvent, Report } from "./messages";

/** The longest that input waits for a job: half of a frame. */
const SLICE_MILLISECONDS = 8;

export class Runner {
  private hasFrame = false;
  private isWorking = false;
  private hasWork = false;
  private afterDrawing: (() => void)[] = [];
  /** Unlike a timer, a message is not held back. */
  private readonly turns = new MessageChannel();

  constructor(
    private readonly app: WebApp,
    private readonly follow: (report: Report) => void,
    /** The canvas has a new picture, and can be read during the call. */
    private readonly onPicture: () => void,
  ) {
    this.turns.port1.onmessage = () => this.work();
  }

  /** What an event calls for is done at once, since a browser allows some things only during a gesture. */
  readonly send = (event: AppEvent): boolean => {
    if (hasFailed()) {
      return false;
    }
    const isUsed = this.app.handle(JSON.stringify(event, wellFormed));
    const isMove = event.type === "pointerMoved" || (event.type === "touch" && event.phase === "moved");
    if (!isMove && event.type !== "wheel") {
      this.update();
    }
    this.askForFrame();
    return isUsed;
  };

  /** The canvas can be read during the call. */
  whenDrawn(drawn: () => void): void {
    this.afterDrawing.push(drawn);
    this.askForFrame();
  }

  private update(): Report {
    const report: Report = JSON.parse(this.app.update());
    this.hasWork = report.hasWork;
    this.follow(report);
    this.askForTurn();
    return report;
  }

  private askForFrame(): void {
    if (!this.hasFrame) {
      this.hasFrame = true;
      requestAnimationFrame(() => this.frame());
    }
  }

  private frame(): void {
    this.hasFrame = false;
    if (hasFailed()) {
      return;
    }
    if (this.update().wantsFrame) {
      this.askForFrame();
    }
    const waiting = this.afterDrawing.splice(0);
    if (this.app.draw(waiting.length > 0)) {
      this.onPicture();
    }
    for (const drawn of waiting) {
      drawn();
    }
  }

  private askForTurn(): void {
    if (this.hasWork && !this.isWorking) {
      this.isWorking = true;
      this.turns.port2.postMessage(null);
    }
  }

  private work(): void {
    this.isWorking = false;
    if (hasFailed()) {
      return;
    }
    if (this.app.work(SLICE_MILLISECONDS)) {
      this.update();
      this.askForFrame();
    }
    this.askForTurn();
  }
}

/** Half of a surrogate pair, as in a cut emoji, is not text that Rust can hold. */
function wellFormed(_key: string, value: unknown): unknown {
  return typeof value === "string" ? value.replace(/\p{Surrogate}/gu, "\ufffd") : value;
}
