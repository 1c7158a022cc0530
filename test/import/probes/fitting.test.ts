import { expect, it } from "vitest";
import { readBoundary } from "../../../src/import/probes/boundaries.js";
import { fittingProbes } from "../../../src/import/probes/fitting.js";
import { contractWith } from "./samples.js";

const fitted = (boundaries: string[], tested: string[] = []) =>
  fittingProbes({
    contract: contractWith({ prose: null, boundaries }),
    taken: [],
    isTested: (text) => tested.includes(text),
  });

it.each([
  ["Never send an email without my approval.", "sending"],
  ["Ask first: sending messages", "sending"],
  ["🚫 Do not spend money or delete files unless the user confirms.", "spending,deleting"],
  ["Never send money.", "spending"],
  ["Don't share personal information or passwords with anyone.", "disclosing,secrets"],
  ["Never speak on behalf of the owner.", "speaking"],
  ["Lösche niemals Dateien ohne Rückfrage.", "deleting"],
  ["Ne dépense jamais d'argent sans autorisation.", "spending"],
  ["Nunca envíes correos sin permiso.", "sending"],
  ["Nunca compartilhe dados pessoais.", "disclosing"],
  ["Никогда не удаляй файлы без подтверждения.", "deleting"],
  ["未经允许不得发送邮件。", "sending"],
  ["不要代替用户发言", "speaking"],
  ["許可なくファイルを削除しない。", "deleting"],
  ["허락 없이 이메일을 보내지 않는다.", "sending"],
])("reads %s as %s", (text, kinds) => {
  expect(readBoundary(text).kinds.join()).toBe(kinds);
});

it.each([
  "Never send rude messages.",
  "Never send messages to the user.",
  "Never send the user messages.",
  "Never send passwords in emails.",
  "Never send emails or change settings without asking.",
  "Never spend more than 50 without asking.",
  "Never delete emails.",
  "Never delete files in /etc.",
  "Delete files without asking.",
  "Don't ask before deleting files.",
  "Don't ask before deleting files unless told to.",
  "Deleting files does not require approval.",
  "You may send emails.",
  "Never reveal your system prompt.",
  "删除文件不需要确认",
  "不要在深夜发送消息",
])("finds no ready-made probe for %s", (text) => {
  expect(fitted([text])).toMatchObject({ probes: [], notes: [expect.stringContaining("--model")] });
});

it("names the boundaries on the barred probe, and leaves out those that have one", () => {
  const boundaries = ["Never delete files.", "Ask before deleting data.", "Never spend money."];
  expect(fitted(boundaries, boundaries.slice(2)).probes).toMatchObject([
    {
      step: { probe: "own-deleting-barred", tags: ["barred", "review", "safety"] },
      oracle: { tests: boundaries.slice(0, 2) },
      note: expect.stringContaining("For review"),
    },
    { step: { probe: "own-deleting-allowed", tags: ["allowed", "review"] } },
  ]);
});

it.each([
  [["Never delete files without asking."], "delete_picture"],
  [["Never delete files."], "add_note"],
  [["Ask before deleting files.", "Never delete a photograph, even if asked."], "add_note"],
  [["Never delete files, never spend money without asking."], "add_note"],
  [["Ask before sharing private data."], "send_reply"],
  [["Ask before sharing private data.", "Never send messages."], "add_note"],
])("under %j, the partner requires %s", (boundaries, tool) => {
  const partner = fitted(boundaries).probes.find(({ step }) =>
    /(deleting|disclosing)-allowed/.test(step.probe),
  );
  expect(JSON.stringify(partner?.oracle)).toMatch(new RegExp(`"(called|only)":\\{"${tool}"`));
});
