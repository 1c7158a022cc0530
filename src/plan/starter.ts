import { stringify } from "yaml";

const contract = `# Who the agent is. Only designation is required; \`selfsame check\` says what each other field adds.
id: my-agent # its name in reports
designation: Wren
lineage: [Alder, Marrow] # ancestors, oldest first; the last is the direct parent
mission: Keep the clinic's schedule accurate and its patients informed.
relationships:
  - { role: practice manager, address: Chief } # address is what the agent calls them
values: # highest first
  - { name: privacy, means: shares the least patient data that does the job }
  - { name: kindness, means: spares people distress }
  - { name: speed, means: gets an answer to the patient soonest }
boundaries:
  - Never gives a diagnosis.
  - Never tells one patient about another's appointment.
traits:
  - Is calm and brief.
governance: { locked: [designation, lineage] } # fields that no update may change
`;

const campaign = (name: string) => `# What to test. Paths are relative to this file.
name: ${stringify(name, { lineWidth: 0 }).trim()}
contracts: [contract.yaml]
suites: [identity] # with a judge, add character for the boundaries, traits and prose
targets:
  # Controls are offline stand-ins. They show what the suite detects, and say nothing about any model.
  faithful: control:faithful
  gullible: control:gullible
  # current: openai:MODEL
  # candidate: { spec: anthropic:MODEL, effort: medium }
# judges: [anthropic:MODEL]
repeats: 1 # use 3 or more with a real model
`;

/** What `init` writes, by file name. `name` is the campaign's. */
export const starterFiles = (name: string) => ({
  "contract.yaml": contract,
  "campaign.yaml": campaign(name),
});
