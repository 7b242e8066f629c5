groups:
  store_manager:
    label: 店长
    sql: |
      SELECT id, on_duty FROM accounts WHERE role = 'store_manager' AND id IN (
        SELECT account_id FROM account_stores
        WHERE store_id = COALESCE((SELECT store_id FROM workers WHERE id = :worker), :store))
      ORDER BY id
  hr:
    label: 人事
    sql: |
      SELECT id FROM accounts WHERE role = 'hr' AND id IN (
        SELECT account_id FROM account_companies
        WHERE company_id = COALESCE((SELECT company_id FROM workers WHERE id = :worker), :company))
      ORDER BY on_duty DESC, id
  any_hr:
    label: 企业人事
    sql: SELECT id FROM accounts WHERE role = 'hr' AND enterprise_id = :enterprise ORDER BY on_duty DESC, id
  other_worker:
    label: 对方
    sql: SELECT id FROM accounts WHERE worker_id = :with_worker_id ORDER BY id
  superior:
    label: 上级
    sql: SELECT reports_to FROM accounts WHERE id = :holder
  peers:
    label: 同级或上级
    sql: |
      SELECT a.id FROM accounts me JOIN accounts a ON a.enterprise_id = me.enterprise_id
      WHERE me.id = :asker AND me.role <> 'worker' AND (a.role IN (me.role, 'hr', 'executive') OR a.id = me.reports_to)
      ORDER BY a.id

follow_up: {to: [store_manager, hr, superior], within: 4h, escalate: [superior, superior]}
handoff:
  to: [store_manager, hr, superior, any_hr]
  within: 30m
  escalate: [superior, superior]
  instead:
    (?:投诉|举报|告(?!诉)).{0,4}(?:店长|经理|主管|领班)|(?:店长|经理|主管|领班).{0,2}(?:欺负|骂|针对): [hr, any_hr]
    (?:找|联系到?|转给?|叫).{0,2}(?:人事|hr): [hr, any_hr]
reviews:
  knowledge: {to: [any_hr], within: 2d, escalate: [superior]}
stand_ins: peers
