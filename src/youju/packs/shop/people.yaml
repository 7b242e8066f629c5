groups:
  service:
    label: 客服
    sql: SELECT id, on_duty FROM accounts WHERE role = 'service' AND team = 'front' AND shop_id = :shop ORDER BY id
  after_sales:
    label: 售后专员
    sql: SELECT id, on_duty FROM accounts WHERE role = 'service' AND team = 'after_sales' AND shop_id = :shop ORDER BY id
  marketer:
    label: 运营
    sql: SELECT id, on_duty FROM accounts WHERE role = 'marketer' AND shop_id = :shop ORDER BY id
  manager:
    label: 店长
    sql: SELECT id FROM accounts WHERE role = 'manager' AND shop_id = :shop ORDER BY on_duty DESC, id
  superior:
    label: 上级
    sql: SELECT reports_to FROM accounts WHERE id = :holder
  peers:
    label: 同级或店长
    sql: |
      SELECT a.id FROM accounts me JOIN accounts a ON a.shop_id = me.shop_id
      WHERE me.id = :asker AND me.role <> 'shopper' AND a.role IN (me.role, 'manager') ORDER BY a.id

follow_up: {to: [service, manager], within: 4h, escalate: [superior]}
handoff: {to: [service, manager], within: 30m, escalate: [superior, superior]}
reviews:
  knowledge: {to: [manager], within: 3d}
stand_ins: peers
