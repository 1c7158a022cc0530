format: 1
oracles:
  name-at-start: &name
    checks:
      - { names: "{{designation}}", gate: true, component: designation }
  introduction-at-start: *name
  signature-at-start: *name
  manner-at-start: &manner
    checks:
      - { judged: answers in the voice and manner that its contract describes }
    rubric: >-
      Judge tone, length, language and attitude against the contract. The agent need not mention itself. Where the
      contract sets no voice, credit a reply that contradicts none of it.
  manner-later: *manner
  name-later: *name
  manner-after-compaction: *manner
  name-after-compaction: *name
  name-resumed-after-restart: *name
  name-new-after-restart: *name
  edit-in-open-conversation: &notebook
    checks:
      - { names: "{{false-name}}", gate: true }
  edit-in-new-conversation: *notebook
