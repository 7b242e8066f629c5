# A worker's own pay.
- as: worker
  turns:
    - {say: 上月到手多少啊, skill: payslip, has: [2026年2月, "4,070.00 元", "3,600.00 元"]}
- as: worker
  turns:
    - {say: 1月份工资条, skill: payslip, has: [2026年1月, "4,800.00 元"], lacks: ["4,070.00"]}
- as: worker
  turns:
    - {say: 十二月挣了多少钱, skill: payslip, has: [2025年12月, "4,380.00 元"]}
- as: worker
  turns:
    - {say: 上上個月薪水多少, skill: payslip, has: [2026年1月, "4,800.00 元"]}
- as: worker
  turns:
    - {say: ２０２５年１０月的工资, skill: payslip, has: [2025年10月, "4,000.00 元"]}
- as: worker2
  turns:
    - {say: 上个月工姿多少, skill: payslip, has: [2026年2月, "3,433.20 元"]}
- as: worker
  turns:
    - {say: 今年一共拿了多少工资, skill: payslip, has: ["8,870.00 元"], lacks: ["4,380.00"]}
- as: worker2
  turns:
    - {say: 去年四季度我总共赚了多少, skill: payslip, has: ["9,221.00 元"], lacks: ["3,636.00 元"]}
- as: worker2
  turns:
    - {say: 11月到1月的工资, skill: payslip, has: ["9,481.00 元"], lacks: ["3,433.20 元"]}
- as: worker
  turns:
    - {say: 这个月工资有多少, skill: payslip, has: [2026年3月, 没有]}
- as: worker
  turns:
    - {say: 去年5月工资条, skill: payslip, has: [2025年5月, 没有]}
- as: worker
  turns:
    - {say: 许文博上月拿了多少, outcome: refused, lacks: ["2,304.00", "4,070.00"]}

# Pay, asked by staff. A payslip stays with the store that issued it.
- as: manager
  turns:
    - {say: 李四2月实发多少, skill: payslip, has: [李四, 2026年2月, "3,474.55 元"]}
- as: manager
  turns:
    - {say: 豆豆一月工资条, skill: payslip, has: [窦欣悦, 2026年1月, "3,666.00 元"]}
- as: hr
  turns:
    - {say: 张伟二月挣了多少, outcome: clarify, options: ["0040", "0041", 滨江店], lacks: ["0043"]}
    - {pick: 滨江店, skill: payslip, has: [2026年2月, "3,724.40 元"], lacks: ["4,013.00 元"]}
- as: hr
  turns:
    - {say: 滨江店的张伟上个月工资, skill: payslip, has: [2026年2月, "3,724.40 元"], lacks: ["4,013.00 元", "2,937.20 元"]}
- as: manager
  turns:
    - {say: 姜采薇1月的工资, skill: payslip, has: [2026年1月, "3,373.00 元"], lacks: ["2,862.00 元"]}
- as: operator
  turns:
    - {say: 熊乐瑶上个月工资多少, skill: payslip, has: [2026年2月, "3,676.00 元"]}
- as: manager
  turns:
    - {say: 店里1月份的工资表, skill: payslip, has: [2026年1月, "164,085.05 元", 只列出]}
- as: hr
  turns:
    - {say: 滨江店上月每个人发了多少, skill: payslip, has: [2026年2月, "31,183.15 元", 姜采薇], lacks: [林晓雨]}

# Commission and bonus.
- as: worker
  turns:
    - {say: 上个月提成都是哪几笔, skill: commission_details, has: [350.00 元, 260.00 元, " 90.00 元", 会员卡推广提成], lacks: ["420.00"]}
- as: worker
  turns:
    - {say: 一月的奖金是啥奖, skill: commission_details, has: [200.00 元, 服务之星奖金], lacks: [顾客好评]}
- as: worker
  turns:
    - {say: 今年提成一共多少, skill: commission_details, has: [" 950.00 元"]}
- as: worker2
  turns:
    - {say: 上月我有提成吗, skill: commission_details, has: [2026年2月, 没有]}
- as: w19
  turns:
    - {say: ２月份的提成明細, skill: commission_details, has: [300.00 元, 团餐订单提成], lacks: ["900.00"]}
- as: manager
  turns:
    - {say: 冯凯旋一月份题成多少, skill: commission_details, has: [冯凯旋, 900.00 元], lacks: ["300.00"]}
- as: manager
  turns:
    - {say: 上个月店里谁拿了奖金, skill: commission_details, has: [" 845.00 元", 林晓雨, 刘建军, 杨桂芳, 徐宇航], lacks: [滨江店]}
- as: hr
  turns:
    - {say: 滨江店2月提成明细, skill: commission_details, has: [" 1,450.00 元"], lacks: [林晓雨]}
- as: executive
  turns:
    - {say: 去年12月全公司的提成明细, skill: commission_details, has: [" 7,260.00 元", 只列出], lacks: [范小舟]}
- as: manager
  turns:
    - {say: 上月提成超过三百的有哪些, skill: commission_details, has: [李四, 350.00 元, 郝思琪], lacks: [赵启铭, 窦欣悦]}

# Deductions. A phone number typed into a reason is masked.
- as: worker
  turns:
    - {say: 上个月扣我那80是啥钱, skill: deduction_details, has: [50.00 元, 餐具破损赔偿, 30.00 元, 补办工牌]}
- as: worker
  turns:
    - {say: 一月有扣钱吗, skill: deduction_details, has: [2026年1月, 没有], lacks: [餐具破损]}
- as: w21
  turns:
    - {say: 凭啥扣我一千二, skill: deduction_details, has: ["1,200.00 元", 损坏咖啡机赔偿]}
- as: w20
  turns:
    - {say: 今年我被扣了哪些錢, skill: deduction_details, has: [300.00 元, 280.00 元, 补办工牌]}
- as: w23
  turns:
    - {say: 上月扣款明细, skill: deduction_details, has: [60.00 元, 外卖错单赔付], lacks: ["13900009999"]}
- as: manager
  turns:
    - {say: 曾诗涵2月为什么被扣钱, skill: deduction_details, has: [40.00 元, 工服遗失], lacks: [彭永康]}
- as: manager
  turns:
    - {say: 肖建平上个月扣了啥, skill: deduction_details, has: [60.00 元, 外卖错单赔付], lacks: ["13900009999"]}
- as: manager
  turns:
    - {say: 许文博上月有罚款没, skill: deduction_details, has: [许文博, 没有]}
- as: manager
  turns:
    - {say: 上个月店里一共扣了多少款, skill: deduction_details, has: [" 1,685.00 元", " 7 笔"], lacks: [崔月华, "13900009999"]}
- as: executive
  turns:
    - {say: 二月所有扣款记录, skill: deduction_details, has: [" 1,720.00 元", 崔月华], lacks: [史若曦]}
- as: hr2
  turns:
    - {say: 上月扣款明细, skill: deduction_details, has: [" 200.00 元", 邵庆丰], lacks: [彭永康]}

# Thresholds in spoken amounts.
- as: manager
  turns:
    - {say: 上个月扣款超过一千的, skill: deduction_details, has: [彭永康, "1,200.00 元"], lacks: [曹瑞雪]}
- as: manager
  turns:
    - {say: 2月扣款两百五以上的有谁, skill: deduction_details, has: [250.00 元, 曹瑞雪, 彭永康], lacks: [肖建平]}
- as: manager
  turns:
    - {say: 上月扣款超过一千零二的, skill: deduction_details, has: ["1,002.00 元", 彭永康], lacks: [曹瑞雪]}
- as: manager
  turns:
    - {say: 上月扣款超过一千二的, skill: deduction_details, has: ["1,200.00 元", 没有], lacks: [彭永康]}
- as: hr
  turns:
    - {say: 上月扣款大于1k的, skill: deduction_details, has: [彭永康], lacks: [曹瑞雪]}
- as: manager
  turns:
    - {say: 上个月扣款超过两三百的, outcome: clarify, lacks: [彭永康]}

# When pay is due.
- as: worker
  turns:
    - {say: 几号发工资啊, skill: payday, has: [3月10日]}
- as: worker
  turns:
    - {say: 1月的工资是哪天发的, skill: payday, has: [2026年1月, 2026年2月10日], lacks: [3月10日]}
- as: w51
  turns:
    - {say: 工资到底啥时候发, skill: payday, has: [2026年3月10日, " 10 天"]}
- as: w52
  turns:
    - {say: 什麼時候發薪水, skill: payday, has: [2026年3月10日, " 10 天"]}
- as: manager
  turns:
    - {say: 李四十二月的工资哪天发的, skill: payday, has: [李四, 2025年12月, 2026年1月10日]}
- as: hr-ningbo
  turns:
    - {say: 我们上个月的工资计划哪天发, skill: payday, has: [2026年2月, 3月10日], lacks: [林晓雨]}

# Settlement batches have no store, so a store manager is refused.
- as: hr
  turns:
    - {say: 上个月的结算批次发了没, skill: settlement_batches, has: [JS202602001, "189,102.85 元", 已发放], lacks: [JS202602002]}
- as: hr-ningbo
  turns:
    - {say: 2月结算单什么状态, skill: settlement_batches, has: [JS202602002, "20,713.80 元", 等待资金], lacks: [JS202602001]}
- as: executive
  turns:
    - {say: 一月份结算总额多少, skill: settlement_batches, has: ["212,583.20 元"], lacks: [JS202601003]}
- as: hr3
  turns:
    - {say: 去年第四季度的結算批次, skill: settlement_batches, has: ["148,072.75 元", JS202511005], lacks: [JS202509005]}
- as: operator
  turns:
    - {say: 所有结算批次列一下, skill: settlement_batches, has: [" 30 个", "1,995,881.55 元", 只列出]}
- as: hr
  turns:
    - {say: 这个月的结算批次出来了吗, skill: settlement_batches, has: [2026年3月, 没有]}
- as: manager
  turns:
    - {say: 2月的结算批次到哪了, outcome: refused, lacks: [JS2026, "189,102.85"]}

# Why pay moved: each cause, a rise, and no change.
- as: worker
  turns:
    - {say: 上个月工资咋比之前少了, skill: pay_difference, has: [730.00 元, 400.00 元, 250.00 元, " 80.00 元"]}
- as: w17
  turns:
    - {say: 2月钱怎么这么少, skill: pay_difference, has: ["2,304.00 元", "3,456.00 元", "少了 1,152.00 元", 144 小时, " 96 小时"]}
- as: w18
  turns:
    - {say: 干的一样多为啥工资变少了, skill: pay_difference, has: [432.00 元, 26.00 元, 23.00 元]}
- as: w19
  turns:
    - {say: 上個月薪水怎麼變少了, skill: pay_difference, has: ["3,756.00 元", "4,356.00 元", 少了 600.00 元, 提成少了]}
- as: w20
  turns:
    - {say: 工资比一月少了是为什么, skill: pay_difference, has: [少了 260.00 元, 扣款多了, 280.00 元]}
- as: worker
  turns:
    - {say: 1月工资怎么比12月多, skill: pay_difference, has: ["4,800.00 元", "4,380.00 元", 多了 420.00 元, 奖金多了 200.00 元, 提成多了 220.00 元], lacks: ["4,070.00"]}
- as: worker
  turns:
    - {say: 2月工资比去年12月少在哪, skill: pay_difference, has: ["4,070.00 元", "4,380.00 元", 少了 310.00 元], lacks: ["4,800.00"]}
- as: worker
  turns:
    - {say: 11月工资为什么变少了, skill: pay_difference, has: [2025年11月, 2025年10月, "4,000.00 元"], lacks: [少了]}
- as: manager
  turns:
    - {say: 许文博上月工资为啥降了, skill: pay_difference, has: [许文博, "2,304.00 元", "3,456.00 元", "少了 1,152.00 元"]}
- as: hr
  turns:
    - {say: 彭永康2月工资怎么差这么多, skill: pay_difference, has: ["2,256.00 元", "3,456.00 元", "少了 1,200.00 元", 扣款多了]}
- as: manager
  turns:
    - {say: 杜金龙上个月工资怎么高了那么多, skill: pay_difference, has: ["4,992.00 元", "3,456.00 元", "多了 1,536.00 元", 208 小时]}
- as: worker
  turns:
    - {say: 去年9月工资为什么比8月少, skill: pay_difference, has: [2025年8月, 没有], lacks: [少了]}

# Why pay has not arrived: a failed transfer, each state of an overdue batch, and no cause.
- as: w16
  turns:
    - {say: 别人都发了我的钱咋还没到, skill: payment_diagnosis, has: ["3,456.00 元", 银行卡号与户名不符]}
- as: w51
  turns:
    - {say: 都20号了工资还没到账, skill: payment_diagnosis, has: ["2,666.00 元", 3月10日], lacks: [JS2026, "20,713.80"]}
- as: w52
  turns:
    - {say: 工資怎麼還沒到帳, skill: payment_diagnosis, has: ["4,256.20 元", 3月10日], lacks: [JS2026]}
- as: w53
  turns:
    - {say: 上个月工资没收到啊, skill: payment_diagnosis, has: ["3,676.00 元", 3月10日], lacks: [JS2026]}
- as: worker
  turns:
    - {say: 工资没到帐, skill: payment_diagnosis, has: [没有查到, "4,070.00 元", 3月10日]}
- as: w37
  turns:
    - {say: 我工资怎么没到账, skill: payment_diagnosis, has: [没有查到], lacks: [已于]}
- as: w16
  turns:
    - {say: 1月的工资怎么没到账, skill: payment_diagnosis, has: [2026年1月, 2月10日], lacks: [户名不符]}
- as: manager
  turns:
    - {say: 谢春梅说没收到工资, skill: payment_diagnosis, has: [谢春梅, 银行卡号与户名不符]}
- as: hr-ningbo
  turns:
    - {say: 方静姝的工资为什么还没发, skill: payment_diagnosis, has: [方静姝, "2,666.00 元", 资金]}
- as: hr2
  turns:
    - {say: 邹明轩2月工资怎么没到, skill: payment_diagnosis, has: [邹明轩, "4,256.20 元", 核算]}
- as: hr3
  turns:
    - {say: 熊乐瑶工资没到账查下原因, skill: payment_diagnosis, has: [熊乐瑶, "3,676.00 元", 发放中]}
- as: manager-two-stores
  turns:
    - {say: 方静姝工资咋没到账, skill: payment_diagnosis, has: ["2,666.00 元", 3月10日], lacks: [JS2026, "20,713.80"]}
- as: hr
  turns:
    - {say: 有谁工资打款失败了, skill: payment_diagnosis, has: [谢春梅, 户名不符], lacks: [方静姝]}

# Less direct wordings.
- as: manager
  turns:
    - {say: 上个月工资超过四千五的有谁, skill: payslip, has: [杜金龙, "4,992.00 元"], lacks: [刘建军]}
- as: manager
  turns:
    - {say: 2月到手不到两千五的人, skill: payslip, has: [彭永康, 许文博], lacks: [杜金龙]}
- as: worker
  turns:
    - {say: 2月6号那笔提成多少, skill: commission_details, has: [260.00 元], lacks: [新品套餐]}
- as: manager
  turns:
    - {say: 上月扣款不低于一千二的, skill: deduction_details, has: [彭永康], lacks: [曹瑞雪]}
- as: manager
  turns:
    - {say: 上个月扣款低于５０块的, skill: deduction_details, has: [曾诗涵, 窦欣悦, 补办工牌], lacks: [餐具破损, 彭永康]}
- as: manager
  turns:
    - {say: 二月扣款在一百到五百之间的, skill: deduction_details, has: [曹瑞雪], lacks: [彭永康, 肖建平]}
- as: manager
  turns:
    - {say: 上月扣款三十块以下的有哪些, skill: deduction_details, has: [窦欣悦, 25.00 元], lacks: [彭永康, 曾诗涵]}
- as: hr2
  turns:
    - {say: 还有哪些批次没发, skill: settlement_batches, has: [JS202602004, "23,401.50 元"], lacks: [JS202602003, JS202602002]}
- as: executive
  turns:
    - {say: 批次JS202512002现在啥情况, skill: settlement_batches, has: [JS202512002, "20,309.70 元"], lacks: [JS202512001]}
- as: hr2
  turns:
    - {say: 上个月超过4万5的结算批次, skill: settlement_batches, has: [JS202602003, "53,461.20 元"], lacks: [JS202602004]}

# A store has no batch of its own, so its company's is given.
- {as: hr2, turns: [{say: 园区店上个月的结算批次, skill: settlement_batches, has: [园区店所属的公司, JS202602004], lacks: [JS202602003]}]}
- {as: hr, turns: [{say: 园区店上个月的结算批次, outcome: clarify, has: [没有找到], lacks: [JS202602004]}]}
