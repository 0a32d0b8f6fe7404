// The speaker's notes, in a window of their own for the other monitor.

import { byId } from "./dom";
import { listenToKeys } from "./input";
import { type Notes, type NotesButton, type Send, warning } from "./messages";

const TICK_MILLISECONDS = 500;
const LIVE_WIDTH = 960;

export class NotesWindow {
  private popup: Window | null = null;
  private ticker = 0;

  constructor(
    private readonly send: Send,
    /** Asks for a frame, after which `show` is called. */
    private readonly redraw: () => void,
  ) {
    addEventListener("pagehide", () => this.popup?.close());
  }

  follow(notes: Notes | null): void {
    if (notes === null) {
      this.popup?.close();
      this.popup = null;
      clearInterval(this.ticker);
    } else if (this.popup !== null || this.open()) {
      this.fill(notes);
    }
  }

  /** A canvas can be read only just after it is drawn. */
  show(canvas: HTMLCanvasElement): void {
    const live = this.popup?.document.querySelector("canvas");
    if (live) {
      live.width = LIVE_WIDTH;
      live.height = Math.round((LIVE_WIDTH * canvas.height) / canvas.width);
      live.getContext("2d")?.drawImage(canvas, 0, 0, live.width, live.height);
    }
  }

  private press(button: NotesButton): void {
    this.send({ type: "notes", button });
  }

  private open(): boolean {
    const popup = window.open("", "_blank", "popup,width=1100,height=720");
    if (popup === null) {
      // The app is in the middle of its report.
      queueMicrotask(() => {
        this.press("close");
        this.send(warning("This browser has blocked the window for the notes. Allow pop-ups here, and try again."));
      });
      return false;
    }
    this.popup = popup;
    const page = popup.document;
    const template = byId("notes-window") as HTMLTemplateElement;
    page.title = "Notes - Maze Tac Toe";
    page.documentElement.lang = document.documentElement.lang;
    page.head.append(...[...document.querySelectorAll("style")].map((style) => page.importNode(style, true)));
    page.body.append(page.importNode(template.content, true));
    for (const button of page.querySelectorAll("button")) {
      button.addEventListener("click", () => this.press(button.dataset.button as NotesButton));
      // A clicker's Enter must not press the last button again.
      button.addEventListener("mousedown", (event) => event.preventDefault());
    }
    listenToKeys(this.send, page, (event) => page.activeElement?.tagName === "BUTTON" && /^(Enter| )$/.test(event.key));
    this.ticker = window.setInterval(() => this.press(popup.closed ? "close" : "nothing"), TICK_MILLISECONDS);
    this.redraw();
    return true;
  }

  private fill(notes: Notes): void {
    const page = this.popup?.closed === false ? this.popup.document : undefined;
    const texts = {
      place: notes.place,
      warning: notes.warning,
      summary: notes.summary,
      words: notes.notes,
      next: notes.next ?? "This is the last beat.",
      timer: notes.timer,
      toggle: notes.isTiming ? "Pause the timer" : "Start the timer",
      clock: new Date().toLocaleTimeString([], { timeStyle: "short" }),
      secret: notes.isAnswerHidden ? "Answer, hidden" : "Answer, shown",
      answer: notes.answer,
    };
    page?.documentElement.classList.toggle("light", document.documentElement.classList.contains("light"));
    for (const [id, text] of Object.entries(texts)) {
      const element = page?.getElementById(id);
      if (element && element.textContent !== text) {
        element.textContent = text;
        element.scrollTop = 0;
      }
    }
  }
}
