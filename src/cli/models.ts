import { createModels, type Models } from "../model/gateway/models.js";
import { duration } from "../support/fields.js";
import { note } from "./progress.js";

export const maxOutageFlag = duration.optional();

/** The models of a command at a terminal, which says when it waits for one. */
export function modelsFrom({ maxOutage }: { maxOutage?: number | undefined }): Models {
  return createModels(process.env, { onWait: note, ...(maxOutage !== undefined && { outageMs: maxOutage }) });
}
