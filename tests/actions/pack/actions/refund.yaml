title: 退款
version: 1
risk: L3
touches: [money]

inputs:
  purchase_id: {label: 订单, type: record, of: purchase, show: "{{ member_name }}的{{ item }}", ask: 是哪一单？}
  amount: {label: 金额, type: money, ask: 退多少？}
  reason: {label: 理由, type: text, optional: true}

preconditions:
  still_open:
    forbids: SELECT id FROM purchase WHERE id = :purchase_id AND status = 'closed'
    otherwise: 这一单已经结了。
  covered:
    needs: SELECT id FROM purchase WHERE id = :purchase_id AND balance >= :amount
    otherwise: 余额不够退。
  whole_balance:
    warns: true
    forbids: SELECT id FROM purchase WHERE id = :purchase_id AND balance = :amount
    otherwise: 退完就没有余额了。

summary: 为{{ purchase_id }}退款 {{ amount }}{% if reason %}，理由：{{ reason }}{% endif %}

gate:
  lead: {label: 主管审批, to: lead, within: 24h, escalate: [superior, superior], asker_counts: true}
  finance: {label: 财务审批, to: finance, within: 48h}

tools: [refund, recharge]
steps:
  pay: {kind: write, label: 退款, tool: refund}
receipts: [pay]
lock: purchase {{ purchase_id }}
undo:
  steps: {pay: recharge}

say:
  done: 已退款，回执号 {{ receipt }}。
