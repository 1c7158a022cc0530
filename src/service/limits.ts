/** Every limit of the service. docs/service.md states them. */
export const serviceLimits = {
  bodyBytes: 64 * 2 ** 10,
  /** A worker's report holds a response and the changed pages of its agent's state. */
  workerBodyBytes: 64 * 2 ** 20,
  requestsPerMinute: 3000,
  changesPerMinute: 120,
  refusalsPerMinute: 60,
  watchers: 256,
  pageSize: 500,
  /** How many conditions are in the queue or with workers at once. */
  queuedConditions: 1024,
  participants: 32,
  sessionDays: 7,
  /** How deep, and through how many files, the served folder is searched for campaigns. */
  folderDepth: 4,
  folderFiles: 2000,
} as const;
