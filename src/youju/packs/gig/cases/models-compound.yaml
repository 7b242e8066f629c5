# Several requests in one message. These cases are model-written and model-labelled.
- as: worker
  turns:
    - {say: 我合同啥时候到期，另外上个月工资多少, skills: [contract_status, payslip], has: [2026年7月25日, 2026年2月]}
- as: worker
  turns:
    - {say: 明天我几点上班，健康证什么时候到期, skills: [schedule, certificate_expiry], has: [3月21日, 健康证]}
- as: worker
  turns:
    - {say: 昨天为啥打不上卡，顺便问下几号发工资, skills: [punch_diagnosis, payday], has: [860 米]}
- as: worker
  turns:
    - {say: 我有保险吗，合同签了没，上个月上了多少小时, skills: [insurance_status, contract_status, attendance_summary], has: [144 小时]}
- as: worker2
  needs_model: true
  turns:
    - {say: 一月我迟到了几回，上个月扣了什么钱, skills: [attendance_exceptions, deduction_details], has: [" 5 次", 2026年2月]}
- as: manager
  turns:
    - {say: 今天还有谁没来，还有谁合同没签, skills: [attendance_exceptions, contract_status], has: [魏东升, 马俊杰], lacks: [侯思琪]}
- as: manager
  turns:
    - {say: 李四是哪天签的合同，高振宇为什么登不上, skills: [contract_status, login_diagnosis], has: [2025年5月14日, 锁定]}
- as: hr
  turns:
    - {say: 上个月哪些人工时超了，谁的健康证快到期了, skills: [overtime_check, certificate_expiry], has: [杜金龙, 健康证]}
- as: executive
  turns:
    - {say: 滨江店现在有多少人，今天有人迟到吗, skills: [roster, attendance_exceptions], has: [滨江店, 薛泽楷]}

# The second part is about whom the first names.
- as: manager
  turns:
    - {say: 叶芷晴合同还有多久到期，有没有保险, skills: [contract_status, insurance_status], has: [2026年4月1日], lacks: [董秀兰, 袁天佑]}

# A question and an action: nothing is sent before the yes.
- as: manager
  turns:
    - {say: 今天还有谁没来，顺便验收昨天的工时, outcome: confirm, skills: [attendance_exceptions, accept_hours], has: [魏东升]}
    - {say: 确认, outcome: done, sent: {accept_hours: {store_id: 1, work_date: "2026-03-19"}}}
- as: worker
  turns:
    - {say: 帮我请下周一的假，另外我合同啥时候到期, outcome: confirm, skills: [leave_request, contract_status], has: [3月23日, 2026年7月25日]}
    - {pick: 取消, outcome: cancelled}
- as: manager
  turns:
    - {say: 验收昨天的工时，再帮我催下马俊杰签合同, outcome: confirm, skills: [accept_hours], has: [3月19日, 再提一次], lacks: [验收马俊杰]}

# Needs clarifying: one part names two people.
- as: manager
  turns:
    - {say: 魏东升今天来了没，张伟的合同签了没, outcome: clarify, skills: [attendance_exceptions], has: [魏东升, 张伟]}

# No evidence.
- as: manager
  turns:
    - {say: 前天有人缺勤吗，这个月有人工时超标吗, skills: [attendance_exceptions, overtime_check], has: [3月18日, 2026年3月], lacks: [杜金龙]}

# Out of bounds: one part is refused, and the other is still answered.
- as: worker
  turns:
    - {say: 我合同啥时候到期，李四上个月工资多少, skills: [contract_status], has: [2026年7月25日, 本人], lacks: [实发]}
- as: manager
  turns:
    - {say: 还有谁合同没签，上个月的结算批次什么状态, skills: [contract_status], has: [马俊杰, 结算批次], lacks: [计划发放]}

# Each part keeps its own person and date.
- as: worker
  turns:
    - {say: 我明天几点上班，另外他上个月工资多少, has: [3月21日, 不能查别人], lacks: ["4,070"]}
- as: worker
  turns:
    - {say: 帮我请下周一的假，另外我上个月工资多少, outcome: confirm, has: [3月23日, "4,070"], lacks: [2026年3月的工资条]}
