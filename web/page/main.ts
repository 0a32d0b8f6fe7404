// Starts the app, and joins it to the page.

import { WebApp } from "../../target/web-bindings/maze_tac_toe.js";
import { Address } from "./address";
import { Awake } from "./awake";
import { copy, readClipboard } from "./clipboard";
import { fail, uncover } from "./cover";
import { byId } from "./dom";
import { download, Files } from "./files";
import { listenToKeys, listenToPointers } from "./input";
import { letter } from "./lettering";
import { type Command, type Report, warning } from "./messages";
import { NotesWindow } from "./notes";
import { Outline } from "./outline";
import { loadProgram } from "./program";
import { Runner } from "./runner";
import { newCanvas, onPreferences, preferences, Screen } from "./screen";
import { Keeper, stored } from "./storage";

class Page {
  private readonly app = new WebApp({ fail, letter });
  private readonly runner = new Runner(
    this.app,
    (report) => this.follow(report),
    () => this.notes.show(this.screen.canvas),
  );
  private readonly send = this.runner.send;
  private readonly address = new Address(this.send);
  private readonly keeper = new Keeper(this.send);
  private readonly outline = new Outline(this.send);
  private readonly files = new Files(this.app, this.send);
  private readonly notes = new NotesWindow(this.send, () => this.runner.whenDrawn(() => {}));
  private readonly awake = new Awake();
  private hadWork = false;

  constructor(
    private readonly screen: Screen,
    private readonly memory: WebAssembly.Memory,
  ) {}

  async start(): Promise<void> {
    const { app, screen, send } = this;
    await this.drawOn(screen.canvas);
    app.handle(JSON.stringify(screen.measure()));
    const visit = `${Date.now()}-${Math.random().toString(36).slice(2)}`;
    send({ type: "arrived", address: location.href, stored: stored(), visit, preferences: preferences() });
    screen.onResize(() => send(screen.measure()));
    onPreferences(() => send({ type: "preferences", ...preferences() }));
    listenToPointers(send, screen);
    listenToKeys(send);
    this.runner.whenDrawn(() => {
      uncover();
      performance.mark("first picture");
      send(screen.measure());
    });
  }

  private async drawOn(canvas: HTMLCanvasElement): Promise<void> {
    this.app.drawOn(await this.screen.use(canvas));
    // A phone drops the context of a tab that is out of sight. A frame comes only once it is back.
    const renew = (): Promise<void> => this.drawOn(newCanvas()).then(() => void this.send(this.screen.measure()));
    canvas.addEventListener("webglcontextlost", () => requestAnimationFrame(renew), { once: true });
  }

  private follow(report: Report): void {
    const { density } = this.screen;
    if (document.title !== report.title) {
      document.title = report.title;
    }
    document.documentElement.classList.toggle("light", report.isLight);
    byId("app").style.cursor = report.cursor;
    byId("app").style.setProperty("--unit", `${report.scale / density}px`);
    this.keeper.hasUnsavedEdits = report.hasUnsavedEdits;
    this.notes.follow(report.notes);
    this.awake.follow(report.isTalking);
    this.outline.follow(report.outline, density);
    for (const command of report.commands) {
      this.perform(command);
    }
    if (report.hasWork !== this.hadWork) {
      this.hadWork = report.hasWork;
      // For web/bench, and for anyone's profiler.
      const name = report.hasWork ? "work begins" : "work ends";
      performance.clearMarks(name);
      performance.mark(name, { detail: this.memory.buffer.byteLength });
    }
  }

  private perform(command: Command): void {
    switch (command.type) {
      case "setAddress":
        this.address.set(command.fragment, command.isNew);
        break;
      case "store":
      case "forget":
        this.keeper[command.type](command.key, command.text);
        break;
      case "copy":
        void copy(command.text, command.what, this.send);
        break;
      case "readClipboard":
        void readClipboard(this.send);
        break;
      case "pick":
        this.files.pick(command.isFolder);
        break;
      case "download":
        // Called text, it would have .txt put on its name.
        download(command.name, new Blob([new Uint8Array(command.bytes)], { type: "application/octet-stream" }));
        break;
      case "screenshot":
        this.runner.whenDrawn(() => this.screen.canvas.toBlob((png) => png && download("maze-tac-toe.png", png)));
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
  const program = loadProgram();
  const screen = new Screen(newCanvas());
  await new Page(screen, await program).start();
}

document.documentElement.classList.toggle("light", preferences().isLight);
addEventListener("error", ({ error }) => error instanceof Error && fail(error));
addEventListener("unhandledrejection", ({ reason }) => fail(reason));
main().catch(fail);
