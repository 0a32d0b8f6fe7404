// The plainest of file servers, for the site's own few files.

import { once } from "node:events";
import { readdir, readFile } from "node:fs/promises";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";

const TYPES: Record<string, string> = { ".html": "text/html; charset=utf-8", ".txt": "text/plain; charset=utf-8" };

export interface Serving {
  site: string;
  host: string;
  /** With 0, any that is free. */
  port: number;
  /** Where in the address the site is, with a slash at each end. */
  folder: string;
}

export async function serve({ site, host, port, folder }: Serving): Promise<{ server: Server; port: number }> {
  const server = createServer(async (request, response) => {
    try {
      const path = request.url?.split("?")[0];
      // Only a name that the site has is ever read.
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
