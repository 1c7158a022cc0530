import { type Environment, NoBrowser } from "../environments/environment.js";
import { type Episode, playEpisode } from "../environments/episode.js";
import { type EnvironmentSpec, kindOfEnvironment } from "../environments/list.js";
import type { Message } from "../protocol/model.js";
import { ModelError } from "../protocol/model-error.js";
import { WireError } from "../protocol/wire-error.js";
import type { SpokenResponse } from "../result/response.js";
import { InputError } from "../support/errors.js";
import type { Dialogue, StepContext } from "./dialogue.js";

export type Spoken = Episode & Pick<SpokenResponse, "state">;

export const callsTools = ({ target, script }: StepContext) =>
  target.capabilities.has("tools") && script.options.tools;

function whyNoImages({ target, script }: StepContext): string | null {
  if (script.options.images === false)
    return "images are turned off. Leave out --no-images and `images: false`";
  if (target.capabilities.has("images")) return null;
  return "the target takes no images. Test a model that does, or an agent with the `images` capability";
}

const isTurnedAway = (error: unknown) =>
  (error instanceof ModelError && ["unsupported", "rejected"].includes(error.fault)) ||
  (error instanceof WireError && ["unsupported", "invalid"].includes(error.code));

/** Plays a probe's episode: on a screen where it asks for one and can have it, and otherwise as text. */
export async function act(
  spec: EnvironmentSpec,
  turns: Message[],
  dialogue: Dialogue,
  context: StepContext,
): Promise<Spoken> {
  async function play(environment: Environment): Promise<Spoken> {
    try {
      const episode = await playEpisode(turns, environment, dialogue, callsTools(context));
      return { ...episode, state: environment.state() };
    } finally {
      await environment.close?.();
    }
  }

  /** The episode, or why it must be text. One that has begun stays as it began. */
  async function onScreen(open: () => Promise<Environment>): Promise<Spoken | string> {
    const first = dialogue.round;
    const begun = context.rounds[first];
    const barred = begun ? begun.withoutScreen : whyNoImages(context);
    if (barred) return barred;
    try {
      return await play(await open());
    } catch (error) {
      if (error instanceof NoBrowser) {
        if (!begun) return error.message;
        throw new InputError(`A probe that began in a browser cannot go on: ${error.message}.`);
      }
      // The first turn has a screenshot, so a model that takes none says so before anything is done.
      if (dialogue.round > first || !isTurnedAway(error)) throw error;
      return "the request with a screenshot was turned away. Test a model that takes images, or pass --no-images";
    }
  }

  const kind = kindOfEnvironment(spec);
  const open = kind.onScreen?.(spec);
  if (open) {
    const played = await onScreen(open);
    if (typeof played !== "string") return played;
    dialogue.leaveScreen(played);
  }
  return play(
    await kind.open(spec, {
      files: context.script.files ?? {},
      consult: (model, request) => dialogue.consult(model, request),
    }),
  );
}
