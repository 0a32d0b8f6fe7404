// What passes between the page and the app. src/app/web/messages.rs has the app's side, and says what each means.

export interface Preferences {
  isLight: boolean;
  reducesMotion: boolean;
  isTouch: boolean;
}

/** In the canvas's pixels. */
export interface Point {
  x: number;
  y: number;
}

export type TouchPhase = "began" | "moved" | "ended" | "cancelled";

export type NotesButton = "back" | "next" | "blank" | "toggleTimer" | "resetTimer" | "close" | "nothing";

export type AppEvent =
  | { type: "arrived"; address: string; stored: Record<string, string>; visit: string; preferences: Preferences }
  | ({ type: "preferences" } & Preferences)
  | { type: "resized"; width: number; height: number; density: number }
  | { type: "navigated"; address: string }
  | { type: "forgotten"; key: string }
  | { type: "key"; key: string; code: string; ctrl: boolean; shift: boolean; alt: boolean; repeat: boolean }
  | ({ type: "pointerMoved" } & Point)
  | { type: "pointerLeft" | "released" | "pasteRefused" | "uploaded" }
  | { type: "pressed"; button: number }
  | { type: "wheel"; notches: number; isPinch: boolean }
  | ({ type: "touch"; finger: number; phase: TouchPhase } & Point)
  | { type: "focused" | "activated"; id: string }
  | { type: "typed"; id: string; text: string }
  | { type: "pasted"; text: string }
  | { type: "notes"; button: NotesButton }
  | { type: "notify"; text: string; isWarning: boolean };

/** Says whether the app has a use for the event. */
export type Send = (event: AppEvent) => boolean;

export type Command =
  | { type: "setAddress"; fragment: string; isNew: boolean }
  | { type: "store" | "forget"; key: string; text: string }
  | { type: "copy"; text: string; what: string }
  | { type: "pick"; isFolder: boolean }
  | { type: "download"; name: string; bytes: number[] }
  | { type: "readClipboard" | "screenshot" | "toggleFullScreen" };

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

export interface Notes {
  place: string;
  summary: string;
  notes: string;
  next: string | null;
  answer: string;
  isAnswerHidden: boolean;
  warning: string;
  timer: string;
  isTiming: boolean;
}

export interface Report {
  commands: Command[];
  outline: Item[];
  title: string;
  isLight: boolean;
  cursor: string;
  scale: number;
  hasUnsavedEdits: boolean;
  isTalking: boolean;
  notes: Notes | null;
  wantsFrame: boolean;
  hasWork: boolean;
}

export function warning(text: string): AppEvent {
  return { type: "notify", text, isWarning: true };
}
