# Contracts. A working person needs both.
- as: worker
  turns:
    - {say: 我合同啥时候到期, skill: contract_status, has: [2026年7月25日]}
- as: w7
  turns:
    - {say: 我的合同签好了没, skill: contract_status, has: [服务协议, 未签署]}
- as: w24
  turns:
    - {say: 我保密协议签了吗, skill: contract_status, has: [保密协议, 缺]}
- as: w25
  turns:
    - {say: 我的合約是不是過期了, skill: contract_status, has: [2026年3月11日, 过期]}
- as: worker2
  turns:
    - {say: 我的和同到哪天, skill: contract_status, has: [2027年2月3日]}
- as: manager
  turns:
    - {say: 叶芷晴合同还有多久到期, skill: contract_status, has: [叶芷晴, 2026年4月1日], lacks: [董秀兰]}
- as: manager
  turns:
    - {say: 李四是哪天签的合同, skill: contract_status, has: [李四, 2025年5月14日]}
- as: hr
  turns:
    - {say: 马俊杰签约了没, skill: contract_status, has: [马俊杰, 未签署], lacks: [田晓峰]}
- as: manager
  turns:
    - {say: 还有谁合同没签, skill: contract_status, has: [马俊杰, 田晓峰], lacks: [李四, 叶芷晴]}
- as: manager
  turns:
    - {say: 哪些人合同快到期了, skill: contract_status, has: [叶芷晴, 4月1日], lacks: [林晓雨]}
- as: hr
  turns:
    - {say: 下个月合同到期的人, skill: contract_status, has: [叶芷晴, 4月1日], lacks: [林晓雨]}
- as: manager
  turns:
    - {say: 未来一周有合同到期的吗, skill: contract_status, has: [没有], lacks: [叶芷晴]}
- as: executive
  turns:
    - {say: 谁的合同已经过期了, skill: contract_status, has: [董秀兰], lacks: [梁国栋, 李四]}
- as: hr
  turns:
    - {say: 滨江店有没签合同的吗, skill: contract_status, has: [滨江店, 没有], lacks: [马俊杰, 田晓峰]}
- as: worker
  turns:
    - {say: 马俊杰合同签了吗, outcome: refused, lacks: [未签署, 7月25日]}

# Insurance.
- as: worker
  turns:
    - {say: 给我买保险了吗, skill: insurance_status, has: [安桥保险, 2026年7月25日]}
- as: w26
  turns:
    - {say: 我有保险没, skill: insurance_status, has: [投保失败], lacks: [目前有效]}
- as: w27
  turns:
    - {say: 我的保險還有效嗎, skill: insurance_status, has: [3月14日], lacks: [目前有效]}
- as: w28
  turns:
    - {say: 我上保险了没有, skill: insurance_status, has: [没有], lacks: [安桥保险]}
- as: w33
  turns:
    - {say: 我保险保到几号, skill: insurance_status, has: [2026年3月29日]}
- as: manager
  turns:
    - {say: 袁天佑的保险买上了吗, skill: insurance_status, has: [袁天佑, 投保失败], lacks: [潘美玲]}
- as: hr
  turns:
    - {say: 豆豆保险到什么时候, skill: insurance_status, has: [窦欣悦, 2026年10月15日]}
- as: manager
  turns:
    - {say: 店里谁还没上保险, skill: insurance_status, has: [袁天佑, 潘美玲, 蒋宏达], lacks: [李四, 梁国栋]}
- as: executive
  turns:
    - {say: 这个月保险要到期的有谁, skill: insurance_status, has: [程万里, 3月29日], lacks: [林晓雨]}
- as: hr
  turns:
    - {say: 下周谁的保险到期, skill: insurance_status, has: [程万里, 3月29日], lacks: [林晓雨]}
- as: hr3
  turns:
    - {say: 有没有人没投保, skill: insurance_status, has: [没有], lacks: [袁天佑, 蒋宏达]}
- as: hr-ningbo
  turns:
    - {say: 袁天佑有保险吗, outcome: clarify, lacks: [投保失败, 西湖店]}

# The monthly limit of 174 hours, or one that the asker names.
- as: w31
  turns:
    - {say: 我上个月工时超标了吗, skill: overtime_check, has: [208 小时, " 34 小时"]}
- as: worker
  turns:
    - {say: 2月我有没有超工时上限, skill: overtime_check, has: [144 小时, 174 小时], lacks: [超出]}
- as: manager
  turns:
    - {say: 余德胜上月是不是超时了, skill: overtime_check, has: [184 小时, " 10 小时"], lacks: [杜金龙]}
- as: manager
  turns:
    - {say: 上个月哪些人工时超了, skill: overtime_check, has: [杜金龙, 208 小时, 余德胜, 184 小时], lacks: [金若曦]}
- as: manager
  turns:
    - {say: 这个月有人超时吗, skill: overtime_check, has: [2026年3月, 没有], lacks: [杜金龙]}
- as: hr
  turns:
    - {say: 一月份有超時用工的嗎, skill: overtime_check, has: [2026年1月, 没有], lacks: [杜金龙]}
- as: executive
  turns:
    - {say: 今年有谁超过工时上限, skill: overtime_check, has: [杜金龙, 余德胜], lacks: [邵成林]}
- as: manager
  turns:
    - {say: 上月工时超过两百小时的, skill: overtime_check, has: [杜金龙, 208 小时], lacks: [余德胜]}
- as: hr
  turns:
    - {say: 2月工时超过一百六的有谁, skill: overtime_check, has: [杜金龙, 余德胜, 邵成林, 167.85 小时], lacks: [金若曦]}
- as: manager
  turns:
    - {say: 上个月谁超过１８４小时, skill: overtime_check, has: [杜金龙], lacks: [余德胜]}
- as: hr
  turns:
    - {say: 滨江店上个月有人超时没, skill: overtime_check, has: [滨江店, 没有], lacks: [杜金龙]}
- as: operator
  turns:
    - {say: 最近半年全平台超工时的人, skill: overtime_check, has: [杜金龙, 余德胜], lacks: [徐博文]}

# The sweep: each risk, and none.
- as: manager
  turns:
    - {say: 帮我查查店里有没有用工风险, skill: compliance_check, has: [马俊杰, 田晓峰, 董秀兰, 袁天佑, 潘美玲, 蒋宏达, 朱慧敏, 蔡依然], lacks: [李四, 梁国栋, 宋雨桐]}
- as: executive
  turns:
    - {say: 做一次合规排查, skill: compliance_check, has: [马俊杰, 田晓峰, 董秀兰, 袁天佑, 潘美玲, 蒋宏达, 朱慧敏, 蔡依然], lacks: [范小舟]}
- as: hr
  turns:
    - {say: 西湖店用工合規嗎, skill: compliance_check, has: [马俊杰, 田晓峰, 董秀兰, 袁天佑, 潘美玲, 蒋宏达, 朱慧敏, 蔡依然], lacks: [滨江店]}
- as: hr
  turns:
    - {say: 滨江店有啥合规问题, skill: compliance_check, has: [滨江店, 没有查到], lacks: [马俊杰, 姚启航]}
- as: hr2
  turns:
    - {say: 劳动监察要来 看看我们有没有违规用工, skill: compliance_check, has: [没有查到], lacks: [马俊杰]}
- as: operator
  turns:
    - {say: 全平台用工风险扫一遍, skill: compliance_check, has: [马俊杰, 田晓峰, 董秀兰, 袁天佑, 潘美玲, 蒋宏达, 朱慧敏, 蔡依然]}
- as: manager
  turns:
    - {say: 田晓峰用工合规吗, skill: compliance_check, has: [田晓峰, 保密协议], lacks: [马俊杰, 袁天佑]}
- as: manager
  turns:
    - {say: 董秀兰有没有用工风险, skill: compliance_check, has: [董秀兰, 服务协议, 过期], lacks: [田晓峰]}
- as: hr
  turns:
    - {say: 蒋宏达上岗有没有合规风险, skill: compliance_check, has: [蒋宏达, 保险], lacks: [袁天佑, 没有查到]}
- as: manager
  turns:
    - {say: 蔡依然合不合规, skill: compliance_check, has: [蔡依然, 食品安全, 过期], lacks: [朱慧敏]}
- as: manager
  turns:
    - {say: 李四有合规风险吗, skill: compliance_check, has: [李四, 没有查到], lacks: [马俊杰]}
- as: worker
  turns:
    - {say: 我的用工手续都合规吗, skill: compliance_check, has: [没有查到], lacks: [马俊杰]}

# Less direct wordings.
