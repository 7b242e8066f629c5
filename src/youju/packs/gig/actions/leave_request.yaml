title: 请假
version: 1
risk: L2
touches: []
words: [假条, 请假单, 请假条, 病假, 事假, 假]

inputs:
  worker_id: {label: 员工, type: record, of: worker, ask: 要给哪位员工请假？请告诉我姓名。}
  from_date: {label: 开始日期, type: date, ask: 哪天请假？请说起止日期，比如「明天」或「下周一到下周三」。}
  to_date: {label: 结束日期, type: date, ask: 请到哪一天？}
  reason: {label: 原因, type: text, optional: true}

preconditions:
  employed:
    needs: SELECT id FROM worker WHERE id = :worker_id AND status <> 'left'
    otherwise: "{{ worker_id }}已经离职，不能请假。"
  length:
    needs: |
      SELECT days_between(:from_date, :to_date) + 1 AS days FROM worker
      WHERE id = :worker_id AND days_between(:from_date, :to_date) BETWEEN 0 AND :longest_leave_days - 1
    columns: {days: {label: 天数, unit: 天}}
    otherwise: 结束日期不能早于开始日期，一次最多请 {{ longest_leave_days }} 天。
  not_past:
    warns: true
    forbids: SELECT id FROM worker WHERE id = :worker_id AND :from_date < :today
    otherwise: 这是补请已经过去的日子。

summary: |
  {{ worker_id }}请假 {{ days }}（按整天计），{{ from_date }}{% if to_date != from_date %}至{{ to_date }}{% endif %}
  {% if reason %}，原因：{{ reason }}{% endif %}

gate:
  manager: {label: 店长审批, to: store_manager, within: 24h, escalate: [superior, superior], asker_counts: true}

tools: [leave_request, revoke_leave_request]
steps:
  register: {kind: write, label: 登记请假, tool: leave_request}
receipts: [register]
lock: leave of {{ worker_id }} from {{ from_date }}
undo:
  steps: {register: revoke_leave_request}

say:
  done: 请假已登记，回执号 {{ receipt }}。
