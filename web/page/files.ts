// Files coming in by picker, drop and paste, and going out as downloads.

import { isWorthReading, mostBytes, type WebApp } from "../../target/web-bindings/maze_tac_toe.js";
import { type Send, warning } from "./messages";

const MOST_FILES = 1000;
const MOST_MEGABYTES = 32;
/** A drop of a whole disk is refused, and not walked to its end. */
const MOST_ENTRIES = 20 * MOST_FILES;
const DOWNLOAD_MILLISECONDS = 60_000;

type Named = [path: string, file: File];

class Refusal extends Error {}

export class Files {
  /** Counts the batches, so that a slow one does not open over a later one. */
  private batches = 0;

  constructor(
    private readonly app: WebApp,
    private readonly send: Send,
  ) {
    document.addEventListener("dragover", (event) => event.preventDefault());
    document.addEventListener("drop", (event) => this.receive(event, event.dataTransfer));
    document.addEventListener("paste", (event) => this.receive(event, event.clipboardData));
  }

  pick(isFolder: boolean): void {
    const picker = Object.assign(document.createElement("input"), { type: "file", multiple: true });
    picker.webkitdirectory = isFolder;
    picker.addEventListener("change", () => {
      const files = [...(picker.files ?? [])].map((file): Named => [file.webkitRelativePath || file.name, file]);
      void this.open(Promise.resolve(files));
    });
    picker.click();
  }

  private receive(event: Event, data: DataTransfer | null): void {
    if (data !== null && data.files.length > 0) {
      event.preventDefault();
      // They can be had only during the event.
      const entries = [...data.items].flatMap((item) => item.webkitGetAsEntry() ?? []);
      const plain = [...data.files].map((file): Named => [file.name, file]);
      void this.open(entries.some((entry) => entry.isDirectory) ? walk(entries) : Promise.resolve(plain));
      return;
    }
    const text = data?.getData("text/plain").slice(0, mostBytes("") + 1);
    if (text && this.send({ type: "pasted", text })) {
      event.preventDefault();
    }
  }

  private async open(found: Promise<Named[]>): Promise<void> {
    const batch = ++this.batches;
    try {
      const read = async ([path, file]: Named) => ({
        path,
        bytes: await file.slice(0, mostBytes(path) + 1).arrayBuffer(),
      });
      const files = await Promise.all(worthReading(await found).map(read));
      if (batch === this.batches) {
        for (const { path, bytes } of files) {
          this.app.upload(path, new Uint8Array(bytes));
        }
        this.send({ type: "uploaded" });
      }
    } catch (error) {
      this.send(warning(error instanceof Refusal ? error.message : `That could not be read (${error}).`));
    }
  }
}

function worthReading(all: Named[]): Named[] {
  const files = all.length === 1 ? all : all.filter(([path]) => isWorthReading(path));
  const bytes = files.reduce((sum, [path, file]) => sum + Math.min(file.size, mostBytes(path)), 0);
  if (files.length > MOST_FILES || bytes > MOST_MEGABYTES << 20) {
    throw tooMany();
  }
  return files;
}

function tooMany(): Refusal {
  return new Refusal(
    `A page takes at most ${MOST_FILES.toLocaleString("en")} files at once, and ${MOST_MEGABYTES} MiB.`,
  );
}

async function walk(entries: FileSystemEntry[]): Promise<Named[]> {
  const files: Named[] = [];
  // The list grows as it is walked.
  for (const entry of entries) {
    if (entries.length > MOST_ENTRIES) {
      throw tooMany();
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

export function download(name: string, content: Blob): void {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MILLISECONDS);
}
