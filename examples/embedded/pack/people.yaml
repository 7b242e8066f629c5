groups:
  head: {label: 馆长, sql: "SELECT id FROM accounts WHERE role = 'head' AND library_id = :library ORDER BY id"}

follow_up: {to: head, within: 4h}
