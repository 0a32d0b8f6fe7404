// Writes the site to target/web: the page with its script and style inlined, the gzipped WebAssembly, what it needs to
// be kept and installed, the licences, and maze-tac-toe.html, which runs alone. The script's argument is a folder for
// work that the next build can use again.

import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { type BuildOptions, buildSync } from "esbuild";
import { pack } from "./pack";

const SITE = "target/web";
const LICENCES = ["LICENSE", "assets/fonts/Inter-OFL.txt", "assets/fonts/JetBrainsMono-OFL.txt"];
/** The files of web/page that a browser needs to install the site on a home screen. */
const INSTALL_FILES = ["manifest.json", "icon-192.png", "icon-512.png"];
const INSTALL_LINKS = '<link rel="manifest" href="manifest.json"><link rel="apple-touch-icon" href="icon-192.png">';

/** Returns the minified bundle of a TypeScript or CSS file and all that it imports. */
function bundle(entry: string, options: BuildOptions = {}): string {
  const target = ["chrome102", "firefox113", "safari16.4"];
  const { outputFiles = [] } = buildSync({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    write: false,
    target,
    ...options,
  });
  return outputFiles.map((file) => file.text).join("");
}

function hash(content: string | Buffer, encoding: "base64" | "hex"): string {
  return createHash("sha256").update(content).digest(encoding);
}

const wasm = await pack("target/web-bindings/maze_tac_toe_bg.wasm", process.argv[2] ?? "target/web-packed");
// The file's name has a hash of its content, so that a cached page never loads the program of another build.
const name = `maze-tac-toe-${hash(wasm.packed, "hex").slice(0, 10)}.bin`;
const program = { name, bytes: wasm.packed.length, unpackedBytes: wasm.unpacked.length };
const script = bundle("web/page/main.ts", { define: { PROGRAM: JSON.stringify(program) } });
const style = bundle("web/page/style.css");
const licences = [
  ...LICENCES.map((path) => `${path}\n\n${readFileSync(path, "utf8")}`),
  readFileSync("target/web-bindings/licences.txt", "utf8"),
].join("\n\n");
const installFiles = Object.fromEntries(INSTALL_FILES.map((file) => [file, readFileSync(`web/page/${file}`)]));

// With this Content Security Policy, the browser runs no other script and makes no request to another host.
const policy = [
  "default-src 'none'",
  `script-src 'sha256-${hash(script, "base64")}' 'wasm-unsafe-eval'`,
  `style-src 'sha256-${hash(style, "base64")}'`,
  "connect-src 'self'",
  "worker-src 'self'",
  "manifest-src 'self'",
  "img-src 'self' data:",
  "base-uri 'none'",
].join("; ");
const icon = `data:image/svg+xml;base64,${readFileSync("assets/art/bessie.svg").toString("base64")}`;
const template = readFileSync("web/page/index.html", "utf8").replace("%POLICY%", policy).replaceAll("%ICON%", icon);
// The policy has the hashes of the script and the style, and the script has the program's name.
const version = hash(Buffer.concat([Buffer.from(template), ...Object.values(installFiles)]), "hex").slice(0, 16);

/** Returns `html` with the style and the script inlined. `after` follows the script, and `noScript` stands in for it. */
function page(html: string, after: string, noScript: string): string {
  return html
    .replace("%VERSION%", version)
    .replace("%NO_SCRIPT%", noScript)
    .replace("<!--STYLE-->", () => `<style>${style}</style>`)
    .replace("<!--SCRIPT-->", () => `<script>${script}</script>${after}`);
}

/** Returns a script element that holds `text` as data, which the browser does not run. */
function dataBlock(id: string, text: string): string {
  if (/<\/script|<!--/i.test(text)) {
    throw new Error(`the ${id} would end their element early`);
  }
  return `\n<script type="text/plain" id="${id}">${text}</script>`;
}

const files = {
  "index.html": page(
    template.replace("<!--INSTALL-->", INSTALL_LINKS),
    "",
    "If nothing more appears, JavaScript is turned off. This page needs it.",
  ),
  [name]: wasm.packed,
  "service-worker.js": bundle("web/worker/service-worker.ts", {
    define: { SITE: JSON.stringify({ version, program: name, files: INSTALL_FILES }) },
  }),
  ...installFiles,
  "licences.txt": licences,
  "maze-tac-toe.html": page(
    template.replace("<html", '<html data-single-file="talks"').replace("<!--INSTALL-->", ""),
    dataBlock("licences", licences) + dataBlock("program", wasm.packed.toString("base64")),
    "This file needs a browser with JavaScript. An iPhone or iPad only previews it, so there ask for a link instead.",
  ),
};
rmSync(SITE, { recursive: true, force: true });
mkdirSync(SITE, { recursive: true });
for (const [file, content] of Object.entries(files)) {
  writeFileSync(`${SITE}/${file}`, content);
  console.log(`${SITE}/${file}: ${(Buffer.byteLength(content) / 1e6).toFixed(2)} MB`);
}
