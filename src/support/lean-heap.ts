import { setFlagsFromString } from "node:v8";

/** Left alone, V8 lets garbage grow to several times what is in use. This holds for every thread. */
export function keepHeapLean(): void {
  for (const flag of ["--heap-growing-percent=20", "--semi-space-growth-factor=1"]) setFlagsFromString(flag);
}
