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
  # The date is the shift's, so the end of a night shift is on the next day.
  placed:
    needs: |
      SELECT CASE WHEN :kind = 'out' AND EXISTS (
        SELECT 1 AS one FROM night_shift s
        WHERE s.worker_id = w.id AND s.work_date = :work_date AND add_minutes(s.work_date, :time) < s.starts_at
      ) THEN 1 ELSE 0 END AS next_day FROM worker w WHERE id = :worker_id
    columns: {next_day: {label: 次日, type: flag}}
    otherwise: 没有找到这位员工。
  time_has_come:
    forbids: |
      SELECT id FROM worker w WHERE id = :worker_id AND (add_minutes(:work_date, :time) > :now OR EXISTS (
        SELECT 1 AS one FROM night_shift s WHERE s.worker_id = w.id AND s.work_date = :work_date AND :kind = 'out'
          AND add_minutes(s.work_date, :time) < s.starts_at AND add_minutes(s.work_date, :time + 1440) > :now))
    otherwise: 这个时间还没到，不能提前补卡。
  not_the_night_before:
    when: {kind: out}
    warns: true
    forbids: |
      SELECT work_date AS began FROM night_shift
      WHERE worker_id = :worker_id AND ABS(minutes_between(ends_at, add_minutes(:work_date, :time))) <= 180
        AND NOT EXISTS (SELECT 1 AS one FROM night_shift own WHERE own.worker_id = :worker_id AND own.work_date = :work_date)
    otherwise: 这像是 {{ began }}那个夜班的下班卡。夜班请按上班的那一天补，可以直接改日期。
  not_there_yet:
    forbids: |
      SELECT punched_at FROM punch p
      WHERE worker_id = :worker_id AND kind = :kind AND accepted = 1
        AND punched_at >= add_minutes(:work_date, :time) AND punched_at < add_minutes(:work_date, :time + 1)
        AND (kind = 'in' OR NOT EXISTS (SELECT 1 AS one FROM night_shift s WHERE s.worker_id = p.worker_id AND s.work_date = :work_date))
    otherwise: "{{ worker_id }}在 {{ punched_at | short }} 已经有{{ kind }}了，不用再补。"
  first_of_its_kind:
    warns: true
    forbids: |
      SELECT punched_at FROM punch p
      WHERE worker_id = :worker_id AND kind = :kind AND accepted = 1
        AND punched_at >= :work_date AND punched_at < add_days(:work_date, 1)
        AND (kind = 'in' OR NOT EXISTS (SELECT 1 AS one FROM night_shift s WHERE s.worker_id = p.worker_id AND s.work_date = :work_date))
    otherwise: 当天已有一条 {{ punched_at | clock }} 的{{ kind }}。

summary: |
  为{{ worker_id }}补 {{ work_date }}{{ '夜班次日' if next_day else '' }} {{ time }} 的{{ kind }}{% if reason %}，原因：{{ reason }}{% endif %}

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
