# yaml-language-server: $schema=schema/people.json
groups:
  head:
    label: 馆长
    sql: SELECT id FROM accounts WHERE role = 'head' AND library_id = :library ORDER BY id
  librarian:
    label: 馆员
    sql: SELECT id FROM accounts WHERE role = 'librarian' AND library_id = :library ORDER BY id

follow_up: {to: [librarian, head], within: 4h, escalate: head}
