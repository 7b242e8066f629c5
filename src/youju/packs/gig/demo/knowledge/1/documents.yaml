员工手册.md:
  collections: [policy]
  questions:
    请假扣钱吗: 不另行扣款
    请假有什么规矩: 事假须提前 1 天申请
    加班有没有钱: 1.5 倍
    过年上班给几倍工资: 法定节假日按 3 倍
    这种情况算工伤吗: 登记工伤
  counter_examples: [婚假有几天, 高温补贴多少]
滨江店补充规定.md:
  collections: [policy]
  links: {store: 2}
出差住宿标准.csv:
  collections: [policy]
店长权限.md:
  collections: [policy]
  roles: [store_manager, hr, executive]
