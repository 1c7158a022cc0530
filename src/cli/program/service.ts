import type { Command } from "commander";
import { collect, lazily } from "./action.js";

export function addServiceCommands(program: Command): void {
  program
    .command("serve [folder]")
    .description("serve the API and the dashboard for a folder's campaigns, and run their schedules")
    .option("--port <n>", "the port; 0 takes a free one (default: 7353)")
    .option("--host <address>", "the address to listen on (default: 127.0.0.1)")
    .option("--allow-host <name>", "also answer to this host name (repeatable)", collect)
    .option("--concurrency <n>", "how many conditions run at once, over all runs (default: 8)")
    .option(
      "--queue <url>",
      "send conditions to workers through this redis:// URL (default: $SELFSAME_QUEUE)",
    )
    .option("--lease <time>", "how long a worker may be silent before another takes over (default: 30s)")
    .option("--log-level <level>", "debug, info, warn, error or silent (default: info)")
    .action(lazily(async () => (await import("../commands/serve.js")).serveCommand));
  program
    .command("worker")
    .description("run conditions for a service, with this machine's own keys")
    .option("--service <url>", "the service to report to (default: http://127.0.0.1:7353)")
    .option("--queue <url>", "the service's redis:// URL (default: $SELFSAME_QUEUE)")
    .option("--concurrency <n>", "how many conditions run here at once (default: 8)")
    .option("--log-level <level>", "debug, info, warn, error or silent (default: info)")
    .action(lazily(async () => (await import("../commands/worker.js")).workerCommand));
}
