// The page as it runs in the pop-up window, where it shows the speaker's notes in place of the app.

import { byId } from "./dom";
import { listenToKeys } from "./input";
import type { Notes, NotesButton } from "./messages";
import { type FromNotes, NOTES_WINDOW, OWN_ORIGIN, type ToNotes } from "./notes";

/** How often the pop-up calls the room's page, which answers with the timer. */
const CALL_MILLISECONDS = 500;
/** How long the room's page may be silent, as it is while it reloads, before the pop-up says so. */
const SILENCE_MILLISECONDS = 3000;

/** Returns the room's window if this window is its pop-up, and otherwise null. */
export function roomWindow(): Window | null {
  return window.name.startsWith(NOTES_WINDOW) && location.hash === "#notes" ? window.opener : null;
}

/** Writes `texts` into the elements with those ids. Unchanged ones are left alone, so that they stay scrolled. */
function write(texts: Record<string, string>): void {
  for (const [id, text] of Object.entries(texts)) {
    const element = byId(id);
    if (element.textContent !== text) {
      element.textContent = text;
      element.scrollTop = 0;
    }
  }
}

function fill(notes: Notes): void {
  write({
    place: notes.chapter ? `${notes.place}: ${notes.chapter}` : notes.place,
    warning: notes.warning,
    summary: notes.summary,
    "speaker-notes": notes.notes,
    next: notes.next ?? "This is the last beat.",
    "timer-label": notes.lateness ? `Timer: ${notes.lateness}` : "Timer",
    timer: notes.timer,
    "toggle-timer": notes.isTiming ? "Pause the timer" : "Start the timer",
    clock: new Date().toLocaleTimeString([], { timeStyle: "short" }),
    "answer-label": notes.isAnswerHidden ? "Answer, hidden" : "Answer, shown",
    answer: notes.answer,
  });
}

/** Turns this page into the notes of the talk in the window `room`. */
export function showNotes(room: Window): void {
  let needsPicture = true;
  let answeredAt = performance.now();
  const call = (event: FromNotes["event"]): void =>
    room.postMessage({ name: window.name, event, needsPicture } satisfies FromNotes, OWN_ORIGIN);
  const press = (button: NotesButton): void => call({ type: "notes", button });

  document.title = "Notes - Maze Tac Toe";
  byId("splash").remove();
  byId("app").replaceWith((byId("notes-window") as HTMLTemplateElement).content);
  for (const button of document.querySelectorAll("button")) {
    button.addEventListener("click", () => press(button.dataset.button as NotesButton));
    // A clicked button must not take the focus, or Enter from a presentation remote would press it again.
    button.addEventListener("mousedown", (event) => event.preventDefault());
  }
  listenToKeys(
    (event) => {
      if (event.type === "key") {
        call(event);
      }
      // The app's answer would come too late to stop the browser, which keeps only Tab and its own shortcuts.
      return event.type === "key" && !event.ctrl && !event.alt && !/^(Tab|F11|F12)$/.test(event.key);
    },
    document,
    (event) => document.activeElement?.tagName === "BUTTON" && /^(Enter| )$/.test(event.key),
  );
  addEventListener("message", ({ data, source }: MessageEvent<ToNotes>) => {
    if (source !== room) {
      return;
    }
    answeredAt = performance.now();
    if ("picture" in data) {
      const preview = Object.assign(byId("preview") as HTMLCanvasElement, {
        width: data.picture.width,
        height: data.picture.height,
      });
      preview.getContext("2d")?.drawImage(data.picture, 0, 0);
      data.picture.close();
      needsPicture = false;
    } else if (data.notes === null) {
      close();
    } else {
      document.documentElement.classList.toggle("light", data.isLight);
      fill(data.notes);
    }
  });
  setInterval(() => {
    if (room.closed) {
      close();
    } else if (performance.now() - answeredAt > SILENCE_MILLISECONDS) {
      write({ warning: "The room’s page is not answering." });
    }
    press("nothing");
  }, CALL_MILLISECONDS);
  press("nothing");
}
