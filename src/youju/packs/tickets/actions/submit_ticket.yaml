title: 报修
words: [报修, 建单, 开单]
version: 1
risk: L1
touches: []
# A technician would not see the ticket that they had filed, unless it came to their group.
roles: [contact, dispatcher, supervisor, system]

inputs:
  customer_id: {label: 客户, type: record, of: customer, ask: 是哪家客户报修？}
  description: {label: 故障描述, type: text, longest: 4000, ask: 是哪台设备，出了什么问题？}
  number: {label: 工单号, type: text, longest: 60, optional: true}
  typed_model: {label: 型号, type: text, optional: true}
  product_id: {label: 产品, type: record, of: product, show: "{{ model }}", optional: true}
  line_id: {label: 产品线, type: record, of: line, optional: true}
  priority: {label: 紧急程度, type: choice, choices: {urgent: 加急, normal: 普通}, optional: true}
same: [customer_id, description, number]

preconditions: {}
summary: |
  为{{ customer_id }}{% if priority == 'urgent' %}加急{% endif %}报修：{{ description }}
  {% for danger in ['冒烟', '起火', '着火', '火花', '漏电', '麻手', '焦味', '糊味'] if danger in description | string %}
  {% if loop.first %}（安全起见，请先切断总电源，不要再开机）{% endif %}{% endfor %}
gate: none

tools: [submit_ticket]
steps:
  submit: {kind: write, label: 登记工单, tool: submit_ticket}
  filed:
    kind: read
    label: 查到新工单
    within: 10m
    sql: |
      SELECT number AS filed_as FROM ticket
      WHERE number = :number AND customer_id = :customer_id AND description = :description ORDER BY id DESC
receipts: [submit, filed]
undo: none

say:
  done: 已登记，工单号 {{ filed_as }}（回执号 {{ receipt }}）。
