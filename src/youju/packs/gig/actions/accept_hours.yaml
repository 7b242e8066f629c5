title: 验收工时
version: 1
risk: L1
touches: []
words: [工时验收, 验收]
roles: [store_manager, hr, executive, operator]

inputs:
  work_date: {label: 日期, type: date, ask: 要验收哪一天的工时？一次验收一天。}
  store_id: {label: 门店, type: record, of: store, ask: 要验收哪家门店的？}
  worker_id: {label: 员工, type: record, of: person, optional: true}

preconditions:
  waiting:
    needs: |
      SELECT COUNT(*) AS entries, SUM(worked) AS hours, SUM(CASE WHEN worked = 0 THEN 1 ELSE 0 END) AS blank
      FROM attendance
      WHERE store_id = :store_id AND work_date = :work_date AND worker_id = :worker_id AND accepted = 0
    columns: {entries: {label: 考勤记录, unit: 条}, hours: 工时, blank: {label: 工时为零的记录, unit: 条}}
    otherwise: "{{ store_id }}{{ worker_id }} {{ work_date }}没有待验收的工时。"

summary: |
  验收{{ worker_id ~ '在' if worker_id else '' }}{{ store_id }} {{ work_date }}的{{ '' if worker_id else '全部' }}工时，共 {{ entries }}，{{ hours }}
  {% if blank %}（其中 {{ blank }}的工时为零）{% endif %}

gate: none

tools: [accept_hours, revoke_hours]
steps:
  accept: {kind: write, label: 验收工时, tool: accept_hours}
receipts: [accept]
lock: hours of {{ store_id }} on {{ work_date }}
undo:
  steps: {accept: revoke_hours}

say:
  done: 工时已验收，回执号 {{ receipt }}。
