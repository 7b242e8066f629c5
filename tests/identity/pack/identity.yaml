reader:
  version: 3
  keys: {id_number: resident_id, union_id: opaque}
  evidence: {name: name, phone: phone, born_on: date, address: address}
