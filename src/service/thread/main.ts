// The report thread, built as dist/thread.js. It can only read the store.
import { parentPort, workerData } from "node:worker_threads";
import { Hono } from "hono";
import { readOnlyStore } from "../../store/store.js";
import { present } from "../../support/errors.js";
import { exportEndpoint } from "../api/export.js";
import { resultEndpoints } from "../api/results.js";
import { apiRoutes } from "../api/route.js";
import { computeFigures } from "../dashboard/figures.js";
import { dashboard } from "../dashboard/routes.js";
import { compareScheduled } from "../schedules/compare-scheduled.js";
import type { Service } from "../service.js";
import { sendBody } from "./body.js";
import { remote } from "./calls.js";
import { failure, type Job, orderSchema, setupSchema, success } from "./messages.js";

const setup = setupSchema.parse(workerData);
const store = readOnlyStore(setup.home);
const service = remote<Service>(setup, { store });

const api = apiRoutes();
for (const add of [...resultEndpoints, exportEndpoint]) add(api, service);
// The service words what no route here answers for.
const noRoute = new Error("No such route");
const app = new Hono()
  .route("/api", api)
  .route("/", dashboard(service))
  .notFound(() => Promise.reject(noRoute))
  .onError((error) => Promise.reject(error));

async function perform(job: Job) {
  if (job.kind === "figures") return { value: computeFigures(store, job.run), ports: [] };
  if (job.kind === "verdict")
    return {
      value: compareScheduled(store, { baseline: job.baseline, candidate: job.candidate }),
      ports: [],
    };
  try {
    const response = await app.fetch(new Request(job.url, job));
    const body = response.body && sendBody(response.body);
    const value = { status: response.status, headers: [...response.headers], body };
    return { value, ports: body ? [body] : [] };
  } catch (error) {
    if (error !== noRoute) throw error;
    return { value: null, ports: [] };
  }
}

present(parentPort, "parent thread").on("message", (message) => {
  const order = orderSchema.parse(message);
  if (order === "close") {
    store.close();
    // In a thread, this ends the thread alone.
    process.exit();
  }
  perform(order.job)
    .then(({ value, ports }) => order.reply.postMessage(success(value), ports))
    .catch((error: unknown) => order.reply.postMessage(failure(error)));
});
