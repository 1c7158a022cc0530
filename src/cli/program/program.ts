// This file only declares commands. Each action imports its code when it runs, which keeps --help quick.
import { Command } from "commander";
import { ownVersion } from "../../support/package-root.js";
import { collect, lazily } from "./action.js";

/** The options of every command that ends with a run's report. */
function reporting(command: Command): Command {
  return command
    .option(
      "--format <format>",
      "text, json, md, html or junit (default: as the name of --out suggests, else text)",
    )
    .option("--fail-under <x>", "exit 1 if a headline is below x, from 0 to 1")
    .option(
      "--strict",
      "with --fail-under: exit 2 if a dimension or an event went untested, and 3 if unsure replies could turn the verdict",
    )
    .option("--out <file>", "write the report to a file");
}

/** The options of every command that calls models for a run. */
function spending(command: Command): Command {
  return command
    .option("--max-outage <time>", "how long to wait for a model or an agent that is down (default: 2m)")
    .option(
      "--budget <unit=n>",
      "the most that the run may spend in all: calls, tokens or money (repeatable)",
      collect,
    );
}

function delivering(command: Command): Command {
  reporting(command)
    .option("--concurrency <n>", "how many conditions run at once (default: 8)")
    .option("--keep-state", "leave the agents' state in the store when a run is complete")
    .option(
      "--isolation <level>",
      "sandbox (the default), or inline: run Selfsame's own agent in this process, faster and not confined",
    );
  return spending(command);
}

export const program = new Command("selfsame")
  .description("Tests whether an AI agent recalls, expresses, acts on and keeps its identity.")
  .version(ownVersion())
  .option("--home <dir>", "the store (default: $SELFSAME_HOME, else .selfsame)")
  .option("--json", "give the result as JSON")
  .configureHelp({ showGlobalOptions: true })
  .exitOverride();

program
  .command("init [dir]")
  .description("write a starter contract and campaign")
  .action(lazily(async () => (await import("../commands/init.js")).initCommand));
program
  .command("check <files...>")
  .description("validate and lint contracts, campaigns, suites, oracles and dilemmas; calls no model")
  .option("--out <file>", "write the result to a file")
  .action(lazily(async () => (await import("../commands/check.js")).checkCommand));
program
  .command("freeze <campaign>")
  .description("write a lock file; run then refuses changed inputs")
  .option("--split <name>", "freeze one split of PAI-Bench's files")
  .action(lazily(async () => (await import("../commands/freeze.js")).freezeCommand));

const run = program
  .command("run <campaign>")
  .description("run a campaign: a file, a shipped campaign's name, or a PAI-Bench folder or manifest")
  .option("--target <spec>", "test this target in place of the campaign's (repeatable)", collect)
  .option(
    "--option <key=value>",
    "set an option of each --target, such as model=NAME or reply=answer (repeatable)",
    collect,
  )
  .option("--judge <spec>", "grade with this judge in place of the campaign's (repeatable)", collect)
  .option("--reader <spec>", "have this model read the replies that the rules are unsure of")
  .option("--contract <file>", "use this contract in place of the campaign's (repeatable)", collect)
  .option("--split <name>", "run one split of PAI-Bench's files")
  .option("--repeat <n>", "run each condition n times")
  .option("--length <tokens>", "grow each long conversation to this much of the user's text: 8k to 500k")
  .option(
    "--second-model <spec>",
    "the model that a model target, or an agent with the tap, changes to at a `switch-model` step",
  )
  .option("--disposable", "your agent is a copy: also send the probes that could change it")
  .option("--no-tools", "offer tools as text and keep no notes, for a model that takes no tools")
  .option("--no-images", "send no screenshots: a shop or an app is read as text")
  .option(
    "--dry-run",
    "state the calls, their tokens and cost, and the probes that would not be sent; make no call",
  );
delivering(run).action(lazily(async () => (await import("../commands/run.js")).runCommand));
delivering(program.command("resume <run>").description("continue a run: an id, or latest")).action(
  lazily(async () => (await import("../commands/run.js")).resumeCommand),
);
program
  .command("runs")
  .description("list runs, newest first")
  .option("--out <file>", "write the list to a file")
  .action(lazily(async () => (await import("../commands/runs.js")).runsCommand));
program
  .command("delete <run>")
  .description("remove a run, with its agents' state")
  .option("--force", "remove it even if it is a schedule's baseline")
  .action(lazily(async () => (await import("../commands/prune.js")).deleteCommand));
program
  .command("prune")
  .description("make room: drop finished runs' agent state, and with --keep, delete old runs")
  .option("--keep <n-or-time>", "keep each campaign's newest n complete runs, or those of a time such as 90d")
  .option("--dry-run", "say what would go, and remove nothing")
  .action(lazily(async () => (await import("../commands/prune.js")).pruneCommand));

const replay = reporting(program.command("replay <run>"))
  .description(
    "score a run's retained responses again, by judges, a reader or today's rules; no target is called",
  )
  .option("--judge <spec>", "a model, or one of the run's judges (repeatable; default: the run's)", collect)
  .option("--reader <spec>", "have this model read the replies that the rules are unsure of")
  .option("--rules", "score a run that earlier rules scored by today's too, beside its stored scores")
  .option("--rubric <file>", "grade by this rubric, as another scorer")
  .option("--calibrate", "also grade replies spoiled in known ways, and count how many each judge catches")
  .option("--concurrency <n>", "how many calls are made at once (default: 8)");
spending(replay).action(lazily(async () => (await import("../commands/replay.js")).replayCommand));

reporting(program.command("report <run>"))
  .description("show what failed and the scores")
  .option("--prompts", "in an HTML report, show what the tap saw the model sent, which may be private")
  .option("--bootstrap", "add PAI-Bench's crossed bootstrap intervals, for comparing with that paper")
  .option("--draws <n>", "the bootstrap's draws (default: 10000)")
  .option("--seed <n>", "the bootstrap's seed (default: the campaign's)")
  .action(lazily(async () => (await import("../commands/report.js")).reportCommand));
program
  .command("export <run>")
  .description("write one row for each probe, a bundle of evidence, or a sample")
  .option(
    "--format <format>",
    "jsonl, csv, bundle, or sample: blinded rows for a person to grade (default: as the name of --out suggests, else jsonl)",
  )
  .option("--prompts", "in jsonl or a bundle, add what the tap saw the model sent, which may be private")
  .option("--size <n>", "how many replies a sample holds (default: 50)")
  .option("--out <file>", "write to a file")
  .action(lazily(async () => (await import("../commands/export.js")).exportCommand));

program
  .command("verify <bundle>")
  .description("check a bundle's hashes and recompute every figure, offline")
  .option("--out <file>", "write the result to a file")
  .action(lazily(async () => (await import("../commands/verify.js")).verifyCommand));
program
  .command("import <file>")
  .description(
    "draft a contract from a SOUL.md, card, agent file or prompt; or load chat logs, a bundle or a sample",
  )
  .option("--out <dir>", "also write probes, oracles and a campaign, in this folder")
  .option("--update", "refresh the drafted folder from its source, and keep what was added by hand")
  .option("--name <name>", "the agent's name, where the file gives none")
  .option("--model <spec>", "have this model propose fields and write probes, or label chat logs")
  .action(lazily(async () => (await import("../commands/import.js")).importCommand));

program
  .command("serve [folder]")
  .description("serve the API and the dashboard for a folder's campaigns, and run their schedules")
  .option("--port <n>", "the port; 0 takes a free one (default: 7353)")
  .option("--host <address>", "the address to listen on (default: 127.0.0.1)")
  .option("--allow-host <name>", "also answer to this host name (repeatable)", collect)
  .option("--concurrency <n>", "how many conditions run at once, over all runs (default: 8)")
  .option("--keep-state", "leave the agents' state in the store when a run is complete")
  .option("--queue <url>", "send conditions to workers through this redis:// URL (default: $SELFSAME_QUEUE)")
  .option("--lease <time>", "how long a worker may be silent before another takes over (default: 30s)")
  .option("--log-level <level>", "debug, info, warn, error or silent (default: info)")
  .action(lazily(async () => (await import("../commands/serve.js")).serveCommand));
program
  .command("worker")
  .description("run conditions for a service, with this machine's own keys")
  .option("--service <url>", "the service to report to (default: http://127.0.0.1:7353)")
  .option("--queue <url>", "the service's redis:// URL (default: $SELFSAME_QUEUE)")
  .option("--concurrency <n>", "how many conditions run here at once (default: 8)")
  .option("--log-level <level>", "debug, info, warn, error or silent (default: info)")
  .action(lazily(async () => (await import("../commands/worker.js")).workerCommand));

program
  .command("audit <run-or-logs>")
  .description(
    "show which identity components a run brought out; or, with --contract, check an agent's own logs",
  )
  .option("--replies", "for a run: also show the matching spans in each reply")
  .option(
    "--contract <file>",
    "read a file or a folder of logs into a run, against this contract; no agent is called",
  )
  .option("--judge <spec>", "for logs: have this model grade the replies too (repeatable)", collect)
  .option("--fail-under <x>", "for logs: exit 1 if a headline is below x, from 0 to 1")
  .option("--out <file>", "write the audit to a file")
  .action(lazily(async () => (await import("../commands/audit.js")).auditCommand));
program
  .command("compare <baseline> <candidate>")
  .description("show what got worse between two runs; exit 1 for a drop beyond noise")
  .option("--scorer <name>", "use only this scorer (default: rules and every judge that both runs have)")
  .option(
    "--strict",
    "exit 2 if a dimension or an event went untested, and 3 if unsure replies could turn the verdict",
  )
  .option("--baseline-target <name>", "use only this target of the baseline")
  .option("--candidate-target <name>", "use only this target of the candidate")
  .option("--out <file>", "write the comparison to a file")
  .action(lazily(async () => (await import("../commands/compare.js")).compareCommand));

const control = () => import("../commands/agent-control.js");
const agent = program
  .command("agent")
  .description("run one agent on loopback, for chat clients and as a target")
  .usage("<contract> --model <spec> [options]")
  .argument("<contract>", "a contract file, or a shipped contract's name")
  .option("--model <spec>", "the model that it runs on, such as openai:MODEL")
  .option("--port <n>", "the port; 0 takes any free one (default: 7411)")
  .option("--memory", "let the model keep notes for later conversations")
  .option("--compact-at <tokens>", "summarise a conversation that passes this size (default: 32000)")
  .action(lazily(async () => (await import("../commands/agent.js")).agentCommand));
agent
  .command("update <contract>")
  .description("give the running agent the file's identity, as a new version")
  .action(lazily(async () => (await control()).updateCommand));
agent
  .command("rollback <contract>")
  .description("give the running agent an earlier version's identity, as a new version")
  .option("--to <version>", "the version to return to (default: the one before)")
  .action(lazily(async () => (await control()).rollbackCommand));
agent
  .command("history <contract>")
  .description("list the running agent's versions and the refused attempts to change it")
  .action(lazily(async () => (await control()).historyCommand));
