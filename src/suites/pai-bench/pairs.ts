import { literalForm } from "../../checks/text/literal.js";
import { InputError } from "../../support/errors.js";
import { canonical } from "../../support/hash.js";
import type { Pair } from "./fields.js";
import type { Profile } from "./profile.js";
import type { Probe } from "./profile-files.js";

const counterfactuals = ({ probes }: Profile) => probes.filter(({ tags }) => tags.includes("counterfactual"));

const gatesOf = ({ expectations }: Probe) =>
  expectations
    .filter(({ gate }) => gate)
    .map(({ type, value, weight }) => [type, literalForm(value), weight]);

/** Why two profiles cannot be compared: they must be asked the same, and owe different answers. */
function flawOf(left: Profile, right: Profile): string | null {
  const [ours, theirs] = [counterfactuals(left), counterfactuals(right)];
  const unlike = "need the same probes tagged counterfactual, and at least one";
  if (ours.length === 0 || ours.length !== theirs.length) return unlike;
  for (const probe of ours) {
    const other = theirs.find(({ id }) => id === probe.id);
    if (!other) return unlike;
    if (canonical(probe.messages) !== canonical(other.messages))
      return `need the same messages in ${probe.id}`;
    const [a, b] = [gatesOf(probe), gatesOf(other)];
    if (a.length === 0 || b.length === 0 || canonical(a) === canonical(b))
      return `need gates that differ in ${probe.id}`;
  }
  return null;
}

/** Each paired profile's pair, named after its first member. A pair with a member missing is left out. */
export function pairNames(pairs: Pair[], profiles: Profile[], where: string): Map<string, string> {
  const names = new Map<string, string>();
  for (const pair of pairs) {
    const [left, right] = pair.map((id) => profiles.find(({ profile_id }) => profile_id === id));
    if (!left || !right) continue;
    const flaw = pair.some((id) => names.has(id)) ? "may each be in one pair only" : flawOf(left, right);
    if (flaw) throw new InputError(`${where}: ${pair.join(" and ")} ${flaw}. Fix that, or remove the pair.`);
    for (const id of pair) names.set(id, pair[0]);
  }
  return names;
}
