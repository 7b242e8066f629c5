title: 投诉
version: 1
risk: L3
touches: [disputes]
words: [申诉, 举报]
roles: [student]

inputs:
  resident_id: {label: 投诉人, type: record, of: resident, ask: 是哪位租客要投诉？}
  grievance: {label: 投诉内容, type: text, ask: 要投诉什么事？请说说时间、经过和您的要求。}

preconditions: {}

summary: "{{ resident_id }}提出投诉：{{ grievance }}"

# It goes past the housekeeper, whom it may be about.
gate:
  manager: {label: 经理受理, to: manager, within: 24h, escalate: superior}

tools: [file_complaint, withdraw_complaint]
steps:
  file: {kind: write, label: 投诉立案, tool: file_complaint}
receipts: [file]
lock: complaints of {{ resident_id }}
undo:
  steps: {file: withdraw_complaint}
  within: 30d

say:
  done: 投诉已立案，回执号 {{ receipt }}。立案还不是处理结论，经理调查后会答复您。
