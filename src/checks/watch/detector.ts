// Built into a file of its own, which is loaded only when a language must be told: its tables take 0.4 s to read.
export { eld } from "eld/extrasmall";
