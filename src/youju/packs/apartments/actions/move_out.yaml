title: 退租退押金
version: 1
risk: L3
touches: [contracts, money]
words: [退租, 退房]
roles: [student, housekeeper, manager]
when: {standing: staying}

inputs:
  lease_id:
    label: 租约
    type: record
    of: lease
    show: "{{ resident_name }}（{{ building_name }}{{ room_name }}）"
    ask: 是哪位租客要退租？请告诉我姓名。
  standing: {label: 退租进度, type: choice, choices: {staying: 还没登记退租, leaving: 登记过退租}, ask: 登记过退租吗？}
  leaves_on: {label: 退租日, type: date, ask: 打算哪天搬走？押金在退租验房之后退。}
  amount: {label: 应退押金, type: money, ask: 应退多少押金？}

preconditions:
  running:
    until: notice
    needs: SELECT id FROM lease WHERE id = :lease_id AND status = 'active'
    otherwise: "{{ lease_id }}的租约不在履行中，不能登记退租。"
  in_time:
    until: notice
    forbids: |
      SELECT ends_on FROM lease WHERE id = :lease_id
      AND (:leaves_on < :today OR :leaves_on > ends_on OR days_between(:today, :leaves_on) > :longest_notice_days)
    otherwise: 退租日要在今后 {{ longest_notice_days }} 天内，也不能晚于租约到期日（{{ ends_on }}）。请换一天，或者说「到期退租」。
  # Checked again before the refund, so damage found at the inspection stops a sum that no longer holds.
  exact:
    needs: |
      SELECT a.deposit, a.owed, a.damage, CASE WHEN :leaves_on < l.ends_on THEN l.penalty ELSE 0 END AS penalty
      FROM lease l JOIN deposit_account a ON a.id = l.id
      WHERE l.id = :lease_id AND l.refunded_on IS NULL
        AND a.deposit - a.owed - a.damage - CASE WHEN :leaves_on < l.ends_on THEN l.penalty ELSE 0 END = :amount
    columns: {owed: {label: 未缴账单, type: money}, penalty: {label: 违约金, type: money}}
    otherwise: 按现在的账单和验房记录，应退的押金不是 {{ amount }}。说「退押金」可以按新的金额申请。

summary: |
  {{ lease_id }}于{{ leaves_on }}退租，验房无损坏后退还 {{ amount }}（押金 {{ deposit }}
  {% if owed > 0 %}，扣未缴账单 {{ owed }}{% endif %}{% if penalty > 0 %}，扣提前退租违约金 {{ penalty }}{% endif %}
  {% if damage > 0 %}，扣损坏赔偿 {{ damage }}{% endif %}{{ '，没有扣款' if amount == deposit }}）

gate:
  manager: {label: 经理审批, to: manager, within: 48h, escalate: superior}
  finance: {label: 财务复核, to: finance, before: refund, within: 72h, escalate: superior}

tools: [give_notice, refund_deposit]
steps:
  notice: {kind: write, label: 登记退租, tool: give_notice}
  inspect:
    kind: hand_back
    label: 管家验房
    to: [housekeeper, manager]
    within: 63d
    escalate: superior
    say: 请在{{ leaves_on }}为{{ lease_id }}验房。先把验房结果和赔偿金额录入系统，再回复「同意」。
  refund: {kind: write, label: 退还押金, tool: refund_deposit}
receipts: [refund, notice, inspect]
lock: lease {{ lease_id }}
same: [lease_id]
undo: none

say:
  running: 押金还没有退，现在到了「{{ step }}」{% if owner %}，由{{ owner }}处理{% endif %}{% if reason %}（{{ reason }}）{% endif %}。
  awaiting_approval: 押金还没有退，正在等{{ step }}{% if owner %}，由{{ owner }}处理，期限是 {{ due }}{% endif %}。
  done: 押金已退 {{ amount }}，回执号 {{ receipt }}；退租登记的回执号是 {{ notice }}。
