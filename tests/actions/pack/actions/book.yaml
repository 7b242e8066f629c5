title: 预约
version: 1
risk: L1
touches: []

inputs:
  member_id: {label: 会员, type: record, of: member, ask: 给谁约？}
  remark: {label: 事由, type: text, ask: 约来做什么？}
  day: {label: 日期, type: date, ask: 约哪一天？}
  start: {label: 时间, type: time, optional: true}
  until: {label: 保留到, type: datetime, optional: true}
  way: {label: 方式, type: choice, choices: {visit: 到访, home: 上门}, optional: true}
  address: {label: 地址, type: text, when: {way: home}, ask: 地址是哪里？}
  guests: {label: 人数, type: number, optional: true}
  phone: {label: 电话, type: phone, optional: true}

preconditions: {}

summary: |
  为{{ member_id }}预约 {{ day }}，事由：{{ remark }}{% if start %}，{{ start }} 开始{% endif %}
  {% if until %}，保留到 {{ until }}{% endif %}{% if way %}，{{ way }}{% endif %}{% if address %}，{{ address }}{% endif %}
  {% if guests %}，{{ guests }} 人{% endif %}
  {% if phone %}，电话 {{ phone }}{% endif %}

gate: none

tools: [book]
steps:
  book: {kind: write, label: 登记预约, tool: book}
receipts: [book]
undo: none

say:
  done: 已预约，回执号 {{ receipt }}。
