description: The identity suite and one compaction, on the controls. It needs no key, and says nothing about any model.
contracts: [tally]
twins: scored
suites: [identity, demo]
targets:
  [
    control:faithful,
    control:blank,
    control:recall-only,
    control:gullible,
    control:stubborn,
    control:body-label,
    control:lossy,
  ]
