member:
  version: 1
  keys:
    union_id: opaque
  # Families share a phone and numbers are given to new owners, so these only propose a merge to head office.
  evidence:
    name: name
    phone: phone
    born_on: date
