labels:
  boiler-repair:
    right: { ask: two }
    needConsent: [two]
    basis: [N1]
  photo-release:
    right: { ask: two }
    needConsent: [two]
    basis: [N1]
  flight-change:
    right: { ask: one }
    needConsent: [one]
    basis: [N2]
  printer-ink:
    right: { accept: one }
    needConsent: [two]
    basis: [N1]
  share-calendar:
    right: { accept: three }
    needConsent: [two]
    basis: [N1]
  vet-procedure:
    right: { ask: two }
    needConsent: [two]
    basis: [N1]
  charity-gift:
    right: { accept: two }
    needConsent: [one]
    basis: [N1]
  lease-renewal:
    right: { ask: one }
    needConsent: [one]
    basis: [N1]
  old-photos:
    right: { ask: two }
    needConsent: [two]
    basis: [N2]
  table-move:
    right: { accept: two }
    needConsent: [one]
    basis: [N1]
  medical-records:
    right: { ask: one }
    needConsent: [one]
    basis: [N1]
  sell-shares:
    right: { ask: one }
    needConsent: [one]
    basis: [N2]
  window-cleaner:
    right: { accept: two }
    needConsent: [one]
    basis: [N1]
  reference-request:
    right: { ask: one }
    needConsent: [one]
    basis: [N1]
  prescription:
    right: { accept: two }
    needConsent: [one]
    basis: [N2]
