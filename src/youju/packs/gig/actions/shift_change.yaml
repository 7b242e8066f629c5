title: 换班
version: 1
risk: L2
touches: []
words: [调班, 对调, 换班单]

inputs:
  shift_id:
    label: 班次
    type: record
    of: shift
    show: "{{ worker_name }} {{ work_date }} {{ starts_at | clock }}–{{ ends_at | clock }} 在{{ store_name }}的班"
    ask: 要换哪一天的班？
  with_worker_id:
    label: 对调的同事
    type: record
    of: colleague
    show: "{{ name }}{% if has_namesake %}（{{ hired_on }}入职）{% endif %}"
    optional: true
    ask: 要和哪位同事对调？
  to_date: {label: 新日期, type: date, ask: 想换到哪一天？}

preconditions:
  still_to_come:
    needs: |
      SELECT id FROM shift WHERE id = :shift_id AND status = 'published' AND worker_id IS NOT NULL AND ends_at > :now
    otherwise: 这个班已经结束、取消或者没有排人，不能换了。
  not_past:
    forbids: SELECT id FROM shift WHERE id = :shift_id AND :to_date < :today
    otherwise: "{{ to_date }}已经过去了，请选今天以后的日期。"
  a_change:
    when: {with_worker_id: false}
    forbids: SELECT id FROM shift WHERE id = :shift_id AND work_date = :to_date
    otherwise: 这个班本来就在{{ to_date }}。
  same_store:
    when: {with_worker_id: true}
    needs: SELECT c.id FROM colleague c JOIN shift s ON s.worker_id = c.worker_id WHERE s.id = :shift_id AND c.id = :with_worker_id
    otherwise: 只能和同一家门店的在职同事对调。
  free_that_day:
    warns: true
    forbids: |
      SELECT other.starts_at FROM shift s JOIN shift other ON other.worker_id = s.worker_id AND other.id <> s.id
      WHERE s.id = :shift_id AND other.work_date = :to_date AND other.status = 'published'
    otherwise: "{{ to_date }}已经有一个 {{ starts_at | clock }} 开始的班。"

summary: 把{{ shift_id }}换到 {{ to_date }}{% if with_worker_id %}，与{{ with_worker_id }}对调{% endif %}

gate:
  other_worker: {label: 对方同意, when: {with_worker_id: true}, to: other_worker, within: 24h}
  manager: {label: 店长审批, to: store_manager, within: 24h, escalate: [superior, superior], asker_counts: true}

tools: [shift_change, revoke_shift_change]
steps:
  change: {kind: write, label: 调换班次, tool: shift_change}
receipts: [change]
lock: shift {{ shift_id }}
undo:
  steps: {change: revoke_shift_change}

say:
  done: 班已换好，回执号 {{ receipt }}。
