import { once } from "node:events";
import * as z from "zod";
import { parseModelEntry } from "../../adapters/own-agent.js";
import { folderOf } from "../../agent/standalone/folder.js";
import { startStandalone } from "../../agent/standalone/start.js";
import { changedFields } from "../../contract/versions.js";
import { controlNamed } from "../../controls/controls.js";
import { createModels } from "../../model/gateway/models.js";
import { agentOptionsSchema } from "../../protocol/launch.js";
import { InputError } from "../../support/errors.js";
import { maxOutageIn } from "../../support/outage.js";
import { command, commonFlags, numberFlag } from "../flags.js";
import { homeOf } from "../home.js";
import { interruptible } from "../interrupt.js";
import { emitResult, tell } from "../output.js";
import { oneContract } from "./agent-control.js";

const agentFlags = commonFlags.extend({
  model: z.string().optional(),
  port: numberFlag(z.int().min(0).max(65_535)).default(7411),
  memory: z.boolean().default(false),
  compactAt: numberFlag(z.int().min(100)).default(32_000),
});

export const agentCommand = command(agentFlags, ([reference = ""], flags) => {
  const contract = oneContract(reference);
  if (flags.model === undefined) throw new InputError("--model is missing. Name one, such as openai:MODEL.");
  const config = parseModelEntry(flags.model, "--model");
  const folder = folderOf(homeOf(flags), contract.id);

  return interruptible(async (signal) => {
    const { url, inForce, made, close } = await startStandalone({
      folder,
      contract,
      // A chat client will not wait for minutes, and has retries of its own.
      model: createModels(process.env, { outageMs: maxOutageIn(process.env, "0s"), onWait: tell }).get(
        config,
      ),
      options: agentOptionsSchema.parse({
        body: null,
        memory: flags.memory,
        compactAt: flags.compactAt,
        images: config.provider !== "control",
      }),
      defect: config.provider === "control" ? controlNamed(config.model).defect : null,
      port: flags.port,
      env: process.env,
    });
    const edited = changedFields(inForce, contract);
    if (edited.length > 0) {
      tell(
        `${reference} differs from version ${inForce.version} in ${edited.join(", ")}. The agent keeps its own version; ` +
          `to apply the file, run: selfsame agent update ${reference}`,
      );
    }
    const shown = Object.entries(made).map(([variable, token]) => `  export ${variable}=${token}`);
    const lines = [
      `${inForce.designation}, version ${inForce.version}, is listening at ${url}`,
      `Chat clients use the base URL ${url}/v1, with the chat token as the API key.`,
      ...(shown.length > 0 ? ["Keep these tokens. They are shown only now:", ...shown] : []),
    ];
    const result = { agent: contract.id, version: inForce.version, url, state: folder, tokens: made };
    await emitResult(result, lines.join("\n"), flags);
    if (!signal.aborted) await once(signal, "abort");
    await close();
  });
});
