title: 报修并退款
version: 1
risk: L3
touches: [money]

inputs:
  purchase_id: {label: 订单, type: record, of: purchase, show: "{{ member_name }}的{{ item }}", ask: 是哪一单？}
  amount: {label: 金额, type: money, ask: 退多少？}

preconditions:
  no_ticket_yet:
    forbids: SELECT id FROM ticket WHERE purchase_id = :purchase_id
    until: ticket
    otherwise: 这一单已经有工单了。
  covered:
    needs: SELECT id FROM purchase WHERE id = :purchase_id AND balance >= :amount
    otherwise: 余额不够退。

summary: 为{{ purchase_id }}开工单，并退款 {{ amount }}

gate:
  lead: {label: 主管审批, to: lead, before: pay, within: 24h, escalate: [superior]}

tools: [open_ticket, compensate, void_ticket, reclaim]
steps:
  ticket: {kind: write, label: 开工单, tool: open_ticket}
  pay: {kind: write, label: 退款, tool: compensate}
receipts: [pay, ticket]
lock: purchase {{ purchase_id }}
undo:
  steps: {ticket: void_ticket, pay: reclaim}

say:
  done: 已报修并退款，回执号 {{ receipt }}。
