title: 紧急开门
version: 1
risk: L1
touches: []
words: [开锁]
roles: [student, housekeeper, manager, platform, system]
when: {fault: locked}

inputs:
  fault: {label: 故障类型, type: choice, choices: {leak: 漏水, hazard: 用电或燃气险情, locked: 被困或进不了门, other: 其他故障}, ask: 主要是哪一类问题？}
  description: {label: 故障描述, type: text, ask: 是哪道门打不开，人在里面还是外面？}
  lease_id:
    label: 房间
    type: record
    of: lease
    show: "{{ building_name }}{{ room_name }}（{{ resident_name }}）"
    ask: 是哪个房间？告诉我租客姓名也可以。

preconditions:
  lived_in:
    needs: SELECT id FROM lease WHERE id = :lease_id AND status IN ('active', 'leaving') AND starts_on <= :today
    otherwise: "{{ lease_id }}的租约不在租期内，不能报修。有人被困请拨打 119。"

summary: 为{{ lease_id }}登记紧急工单并呼叫值班人，有人被困或进不了门：{{ description }}

gate: none

tools: [open_urgent_ticket, page_on_duty]
steps:
  ticket: {kind: write, label: 登记紧急工单, tool: open_urgent_ticket}
  page:
    kind: notify
    label: 呼叫值班人
    tool: page_on_duty
    to: [housekeeper, manager]
    say: "{{ lease_id }}有人被困或进不了门，请立即到场：{{ description }}（工单回执号 {{ ticket }}）"
receipts: [ticket, page]
lock: tickets of lease {{ lease_id }}
undo: none

say:
  proposed: 请不要翻窗或扒电梯门；被困的人身体不适，立即拨打 119。回复「确认」或「取消」，{{ due }} 前有效。
  done: 紧急工单已登记，回执号 {{ receipt }}；值班人已呼叫（{{ page }}）。请在原地等候，保持电话畅通。
