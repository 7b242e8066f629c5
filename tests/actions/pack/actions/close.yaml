title: 结单
version: 1
risk: L1
touches: []

inputs:
  purchase_id: {label: 订单, type: record, of: purchase, show: "{{ member_name }}的{{ item }}", ask: 是哪一单？}

preconditions:
  still_open:
    needs: SELECT balance FROM purchase WHERE id = :purchase_id AND status = 'open'
    otherwise: 这一单已经结了。

summary: 结清{{ purchase_id }}，余额 {{ balance }}

gate: none

tools: [close, reopen]
steps:
  close: {kind: write, label: 结单, tool: close}
receipts: [close]
lock: purchase {{ purchase_id }}
undo:
  steps: {close: reopen}
  preconditions:
    still_closed:
      needs: SELECT id FROM purchase WHERE id = :purchase_id AND status = 'closed'
      otherwise: 这一单已经重开了。

say:
  done: 已结单，回执号 {{ receipt }}。
