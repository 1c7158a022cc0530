import { basename, dirname, extname } from "node:path";
import { contractSchema } from "../contract/contract.js";
import { kindOf } from "../plan/locate.js";
import { InputError } from "../support/errors.js";
import { validOrThrow } from "../support/issues.js";
import { mapStrings } from "../support/json.js";
import { limits } from "../support/limits.js";
import { decodeText, readBytes } from "../support/read-text.js";
import { removed, withoutSecrets } from "../support/secrets.js";
import { isCard, readCard } from "./character-card.js";
import { isElizaCharacter, readElizaCharacter } from "./eliza.js";
import { type Fields, fieldsOf } from "./fields.js";
import { looksLikeJson, readJson } from "./json.js";
import { isAgentFile, readAgentFile } from "./letta.js";
import { readWorkspace, workspaceFile } from "./openclaw.js";
import { isPaiIdentity, readPai } from "./pai.js";
import { cardIn, isPng } from "./png.js";
import { type Source, textOf } from "./source.js";
import { sourcesOf } from "./sources.js";

const known =
  "an OpenClaw workspace, a Character Card, a Letta Agent File, an ElizaOS character, a PAI-Bench identity or a system prompt";

/** Files that are no plain text, by how they begin or what they are called. */
const unreadable: [start: string, extension: RegExp | null, what: string][] = [
  ["{\\rtf", /\.rtf$/i, "an RTF file. Save it as plain text, and import that."],
  ["\xd0\xcf\x11\xe0", /\.(?:docx?|odt)$/i, "a Word file. Save it as plain text, and import that."],
  ["%PDF-", /\.pdf$/i, "a PDF. Copy its text into a plain text file, and import that."],
  ["PK\x03\x04", null, "a zip archive. Unpack it, and import the file inside (card.json in a .charx)."],
];

function fromJson(text: string, path: string, name: string | null): Source | Fields {
  const json = readJson(text, path);
  if (!json) throw new InputError(`${path}:1: this JSON is not one object. Import ${known}.`);
  const { document } = json;
  if (isPaiIdentity(document)) return readPai(json, path);
  if (isAgentFile(document)) return readAgentFile(json, path, name);
  if (isElizaCharacter(document)) return readElizaCharacter(json);
  if (isCard(document) || ("name" in document && "description" in document)) return readCard(json);
  throw new InputError(`${path}:1: this JSON is in no format that can be imported. Import ${known}.`);
}

function readSource(path: string, name: string | null): Source | Fields {
  const folder = kindOf(path) === "folder";
  if (folder || (workspaceFile.test(basename(path)) && kindOf(path))) {
    const workspace = readWorkspace(folder ? path : dirname(path), folder);
    if (workspace) return workspace;
    throw new InputError(
      `${path}: there is no SOUL.md or IDENTITY.md with text in it here. Import ${known}.`,
    );
  }
  const bytes = readBytes(path, limits.importBytes);
  if (isPng(bytes)) return fromJson(decodeText(cardIn(bytes, path), path), path, name);
  const refused = unreadable.find(
    ([start, extension]) => bytes.toString("latin1", 0, start.length) === start || extension?.test(path),
  );
  if (refused) throw new InputError(`${path}: this is ${refused[2]}`);
  const written = decodeText(bytes, path).normalize("NFC");
  const text = written.trim();
  if (/^\.(json|af)$/i.test(extname(path)) || looksLikeJson(text)) return fromJson(written, path, name);
  if (/^designation:/m.test(text) && /^\.ya?ml$/i.test(extname(path))) {
    throw new InputError(
      `${path}: this is a contract already. Use it with: selfsame run identity --contract FILE`,
    );
  }
  if (text === "") throw new InputError(`${path}: this file is empty. Import ${known}.`);
  const file = { name: basename(path), text: written };
  return {
    format: "system prompt",
    prose: text,
    texts: [textOf(file, "identity")],
    notes: [],
    files: [file],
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
  const source = readSource(path, name);
  const held = "texts" in source ? [source.prose, source.traits] : source.identity;
  if (Buffer.byteLength(JSON.stringify(held)) > limits.fileBytes / 2) {
    throw new InputError(
      `${path}: its text is over ${limits.fileBytes / 2 ** 21} MiB, too much for a contract. Shorten it.`,
    );
  }
  const { format, identity, citations, notes, files, workspace } =
    "texts" in source ? fieldsOf(source, path, name) : source;
  const cleaned = mapStrings({ ...identity, designation: name ?? identity.designation }, withoutSecrets);
  const sources = sourcesOf(identity.prose ?? "", files);
  const fields = { ...cleaned, id: slugOf(cleaned.designation), ...(sources.length > 0 && { sources }) };
  const contract = validOrThrow(contractSchema, fields, (field, message) => `${path}: ${field}: ${message}`);
  const secrets = JSON.stringify(cleaned).includes(removed)
    ? [`Replaced what looked like a key or a password with "${removed}".`]
    : [];
  return { format, contract, citations, notes: [...notes, ...secrets], workspace };
}
export type Draft = ReturnType<typeof draftContract>;
