import type { Context } from "hono";
import * as z from "zod";
import { controlNames } from "../../controls/controls.js";
import { estimateText } from "../../engine/estimate-text.js";
import { Grid } from "../../report/html/tables.js";
import { InputError } from "../../support/errors.js";
import { limits } from "../../support/limits.js";
import { refusalOf } from "../refusal.js";
import { startRequestSchema } from "../requests.js";
import type { Service } from "../service.js";
import { Choice } from "./choice.js";
import { Problem, page, parsed, queryOf, runPath, show, wholeNumber } from "./layout.js";

const title = "Start a run";
const field = z.string().default("");
const formSchema = z.object({
  campaign: field,
  contract: field,
  targets: field,
  judges: field,
  repeats: field,
});
type Form = z.output<typeof formSchema>;

/** A field that holds several names or specs, with commas between them. */
export const namesIn = (text: string) => text.split(",").flatMap((name) => name.trim() || []);

const choicesSchema = z.object({
  contract: z.string().nullable(),
  repeats: wholeNumber.pipe(z.int().min(1).max(limits.repeats)).nullable(),
});

function requestIn({ campaign, contract, targets, judges, repeats }: Form) {
  return [
    parsed(startRequestSchema, { campaign, targets: namesIn(targets), judges: namesIn(judges) }),
    parsed(choicesSchema, { contract: contract || null, repeats: repeats || null }),
  ] as const;
}

function Estimate({ service, form }: { service: Service; form: Form }) {
  try {
    return <p class="notice estimate">{estimateText(service.estimate(...requestIn(form)))}</p>;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return <p class="notice estimate warning">{`This cannot start yet. ${refusalOf(error).message}`}</p>;
  }
}

function StartForm({ service, form, problem }: { service: Service; form: Form; problem?: string }) {
  const campaigns = service.campaigns();
  const chosen = form.campaign || (campaigns.find(({ source }) => source === "served")?.campaign ?? "demo");
  return (
    <>
      <h1>{title}</h1>
      <Problem>{problem}</Problem>
      <form class="controls" method="post" action="/start" data-estimate>
        <Choice
          label="Campaign"
          name="campaign"
          chosen={chosen}
          among={campaigns.map(({ campaign }) => campaign)}
        />
        <Choice
          label="Contract"
          name="contract"
          chosen={form.contract}
          among={service.contracts()}
          none="the campaign's own"
        />
        <label>
          Targets
          <input name="targets" value={form.targets} placeholder="the campaign's own" />
        </label>
        <label>
          Judges
          <input name="judges" value={form.judges} placeholder="the campaign's own" />
        </label>
        <label>
          Repeats
          <input
            name="repeats"
            type="number"
            min={1}
            max={limits.repeats}
            value={form.repeats}
            placeholder="its own"
          />
        </label>
        <div class="joined">
          {/* First, so that Enter in a field spends nothing. */}
          <button type="submit" formmethod="get">
            Estimate
          </button>
          <button class="primary" type="submit">
            Start
          </button>
        </div>
      </form>
      <p class="hint">
        Targets and judges are names from the campaign, or models such as openai:MODEL, with commas between
        them.
      </p>
      <p class="hint">
        To try a campaign with no key and at no cost, name a control as the target. Controls are rule-based
        stand-ins that say nothing about any model: control:faithful keeps its identity, and each of the
        others has one planted defect. They are {controlNames.map((name) => `control:${name}`).join(", ")}.
      </p>
      <div id="estimate" aria-live="polite">
        {problem === undefined && <Estimate service={service} form={{ ...form, campaign: chosen }} />}
      </div>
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

export const startPage = page(title, (context, service) => (
  <StartForm service={service} form={queryOf(context, formSchema)} />
));

/** A refused form comes back as it was filled in. */
export async function startRun(context: Context, service: Service) {
  const form = parsed(formSchema, await context.req.parseBody());
  try {
    return context.redirect(runPath(service.start(...requestIn(form))), 303);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const { message, status } = refusalOf(error);
    return show(context, title, <StartForm service={service} form={form} problem={message} />, status);
  }
}
