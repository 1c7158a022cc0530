import { networkInterfaces } from "node:os";

if (Object.keys(networkInterfaces()).join() !== "lo")
  throw new Error(
    "These tests run other people's agents, and only with loopback as the network. Use: npm run interop",
  );
