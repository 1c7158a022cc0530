import { createRoute } from "@hono/zod-openapi";
import * as z from "zod";
import { releasedVerdicts } from "../../store/tables/service.js";
import type { ScheduleStatus } from "../schedules/scheduler.js";
import type { Service } from "../service.js";
import { answers, apiRoutes } from "./route.js";

const campaignSchema = z.object({
  campaign: z.string(),
  source: z.enum(["served", "shipped"]),
  description: z.string().nullable(),
  targets: z.array(z.string()),
  judges: z.array(z.string()),
  problem: z.string().nullable(),
});

const scheduleSchema = z.object({
  campaign: z.string(),
  cron: z.string(),
  timezone: z.string(),
  nextAt: z.string().nullable(),
  baseline: z.string().nullable(),
  last: z.object({ run: z.string(), verdict: z.enum(releasedVerdicts).nullable() }).nullable(),
  unsentAlerts: z.int(),
  problem: z.string().nullable(),
});

const campaigns = createRoute({
  method: "get",
  path: "/campaigns",
  summary: "List the campaigns that a request can name",
  responses: answers(
    "The served folder's, then the shipped ones",
    z.object({ campaigns: z.array(campaignSchema) }),
  ),
});

const schedules = createRoute({
  method: "get",
  path: "/schedules",
  summary: "List the served folder's schedules",
  responses: answers(
    "Each with the time of its next run and its last verdict",
    z.object({ schedules: z.array(scheduleSchema) }),
  ),
});

function released(status: ScheduleStatus): z.output<typeof scheduleSchema> {
  const { last } = status;
  return { ...status, last: last && { ...last, verdict: last.verdict && releasedVerdicts[last.verdict] } };
}

export function campaignRoutes(service: Service) {
  return apiRoutes()
    .openapi(campaigns, (context) => context.json({ campaigns: service.campaigns() }, 200))
    .openapi(schedules, (context) => context.json({ schedules: service.schedules().map(released) }, 200));
}
