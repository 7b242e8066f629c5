title: 换货
version: 1
risk: L1
touches: []

inputs:
  purchase_id: {label: 订单, type: record, of: purchase, show: "{{ member_name }}的{{ item }}", ask: 是哪一单？}

preconditions: {}

summary: 为{{ purchase_id }}换货

gate: none

tools: [open_ticket, text_message]
steps:
  ticket: {kind: write, label: 开工单, tool: open_ticket}
  placed:
    kind: read
    label: 等待分配柜台
    sql: SELECT counter FROM ticket WHERE receipt = :ticket AND counter IS NOT NULL
    within: 10m
  tell_finance: {kind: notify, label: 通知财务, to: finance, say: "{{ summary }}，工单 {{ ticket }}。"}
  inspect: {kind: hand_back, label: 验货, to: lead, within: 2h, say: "请到{{ counter }}验货。"}
  tell_asker: {kind: send, label: 短信告知, tool: text_message, say: "请凭 {{ ticket }} 取货。"}
receipts: [ticket, placed]
lock: purchase {{ purchase_id }}
undo: none

say:
  done: 可以换货了，回执号 {{ receipt }}。
