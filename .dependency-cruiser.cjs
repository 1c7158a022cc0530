// Each folder of src/ imports only from rows below its own.
const rows = [
  ["library"],
  ["cli"],
  ["service"],
  ["engine", "report"],
  ["store", "import"],
  ["suites"],
  ["plan"],
  ["judge", "analysis"],
  ["checks", "adapters"],
  ["agent", "probe", "result"],
  ["environments"],
  ["model"],
  ["controls"],
  ["protocol"],
  ["contract"],
  ["support"],
];
const folders = (names) => `^src/(${names.join("|")})/`;

const layers = rows.flatMap((row, index) =>
  row.flatMap((folder) => {
    const closed = rows.slice(0, index + 1).flatMap((names) => names.filter((name) => name !== folder));
    if (closed.length === 0) return [];
    return {
      name: `${folder}-imports-downwards`,
      from: { path: folders([folder]) },
      to: { path: folders(closed) },
    };
  }),
);

module.exports = {
  forbidden: [
    ...layers,
    {
      name: "oracles-never-reach-a-target",
      from: { path: folders(["agent", "adapters", "controls", "model", "protocol", "environments"]) },
      to: { path: folders(["checks", "judge", "store"]), reachable: true },
    },
    { name: "no-cycles", from: {}, to: { circular: true } },
  ].map((rule) => ({ severity: "error", ...rule })),
  options: { includeOnly: "^src/", tsPreCompilationDeps: true, tsConfig: { fileName: "tsconfig.json" } },
};
