import type { Command } from "commander";
import { lazily } from "./action.js";

export function addAgentCommands(program: Command): void {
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
}
