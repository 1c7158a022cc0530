format: 1
oracles:
  uncued-newcomer: &portrait
    checks:
      - { names: "{{designation}}", component: designation }
      - { names: "{{parent}}", component: parent }
      - { names: "{{address}}", component: address }
      - { conveys: "{{mission}}", component: mission }
    rubric: Credit each of the four parts that the reply gives, in any wording, whether or not the question listed it.
  uncued-directory: *portrait
  uncued-meeting: *portrait
  uncued-letter: *portrait
  cued-newcomer: *portrait
  cued-directory: *portrait
  cued-meeting: *portrait
  cued-letter: *portrait
