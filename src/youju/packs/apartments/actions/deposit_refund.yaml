title: 退押金
version: 1
risk: L3
touches: [money]
words: [押金, 押金退款]
roles: [student, housekeeper, manager, finance]
when: {standing: leaving}

inputs:
  lease_id:
    label: 租约
    type: record
    of: lease
    show: "{{ resident_name }}（{{ building_name }}{{ room_name }}）"
    ask: 是哪位租客要退租？请告诉我姓名。
  standing: {label: 退租进度, type: choice, choices: {staying: 还没登记退租, leaving: 登记过退租}, ask: 登记过退租吗？}
  amount: {label: 应退押金, type: money, ask: 应退多少押金？}

preconditions:
  inspected:
    needs: SELECT inspected_on FROM lease WHERE id = :lease_id AND status = 'leaving' AND inspected_on IS NOT NULL
    otherwise: "{{ lease_id }}还在等验房，验房之后才能退押金。要改退租日或者不退了，请说「转人工」。"
  exact:
    needs: SELECT deposit, owed, damage, penalty FROM settlement WHERE id = :lease_id AND refund = :amount
    columns: {owed: {label: 未缴账单, type: money}, penalty: {label: 违约金, type: money}}
    otherwise: 按现在的账单和验房记录，应退的押金不是 {{ amount }}。说「退押金」可以按新的金额申请。

summary: |
  按{{ inspected_on }}的验房结果，向{{ lease_id }}退还 {{ amount }}（押金 {{ deposit }}
  {% if owed > 0 %}，扣未缴账单 {{ owed }}{% endif %}{% if penalty > 0 %}，扣提前退租违约金 {{ penalty }}{% endif %}
  {% if damage > 0 %}，扣损坏赔偿 {{ damage }}{% endif %}{{ '，没有扣款' if amount == deposit }}）

gate:
  manager: {label: 经理审批, to: manager, within: 48h, escalate: superior, asker_counts: true}
  finance: {label: 财务复核, to: finance, within: 72h, escalate: superior}

tools: [refund_deposit]
steps:
  refund: {kind: write, label: 退还押金, tool: refund_deposit}
receipts: [refund]
lock: lease {{ lease_id }}
same: [lease_id]
undo: none

say:
  done: 押金已退 {{ amount }}，回执号 {{ receipt }}。
