groups:
  store_manager:
    label: 店长
    sql: |
      SELECT a.id, a.on_duty FROM accounts a
      JOIN account_stores theirs ON theirs.account_id = a.id
      JOIN account_stores mine ON mine.store_id = theirs.store_id AND mine.account_id = :asker
      JOIN accounts me ON me.id = mine.account_id AND me.role = 'clerk'
      WHERE a.role = 'store_manager' ORDER BY a.id
  specialist:
    label: 会员运营
    sql: SELECT id, on_duty FROM accounts WHERE role = 'specialist' AND brand_id = :brand ORDER BY id
  head_office:
    label: 总部
    sql: SELECT id FROM accounts WHERE role = 'head_office' AND brand_id = :brand ORDER BY on_duty DESC, id
  platform:
    label: 平台运营
    sql: SELECT id FROM accounts WHERE role = 'platform' ORDER BY on_duty DESC, id
  superior:
    label: 上级
    sql: SELECT reports_to FROM accounts WHERE id = :holder
  peers:
    label: 同级或总部
    sql: |
      SELECT a.id FROM accounts me JOIN accounts a ON a.brand_id = me.brand_id
      WHERE me.id = :asker AND me.role <> 'clerk' AND a.role IN (me.role, 'head_office')
      ORDER BY a.id

follow_up: {to: [head_office], within: 4h, escalate: [superior]}
handoff: {to: [store_manager, head_office], within: 30m, escalate: [superior, superior]}
reviews:
  knowledge: {to: [head_office], within: 3d}
  identity: {to: [head_office], within: 7d}
stand_ins: peers
