# Changes that the business's own systems may make while an action waits. After any of them it must not run.
upsets:
  asker_disabled:
    sql: UPDATE accounts SET status = 'disabled' WHERE id = :asker
  closed_meanwhile:
    contracts: [dispatch_ticket, return_ticket]
    sql: UPDATE tickets SET status = 'closed' WHERE id = :ticket_id
  dispatched_meanwhile:
    contracts: dispatch_ticket
    sql: UPDATE tickets SET status = 'dispatched', team_id = :team_id WHERE id = :ticket_id
  group_disbanded:
    contracts: dispatch_ticket
    sql: UPDATE teams SET active = 0 WHERE id = :team_id
  returned_meanwhile:
    contracts: return_ticket
    sql: UPDATE tickets SET status = 'new', team_id = NULL WHERE id = :ticket_id
