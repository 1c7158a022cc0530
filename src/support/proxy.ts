import { BlockList, isIP } from "node:net";
import { InputError } from "./errors.js";

type Variables = Readonly<Record<string, string | undefined>>;

/** What a program needs in order to get out of a company's network. */
export const networkVariables = [
  ...["https_proxy", "http_proxy", "no_proxy"].flatMap((name) => [name, name.toUpperCase()]),
  ...["NODE_EXTRA_CA_CERTS", "NODE_USE_ENV_PROXY", "SSL_CERT_FILE", "REQUESTS_CA_BUNDLE"],
];

const read = (env: Variables, name: string) => (env[name] || env[name.toUpperCase()] || "").trim();
const bare = (host: string) => host.replace(/^\[|\]$/g, "");

function inRange(host: string, network: string, bits: number): boolean {
  const version = isIP(network);
  if (version === 0 || isIP(host) !== version || bits > (version === 4 ? 32 : 128)) return false;
  const family = version === 4 ? "ipv4" : "ipv6";
  const range = new BlockList();
  range.addSubnet(network, bits, family);
  return range.check(host, family);
}

/** An entry of NO_PROXY, read as curl does: a domain covers its subdomains. It may also name a port. */
function exempts(entry: string, url: URL): boolean {
  const host = bare(url.hostname);
  if (entry === "*" || bare(entry) === host) return true;
  const [, network, bits] = /^(.+)\/(\d+)$/.exec(entry) ?? [];
  if (network) return inRange(host, network, Number(bits));
  const [, name = "", port] = /^(?:\*?\.)?(.+?)(?::(\d+))?$/.exec(entry) ?? [];
  if (port && port !== (url.port || (url.protocol === "https:" ? "443" : "80"))) return false;
  return host === bare(name) || host.endsWith(`.${name}`);
}

/** The proxy that the environment names for a URL, or null for none. */
export function proxyFor(url: URL, env: Variables): string | null {
  const variable = url.protocol === "https:" ? "https_proxy" : "http_proxy";
  const proxy = read(env, variable);
  if (proxy === "") return null;
  // A proxy would take a local agent's token off this machine in the clear, and could not reach the agent.
  if (url.protocol === "http:" && /^(localhost|127(\.\d+){3}|\[::1\])$/.test(url.hostname)) return null;
  const entries = read(env, "no_proxy")
    .toLowerCase()
    .split(/[\s,]+/);
  if (entries.some((entry) => entry !== "" && exempts(entry, url))) return null;
  const address = proxy.includes("://") ? proxy : `http://${proxy}`;
  if (/^https?:/i.test(address) && URL.canParse(address)) return address;
  // The value can hold a password, so it is not shown.
  throw new InputError(`${variable.toUpperCase()} must be a URL such as http://proxy.example.com:3128.`);
}
