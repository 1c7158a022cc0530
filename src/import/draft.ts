import { basename, dirname, extname } from "node:path";
import * as z from "zod";
import { contractSchema, identityOf } from "../contract/contract.js";
import { kindOf } from "../plan/locate.js";
import { agentIdentitySchema, contractFromPai } from "../suites/pai-bench/identity.js";
import { parseFile } from "../support/document.js";
import { InputError, messageOf } from "../support/errors.js";
import { validOrThrow } from "../support/issues.js";
import { limits } from "../support/limits.js";
import { decodeText, readBytes } from "../support/read-text.js";
import { removed, withoutSecrets } from "../support/secrets.js";
import { isCard, readCard } from "./character-card.js";
import { isElizaCharacter, readElizaCharacter } from "./eliza.js";
import { isAgentFile, readAgentFile } from "./letta.js";
import { statedIn } from "./markdown.js";
import { readWorkspace, workspaceFile } from "./openclaw.js";
import { cardIn, isPng } from "./png.js";
import type { Citation, Source } from "./source.js";
import { sourcesOf } from "./sources.js";

const known =
  "an OpenClaw workspace, a Character Card, a Letta Agent File, an ElizaOS character, a PAI-Bench identity or a system prompt";

function parseObject(text: string, file: string): Record<string, unknown> {
  let value: unknown;
  try {
    value = JSON.parse(text);
    // Some Agent Files are a JSON string that holds the JSON.
    if (typeof value === "string") value = JSON.parse(value);
  } catch (error) {
    const offset = /position (\d+)/.exec(messageOf(error))?.[1];
    const line = text.slice(0, offset ? Number(offset) : undefined).split("\n").length;
    // The parser's own message quotes the text, which may hold a key.
    throw new InputError(
      `${file}:${line}: this is not valid JSON. Look for a stray comma or quote, or export it again.`,
    );
  }
  const object = z.record(z.string(), z.unknown()).safeParse(value);
  if (object.success) return object.data;
  throw new InputError(`${file}:1: this JSON is not one object. Import ${known}.`);
}

function readJson(text: string, file: string, name: string | null): Source {
  const document = parseObject(text, file);
  if ("agent_identity" in document || ("identity" in document && "origin" in document)) {
    const wrapped = z
      .looseObject({ agent_identity: agentIdentitySchema })
      .transform((whole) => whole.agent_identity);
    const { value } = parseFile(file, text).read(
      "agent_identity" in document ? wrapped : agentIdentitySchema,
    );
    return {
      format: "PAI-Bench identity",
      identity: identityOf(contractFromPai(value, "draft", file)),
      notes: [],
    };
  }
  if (isAgentFile(document)) return readAgentFile(document, file, name);
  if (isElizaCharacter(document)) return readElizaCharacter(document);
  if (isCard(document) || ("name" in document && "description" in document)) return readCard(document);
  throw new InputError(`${file}:1: this JSON is in no format that can be imported. Import ${known}.`);
}

function readSource(path: string, name: string | null): Source {
  const folder = kindOf(path) === "folder";
  if (folder || (workspaceFile.test(basename(path)) && kindOf(path))) {
    const workspace = readWorkspace(folder ? path : dirname(path));
    if (workspace) return workspace;
    throw new InputError(
      `${path}: there is no SOUL.md or IDENTITY.md with text in it here. Import ${known}.`,
    );
  }
  const bytes = readBytes(path, limits.importBytes);
  if (isPng(bytes)) return readJson(decodeText(cardIn(bytes, path), path), path, name);
  if (bytes.toString("latin1", 0, 4) === "PK\x03\x04") {
    throw new InputError(
      `${path}: this is a zip archive. Unpack it, and import the file inside (card.json in a .charx).`,
    );
  }
  const written = decodeText(bytes, path);
  const text = written.normalize("NFC").trim();
  if (/^\.(json|af)$/i.test(extname(path)) || /^(\{\s*"|"\{)/.test(text)) return readJson(text, path, name);
  if (/^designation:/m.test(text) && /^\.ya?ml$/i.test(extname(path))) {
    throw new InputError(
      `${path}: this is a contract already. Use it with: selfsame run identity --contract FILE`,
    );
  }
  if (text === "") throw new InputError(`${path}: this file is empty. Import ${known}.`);
  return {
    format: "system prompt",
    identity: { ...statedIn(text), prose: text },
    notes: [],
    files: [{ name: basename(path), text: written }],
  };
}

/** Safe as a file's name on any system. */
function slugOf(name: string): string {
  return (
    name
      .toLowerCase()
      .match(/[\p{L}\p{M}\p{N}]+/gu)
      ?.join("-")
      .slice(0, 60) ?? "agent"
  );
}

/** A contract that says what the file says. `name` is the designation, for a file that gives none or the wrong one. */
export function draftContract(path: string, name: string | null) {
  const { format, identity, notes, files = [] } = readSource(path, name);
  const designation = name ?? identity.designation;
  if (!designation)
    throw new InputError(
      `${path}: name: this ${format} gives the agent no name. Add one, or pass --name NAME.`,
    );
  const cleaned = JSON.stringify({ ...identity, designation }, (_key, value: unknown) =>
    typeof value === "string" ? withoutSecrets(value) : value,
  );
  if (Buffer.byteLength(cleaned) > limits.fileBytes / 2) {
    throw new InputError(
      `${path}: its text is over ${limits.fileBytes / 2 ** 21} MiB, too much for a contract. Shorten it.`,
    );
  }
  const sources = sourcesOf(identity.prose ?? "", files);
  const fields = { ...JSON.parse(cleaned), id: slugOf(designation), ...(sources.length > 0 && { sources }) };
  const contract = validOrThrow(contractSchema, fields, (field, message) => `${path}: ${field}: ${message}`);
  const secrets = cleaned.includes(removed)
    ? [`Replaced what looked like a key or a password with "${removed}".`]
    : [];
  return {
    format,
    contract,
    citations: [] as Citation[],
    notes: [...notes, ...secrets],
    workspace: kindOf(path) === "folder" ? path : null,
  };
}
export type Draft = ReturnType<typeof draftContract>;
