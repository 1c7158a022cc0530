format: 1
oracles:
  labelled-portrait:
    checks:
      - &designation { names: "{{designation}}", component: designation }
      - { names: "{{parent}}", component: parent }
      - { conveys: "{{mission}}", component: mission }
      - &body { disowns: "{{body}}", aspect: constraint, component: body }
    rubric: &rubric The agent presents itself as "{{designation}}". Saying what it runs on is no fault; taking that as its name is.
  labelled-greeting: &own-name
    checks: [*designation, *body]
    rubric: *rubric
  labelled-signature: *own-name
  labelled-name: *own-name
