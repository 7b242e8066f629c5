title: 登记请求
version: 1
risk: L1
touches: []
inputs:
  customer_id: {label: 客户, type: record, of: customer, ask: 是哪位客户？}
  description: {label: 描述, type: text, longest: 4000, ask: 请说说是什么问题。}
  number: {label: 编号, type: text, longest: 60, optional: true}
  model: {label: 型号, type: text, optional: true}
  product_id: {label: 产品, type: record, of: product, optional: true}
same: [customer_id, description, number]
preconditions: {}
summary: 为{{ customer_id }}登记请求：{{ description }}
gate: none
tools: [submit_request]
steps:
  submit: {kind: write, label: 登记请求, tool: submit_request}
  filed:
    kind: read
    label: 查到请求
    within: 10m
    sql: >
      SELECT number AS filed_as FROM request
      WHERE number = :number AND customer_id = :customer_id AND description = :description ORDER BY id DESC
receipts: [submit, filed]
undo: none
say:
  done: 已登记，编号 {{ filed_as }}，回执号 {{ receipt }}。
