// The JSON objects in a text, with a bounded part of it in memory. A line that cannot be read costs only itself.
import { parseJson } from "../../support/json.js";
import { limits } from "../../support/limits.js";
import { BadJson, LongJson } from "./long-json.js";

export interface RecordSink {
  /** With `continues`, it is the last object again, with the next items of a list that was too long to hold. */
  record(value: unknown, line: number, continues: boolean): void;
  bad(line: number, why: string): void;
}

/** An object that is being read piece by piece. Its reader is null once it has proved bad. */
interface Long {
  line: number;
  indent: number;
  reader: LongJson | null;
}

export class Records {
  #line = 1;
  #start = "";
  /** The line under way has gone to `#long`, and is not being gathered. */
  #flowing = false;
  #long: Long | null = null;
  #afterReturn = false;

  constructor(private readonly sink: RecordSink) {}

  write(chunk: string): void {
    const text = this.#afterReturn && chunk.startsWith("\n") ? chunk.slice(1) : chunk;
    if (chunk !== "") this.#afterReturn = chunk.endsWith("\r");
    for (const [index, piece] of text.split(text.includes("\r") ? /\r\n?|\n/ : "\n").entries()) {
      if (index > 0) this.#endLine();
      if (this.#flowing) this.#feed((reader) => reader.write(piece));
      else this.#start += piece;
      if (this.#start.length > limits.logTextBytes) this.#flow();
    }
  }

  end(): void {
    this.#endLine();
    this.#endLong();
  }

  #endLine(): void {
    const value = this.#flowing || this.#isInside() ? undefined : parseJson(this.#start);
    if (value !== undefined) {
      this.#endLong();
      const isTranscript =
        Array.isArray(value) && value.every((one) => one?.role !== undefined) && value.length > 0;
      for (const one of isTranscript ? [{ messages: value }] : [value].flat())
        this.sink.record(one, this.#line, false);
    } else if (this.#flowing || this.#start.trim() !== "") {
      if (!this.#flowing) this.#flow();
      this.#feed((reader) => reader.endLine());
      // An object that went bad in a later line stays, so that its other lines are not each called bad.
      const long = this.#long;
      if (long && (long.reader ? !long.reader.isOpen : long.line === this.#line)) this.#long = null;
    }
    this.#start = "";
    this.#flowing = false;
    this.#line++;
  }

  /** An object goes on only in lines that are indented under it, so one that is cut short does not take the next along. */
  #isInside(): boolean {
    return (
      this.#long !== null && (this.#start.search(/\S/) > this.#long.indent || /^\s*[}\]]/.test(this.#start))
    );
  }

  #flow(): void {
    if (!this.#isInside()) this.#endLong();
    // Files that were joined have a byte-order mark at each seam, which `\s` passes over.
    this.#long ??= {
      line: this.#line,
      indent: this.#start.search(/\S/),
      reader: new LongJson((value, continues) => this.sink.record(value, this.#long?.line ?? 0, continues)),
    };
    const start = this.#start;
    this.#start = "";
    this.#flowing = true;
    this.#feed((reader) => reader.write(start));
  }

  #feed(work: (reader: LongJson) => void): void {
    if (!this.#long?.reader) return;
    try {
      work(this.#long.reader);
    } catch (error) {
      if (!(error instanceof BadJson)) throw error;
      this.#long.reader = null;
      this.sink.bad(this.#line, error.message);
    }
  }

  #endLong(): void {
    if (this.#long?.reader?.isOpen) this.sink.bad(this.#long.line, "it is cut short");
    this.#long = null;
  }
}
