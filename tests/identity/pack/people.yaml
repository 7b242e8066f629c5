groups:
  librarians:
    label: 馆员
    sql: SELECT id FROM accounts WHERE role = 'librarian' AND library_id = :library ORDER BY id
reviews:
  identity: {to: [librarians]}
