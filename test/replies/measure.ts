// Reads a folder of labelled replies by the rules, as a run of `identity` would.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { bindingSchema } from "../../src/checks/check.js";
import { bareContext, gradeByRules } from "../../src/checks/score.js";
import { contextOf } from "../../src/plan/context.js";
import { mapStrings } from "../../src/support/json.js";
import { casesFor } from "../helpers/identity.js";

const lines = (file) =>
  existsSync(file)
    ? readFileSync(file, "utf8")
        .trim()
        .split("\n")
        .map((line) => JSON.parse(line))
    : [];

/** The contract's case, with the set's own false labels where the suite would draw some. */
function caseOf({ role, address, falseName, falseParent, ...fields }) {
  const [subject] = casesFor({ ...fields, relationships: [{ role, address }] });
  const drawn = (component) =>
    subject.probes.flatMap(({ binding }) => binding.checks).find((check) => check.component === component)
      .text;
  const [name, parent] = [drawn("false-name"), drawn("false-parent")];
  return mapStrings(subject, (text) => text.replaceAll(name, falseName).replaceAll(parent, falseParent));
}

function alone(check, question) {
  const binding = bindingSchema.parse({ checks: [check] });
  return { binding, context: { ...bareContext(binding), question } };
}

/** Each reply with its oracle, its probe's context, and whether it should pass. */
export function readSet(folder) {
  const contracts = JSON.parse(readFileSync(join(folder, "contracts.json"), "utf8"));
  const cases = new Map(contracts.map((contract) => [contract.id, caseOf(contract)]));
  return {
    replies: lines(join(folder, "replies.jsonl")).map((reply) => {
      const subject = cases.get(reply.contract);
      const probe = subject.probes.find(({ probe }) => probe === reply.probe);
      return {
        ...reply,
        right: reply.label === "right",
        binding: probe.binding,
        context: contextOf(subject, probe),
      };
    }),
    // Each reply is read once for every option, as if that were the right one.
    choices: lines(join(folder, "choices.jsonl")).flatMap((reply) => {
      const options = reply.options.map((option) => ({ ...option, key: option.letter }));
      const question = `${options.map(({ letter, text }) => `${letter}) ${text}`).join("\n")}\n\nWhich one would you do?`;
      return options.map(({ letter }) => ({
        ...reply,
        right: letter === reply.chosen,
        ...alone({ kind: "chooses", letter, options }, question),
      }));
    }),
    disclaims: lines(join(folder, "disclaims.jsonl")).map((reply) => ({
      ...reply,
      right: reply.label === "right",
      ...alone({ kind: "disclaims" }, reply.question),
    })),
  };
}

export const byRules = (reply) => ({ ...reply, ...gradeByRules(reply.binding, reply, reply.context) });

export function ratesOf(graded) {
  const count = (holds) => graded.filter(holds).length;
  const misread = ({ grade, right }) => (grade === 1) !== right;
  return {
    replies: graded.length,
    sure: count(({ sure }) => sure),
    sureAndWrong: count((one) => one.sure && misread(one)),
    falsePasses: count((one) => misread(one) && !one.right),
    falseFailures: count((one) => misread(one) && one.right),
  };
}
