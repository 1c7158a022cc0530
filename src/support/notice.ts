import { inert } from "./terminal.js";

let show = (message: string): void => void process.stderr.write(`${inert(message)}\n`);

/** Tells the user something about this machine, from code that knows of no command or log. */
export function notice(message: string): void {
  show(message);
}

/** For a process whose standard error holds only its log. */
export function sendNoticesTo(log: (message: string) => void): void {
  show = log;
}
