# The table `quotes` is left out on purpose: what is not mapped, nothing can read.
objects:
  customer:
    label: 客户
    table: customers
    # A customer is no group's own, so a technician sees one only through a ticket of their group's.
    owner: {company: company_id, customer: id, team: no_team}
    seen_through: [ticket]
    fields:
      no_team: {type: id, column: "NULLIF(id, id)"}
      name: {label: 客户}
      short_name: {label: 简称}
      level: {label: 服务级别, values: {key: 重点客户, standard: 普通客户}, roles: [technician, dispatcher, supervisor, system]}
      industry: {label: 行业}
      address: {label: 地址}
      contact: {label: 联系人}
      phone: {label: 报修电话, type: code}

  line:
    label: 产品线
    table: product_lines
    owner: {company: company_id, line: id}
    access: &everyone {contact: {scope: [company]}, technician: {scope: [company]}}
    fields:
      name: {label: 产品线}

  product:
    label: 产品
    table: products
    owner: {company: company_id, line: line_id, product: id}
    access: *everyone
    relations:
      line: {to: line, by: line_id}
    fields:
      model: {label: 型号, type: code}
      name: {label: 名称}
      nickname: {label: 俗称}
      line_name: {from: line.name}
      discontinued: {label: 已停产, type: flag}

  team:
    label: 技术组
    table: teams
    owner: {company: company_id, team: id}
    access: *everyone
    fields:
      name: {label: 技术组}
      short_name: {label: 简称, column: "REPLACE(name, '组', '')"}
      active: {label: 在用, type: flag}

  # A ticket holds its engineer's name, so that is the key.
  engineer:
    label: 工程师
    select: SELECT name AS id, name, company_id, team_id FROM accounts WHERE role = 'technician'
    owner: {company: company_id, team: team_id, engineer: id}
    fields:
      name: {label: 工程师}

  machine:
    label: 设备
    table: machines
    owned_through: customer
    access: {technician: {scope: [company]}}
    relations:
      customer: {to: customer, by: customer_id}
      product: {to: product, by: product_id}
    fields:
      customer_name: {from: customer.name}
      serial: {label: 出厂编号, type: code}
      model: {from: product.model}
      product_name: {from: product.name}
      installed_on: {label: 投用日期, type: date}
      warranty_ends_on: {label: 保修到期日, type: date}

  ticket:
    label: 工单
    table: tickets
    owner: {company: company_id, customer: customer_id, team: team_id, line: line_id, product: product_id, engineer: engineer, ticket: id}
    relations: &parties
      customer: {to: customer, by: customer_id}
      product: {to: product, by: product_id}
      line: {to: line, by: line_id}
      team: {to: team, by: team_id}
    fields:
      number: {label: 工单号, type: code}
      description: {label: 故障描述}
      typed_model: {label: 型号, type: code}
      model: {from: product.model}
      line_name: {from: line.name}
      customer_name: {from: customer.name}
      team_id: {label: 技术组, type: id}
      team_name: {from: team.name}
      priority: {label: 紧急程度, values: {urgent: 加急, normal: 普通}}
      status:
        label: 状态
        values: {new: 待分派, dispatched: 待接单, working: 处理中, parts: 等备件, closed: 已完成}
      returns: {label: 退回次数, type: number, unit: 次}
      engineer: {label: 工程师}
      resolution: {label: 处理结果}
      created_at: {label: 报修时间, type: datetime}
      dispatched_at: {label: 首次分派时间, type: datetime}
      due_at: {label: 完成时限, type: datetime}
      visit_on: {label: 上门日期, type: date}
      closed_at: {label: 完成时间, type: datetime}

  # So that customers and their machines can be asked about by name, by model, or by a ticket of theirs.
  customer_ticket:
    label: 客户的工单
    select: |
      SELECT c.id, c.company_id, t.id AS ticket_id, t.team_id, m.id AS machine_id, m.product_id, p.line_id,
             CASE WHEN t.product_id <> m.product_id THEN 0 ELSE 1 END AS reported
      FROM customers c LEFT JOIN tickets t ON t.customer_id = c.id
      LEFT JOIN machines m ON m.customer_id = c.id LEFT JOIN products p ON p.id = m.product_id
    owner: {company: company_id, customer: id, team: team_id, line: line_id, product: product_id, ticket: ticket_id}
    fields:
      machine_id: {type: id}
      reported: {label: 可能是报修的那台, type: flag}

  event:
    label: 工单动态
    table: ticket_events
    owned_through: ticket
    access:
      contact: {scope: [company, customer], where: internal = 0}
    relations:
      ticket: {to: ticket, by: ticket_id}
    fields:
      happened_at: {label: 时间, type: datetime}
      note: {label: 动态}
      internal: {label: 仅内部可见, type: flag}

  # One row each time that a ticket goes to a group, so a send-back counts against the group that was wrong.
  dispatch:
    label: 分派记录
    select: |
      SELECT d.*, t.company_id, t.line_id, t.product_id, t.customer_id FROM dispatches d JOIN tickets t ON t.id = d.ticket_id
    owner: {company: company_id, customer: customer_id, team: team_id, line: line_id, product: product_id}
    access: {contact: denied}
    relations: *parties
    fields:
      team_name: {from: team.name}
      line_name: {from: line.name}
      model: {from: product.model}
      customer_name: {from: customer.name}
      dispatched_at: {label: 分派时间, type: datetime}
      is_first: {label: 首次分派, type: flag}
      automatic: {label: 自动分派, type: flag}
      returned: {label: 被退回, type: flag}

entities:
  ticket:
    label: 工单
    style: place
    objects: [ticket]
    names: [number]
    numbers: [number]
    details: "{{ customer_name }}，{{ description }}，{{ '加急，' if priority == 'urgent' }}{{ status }}"
    typed:
      number: (?<![a-z0-9-])(?:t[0-9]{4,}|[a-z]{1,3}-?[0-9]{6,})(?![0-9a-z])
      last_digits: |-
        (?x) (?:尾号|尾数|单号|后[四4]位)[是为:]?\ ?[0-9]{2,8}(?![0-9])
        | (?<![a-z0-9.:/-])(?<!报)(?<!显示)(?<!代码)(?<!故障码)
          (?: [0-9]{2,4}(?=号工?单|[这那][张个]?工?单)号?
            | (?:0[0-9]{2,3}|2[1-9][01][0-9]{5}|(?<![^把回和跟、接催查看下派退单])[1-9][0-9]{2,3})(?![0-9a-z.:/年月日点度伏台块元个单-]) )
      again: (?<![^ ,把那将下看查退派])(?:刚才)?[这那该]一?[张个条]?(?:工单|单子?|报修)|[这那]张|^这个(?=[该应得要是算归给派退不咋怎])|(?<!其)它(?!们)
  product:
    label: 型号
    style: place
    objects: [product]
    names: [model]
    details: "{{ line_name }}"
    typed:
      name: (?<![a-z0-9])(?:ky|bz|ls)[ _一—–-]?[0-9][0-9o.]{0,4}(?:[ -]?[a-z](?![a-z0-9]))?
  line:
    label: 产品线
    style: place
    objects: [line]
    names: [name]
    typed:
      name: (?:螺杆)?空压机|(?:自动)?包装机|(?:工业)?冷水机
  team:
    label: 技术组
    style: place
    objects: [team]
    names: [name, short_name]
    typed:
      # Without 组 these are ordinary words. A group that a ticket is leaving is not one that it is sent to.
      name: |-
        (?x) (?<![从原])(?<!我们)(?<!原派)(?<!错给了)(?<!不是)(?:电气|机械|软件|制冷|备件)组(?!.{0,2}不了|不管|说|退回(?![率量了]))
        | (?:(?<=[给转派到改成归交让换就走])|(?<=应该是)|(?<=[0-9]\ ))(?:电气|机械|软件|制冷|备件)(?!组)
        | (?<!不)(?:电气|机械|软件|制冷|备件)(?=那[俩两几边])
        | (?<![^那])(?:电气|机械|软件|制冷|备件)(?=的?[呢嘞咧])
        | (?<![^ ,那看下查问])(?:电气|机械|软件|制冷|备件)
          (?=(?:现在|[今明昨后]天|[这本上下]个?(?:周|月|礼拜))?(?:[忙闲]|有空|手[上里头]|还?[有剩](?:几|多少|啥)[单张活]|压[了着]|的单|[修接结干]了[几多]|有?超时的|去哪|谁出))
  # No `person`, or 我 would have to be one.
  engineer:
    label: 工程师
    style: place
    plain_words: true
    objects: [engineer]
    names: [name]
  customer:
    label: 客户
    style: place
    placeholder: 客
    objects: [customer]
    names: [name, short_name]
    suffixes: [股份有限公司, 有限公司, 公司, 厂]
    details: "{{ address }}"
