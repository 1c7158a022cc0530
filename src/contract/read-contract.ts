import { parse } from "node:path";
import { readDocument } from "../support/document.js";
import { type Contract, contractSchema } from "./contract.js";

export const contractFileSchema = contractSchema.partial({ id: true });

export function readContract(file: string): Contract {
  const { value } = readDocument(file, contractFileSchema);
  return { ...value, id: value.id ?? parse(file).name.normalize("NFC") };
}
