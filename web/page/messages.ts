// The JSON messages between the page and the app. src/app/web/messages.rs defines the app's side of each.

/** The visitor's system settings: a light theme, reduced motion, and a touch screen as the main pointer. */
export interface Preferences {
  isLight: boolean;
  reducesMotion: boolean;
  isTouch: boolean;
}

/** A point on the canvas, in the canvas's own pixels and not in CSS pixels. */
export interface Point {
  x: number;
  y: number;
}

export type TouchPhase = "began" | "moved" | "ended" | "cancelled";

/** An action in the window of the speaker's notes. "nothing" only has the app bring the timer up to date. */
export type NotesButton = "back" | "next" | "blank" | "toggleTimer" | "resetTimer" | "close" | "nothing";

/** Where a speaker is in a talk. The page reads only what it needs to keep the timer running through a reload. */
export interface TalkPlace {
  hasFile: boolean;
  hasNotes: boolean;
  timer: [seconds: number, isRunning: boolean];
}

/** The packed talk inside the page's own file, and the packed talk and the place from before a reload. */
export interface ArrivingTalk {
  own: string | null;
  kept: string | null;
  place: TalkPlace | null;
}

/** What a one-file page can hold besides the app: a packed talk, or the link to a level or a set. */
export type OwnContent = "talk" | "link";

/** Something that has happened in the browser, which the page sends to the app. */
export type AppEvent =
  | {
      type: "arrived";
      address: string;
      stored: Record<string, string>;
      visit: string;
      preferences: Preferences;
      talk: ArrivingTalk;
      ownLink: string | null;
    }
  | ({ type: "preferences" } & Preferences)
  | { type: "resized"; width: number; height: number; density: number }
  | { type: "navigated"; address: string }
  | { type: "forgotten"; key: string }
  | { type: "key"; key: string; code: string; ctrl: boolean; shift: boolean; alt: boolean; repeat: boolean }
  | ({ type: "pointerMoved" } & Point)
  | { type: "pointerLeft" | "released" | "pasteRefused" | "uploaded" | "progressChanged" | "backFromSheet" }
  | { type: "pressed"; button: number }
  | { type: "wheel"; notches: number; isPinch: boolean; isEmbedded: boolean }
  | ({ type: "touch"; finger: number; phase: TouchPhase } & Point)
  | { type: "focused" | "activated"; id: string }
  | { type: "typed"; id: string; text: string }
  | { type: "pasted"; text: string }
  | { type: "notes"; button: NotesButton }
  | { type: "notify"; text: string; isWarning: boolean };

/** Sends an event to the app, and returns whether the app has a use for it. */
export type Send = (event: AppEvent) => boolean;

/** Something that the app asks the page to do. */
export type Command =
  | { type: "setAddress"; fragment: string; isNew: boolean }
  | { type: "store" | "forget"; key: string; text: string }
  | { type: "copy"; text: string; what: string }
  | { type: "pick"; isFolder: boolean }
  | { type: "download"; name: string; bytes: number[] }
  | { type: "keepTalk"; bundle: string | null }
  | { type: "downloadPage"; name: string; content: OwnContent; text: string }
  | { type: "readClipboard" | "screenshot" | "toggleFullScreen" };

/** A control or a text that the app has drawn on the canvas. The page mirrors it as an invisible element. */
export interface Item {
  id: string;
  role: "button" | "picture" | "field" | "slider" | "text";
  name: string;
  value: string | null;
  rect: [left: number, top: number, width: number, height: number];
  isEnabled: boolean;
  hasFocus: boolean;
  isAnnounced: boolean;
}

/** The texts in the window of the speaker's notes, for the current step of the talk. */
export interface Notes {
  place: string;
  chapter: string;
  summary: string;
  notes: string;
  next: string | null;
  answer: string;
  isAnswerHidden: boolean;
  warning: string;
  timer: string;
  isTiming: boolean;
  lateness: string | null;
}

/** What the app tells the page after each update: commands to perform, and the state to show. */
export interface Report {
  commands: Command[];
  outline: Item[];
  title: string;
  isLight: boolean;
  cursor: string;
  scale: number;
  hasUnsavedEdits: boolean;
  hasSheet: boolean;
  takesSwipes: boolean;
  talk: TalkPlace | null;
  isPreparingTalk: boolean;
  notes: Notes | null;
  wantsFrame: boolean;
  hasWork: boolean;
}

/** Returns the event that makes the app show `text` as a warning. */
export function warning(text: string): AppEvent {
  return { type: "notify", text, isWarning: true };
}
