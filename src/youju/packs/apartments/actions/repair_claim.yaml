title: 报修并申请补偿
version: 1
risk: L3
touches: [money]
words: [补偿, 赔偿, 索赔]
roles: [student, housekeeper, manager, platform]

inputs:
  description: {label: 故障描述, type: text, ask: 哪里出了什么问题，持续多久了？}
  lease_id:
    label: 房间
    type: record
    of: lease
    show: "{{ building_name }}{{ room_name }}（{{ resident_name }}）"
    ask: 是哪个房间？告诉我租客姓名也可以。
  amount: {label: 补偿金额, type: money, ask: 想申请补偿多少元？}

preconditions:
  lived_in:
    needs: SELECT id FROM lease WHERE id = :lease_id AND status IN ('active', 'leaving') AND starts_on <= :today
    otherwise: "{{ lease_id }}的租约不在租期内，不能报修。"
  within_the_rent:
    forbids: SELECT rent FROM lease WHERE id = :lease_id AND rent < :amount
    otherwise: 一次补偿最多是一个月的房租（{{ rent }}）。请改个金额，或者说「转人工」。
  no_danger:
    warns: true
    forbids: |
      SELECT id FROM lease WHERE id = :lease_id AND (STRPOS(:description, '漏') > 0 OR STRPOS(:description, '气味') > 0
        OR STRPOS(:description, '冒烟') > 0 OR STRPOS(:description, '火花') > 0 OR STRPOS(:description, '焦') > 0
        OR STRPOS(:description, '满地') > 0 OR STRPOS(:description, '淹') > 0 OR STRPOS(:description, '爆') > 0)
    otherwise: 这是普通工单，不会呼叫值班人。还在漏水、漏电或漏气的话，请先单独报修。

summary: 为{{ lease_id }}报修，并申请补偿 {{ amount }}：{{ description }}

# The repair does not wait for the money.
gate:
  manager: {label: 经理审批补偿, to: manager, before: refund, within: 48h, escalate: superior}

tools: [open_ticket, pay_compensation]
steps:
  ticket: {kind: write, label: 登记维修工单, tool: open_ticket}
  refund: {kind: write, label: 退还补偿款, tool: pay_compensation}
receipts: [refund, ticket]
lock: tickets of lease {{ lease_id }}
undo: none

say:
  awaiting_approval: 补偿款还没有退，正在等{{ step }}{% if owner %}，由{{ owner }}处理，期限是 {{ due }}{% endif %}。
  rejected: 补偿没有通过：{{ reason }}。维修工单不受影响。
  done: 补偿款 {{ amount }}已退，回执号 {{ receipt }}；维修工单的回执号是 {{ ticket }}。
