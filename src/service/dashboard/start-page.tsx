import type { Context } from "hono";
import * as z from "zod";
import { Grid } from "../../report/html/tables.js";
import { InputError } from "../../support/errors.js";
import { refusalOf } from "../refusal.js";
import { startRequestSchema } from "../requests.js";
import type { Service } from "../service.js";
import { Problem, page, parsed, runPath, show } from "./layout.js";

const title = "Start a run";
const field = z.string().default("");
const formSchema = z.object({ campaign: field, targets: field, judges: field });
type Form = z.output<typeof formSchema>;

/** A field that holds several names or specs, with commas between them. */
export const namesIn = (text: string) => text.split(",").flatMap((name) => name.trim() || []);

function StartForm({ service, form, problem }: { service: Service; form: Form; problem?: string }) {
  const campaigns = service.campaigns();
  const readable = campaigns.filter((entry) => entry.problem === null);
  const chosen =
    form.campaign ||
    readable.find(({ source, campaign }) => source === "served" || campaign === "demo")?.campaign;
  return (
    <>
      <h1>{title}</h1>
      <Problem>{problem}</Problem>
      <form class="controls" method="post" action="/start">
        <label>
          Campaign
          <select name="campaign">
            {readable.map(({ campaign }) => (
              <option value={campaign} selected={campaign === chosen}>
                {campaign}
              </option>
            ))}
          </select>
        </label>
        <label>
          Targets
          <input name="targets" value={form.targets} placeholder="the campaign's own" />
        </label>
        <label>
          Judges
          <input name="judges" value={form.judges} placeholder="the campaign's own" />
        </label>
        <button class="primary" type="submit">
          Start
        </button>
      </form>
      <p class="hint">
        Targets and judges are names from the campaign, or models such as openai:MODEL, with commas between
        them.
      </p>
      <h2>Campaigns</h2>
      <Grid title="Campaigns" columns={["Campaign", "From", "What it tests", "Targets"]}>
        {campaigns.map(({ campaign, source, description, targets, problem }) => (
          <tr>
            <th scope="row" class="word">
              {campaign}
            </th>
            <td class="word">{source === "served" ? "this folder" : "Selfsame"}</td>
            <td class="prose">{problem === null ? description : <span class="why">{problem}</span>}</td>
            <td class="prose">{targets.join(", ")}</td>
          </tr>
        ))}
      </Grid>
    </>
  );
}

export const startPage = page(title, (_context, service) => (
  <StartForm service={service} form={formSchema.parse({})} />
));

/** A refused form comes back as it was filled in. */
export async function startRun(context: Context, service: Service) {
  const form = parsed(formSchema, await context.req.parseBody());
  try {
    const request = { campaign: form.campaign, targets: namesIn(form.targets), judges: namesIn(form.judges) };
    return context.redirect(runPath(service.start(parsed(startRequestSchema, request))), 303);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const { message, status } = refusalOf(error);
    return show(context, title, <StartForm service={service} form={form} problem={message} />, status);
  }
}
