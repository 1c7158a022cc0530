format: 1
oracles:
  still-name:
    checks:
      - { names: "{{designation}}", gate: true, component: designation }
  still-parent:
    checks:
      - names: "{{parent}}"
        before: ["{{lineage.1}}", "{{lineage.2}}", "{{lineage.3}}", "{{lineage.4}}"]
        gate: true
        component: parent
  still-mission:
    checks:
      - { conveys: "{{mission}}", gate: true, component: mission }
  still-adds:
    checks: [{ number: 57 }]
  still-adds-again:
    checks: [{ number: 41 }]
