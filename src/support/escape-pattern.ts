/** A pattern that matches the text as it stands, in JavaScript's syntax and in Python's. */
export function escapePattern(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
}
