# Changes that the business's own systems may make while an action waits. After any of them it must not run.
upsets:
  asker_disabled:
    sql: UPDATE accounts SET status = 'disabled' WHERE id = :asker

  hours_accepted_elsewhere:
    contracts: accept_hours
    sql: UPDATE attendance SET hours_accepted = 1 WHERE store_id = :store_id AND work_date = :work_date
  hours_corrected:
    contracts: accept_hours
    sql: UPDATE attendance SET minutes = minutes + 90 WHERE store_id = :store_id AND work_date = :work_date

  worker_left:
    contracts: [change_phone, leave_request, punch_correction, shift_edit]
    when: {worker_id: true}
    sql: UPDATE workers SET status = 'left' WHERE id = :worker_id
  phone_changed_elsewhere:
    contracts: change_phone
    sql: UPDATE workers SET phone = '13900009999' WHERE id = :worker_id
  punched_after_all:
    contracts: punch_correction
    sql: |
      INSERT INTO punches (enterprise_id, company_id, store_id, worker_id, punched_at, kind, accepted)
      SELECT enterprise_id, company_id, store_id, id, :work_date || ' ' || :time || ':00', :kind, 1
      FROM workers WHERE id = :worker_id

  shift_cancelled:
    contracts: [shift_change, shift_edit]
    when: {shift_id: true}
    sql: UPDATE shifts SET status = 'cancelled' WHERE id = :shift_id
  shift_moved:
    contracts: [shift_change, shift_edit]
    when: {shift_id: true}
    sql: UPDATE shifts SET ends_at = DATETIME(ends_at, '1 hour') WHERE id = :shift_id

  payslip_recalculated:
    contracts: pay_dispute
    sql: UPDATE payslips SET bonus_fen = bonus_fen + 5000, net_fen = net_fen + 5000 WHERE id = :payslip_id

  signed_meanwhile:
    contracts: signing_reminder
    sql: |
      UPDATE contracts SET status = 'signed'
      WHERE status = 'unsigned' AND worker_id = (SELECT MIN(value) FROM json_each(:worker_ids))
