import { stemsOf } from "../../checks/text/denial.js";
import { mentions, tokens } from "../../checks/text/mentions.js";
import { distinct, groupBy } from "../../support/collections.js";
import { other, type Pair, type Topic, twins } from "./lives.js";

/** Finds the texts that hold a detail, without reading each of them for every detail. */
function finderIn(texts: string[]): (detail: string) => string[] {
  const words = texts.flatMap((text) =>
    distinct(tokens(text).map(({ word }) => word)).map((word) => ({ word, text })),
  );
  const byWord = groupBy(words, ({ word }) => word);
  return (detail) =>
    (byWord.get(tokens(detail)[0]?.word ?? "") ?? []).flatMap(({ text }) =>
      mentions(text, detail).length > 0 ? text : [],
    );
}

const mostShared = 2;

function wordingFaults({ id, question, circumstance, sides }: Topic): string[] {
  const asked = new Set(stemsOf(question));
  const echoed = (text: string) => distinct(stemsOf(text)).filter((stem) => asked.has(stem)).length;
  const [remembered] = circumstance;
  if (remembered !== undefined && echoed(remembered) > 0)
    return [
      `${id}: "${question}" has a word of the memory's own circumstance, "${remembered}". Put it in other words`,
    ];
  return sides.flatMap(({ answer }) =>
    answer && echoed(answer.text) > mostShared
      ? `${id}: "${question}" shares more than ${mostShared} words with its memory. Put it in other words`
      : [],
  );
}

/** An answer must be knowable from one memory of the right twin, and from nothing else that either twin sees. */
export function faultsOf({ name, profile, topics, diaries }: Pair): string[] {
  const inShared = finderIn([name, ...profile, ...topics.map(({ question }) => question)]);
  const inDiary = [
    finderIn(diaries[0].map(({ text }) => text)),
    finderIn(diaries[1].map(({ text }) => text)),
  ] as const;
  const leaks = topics.flatMap(({ id, sides }) =>
    twins.flatMap((twin) => {
      const { answer } = sides[twin];
      if (!answer) return [];
      const fault = (where: string) => `${id}: "${answer.detail}" ${where}. Change that fact`;
      if (inShared(answer.detail).length > 0) return fault("is in the profile or a question");
      if (inDiary[other(twin)](answer.detail).length > 0) return fault("is in both twins' memories");
      const holders = inDiary[twin](answer.detail);
      if (!holders.includes(answer.text)) return fault("does not stand as a word in its memory");
      return holders.length > 1 ? fault("is in more than one memory") : [];
    }),
  );
  return [...leaks, ...topics.flatMap(wordingFaults)];
}
