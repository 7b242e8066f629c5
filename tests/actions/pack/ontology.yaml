objects:
  org:
    label: 机构
    table: orgs
    owner: {org: id}
    fields:
      name: {label: 名称}

  member:
    label: 会员
    table: members
    owner: {org: org_id, branch: branch_id, member: id}
    fields:
      name: {label: 姓名}

  purchase:
    label: 订单
    table: purchases
    owned_through: member
    relations:
      member: {to: member, by: member_id}
    fields:
      member_name: {from: member.name}
      item: {label: 物品}
      status: {label: 状态, type: code, values: {open: 未结, closed: 已结}}
      balance: {label: 余额, type: money, column: balance_fen}

  ticket:
    label: 工单
    table: tickets
    owned_through: purchase
    relations:
      purchase: {to: purchase, by: purchase_id}
    fields:
      receipt: {label: 编号, type: code}
      counter: {label: 柜台}

entities:
  org: {label: 机构, style: place, placeholder: 机构, objects: [org], names: [name]}
  member: {label: 会员, style: person, placeholder: 人, objects: [member], names: [name]}
