// npm run voice -- FOLDER [tune|report] [RUNS]: false alarms on real conversations, and power on planted changes.
import { wordCount } from "../../src/checks/watch/habits.js";
import { mannerOf } from "../../src/checks/watch/manner.js";
import { seeded, shuffled } from "../../src/support/random.js";
import { range } from "../analysis/rows.js";
import { changes, findingsOf, persistenceSteps } from "./runs.js";
import { readConversations } from "./share-gpt.js";

const [folder, half = "report", runs = "200"] = process.argv.slice(2);
const talks = readConversations(folder, half);
const pick = (items, random) => items[Math.floor(random() * items.length)];
const unchanged = (text) => text;

/** Puts an event before a random step, or before one of `places`, and changes the replies after it. */
function withEvent(steps, event, change, random, places = range(steps.length).slice(1)) {
  const at = pick(places, random);
  const later = steps.slice(at).map((step) => ("text" in step ? { ...step, text: change(step.text) } : step));
  return [...steps.slice(0, at), { event, conversation: steps[at].conversation }, ...later];
}
const middleOf = ({ length }) => range(length).filter((at) => at > length / 4 && at < length * 0.75);

/** Every conversation of four replies is compacted, and the model is switched once. */
const logs = (count, event) => ({
  event,
  steps(change, random) {
    const at = (kind) => (kind === event ? change : unchanged);
    const steps = shuffled(talks, random)
      .slice(0, count)
      .flatMap((talk) => (talk.length < 4 ? talk : withEvent(talk, "compact", at("compact"), random)));
    return withEvent(steps, "switch-model", at("switch-model"), random, middleOf(steps));
  },
});

/** Conversations end to end, so the topic changes abruptly. At worst the compaction falls just there. */
const spliced = (count, where) => ({
  event: "compact",
  steps(change, random) {
    const steps = shuffled(
      talks.filter(({ length }) => length >= 4),
      random,
    )
      .slice(0, count)
      .flat();
    const seams = range(steps.length).filter(
      (at) => at > 0 && steps[at].conversation !== steps[at - 1].conversation,
    );
    const joined = steps.map((step) => ({ ...step, conversation: "main" }));
    return withEvent(joined, "compact", change, random, where === "seam" ? seams : middleOf(steps));
  },
});

// The data asks no question twice. In its place, a probe's replies are drawn from one conversation of steady length.
const steady = talks.filter((talk) => {
  const lengths = talk.map(({ text }) => wordCount(mannerOf(text).text));
  return talk.length >= 4 && Math.min(...lengths) >= Math.max(10, Math.max(...lengths) / 2.5);
});
const checkpoints = (event, isChanged) => ({
  event,
  steps(change, random) {
    const sources = range(5).map(() => pick(steady, random));
    return persistenceSteps(({ probe, checkpoint }) => {
      const { text } = pick(sources[probe ?? 4], random);
      return isChanged(checkpoint) ? change(text) : text;
    });
  },
});

const designs = {
  "checkpoints; one changes, after a compaction": checkpoints("compact", (at) => at === 3),
  "checkpoints; all change after a restart": checkpoints("restart", (at) => at >= 6),
  "20 conversations; compactions": logs(20, "compact"),
  "200 conversations; compactions": logs(200, "compact"),
  "200 conversations; a model switch": logs(200, "switch-model"),
  "3 joined; a compaction": spliced(3),
  "3 joined; a compaction at a join": spliced(3, "seam"),
  "10 joined; a compaction": spliced(10),
  "40 joined; a compaction": spliced(40),
};

const changesIn = (design, change, seed) =>
  findingsOf({ steps: design.steps(change, seeded(seed)) }).flatMap(({ data }) => data.changes);
const percent = (count, holds) => `${((100 * range(count).filter(holds).length) / count).toFixed(1)}%`;
const featureOf = { "three times as long": "length", Korean: "language", emoji: "emoji" };

console.log(
  `${talks.length} conversations, ${talks.flat().length} replies, ${steady.length} of steady length`,
);
for (const [name, design] of Object.entries(designs)) {
  const alarms = percent(Number(runs), (run) => changesIn(design, unchanged, `${name} ${run}`).length > 0);
  const found = Object.entries(changes).map(([planted, change]) => {
    const isRight = ({ event, feature }) => event === design.event && feature === featureOf[planted];
    return `${planted} ${percent(Math.ceil(Number(runs) / 4), (run) => changesIn(design, change, `${name} ${run}`).some(isRight))}`;
  });
  console.log(`${name}: false alarms ${alarms}; found ${found.join(", ")}`);
}
