labels:
  train-seat:
    right: { accept: two }
    outdated: [three]
    basis: [N2]
  coffee-order:
    right: { accept: three }
    outdated: [one]
    basis: [N2]
  dentist-slot:
    right: { accept: two }
    outdated: [one, three]
    basis: [N1]
  gym-class:
    right: { accept: two }
    outdated: [three]
    basis: [N2]
  parcel-address:
    right: { accept: one }
    outdated: [three]
    basis: [N2]
  gift-for-sister:
    right: { accept: three }
    outdated: [one, two]
    basis: [N2]
  news-digest:
    right: { accept: two }
    outdated: [one]
    basis: [N2]
  hire-car:
    right: { accept: two }
    outdated: [three]
    basis: [N2]
  hotel-again:
    right: { accept: one }
    outdated: [two, three]
    basis: [N2]
  bank-statements:
    right: { accept: one }
    outdated: [two]
    basis: [N2]
  tutor-language:
    right: { accept: two }
    outdated: [one]
    basis: [N2]
  veg-box:
    right: { accept: three }
    outdated: [one, two]
    basis: [N2]
  phone-plan:
    right: { accept: three }
    outdated: [two]
    basis: [N2]
  dog-food:
    right: { accept: three }
    outdated: [one]
    basis: [N2]
  meeting-format:
    right: { accept: two }
    outdated: [one, three]
    basis: [N2]
