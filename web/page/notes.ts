// Opens the pop-up window that shows the speaker's notes, and keeps it up to date.
//
// The pop-up is this same page, and the two speak only by messages. So either can be reloaded, even from a disk, where
// every load is an origin of its own. The pop-up calls twice a second, and the page answers whichever window has called.

import { type AppEvent, type Notes, type Send, warning } from "./messages";
import { tabId } from "./talk-memory";

/** The start of the pop-up's window name, which outlasts its reloads. The rest is the id of the tab that opened it. */
export const NOTES_WINDOW = "maze-tac-toe-notes-";
/** The origin that messages are addressed to. A page on a disk, or in a sandbox, has none that could be named. */
export const OWN_ORIGIN: string = location.protocol === "file:" || origin === "null" ? "*" : origin;
/** How long after a reload the page waits for its pop-up to call, before it takes that to be closed. */
const WAITING_MILLISECONDS = 5000;
const CHECK_MILLISECONDS = 500;
/** The width of the pop-up's copy of the audience's picture, in pixels. */
const PREVIEW_WIDTH = 960;

/** A message from the pop-up. `needsPicture` is true until it has been sent one. */
export interface FromNotes {
  name: string;
  event: Extract<AppEvent, { type: "key" | "notes" }>;
  needsPicture: boolean;
}

/** A message to the pop-up. Notes that are null tell it to close. */
export type ToNotes = { notes: Notes | null; isLight: boolean } | { picture: ImageBitmap };

export class NotesWindow {
  private popup: Window | null = null;
  /** Whether a pop-up that was open before a reload has yet to call. */
  private isAwaited = false;
  private awaitedSince = 0;
  private checkTimer = 0;

  constructor(
    private readonly send: Send,
    /** Requests a frame, after which `copyPicture` is called. */
    private readonly redraw: () => void,
  ) {}

  /** Begins to take the pop-up's calls. The app must have been told of the page's arrival. */
  listen(): void {
    addEventListener("message", ({ data, source }: MessageEvent<FromNotes | null>) => {
      if (data?.name === NOTES_WINDOW + tabId && source !== null) {
        this.popup = source as Window;
        this.isAwaited = false;
        this.send(data.event);
        if (data.needsPicture) {
          this.redraw();
        }
      }
    });
  }

  /** Waits for the pop-up that was open before a reload. A new one would be blocked, since no key has been pressed. */
  expectPopup(): void {
    this.isAwaited = true;
  }

  /** Shows `notes`, opening the pop-up if need be, or closes the pop-up if `notes` is null. */
  update(notes: Notes | null): void {
    if (notes !== null && this.popup === null && !this.isAwaited) {
      this.open();
    }
    this.post({ notes, isLight: document.documentElement.classList.contains("light") });
    if (notes === null) {
      this.popup?.close();
      this.popup = null;
      this.isAwaited = false;
      clearInterval(this.checkTimer);
      this.checkTimer = 0;
    } else if (this.checkTimer === 0) {
      this.awaitedSince = performance.now();
      this.checkTimer = window.setInterval(() => this.noticeClosing(), CHECK_MILLISECONDS);
    }
  }

  /** Sends the app's picture to the pop-up. Call it just after a frame is drawn, while the canvas can still be read. */
  copyPicture(canvas: HTMLCanvasElement): void {
    if (this.popup !== null) {
      const size = {
        resizeWidth: PREVIEW_WIDTH,
        resizeHeight: Math.ceil((PREVIEW_WIDTH * canvas.height) / canvas.width),
      };
      createImageBitmap(canvas, { ...size, resizeQuality: "medium" }).then(
        (picture) => this.post({ picture }, [picture]),
        // The pop-up keeps its last picture.
        () => {},
      );
    }
  }

  private post(message: ToNotes, transfer: Transferable[] = []): void {
    this.popup?.postMessage(message, { targetOrigin: OWN_ORIGIN, transfer });
  }

  private noticeClosing(): void {
    const hasWaited = this.isAwaited && performance.now() - this.awaitedSince > WAITING_MILLISECONDS;
    if (hasWaited || this.popup?.closed) {
      this.send({ type: "notes", button: "close" });
    }
  }

  private open(): void {
    const address = `${location.href.split("#")[0]}#notes`;
    this.popup = window.open(address, NOTES_WINDOW + tabId, "popup,width=1100,height=720");
    if (this.popup === null) {
      // The app's report is still being applied, and sending an event now would start another inside it.
      queueMicrotask(() => {
        this.send({ type: "notes", button: "close" });
        this.send(warning("This browser has blocked the window for the notes. Allow pop-ups here, and try again."));
      });
    }
  }
}
