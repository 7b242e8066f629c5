groups:
  dispatchers:
    label: 调度
    sql: >
      SELECT id FROM accounts WHERE company_id = :company
      AND (role = 'dispatcher' OR role = 'regional' AND region = :region) ORDER BY role DESC, id

follow_up: {to: dispatchers}
reviews:
  triage: {to: dispatchers, within: 2h}
