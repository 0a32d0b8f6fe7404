// Reads the files that the visitor picks, drops or pastes, and saves files as downloads.

import { isWorthReading, mostBytes, type WebApp } from "../../target/web-bindings/maze_tac_toe.js";
import { type Send, warning } from "./messages";

/** The maximum number of files that can be opened at once. */
const MAX_FILES = 1000;
/** The largest total size of the files that are opened at once, in MiB. */
const MAX_MEBIBYTES = 32;
/** The maximum number of files and folders listed in one drop, so that dropping a whole disk is refused early. */
const MAX_ENTRIES = 20 * MAX_FILES;
/** How long a download's object URL stays valid, which gives the browser time to start the download. */
const DOWNLOAD_URL_MILLISECONDS = 60_000;

type PathAndFile = [path: string, file: File];

/** The error for too many files or bytes at once. Its message is shown to the visitor as it is. */
class LimitError extends Error {}

/** Passes picked, dropped and pasted files to the app, and pasted or dropped text too. */
export class Uploads {
  /** The number of the latest batch of files. A slow batch is discarded if a later one has started. */
  private latestBatch = 0;

  constructor(
    private readonly app: WebApp,
    private readonly send: Send,
  ) {
    document.addEventListener("dragover", (event) => event.preventDefault());
    document.addEventListener("drop", (event) => this.receive(event, event.dataTransfer));
    document.addEventListener("paste", (event) => this.receive(event, event.clipboardData));
  }

  /** Opens the browser's picker, for one folder if `isFolder` is true and otherwise for files. */
  pick(isFolder: boolean): void {
    // Safari may never report the files of an input that is not in the document.
    const picker = Object.assign(document.createElement("input"), { type: "file", multiple: true, hidden: true });
    document.querySelector("input[type=file]")?.remove();
    document.body.append(picker);
    picker.webkitdirectory = isFolder;
    picker.addEventListener("change", () => {
      const files = [...(picker.files ?? [])].map((file): PathAndFile => [file.webkitRelativePath || file.name, file]);
      void this.open(Promise.resolve(files));
    });
    picker.click();
  }

  /** Handles a drop or a paste: opens its files, or sends its text to the app if it has no files. */
  private receive(event: Event, data: DataTransfer | null): void {
    if (data !== null && data.files.length > 0) {
      event.preventDefault();
      // The browser gives out the entries only while the event is being handled.
      const entries = [...data.items].flatMap((item) => item.webkitGetAsEntry() ?? []);
      const looseFiles = [...data.files].map((file): PathAndFile => [file.name, file]);
      void this.open(entries.some((entry) => entry.isDirectory) ? listFiles(entries) : Promise.resolve(looseFiles));
      return;
    }
    const text = data?.getData("text/plain").slice(0, mostBytes("") + 1);
    if (text && this.send({ type: "pasted", text })) {
      event.preventDefault();
    }
  }

  /**
   * Reads a batch of files, and asks the app to open them. Each is read to at most one byte past its size limit, which
   * is enough for the app to refuse it.
   */
  private async open(found: Promise<PathAndFile[]>): Promise<void> {
    const batch = ++this.latestBatch;
    try {
      const read = async ([path, file]: PathAndFile) => ({
        path,
        bytes: await file.slice(0, mostBytes(path) + 1).arrayBuffer(),
      });
      const files = await Promise.all(filesToRead(await found).map(read));
      if (batch === this.latestBatch) {
        for (const { path, bytes } of files) {
          this.app.upload(path, new Uint8Array(bytes));
        }
        this.send({ type: "uploaded" });
      }
    } catch (error) {
      this.send(warning(error instanceof LimitError ? error.message : `That could not be read (${error}).`));
    }
  }
}

/**
 * Returns the files that the app may have a use for, or a lone file whatever its name. Throws if they are too many or
 * too large.
 */
function filesToRead(all: PathAndFile[]): PathAndFile[] {
  const files = all.length === 1 ? all : all.filter(([path]) => isWorthReading(path));
  const bytes = files.reduce((sum, [path, file]) => sum + Math.min(file.size, mostBytes(path)), 0);
  if (files.length > MAX_FILES || bytes > MAX_MEBIBYTES << 20) {
    throw limitError();
  }
  return files;
}

function limitError(): LimitError {
  return new LimitError(
    `A page takes at most ${MAX_FILES.toLocaleString("en")} files at once, and ${MAX_MEBIBYTES} MiB.`,
  );
}

/** Returns every file among the dropped `entries` and in their folders at any depth, except hidden folders. */
async function listFiles(entries: FileSystemEntry[]): Promise<PathAndFile[]> {
  const files: PathAndFile[] = [];
  // Each folder appends its contents to `entries`, so this loop reaches them too.
  for (const entry of entries) {
    if (entries.length > MAX_ENTRIES) {
      throw limitError();
    } else if (entry.isFile) {
      const file = await new Promise<File>((...settle) => (entry as FileSystemFileEntry).file(...settle));
      files.push([entry.fullPath.slice(1), file]);
    } else if (!entry.name.startsWith(".")) {
      const reader = (entry as FileSystemDirectoryEntry).createReader();
      const next = () => new Promise<FileSystemEntry[]>((...settle) => reader.readEntries(...settle));
      for (let more = await next(); more.length > 0; more = await next()) {
        entries.push(...more);
      }
    }
  }
  return files;
}

/** Has the browser save `content` as a download called `name`. */
export function download(name: string, content: Blob): void {
  const href = URL.createObjectURL(content);
  // Over plain HTTP, Chrome blocks a download whose kind it does not know. The app tells RON by what a file holds.
  const allowedName = !isSecureContext && name.endsWith(".ron") ? `${name}.txt` : name;
  Object.assign(document.createElement("a"), { href, download: allowedName }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_URL_MILLISECONDS);
}
