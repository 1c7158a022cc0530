import { endpointUrl } from "../../model/config.js";
import { createModels } from "../../model/gateway/models.js";
import { workerToken } from "../../service/access/token.js";
import { ServiceClient } from "../../service/workers/client.js";
import { work } from "../../service/workers/worker.js";
import { openSqlite } from "../../support/database.js";
import { InputError } from "../../support/errors.js";
import { daemonFlags, defaultPort, openLog, queueUrl } from "../daemon.js";
import { command } from "../flags.js";
import { interruptible } from "../interrupt.js";

const workerFlags = daemonFlags.extend({ service: endpointUrl.default(`http://127.0.0.1:${defaultPort}`) });

export const workerCommand = command(workerFlags, async (_args, flags) => {
  const { concurrency } = flags;
  const queue = queueUrl(flags);
  if (queue === null)
    throw new InputError("--queue is required. Give the service's queue, such as redis://127.0.0.1:6379.");
  // A worker that cannot load SQLite would take conditions, only to fail each.
  openSqlite(":memory:").close();
  const client = new ServiceClient(flags.service, workerToken(process.env));
  const log = openLog(flags);
  const models = createModels(process.env, { onWait: (reason) => log.warn({ reason }, "waiting") });
  const context = { client, queue, concurrency, models, log };
  await interruptible((signal) => work({ ...context, signal }));
});
