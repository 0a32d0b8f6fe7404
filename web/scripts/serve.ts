// Serves target/web, and prints its address. The script's arguments are the port, and then `lan` to let the local
// network connect or `local` for this machine alone.

import { networkInterfaces } from "node:os";
import { serve } from "./server";

const [wantedPort, audience] = process.argv.slice(2);
const isForLan = audience === "lan";

try {
  const host = isForLan ? "0.0.0.0" : "127.0.0.1";
  const { port } = await serve({ site: "target/web", host, port: Number(wantedPort), folder: "/" });
  if (isForLan) {
    const networks = Object.values(networkInterfaces()).flatMap((network) => network ?? []);
    const external = networks.filter(({ family, internal }) => family === "IPv4" && !internal);
    for (const { address } of external) {
      console.log(`Give the room http://${address}:${port}/ and open it here too, so that Share uses it.`);
    }
    if (external.length === 0) {
      console.log(`This machine is on no network, so there is only http://localhost:${port}/`);
    }
  } else {
    console.log(`Open http://localhost:${port}/ in a browser. For a room to reach it, add --lan.`);
  }
  console.log("Ctrl+C stops it.");
} catch (error) {
  console.error(`error: cannot listen on port ${wantedPort}: ${error instanceof Error ? error.message : error}`);
  console.error("Choose another with --port.");
  process.exit(1);
}
