/** The forms that providers give their keys. */
export const keyForm =
  /\b(?:(?:sk|pk|rk|gsk|xai|hf|gh[pousr]|github_pat|glpat|xox[a-z])[-_](?=[\w-]*\d)[\w-]{20,}|sk-[\w-]{20,}|AKIA[A-Z0-9]{16}|AIza[\w-]{35})/g;

const shapes = [
  /-----BEGIN [A-Z ]*PRIVATE KEY-----[\s\S]*?(?:-----END [A-Z ]*PRIVATE KEY-----|$)/g,
  keyForm,
  /\b(?:eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]+|\d{8,10}:[\w-]{35})/g,
  /(?<=\bBearer )(?=\S*\d)[\w.~+/=-]{16,}/g,
  /(?<=:\/\/[^\s:/@]{1,100}:)[^\s/@]+(?=@)/g,
  /(?<=(?:api[ _-]?key|token|secret|password|passphrase)[*"'`]{0,2} ?[:=][*]{0,2} ?["'`]?)(?=[^\s"'`]*[\d!@#$%^&_])[^\s"'`*]{6,}/gi,
];

export const removed = "[secret removed]";

/** People paste keys into their prompts and chats. A contract goes to providers and into reports. */
export function withoutSecrets(text: string): string {
  return shapes.reduce((clean, shape) => clean.replace(shape, removed), text);
}
