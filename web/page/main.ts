// The page's entry point. It loads the WebAssembly app, and connects the app to the browser.

import { WebApp } from "../../target/web-bindings/maze_tac_toe.js";
import { AddressBar } from "./address";
import { copy, readClipboard } from "./clipboard";
import { byId, canReadPixels, isEmbedded } from "./dom";
import { download, Uploads } from "./files";
import { listenToKeys, listenToPointers } from "./input";
import { type Command, type Report, warning } from "./messages";
import { NotesWindow } from "./notes";
import { roomWindow, showNotes } from "./notes-page";
import { keepForOffline, moveToNewVersion } from "./offline";
import { Outline } from "./outline";
import { downloadPage, ownContent } from "./own-content";
import { loadProgram } from "./program";
import { Runner } from "./runner";
import { onPreferencesChange, preferences, Screen } from "./screen";
import { fail, hideSplash } from "./splash";
import { BrowserStorage, readKey, readStorage } from "./storage";
import { drawSystemText } from "./system-text";
import { isReturningToTalk, keepTalk, TalkMemory } from "./talk-memory";
import { DisplayWakeLock } from "./wake-lock";
import { hasLostContext, newCanvas } from "./webgl";

/** How many times the page asks for a WebGL context after losing one, a second apart, while the GPU starts again. */
const CONTEXT_TRIES = 10;

/** Owns the app and each part of the page that serves it, and carries out what the app reports. */
class Page {
  private readonly app = new WebApp({ fail, letter: drawSystemText, stored: readKey });
  private readonly runner = new Runner(
    this.app,
    () => this.screen.isLost,
    (report) => this.applyReport(report),
    () => this.notes.copyPicture(this.screen.canvas),
  );
  private readonly send = this.runner.send;
  private readonly addressBar = new AddressBar(this.send);
  private readonly storage = new BrowserStorage(this.send);
  private readonly outline = new Outline(this.send);
  private readonly uploads = new Uploads(this.app, this.send);
  private readonly notes = new NotesWindow(this.send, () => this.runner.whenDrawn(() => {}));
  private readonly wakeLock = new DisplayWakeLock();
  private readonly talkMemory = new TalkMemory();
  /** Whether the splash screen waits for the app, which may first have to compile a talk. */
  private isSplashWaiting = true;
  /** Whether the app had unfinished jobs in its previous report. */
  private hadWork = false;
  private isTalking = false;

  constructor(
    private readonly screen: Screen,
    private readonly memory: WebAssembly.Memory,
  ) {}

  /** Gives the app its canvas, the address and the stored data. */
  async start(): Promise<void> {
    const { app, screen, send } = this;
    const talk = { own: ownContent("talk"), ...(await this.talkMemory.recall()) };
    if (talk.place?.hasNotes) {
      this.notes.expectPopup();
    }
    await (screen.isLost ? this.replaceCanvas() : this.drawOn(screen.canvas));
    app.handle(JSON.stringify(screen.measure()));
    const visit = `${Date.now()}-${Math.random().toString(36).slice(2)}`;
    send({
      type: "arrived",
      address: location.href,
      stored: readStorage(),
      visit,
      preferences: preferences(),
      talk,
      ownLink: ownContent("link"),
    });
    this.notes.listen();
    this.storage.listen();
    screen.onResize(() => send(screen.measure()));
    onPreferencesChange(() => send({ type: "preferences", ...preferences() }));
    listenToPointers(send, screen);
    listenToKeys(send);
  }

  /** Hides the splash screen once the next frame has been drawn. */
  private uncover(): void {
    this.isSplashWaiting = false;
    this.runner.whenDrawn(() => {
      hideSplash();
      performance.mark("first picture");
      this.send(this.screen.measure());
    });
  }

  /** Makes the app draw on `canvas`, and on a new canvas if this one loses its WebGL context. */
  private async drawOn(canvas: HTMLCanvasElement): Promise<void> {
    this.app.drawOn(await this.screen.use(canvas));
    const recover = (): void => void this.replaceCanvas().then(() => this.send(this.screen.measure()), fail);
    if (hasLostContext(canvas)) {
      recover();
    } else {
      canvas.addEventListener("webglcontextlost", recover, { once: true });
    }
  }

  private async replaceCanvas(triesLeft = CONTEXT_TRIES): Promise<void> {
    // A phone drops the WebGL context of a hidden tab. Waiting for an animation frame waits until the tab is shown.
    await new Promise(requestAnimationFrame);
    try {
      await this.drawOn(newCanvas());
    } catch (error) {
      if (triesLeft === 1) {
        throw error;
      }
      await new Promise((resolve) => setTimeout(resolve, 1000));
      await this.replaceCanvas(triesLeft - 1);
    }
  }

  /** Tells the visitor of a new version, unless the room would read it too. */
  announceNewVersion(): void {
    if (!this.isTalking) {
      this.send({ type: "notify", text: "A new version is ready. Reload to use it.", isWarning: false });
    }
  }

  /** Updates the page to match the app's report, and performs the report's commands. */
  private applyReport(report: Report): void {
    const { density } = this.screen;
    if (document.title !== report.title) {
      document.title = report.title;
    }
    document.documentElement.classList.toggle("light", report.isLight);
    byId("app").style.cursor = report.cursor;
    byId("app").style.setProperty("--unit", `${report.scale / density}px`);
    byId("app").classList.toggle("takes-swipes", report.takesSwipes);
    byId("app").classList.toggle("has-sheet", report.hasSheet);
    this.storage.update(report.hasUnsavedEdits);
    this.isTalking = report.talk !== null || report.isPreparingTalk;
    // What is on show before a talk begins could give away its answer, and is not the speaker's place.
    if (!report.isPreparingTalk) {
      this.notes.update(report.notes);
      this.talkMemory.update(report.talk);
      this.outline.update(report.outline, density);
      if (this.isSplashWaiting) {
        this.uncover();
      }
    }
    this.wakeLock.update(report.talk !== null);
    for (const command of report.commands) {
      this.perform(command);
    }
    this.addressBar.update(report.hasSheet);
    if (report.hasWork !== this.hadWork) {
      this.hadWork = report.hasWork;
      // These marks are read by web/bench and the tests, and show in the browser's profiler.
      const name = report.hasWork ? "work begins" : "work ends";
      performance.clearMarks(name);
      performance.mark(name, { detail: this.memory.buffer.byteLength });
    }
  }

  private perform(command: Command): void {
    switch (command.type) {
      case "setAddress":
        this.addressBar.set(command.fragment, command.isNew);
        break;
      case "store":
      case "forget":
        this.storage[command.type](command.key, command.text);
        break;
      case "copy":
        void copy(command.text, command.what, this.send);
        break;
      case "readClipboard":
        void readClipboard(this.send);
        break;
      case "pick":
        this.uploads.pick(command.isFolder);
        break;
      case "download":
        // If the type were text/plain, the browser would add .txt to the file's name.
        download(command.name, new Blob([new Uint8Array(command.bytes)], { type: "application/octet-stream" }));
        break;
      case "keepTalk":
        keepTalk(command.bundle).catch(() => {
          if (command.bundle !== null) {
            console.warn("This browser will not keep the talk, so a reload would lose it.");
          }
        });
        break;
      case "downloadPage":
        downloadPage(command.name, command.content, command.text).catch((error) =>
          this.send(warning(`The page could not be saved (${error}).`)),
        );
        break;
      case "screenshot":
        if (canReadPixels()) {
          this.runner.whenDrawn(() => this.screen.canvas.toBlob((png) => png && download("maze-tac-toe.png", png)));
        } else {
          queueMicrotask(() => this.send(warning("This browser’s privacy settings forbid a screenshot of the page.")));
        }
        break;
      case "toggleFullScreen":
        toggleFullScreen().catch(() => this.send(warning("This browser does not allow full screen here.")));
        break;
      default:
        command satisfies never;
    }
  }
}

async function toggleFullScreen(): Promise<void> {
  await (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen());
}

async function main(): Promise<void> {
  const room = roomWindow();
  if (room !== null) {
    return showNotes(room);
  }
  if (!isReturningToTalk() && (await moveToNewVersion())) {
    return location.reload();
  }
  // Starting WebGL takes a while on a slow device, so the rules are painted first.
  const painted = new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  const [program, screen] = await Promise.all([loadProgram(), painted.then(() => new Screen(newCanvas()))]);
  const page = new Page(screen, program.memory);
  await page.start();
  keepForOffline(program.file, () => page.announceNewVersion()).catch((error) =>
    console.warn(`This browser will not keep the site for use with no network (${error}).`),
  );
}

document.documentElement.classList.toggle("light", preferences().isLight);
document.documentElement.classList.toggle("embedded", isEmbedded);
byId("no-script").hidden = true;
byId("progress").hidden = false;
main().catch(fail);
