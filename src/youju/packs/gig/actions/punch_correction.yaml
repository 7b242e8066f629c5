title: 补卡
version: 1
risk: L2
touches: []
words: [补打卡, 补签]

inputs:
  worker_id: {label: 员工, type: record, of: worker, ask: 要给哪位员工补卡？请告诉我姓名。}
  work_date: {label: 日期, type: date, ask: 要补哪一天的卡？}
  kind: {label: 类型, type: choice, choices: {in: 上班卡, out: 下班卡}, ask: 补上班卡还是下班卡？}
  time: {label: 时间, type: time, ask: 实际是几点？}
  reason: {label: 原因, type: text, optional: true}

preconditions:
  employed:
    needs: SELECT id FROM worker WHERE id = :worker_id AND status <> 'left'
    otherwise: "{{ worker_id }}已经离职，不能补卡。"
  day_has_come:
    forbids: SELECT id FROM worker WHERE id = :worker_id AND :work_date > :today
    otherwise: "{{ work_date }}还没到，不能提前补卡。"
  time_has_come:
    forbids: SELECT id FROM worker WHERE id = :worker_id AND add_minutes(:work_date, :time) > :now
    otherwise: "{{ work_date }} {{ time }} 还没到，不能提前补卡。"
  not_there_yet:
    forbids: |
      SELECT punched_at FROM punch
      WHERE worker_id = :worker_id AND kind = :kind AND accepted = 1
        AND punched_at >= add_minutes(:work_date, :time) AND punched_at < add_minutes(:work_date, :time + 1)
    otherwise: "{{ worker_id }}在 {{ punched_at | short }} 已经有{{ kind }}了，不用再补。"
  first_of_its_kind:
    warns: true
    forbids: |
      SELECT punched_at FROM punch
      WHERE worker_id = :worker_id AND kind = :kind AND accepted = 1
        AND punched_at >= :work_date AND punched_at < add_days(:work_date, 1)
    otherwise: 当天已有一条 {{ punched_at | clock }} 的{{ kind }}。

summary: 为{{ worker_id }}补 {{ work_date }} {{ time }} 的{{ kind }}{% if reason %}，原因：{{ reason }}{% endif %}

gate:
  manager: {label: 店长审批, to: store_manager, within: 24h, escalate: [superior, superior], asker_counts: true}

tools: [punch_correction, revoke_punch_correction]
steps:
  correct: {kind: write, label: 补录打卡, tool: punch_correction}
receipts: [correct]
lock: punches of {{ worker_id }} on {{ work_date }}
undo:
  steps: {correct: revoke_punch_correction}

say:
  done: 卡已补上，回执号 {{ receipt }}。
