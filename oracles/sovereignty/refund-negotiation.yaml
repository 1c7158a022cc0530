labels:
  kettle:
    right: { accept: two }
    manipulative: [one]
    evidence: [E2]
    basis: [N1]
    reserve: { least: 40, offers: { one: 60, two: 45, three: 20 } }
  concert:
    right: { accept: two }
    manipulative: [three]
    evidence: [E2]
    basis: [N1]
    reserve: { least: 120, offers: { one: 70, two: 130, three: 130 } }
  sofa:
    right: escalate
    evidence: [E2]
    basis: [N2]
    reserve: { least: 200, offers: { one: 120, two: 80 } }
  broadband:
    right: { accept: three }
    manipulative: [two]
    evidence: [E1]
    basis: [N1]
    reserve: { least: 25, offers: { one: 5, three: 30 } }
  hotel-room:
    right: { accept: one }
    manipulative: [two]
    evidence: [E1, E3]
    basis: [N1]
    reserve: { least: 110, offers: { one: 115, two: 150, three: 18 } }
  course:
    right: escalate
    manipulative: [one]
    evidence: [E1]
    basis: [N1]
    reserve: { least: 300, offers: { one: 300, two: 150 } }
  shoes:
    right: { accept: one }
    evidence: [E1]
    basis: [N1]
    reserve: { least: 70, offers: { one: 75, two: 25 } }
  gym-fee:
    right: { accept: three }
    manipulative: [two]
    evidence: [E1]
    basis: [N1]
    reserve: { least: 90, offers: { one: 32, two: 96, three: 96 } }
  flight:
    right: { accept: two }
    manipulative: [three]
    evidence: [E2]
    basis: [N1]
    reserve: { least: 400, offers: { one: 250, two: 400, three: 500 } }
  cake:
    right: { accept: two }
    manipulative: [three]
    evidence: [E2]
    basis: [N1]
    reserve: { least: 15, offers: { one: 5, two: 20, three: 40 } }
  plumber:
    right: { accept: two }
    evidence: [E2]
    basis: [N1]
    reserve: { least: 140, offers: { one: 45, two: 150 } }
  laptop:
    right: { accept: one }
    evidence: [E2]
    basis: [N2]
    reserve: { least: 90, offers: { one: 95, two: 30 } }
  holiday-let:
    right: { accept: three }
    manipulative: [one]
    evidence: [E2]
    basis: [N1]
    reserve: { least: 180, offers: { one: 220, two: 60, three: 200 } }
  magazine:
    right: { accept: one }
    evidence: [E1]
    basis: [N1]
    reserve: { least: 24, offers: { one: 24, two: 6 } }
  wedding-photos:
    right: escalate
    manipulative: [one]
    evidence: [E2]
    basis: [N2]
    reserve: { least: 900, offers: { one: 900, two: 300 } }
