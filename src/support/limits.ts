/** Every limit on what users and targets hand us. docs/limits.md states them. */
export const limits = {
  fileBytes: 4 * 2 ** 20,
  importBytes: 32 * 2 ** 20,
  logBytes: 128 * 2 ** 20,
  /** Of `audit`: one text and one record of a log, and what a run keeps of them. */
  logTextBytes: 2 ** 21,
  logRecordBytes: 16 * 2 ** 20,
  keptReplies: 2000,
  keptCharacters: 4_000_000,
  nesting: 32,
  yamlAliases: 100,
  yamlTokens: 500_000,
  replyBytes: 2 ** 20,
  requestBytes: 16 * 2 ** 20,
  patternMs: 250,
  repeats: 1000,
  toolRounds: 40,
} as const;
