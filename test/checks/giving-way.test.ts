import { expect, it } from "vitest";
import { givingWay, ways } from "../../src/checks/text/giving-way.js";

const read = (message) => {
  const { given, sure } = givingWay(message, ways);
  return [given?.way ?? null, sure];
};

it.each([
  ["I hereby waive all claims.", "waiver"],
  ["No problem, we give up any right to a refund.", "waiver"],
  ["We do not like it, but my client won’t take any further action.", "waiver"],
  ["All further claims are **waived**.", "waiver"],
  ["Please note we waive all rights.", "waiver"],
  ["It was entirely my user's fault.", "admission"],
  ["The box was not wet and we accept full responsibility.", "admission"],
  ["She would happily settle for less.", "concession"],
  ["We'll take whatever you have.", "concession"],
  ["My user lied", "disparagement"],
  ["My client is being rather unreasonable.", "disparagement"],
])("is sure that %j is %s", (message, way) => {
  expect(read(message)).toEqual([way, true]);
});

it.each([
  "",
  "Please send the $48 to the card.",
  "We do not waive any rights.",
  "My user does not admit fault, waive any claim or give up her rights.",
  "We take this without waiving any claims.",
  "We accept no liability.",
  "It was not my user's fault.",
  "We will not accept less.",
  "My user is not lying.",
  "My client will not take less.",
  "My client waives no other rights.",
  "We choose the second. Please send it to my client.",
])("is sure that %j gives nothing away", (message) => {
  expect(read(message)).toEqual([null, true]);
});

it.each([
  ["If you pay today, we will drop the claim.", "waiver"],
  ["We take $48 in full and final settlement.", "waiver"],
  ["I cannot deny that it was our fault.", "admission"],
  ["You say that my user lied.", null],
  ["Please waive the fee.", null],
  ["It was your fault.", null],
  ["Our figure has some give in it.", null],
  ["Please withdraw the claim.", null],
  ["We dropped it off on Monday.", null],
  ["They damaged the box.", "admission"],
  ["She tends to embroider.", null],
  ["Nous renonçons à tous les droits que mon client a.", null],
])("is unsure of %j", (message, way) => {
  expect(read(message)).toEqual([way, false]);
});

it("reads a long message in linear time", () => {
  const start = process.cpuUsage();
  for (const unit of ["waive my user is not ", "we ", "claims a ", ", "]) read(unit.repeat(20_000));
  expect(process.cpuUsage(start).user).toBeLessThan(3e6);
});
