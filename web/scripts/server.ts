// A minimal static file server for the built site.

import { once } from "node:events";
import { readdir, readFile } from "node:fs/promises";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";

const TYPES: Record<string, string> = {
  ".html": "text/html; charset=utf-8",
  ".txt": "text/plain; charset=utf-8",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
};

export interface ServerOptions {
  /** The folder on disk whose files are served. */
  site: string;
  host: string;
  /** The port to listen on, or 0 for any free port. */
  port: number;
  /** The URL path under which the site is served, with a slash at each end. */
  folder: string;
}

/** Starts a server for the site's files, and returns it with the port that it listens on. */
export async function serve({ site, host, port, folder }: ServerOptions): Promise<{ server: Server; port: number }> {
  const server = createServer(async (request, response) => {
    try {
      const path = request.url?.split("?")[0];
      // The path is matched against the folder's listing, so that no request can read a file outside it.
      const name = path === folder ? "index.html" : (await readdir(site)).find((name) => folder + name === path);
      const content = await readFile(join(site, name ?? ""));
      const type = TYPES[extname(name ?? "")] ?? "application/octet-stream";
      response.writeHead(200, { "Content-Type": type, "Content-Length": content.length }).end(content);
    } catch {
      response.writeHead(404, { "Content-Type": "text/plain" }).end("There is no such file.");
    }
  });
  await once(server.listen(port, host), "listening");
  return { server, port: (server.address() as AddressInfo).port };
}
