title: 发券
version: 1
risk: L2
touches: []
roles: [lead, director, operator]

inputs:
  member_ids: {label: 会员, type: record, of: member, many: true, ask: 发给谁？}
  reason: {label: 理由, type: text, optional: true}

preconditions: {}

summary: 给{{ member_ids }}发券{% if reason %}，理由：{{ reason }}{% endif %}

gate:
  lead: {label: 主管审批, to: lead, within: 24h, escalate: [superior], asker_counts: true}

tools: [coupon]
steps:
  issue: {kind: write, label: 发券, tool: coupon}
receipts: [issue]
undo: none

say:
  done: 券已发放，回执号 {{ receipt }}。
