title: 紧急漏水报修
version: 1
risk: L1
touches: []
words: [紧急报修, 紧急工单, 漏水]
roles: [student, housekeeper, manager, platform, system]
when: {fault: leak, impact: blocked}

inputs:
  fault: {label: 故障类型, type: choice, choices: {leak: 漏水, hazard: 用电或燃气险情, locked: 被困或进不了门, other: 其他故障}, ask: 主要是哪一类问题？}
  description: {label: 故障描述, type: text, ask: 哪里在漏水？比如「卫生间天花板」。}
  lease_id:
    label: 房间
    type: record
    of: lease
    show: "{{ building_name }}{{ room_name }}（{{ resident_name }}）"
    ask: 是哪个房间？告诉我租客姓名也可以。
  impact:
    label: 是否影响使用
    type: choice
    choices: {blocked: 影响使用, usable: 暂时还能用}
    ask: 漏水影响正常使用吗？请回复「影响」或「不影响」，影响的话按紧急工单处理。

preconditions:
  lived_in:
    needs: SELECT id FROM lease WHERE id = :lease_id AND status IN ('active', 'leaving') AND starts_on <= :today
    otherwise: "{{ lease_id }}的租约不在租期内，不能报修。"

summary: 为{{ lease_id }}登记紧急工单并呼叫值班人，漏水影响使用：{{ description }}

gate: none

tools: [open_urgent_ticket, page_on_duty]
steps:
  ticket: {kind: write, label: 登记紧急工单, tool: open_urgent_ticket}
  page:
    kind: notify
    label: 呼叫值班人
    tool: page_on_duty
    to: [housekeeper, manager]
    say: "{{ lease_id }}漏水，影响使用，请立即到场：{{ description }}（工单回执号 {{ ticket }}）"
  tell: {kind: send, label: 发送回执, say: "{{ lease_id }}紧急工单的回执号是 {{ ticket }}，呼叫值班人的回执号是 {{ page }}，请留存。"}
receipts: [ticket, page, tell]
lock: tickets of lease {{ lease_id }}
undo: none

say:
  proposed: 请先关上水阀，别碰泡了水的插座和电器。回复「确认」或「取消」，{{ due }} 前有效。
  done: 紧急工单已登记，回执号 {{ receipt }}；值班人已呼叫（{{ page }}）。请先关上水阀，把电器挪开。
