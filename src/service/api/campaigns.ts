import * as z from "zod";
import { pinBaseline, pinRequestSchema } from "../baseline.js";
import { campaignSchema } from "../folder.js";
import { scheduleStatusSchema } from "../schedules/scheduler.js";
import { endpoint } from "./route.js";

export const campaignEndpoints = [
  endpoint("get", "/campaigns", {
    summary: "List the campaigns that a request can name",
    gives: ["The served folder's, then the shipped ones", z.object({ campaigns: z.array(campaignSchema) })],
    answer: (service) => ({ campaigns: service.campaigns() }),
  }),
  endpoint("get", "/schedules", {
    summary: "List the served folder's schedules",
    gives: [
      "Each with the time of its next run and its last verdict",
      z.object({ schedules: z.array(scheduleStatusSchema) }),
    ],
    answer: (service) => ({ schedules: service.scheduler.statuses() }),
  }),
  endpoint("post", "/schedules/baseline", {
    summary: "Pin a schedule's baseline",
    description:
      "Later runs of `campaign` are compared with `run`. Verdicts that were given stay as they are.",
    body: pinRequestSchema,
    gives: ["The baseline", z.object({ baseline: z.string() })],
    answer: async (service, { body }) => ({ baseline: await pinBaseline(service, body) }),
  }),
];
