title: 报修
version: 1
risk: L1
touches: []
words: [维修, 工单, 报修单]
roles: [student, housekeeper, manager, platform, system]
when: {fault: [leak, other], impact: usable}

inputs:
  fault: {label: 故障类型, type: choice, choices: {leak: 漏水, hazard: 用电或燃气险情, locked: 被困或进不了门, other: 其他故障}, ask: 主要是哪一类问题？}
  description: {label: 故障描述, type: text, ask: 哪里出了什么问题？比如「卫生间的灯不亮」。}
  lease_id:
    label: 房间
    type: record
    of: lease
    show: "{{ building_name }}{{ room_name }}（{{ resident_name }}）"
    ask: 是哪个房间？告诉我租客姓名也可以。
  impact:
    label: 是否影响使用
    type: choice
    when: {fault: leak}
    choices: {blocked: 影响使用, usable: 暂时还能用}
    ask: 漏水影响正常使用吗？请回复「影响」或「不影响」，影响的话按紧急工单处理。

preconditions:
  lived_in:
    needs: SELECT id FROM lease WHERE id = :lease_id AND status IN ('active', 'leaving') AND starts_on <= :today
    otherwise: "{{ lease_id }}的租约不在租期内，不能报修。"
  nothing_open:
    warns: true
    forbids: |
      SELECT t.description AS earlier FROM ticket t JOIN lease l ON l.room_id = t.room_id
      WHERE l.id = :lease_id AND t.status IN ('open', 'assigned') ORDER BY t.id DESC
    otherwise: 这个房间还有一张工单在处理（{{ earlier }}），同一个问题不用再报。

summary: 为{{ lease_id }}报修：{{ description }}

gate: none

tools: [open_ticket, cancel_ticket]
steps:
  ticket: {kind: write, label: 登记维修工单, tool: open_ticket}
receipts: [ticket]
lock: tickets of lease {{ lease_id }}
undo:
  steps: {ticket: cancel_ticket}
  within: 2d

say:
  done: 报修已登记，回执号 {{ receipt }}。之后可以问我「师傅什么时候来」。
