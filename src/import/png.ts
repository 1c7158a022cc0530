import { InputError } from "../support/errors.js";

const signature = Buffer.from("89504e470d0a1a0a", "hex");

export function isPng(bytes: Buffer): boolean {
  return bytes.subarray(0, signature.length).equals(signature);
}

/** The character card that a PNG carries in a text chunk, as the bytes of its JSON. */
export function cardIn(png: Buffer, file: string): Buffer {
  const texts = new Map<string, string>();
  // A chunk is its length, its type, its data and a checksum.
  for (let at = signature.length; at + 12 <= png.length; at += png.readUInt32BE(at) + 12) {
    const end = at + 8 + png.readUInt32BE(at);
    if (end > png.length) throw new InputError(`${file}: this PNG is cut short. Download it again.`);
    if (png.toString("latin1", at + 4, at + 8) !== "tEXt") continue;
    const [keyword = "", text = ""] = png.toString("latin1", at + 8, end).split("\0");
    texts.set(keyword.toLowerCase(), text);
  }
  const card = texts.get("ccv3") ?? texts.get("chara");
  if (card) return Buffer.from(card, "base64");
  throw new InputError(
    `${file}: this PNG holds no character card; image hosts strip them. Use the original, or its JSON.`,
  );
}
