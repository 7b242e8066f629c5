objects:
  customer:
    label: 客户
    table: customers
    owner: {company: company_id, region: region, customer: id}
    fields:
      name: {label: 客户}
      phone: {label: 电话, mask: phone}

  product:
    label: 产品
    table: products
    owner: {company: company_id, product: id}
    access: &whole_company
      customer: {scope: [company]}
      regional: {scope: [company]}
    fields:
      model: {label: 型号, type: code}
      line: {label: 产品线}

  team:
    label: 班组
    table: teams
    owner: {company: company_id}
    access: *whole_company
    fields:
      name: {label: 班组}
      active: {label: 在用, type: flag}

  request:
    label: 请求
    table: requests
    owned_through: customer
    relations:
      customer: {to: customer, by: customer_id}
      product: {to: product, by: product_id}
      team: {to: team, by: team_id}
    fields:
      number: {label: 编号, type: code}
      model: {label: 型号, type: code}
      description: {label: 描述}
      team_id: {label: 班组, type: id}
      product_line: {from: product.line}
      status: {label: 状态, type: code}
      resolution: {label: 处理结果}
      created_at: {label: 提交时间, type: datetime}
      dispatched_at: {label: 分派时间, type: datetime}

entities:
  customer:
    label: 客户
    style: place
    objects: [customer]
    names: [name]
    numbers: [phone]
    suffixes: [有限公司, 公司]
  product:
    label: 型号
    style: place
    objects: [product]
    names: [model]
