// Serves target/web, and prints its address. Its arguments are the port and who may reach it.

import { networkInterfaces } from "node:os";
import { serve } from "./server";

const [wanted, reach] = process.argv.slice(2);
const isForRoom = reach === "lan";

try {
  const host = isForRoom ? "0.0.0.0" : "127.0.0.1";
  const { port } = await serve({ site: "target/web", host, port: Number(wanted), folder: "/" });
  if (isForRoom) {
    const networks = Object.values(networkInterfaces()).flatMap((network) => network ?? []);
    const outer = networks.filter(({ family, internal }) => family === "IPv4" && !internal);
    for (const { address } of outer) {
      console.log(`Give the room http://${address}:${port}/ and open it here too, so that Share uses it.`);
    }
    if (outer.length === 0) {
      console.log(`This machine is on no network, so there is only http://localhost:${port}/`);
    }
  } else {
    console.log(`Open http://localhost:${port}/ in a browser. For a room to reach it, add --lan.`);
  }
  console.log("Ctrl+C stops it.");
} catch (error) {
  console.error(`error: cannot listen on port ${wanted}: ${error instanceof Error ? error.message : error}`);
  console.error("Choose another with --port.");
  process.exit(1);
}
