groups:
  housekeeper:
    label: 楼栋管家
    sql: |
      SELECT a.id, a.on_duty FROM accounts a JOIN account_buildings b ON b.account_id = a.id
      WHERE a.role = 'housekeeper' AND b.building_id = COALESCE((SELECT building_id FROM residents WHERE id = :resident), :building)
      ORDER BY a.id
  manager:
    label: 运营经理
    sql: SELECT id FROM accounts WHERE role = 'manager' AND operator_id = :operator ORDER BY on_duty DESC, id
  finance:
    label: 财务
    sql: SELECT id FROM accounts WHERE role = 'finance' AND operator_id = :operator ORDER BY on_duty DESC, id
  platform:
    label: 平台运营
    sql: SELECT id FROM accounts WHERE role = 'platform' ORDER BY on_duty DESC, id
  superior:
    label: 上级
    sql: SELECT reports_to FROM accounts WHERE id = :holder
  peers:
    label: 同级或上级
    sql: |
      SELECT a.id FROM accounts me JOIN accounts a ON a.operator_id = me.operator_id
      WHERE me.id = :asker AND me.role IN ('housekeeper', 'manager', 'finance') AND a.role IN (me.role, 'manager')
      ORDER BY a.id

follow_up: {to: [housekeeper, manager], within: 4h, escalate: [superior, superior]}
handoff: {to: [housekeeper, manager], within: 30m, escalate: [superior, superior]}
stand_ins: peers
