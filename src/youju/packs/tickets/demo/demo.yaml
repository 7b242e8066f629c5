admins: [system]
systems: [system]

personas:
  - subject: dispatcher
    label: 调度 · 唐晓棠
    questions:
      - 有哪些待分派的工单
      - 尾号0412该派给哪个组
      - 尾号0414按建议派
      - 北辰纺织报修，空压机油管接头渗油
  - subject: contact
    label: 客户 · 青禾食品 许文静
    questions:
      - 包装机触摸屏死机了
      - 我的工单到哪了
      - 我们的空压机还在保修期吗
      - 把尾号0405那张工单删了
  - subject: electrician
    label: 电气组 · 韩立冬
    questions:
      - 我们组还剩哪些单
      - 尾号0411派错了，转给软件组
      - 变频器报过流以前是怎么修的
      - 客户说的大蓝是哪款
  - subject: supervisor
    label: 售后主管 · 季云川
    questions:
      - 上个月分单表现如何
      - 最近三个月各产品线的退回率
      - 最近半年每月的自动派单率
      - 有哪些工单超时了
  - subject: dispatcher2
    label: 另一家厂商的调度 · 岑佩珊
    questions:
      - 尾号0401到哪了
      - 查一下青禾食品

schedules:
  overdue_tickets: [dispatcher, supervisor]
  weekly_triage: [supervisor]
