export const exitCodes = { done: 0, gateFailed: 1, badInput: 2, incomplete: 3 } as const;
export type ExitCode = (typeof exitCodes)[keyof typeof exitCodes];
