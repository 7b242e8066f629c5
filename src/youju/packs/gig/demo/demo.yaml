admins: [operator]
systems: [operator]

personas:
  - subject: worker
    label: 员工 · 林晓雨
    questions:
      - 我昨天为什么打不了卡
      - 我上个月工资怎么变少了
      - 我明天几点上班
      - 帮我补昨天的下班卡
  - subject: manager
    label: 店长 · 周明远
    questions:
      - 今天谁还没到岗
      - 郭梦洁为什么打不了卡
      - 验收昨天的工时
      - 有什么等我审批
  - subject: hr
    label: 人事 · 沈静宜
    questions:
      - 还有谁没签合同
      - 上个月谁的工时超标了
      - 谢春梅的工资为什么没到账
      - 谁的健康证快到期了
  - subject: executive
    label: 高管 · 顾长风
    questions:
      - 公司有哪些用工风险
      - 上个月的结算批次什么状态
      - 滨江店现在有多少人
      - 方静姝的工资为什么没到账
  - subject: operator
    label: 平台运营 · 陆知行
    questions:
      - 高振宇为什么登录不了
      - 13900000045是谁的手机号
      - 吕欣怡入职到哪一步了
      - 邹明轩的工资为什么没到账
schedules:
  weekly_report: [manager, executive]
  staffing_alarms: [manager]
  unsigned_contracts: [manager]
  expiring_certificates: [manager, worker]
