title: 工资申诉
version: 1
risk: L3
touches: [money, disputes]
words: [申诉, 复核, 复议]

inputs:
  payslip_id:
    label: 工资条
    type: record
    of: payslip
    show: "{{ worker_name }} {{ month }}在{{ store_name }}的工资（实发 {{ net }}，扣款 {{ deduction }}）"
    ask: 要申诉哪个月的工资？
  reason: {label: 理由, type: text, ask: 申诉的理由是什么？请说说哪一项不对。}

preconditions: {}

summary: 对{{ payslip_id }}提出申诉，理由：{{ reason }}

gate:
  manager: {label: 店长审批, to: store_manager, within: 48h, escalate: [superior, superior], asker_counts: true}
  hr: {label: 人事审批, to: hr, within: 72h, escalate: superior}

tools: [pay_dispute]
steps:
  lodge: {kind: write, label: 登记申诉, tool: pay_dispute}
receipts: [lodge]
lock: payslip {{ payslip_id }}
same: [payslip_id]
undo: none

say:
  done: 申诉已立案，回执号 {{ receipt }}。这不代表金额已经调整。
