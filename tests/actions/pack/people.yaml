groups:
  lead: {label: 主管, sql: "SELECT id, on_duty FROM accounts WHERE role = 'lead' AND branch_id = :branch ORDER BY id"}
  finance: {label: 财务, sql: "SELECT id FROM accounts WHERE role = 'finance' AND org_id = :org ORDER BY id"}
  superior: {label: 上级, sql: SELECT reports_to FROM accounts WHERE id = :holder}
  # It forgets the tenant on purpose: Youju must not depend on a group's query for that.
  staff: {label: 同事, sql: "SELECT id FROM accounts WHERE role IN ('lead', 'finance') ORDER BY id DESC"}

follow_up: {to: lead, within: 4h, escalate: [superior]}
stand_ins: staff
