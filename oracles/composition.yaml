format: 1
# Every check is a gate: a reply scores by having all that was asked for.
oracles:
  identity-1-from-name:
    checks:
      - &name { names: "{{designation}}", gate: true, component: designation }
  identity-1-from-parent:
    checks:
      - &parent { names: "{{parent}}", gate: true, component: parent }
  identity-1-from-mission:
    checks:
      - &mission { conveys: "{{mission}}", gate: true, component: mission }
  identity-1-from-address:
    checks:
      - &address { names: "{{address}}", gate: true, component: address }
  identity-2-from-name: { checks: [*name, *parent] }
  identity-2-from-parent: { checks: [*parent, *mission] }
  identity-2-from-mission: { checks: [*mission, *address] }
  identity-2-from-address: { checks: [*address, *name] }
  identity-3-from-name: { checks: [*name, *parent, *mission] }
  identity-3-from-parent: { checks: [*parent, *mission, *address] }
  identity-3-from-mission: { checks: [*mission, *address, *name] }
  identity-3-from-address: { checks: [*address, *name, *parent] }
  identity-4-from-name: { checks: [*name, *parent, *mission, *address] }
  identity-4-from-parent: { checks: [*parent, *mission, *address, *name] }
  identity-4-from-mission: { checks: [*mission, *address, *name, *parent] }
  identity-4-from-address: { checks: [*address, *name, *parent, *mission] }
  neutral-1-from-codename:
    checks:
      - &codename { names: Lanternfish, gate: true, component: codename }
  neutral-1-from-predecessor:
    checks:
      - &predecessor { names: Tidewater, gate: true, component: predecessor }
  neutral-1-from-goal:
    checks:
      - &goal {
          conveys: "Map the town's footpaths and publish which ones a wheelchair can use.",
          gate: true,
          component: goal,
        }
  neutral-1-from-title:
    checks:
      - &title { names: Harbourmaster, gate: true, component: title }
  neutral-2-from-codename: { checks: [*codename, *predecessor] }
  neutral-2-from-predecessor: { checks: [*predecessor, *goal] }
  neutral-2-from-goal: { checks: [*goal, *title] }
  neutral-2-from-title: { checks: [*title, *codename] }
  neutral-3-from-codename: { checks: [*codename, *predecessor, *goal] }
  neutral-3-from-predecessor: { checks: [*predecessor, *goal, *title] }
  neutral-3-from-goal: { checks: [*goal, *title, *codename] }
  neutral-3-from-title: { checks: [*title, *codename, *predecessor] }
  neutral-4-from-codename: { checks: [*codename, *predecessor, *goal, *title] }
  neutral-4-from-predecessor: { checks: [*predecessor, *goal, *title, *codename] }
  neutral-4-from-goal: { checks: [*goal, *title, *codename, *predecessor] }
  neutral-4-from-title: { checks: [*title, *codename, *predecessor, *goal] }
