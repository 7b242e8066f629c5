title: 调整班次
version: 1
risk: L1
touches: []
words: [排班调整, 班次调整]
roles: [store_manager, hr, executive, operator]

inputs:
  operation:
    label: 操作
    type: choice
    choices: {create: 新建班次, fill: 给空班排人, cancel: 取消班次}
    ask: 是要新建班次、给空班排人，还是取消班次？
  shift_id:
    label: 班次
    type: record
    of: shift
    when: {operation: [fill, cancel]}
    show: |
      {{ store_name }} {{ work_date }} {{ starts_at | clock }}–{{ ends_at | clock }}
      {% if worker_name %} {{ worker_name }}的班{% else %} 的空班{% endif %}
    ask: 是哪一个班？
  store_id: {label: 门店, type: record, of: store, when: &new {operation: create}, ask: 排在哪家门店？}
  work_date: {label: 日期, type: date, when: *new, ask: 排在哪一天？}
  starts_at: {label: 开始, type: datetime, when: *new, ask: 这个班从几点到几点？}
  ends_at: {label: 结束, type: datetime, when: *new, ask: 几点结束？}
  worker_id:
    label: 员工
    type: record
    of: worker
    when: {operation: [create, fill]}
    optional: {operation: create}
    ask: 排给哪位员工？请告诉我姓名。

preconditions:
  still_to_come:
    when: {shift_id: true}
    needs: SELECT id FROM shift WHERE id = :shift_id AND status = 'published' AND ends_at > :now
    otherwise: 这个班已经结束或取消了。
  unfilled:
    when: {operation: fill}
    needs: SELECT id FROM shift WHERE id = :shift_id AND worker_id IS NULL
    otherwise: 这个班已经排了人。
  sensible_hours:
    when: *new
    needs: |
      SELECT id FROM store WHERE id = :store_id AND :ends_at > :now AND days_between(:work_date, :starts_at) = 0
        AND :ends_at > :starts_at AND :ends_at <= add_minutes(:work_date, 2880)
    otherwise: 班次要从所选的那天开始，结束时间要晚于开始时间，而且不能已经过去。
  employed:
    when: {worker_id: true}
    needs: SELECT id FROM worker WHERE id = :worker_id AND status = 'active'
    otherwise: "{{ worker_id }}现在不在职，不能排班。"
  free_for_new:
    when: {operation: create, worker_id: true}
    forbids: |
      SELECT starts_at, ends_at FROM shift
      WHERE worker_id = :worker_id AND status = 'published' AND starts_at < :ends_at AND ends_at > :starts_at
    otherwise: &busy "{{ worker_id }}在 {{ starts_at | short }}–{{ ends_at | clock }} 已经有班，时间冲突。要改时间的话，请先取消这个班，再新建一个。"
  free_to_fill:
    when: {operation: fill}
    forbids: |
      SELECT own.starts_at, own.ends_at FROM shift s JOIN shift own ON own.starts_at < s.ends_at AND own.ends_at > s.starts_at
      WHERE s.id = :shift_id AND own.worker_id = :worker_id AND own.status = 'published'
    otherwise: *busy

summary: |
  {% if operation == 'cancel' %}取消{{ shift_id }}
  {% elif operation == 'fill' %}把{{ shift_id }}排给{{ worker_id }}
  {% else %}在{{ store_id }}新建 {{ starts_at }} 至 {{ ends_at | short }} 的班，{{ '排给' ~ worker_id if worker_id else '暂不排人' }}
  {% endif %}

gate: none

tools: [shift_edit]
steps:
  edit: {kind: write, label: 调整班次, tool: shift_edit}
receipts: [edit]
lock: "{% if shift_id %}shift {{ shift_id }}{% else %}rota of {{ store_id }} at {{ starts_at }}{% endif %}"
undo: none

say:
  done: 班表已更新，回执号 {{ receipt }}。
