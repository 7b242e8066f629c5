# 他 and 她 mean the person last answered about.
- as: manager
  turns:
    - {say: 李四上个月工资多少, skill: payslip, has: [李四, 2026年2月, "3,474.55 元"]}
    - {say: 他上个月上了几天班, skill: attendance_summary, has: [李四, 17 天, 135.85 小时]}
- as: manager
  turns:
    - {say: 窦欣悦健康证啥时候到期, skill: certificate_expiry, has: [窦欣悦, 2026年9月20日]}
    - {say: 她合同呢, skill: contract_status, has: [窦欣悦, 2026年10月15日]}
    - {say: 那她保险到哪天, skill: insurance_status, has: [窦欣悦, 2026年10月15日]}
- as: manager
  turns:
    - {say: 王一帆哪天入职的, skill: worker_profile, has: [王一帆, 2025年2月13日]}
    - {say: 他时薪多少, skill: worker_profile, has: [王一帆, 24.00 元]}
    - {say: 他下周哪几天有班, skill: schedule, has: [王一帆, 4 个班, "3月24日（周二）14:00", "3月29日（周日）14:00"]}
- as: hr
  turns:
    - {say: 彭永康二月到手多少, skill: payslip, has: [彭永康, 2026年2月, "2,256.00 元"]}
    - {say: 他被扣了啥钱, skill: deduction_details, has: [彭永康, "1,200.00 元", 损坏咖啡机赔偿]}
- as: manager
  turns:
    - {say: 李四上个月工资多少, skill: payslip, has: [李四, 2026年2月, "3,474.55 元"]}
    - {say: 窦欣悦上个月工资呢, skill: payslip, has: [窦欣悦, 2026年2月, "3,454.00 元"]}
    - {say: 她健康证什么时候过期, skill: certificate_expiry, has: [窦欣悦, 2026年9月20日], lacks: [李四]}
- as: manager
  turns:
    - {say: 李四昨天打卡记录, skill: punch_records, has: [李四, "3月19日 08:53", "3月19日 17:09"]}
    - {say: 这个人合同什么时候到期, skill: contract_status, has: [李四, 2026年8月2日]}
- as: manager
  turns:
    - {say: 13900000046是谁的号, skill: phone_lookup, has: [王一帆]}
    - {say: 他上个月挣了多少, skill: payslip, has: [王一帆, 2026年2月, "3,281.00 元"]}
- as: manager
  turns:
    - {say: 林晓雨上个月发了多少, skill: payslip, has: [2026年2月, "4,070.00 元"]}
    - {say: 她怎么比1月少了, skill: pay_difference, has: [林晓雨, 730.00 元]}
- as: manager
  turns:
    - {say: 李四啥时候来的, skill: worker_profile, has: [李四, 2025年5月14日]}
    - {say: ta上个月工资多少, skill: payslip, has: [李四, 2026年2月, "3,474.55 元"]}

# A pronoun with nobody, or two people, behind it is a question.
- as: manager
  turns:
    - {say: 他上个月工资多少, outcome: clarify, lacks: [元]}
    - {say: 李四, skill: payslip, has: [李四, 2026年2月, "3,474.55 元"]}
- as: manager
  turns:
    - {say: 店里现在多少人, skill: roster, has: [44 人]}
    - {say: 她健康证什么时候到期, outcome: clarify, lacks: [2026年]}
    - {say: 窦欣悦, skill: certificate_expiry, has: [窦欣悦, 2026年9月20日]}
- as: manager
  turns:
    - {say: 李四和王一帆上个月工资, skill: payslip, has: ["3,474.55 元", "3,281.00 元"]}
    - {say: 他合同啥时候到期, outcome: clarify, lacks: [2026年8月2日, 2026年9月8日]}

# Only the period changes.
- as: worker
  turns:
    - {say: 我上个月工资多少, skill: payslip, has: [2026年2月, "4,070.00 元"]}
    - {say: 那上上个月呢, skill: payslip, has: [2026年1月, "4,800.00 元"], lacks: ["4,070.00 元"]}
    - {say: 去年12月的呢, skill: payslip, has: [2025年12月, "4,380.00 元"]}
- as: worker
  turns:
    - {say: 我这个月上了几天班, skill: attendance_summary, has: [11 天, 88 小时]}
    - {say: 那上个月呢, skill: attendance_summary, has: [18 天, 144 小时]}
    - {say: 1月, skill: attendance_summary, has: [20 天, 160 小时]}
- as: worker
  turns:
    - {say: 明天我几点上班, skill: schedule, has: [3月21日, "09:00"]}
    - {say: 后天呢, skill: schedule, has: [3月22日, "09:00"]}
    - {say: 下周呢, skill: schedule, has: [5 个班, "3月23日（周一）09:00", "3月29日（周日）09:00"]}
- as: worker
  turns:
    - {say: 我周一的打卡记录, skill: punch_records, has: ["3月16日 08:57", "3月16日 17:05"]}
    - {say: 周二的呢, skill: punch_records, has: ["3月17日 08:51", "3月17日 17:10"]}
- as: worker
  turns:
    - {say: 二月份提成明细, skill: commission_details, has: [260.00 元, 会员卡推广提成, 90.00 元, 新品套餐销售提成]}
    - {say: 一月份的也看下, skill: commission_details, has: [420.00 元, 会员卡推广提成, 180.00 元, 新品套餐销售提成]}
- as: manager
  turns:
    - {say: 李四上个月工资多少, skill: payslip, has: [李四, 2026年2月, "3,474.55 元"]}
    - {say: 再往前一个月呢, skill: payslip, has: [李四, 2026年1月, "3,342.30 元"]}
- as: manager
  turns:
    - {say: 李四去年11月工资, skill: payslip, has: [李四, 2025年11月, "2,885.00 元"]}
    - {say: 12月呢, skill: payslip, has: [李四, 2025年12月, "3,124.55 元"]}
    - {say: 换成10月, skill: payslip, has: [李四, 2025年10月, "2,547.50 元"]}
- as: manager
  turns:
    - {say: 李四昨天几点打的卡, skill: punch_records, has: [李四, "3月19日 08:53", "3月19日 17:09"]}
    - {say: 前天呢, skill: punch_records, has: [李四, "3月18日 08:59", "3月18日 17:09"]}
    - {say: 16号, skill: punch_records, has: [李四, "3月16日 08:59", "3月16日 17:05"]}
- as: hr
  turns:
    - {say: 滨江店明天谁上班, skill: schedule, has: [3月21日, 6 个班, 康博文, 孔成林]}
    - {say: 那后天呢, skill: schedule, has: [3月22日, 5 个班, 邵成林, 侯思琪], lacks: [西湖店]}
- as: hr
  turns:
    - {say: 2月的结算批次, skill: settlement_batches, has: [JS202602001, "189,102.85 元"]}
    - {say: 1月份那批呢, skill: settlement_batches, has: [JS202601001, "193,641.10 元"]}
- as: worker
  turns:
    - {say: 我下周三几点的班, skill: schedule, has: [3月25日, "09:00"]}
    - {say: 那周四呢, skill: schedule, has: [3月26日, "09:00"]}

# Only the person or the store changes; the subject and the period stay.
- as: manager
  turns:
    - {say: 王一帆1月工资多少, skill: payslip, has: [王一帆, 2026年1月, "3,708.00 元"]}
    - {say: 李四的呢, skill: payslip, has: [李四, 2026年1月, "3,342.30 元"], lacks: [王一帆]}
    - {say: 豆豆呢, skill: payslip, has: [窦欣悦, 2026年1月, "3,666.00 元"]}
- as: manager
  turns:
    - {say: 李四上个月工时, skill: attendance_summary, has: [李四, 17 天, 135.85 小时]}
    - {say: 再看下赵启铭的, skill: attendance_summary, has: [赵启铭, 15 天, 119.6 小时]}
    - {say: 还有窦欣悦, skill: attendance_summary, has: [窦欣悦, 17 天, 136 小时]}
- as: manager
  turns:
    - {say: 李四健康证到期时间, skill: certificate_expiry, has: [李四, 2026年7月8日]}
    - {say: 王一帆, skill: certificate_expiry, has: [王一帆, 2026年8月14日]}
- as: manager
  turns:
    - {say: 李四下周的班, skill: schedule, has: [李四, 5 个班, "3月23日（周一）09:00", "3月29日（周日）09:00"]}
    - {say: 换成小王, skill: schedule, has: [王一帆, 4 个班, "3月24日（周二）14:00", "3月29日（周日）14:00"], lacks: [李四]}
- as: manager
  turns:
    - {say: 李四上个月工资多少, skill: payslip, has: [李四, 2026年2月, "3,474.55 元"]}
    - {say: 那王一帆1月的呢, skill: payslip, has: [王一帆, 2026年1月, "3,708.00 元"]}
- as: manager
  turns:
    - {say: 李四1月工资, skill: payslip, has: [李四, 2026年1月, "3,342.30 元"]}
    - {say: 张伟呢, outcome: clarify, options: ["0040", "0041"], lacks: [滨江店]}
    - {say: 第一个, skill: payslip, has: [张伟, 2026年1月, "2,467.40 元"]}
- as: hr
  turns:
    - {say: 西湖店有多少人, skill: roster, has: [44 人]}
    - {say: 滨江店呢, skill: roster, has: [10 人], lacks: [林晓雨]}
- as: executive
  turns:
    - {say: 滨江店明天谁上班, skill: schedule, has: [3月21日, 6 个班, 康博文, 孔成林]}
    - {say: 中心店那边呢, skill: schedule, has: [3月21日, 2 个班, 郝庆丰, 方静姝], lacks: [滨江店]}

# Only the subject changes; the person stays.
- as: manager
  turns:
    - {say: 李四上个月工资多少, skill: payslip, has: [李四, 2026年2月, "3,474.55 元"]}
    - {say: 提成呢, skill: commission_details, has: [李四, 350.00 元, 会员卡推广提成]}
    - {say: 工时呢, skill: attendance_summary, has: [李四, 17 天, 135.85 小时]}
- as: worker
  turns:
    - {say: 我1月工资多少, skill: payslip, has: [2026年1月, "4,800.00 元"]}
    - {say: 提成是哪几笔, skill: commission_details, has: [420.00 元, 会员卡推广提成, 180.00 元, 新品套餐销售提成]}
- as: worker
  turns:
    - {say: 我上个月工资多少, skill: payslip, has: [2026年2月, "4,070.00 元"]}
    - {say: 扣的是什么钱, skill: deduction_details, has: [50.00 元, 餐具破损赔偿, 30.00 元, 补办工牌]}
    - {say: 为啥比之前少, skill: pay_difference, has: [730.00 元]}
- as: manager
  turns:
    - {say: 王一帆的合同到哪天, skill: contract_status, has: [王一帆, 2026年9月8日]}
    - {say: 健康证呢, skill: certificate_expiry, has: [王一帆, 2026年8月14日], lacks: [苏念慈]}
    - {say: 保险呢, skill: insurance_status, has: [王一帆, 2026年9月8日]}

# A question about the whole store does not keep the last person.
- as: manager
  turns:
    - {say: 李四上个月工资多少, skill: payslip, has: [李四, 2026年2月, "3,474.55 元"]}
    - {say: 店里现在一共多少人, skill: roster, has: [44 人]}
- as: manager
  turns:
    - {say: 李四上个月工时多少, skill: attendance_summary, has: [李四, 17 天, 135.85 小时]}
    - {say: 上个月谁工时超标了, skill: overtime_check, has: [余德胜, 杜金龙]}
- as: manager
  turns:
    - {say: 李四健康证啥时候到期, skill: certificate_expiry, has: [李四, 2026年7月8日]}
    - {say: 还有谁的健康证快到期了, skill: certificate_expiry, has: [苏念慈, 林晓雨]}

# A choice typed in words.
- as: manager
  turns:
    - {say: 张伟上个月工资多少, outcome: clarify, options: ["0040", "0041"], lacks: [滨江店]}
    - {say: 第二个, skill: payslip, has: [张伟, 2026年2月, "2,937.20 元"], lacks: ["4,013.00 元"]}
- as: manager
  turns:
    - {say: 张伟上个月工资多少, outcome: clarify, options: ["0040", "0041"], lacks: [滨江店]}
    - {say: "1", skill: payslip, has: [张伟, 2026年2月, "4,013.00 元"], lacks: ["2,937.20 元"]}
- as: manager
  turns:
    - {say: 张伟上个月工资多少, outcome: clarify, options: ["0040", "0041"], lacks: [滨江店]}
    - {say: 就第一个吧, skill: payslip, has: [张伟, 2026年2月, "4,013.00 元"], lacks: ["2,937.20 元"]}
- as: manager
  turns:
    - {say: 张伟上个月工资多少, outcome: clarify, options: ["0040", "0041"], lacks: [滨江店]}
    - {say: 尾号0041的, skill: payslip, has: [张伟, 2026年2月, "2,937.20 元"], lacks: ["4,013.00 元"]}
- as: manager
  turns:
    - {say: 张伟上个月工资多少, outcome: clarify, options: ["0040", "0041"], lacks: [滨江店]}
    - {say: "0040", skill: payslip, has: [张伟, 2026年2月, "4,013.00 元"], lacks: ["2,937.20 元"]}
- as: manager
  turns:
    - {say: 张伟上个月工资多少, outcome: clarify, options: ["0040", "0041"], lacks: [滨江店]}
    - {say: 选2, skill: payslip, has: [张伟, 2026年2月, "2,937.20 元"], lacks: ["4,013.00 元"]}
- as: manager
  turns:
    - {say: 张伟上个月工资多少, outcome: clarify, options: ["0040", "0041"], lacks: [滨江店]}
    - {say: "13900000041", skill: payslip, has: [张伟, 2026年2月, "2,937.20 元"], lacks: ["4,013.00 元"]}
- as: manager
  turns:
    - {say: 张伟上个月工资多少, outcome: clarify, options: ["0040", "0041"], lacks: [滨江店]}
    - {say: 不是第一个，是第二个, skill: payslip, has: [张伟, 2026年2月, "2,937.20 元"], lacks: ["4,013.00 元"]}
- as: hr
  turns:
    - {say: 张伟上个月工资多少, outcome: clarify, options: ["0040", "0041", "0042"], lacks: ["0043"]}
    - {say: 滨江店那个, skill: payslip, has: [张伟, 2026年2月, "3,724.40 元"]}
- as: hr
  turns:
    - {say: 张伟1月工资, outcome: clarify, options: ["0040", "0041", "0042"], lacks: ["0043"]}
    - {say: 最后一个, skill: payslip, has: [张伟, 2026年1月, "3,744.00 元"]}
- as: hr
  turns:
    - {say: 张伟上个月工资多少, outcome: clarify, options: ["0040", "0041", "0042"], lacks: ["0043"]}
    - {say: 西湖店的, outcome: clarify, options: ["0040", "0041"]}
    - {say: 第二个, skill: payslip, has: [张伟, 2026年2月, "2,937.20 元"]}
- as: operator
  turns:
    - {say: 中心店明天谁上班, outcome: clarify, options: [宁波, 上海]}
    - {say: 上海的, skill: schedule, has: [3月21日, 5 个班, 徐泽楷, 史若曦]}
- as: operator
  turns:
    - {say: 中心店明天谁上班, outcome: clarify, options: [宁波, 上海]}
    - {say: 青禾小馆那家, skill: schedule, has: [3月21日, 2 个班, 郝庆丰, 方静姝]}
- as: manager
  turns:
    - {say: 张伟上个月工资多少, outcome: clarify, options: ["0040", "0041"], lacks: [滨江店]}
    - {say: 第二个，查1月的, skill: payslip, has: [张伟, 2026年1月, "3,132.00 元"]}

# A choice is remembered, and can be changed.
- as: manager
  turns:
    - {say: 张伟上个月工资多少, outcome: clarify, options: ["0040", "0041"], lacks: [滨江店]}
    - {pick: "0041", skill: payslip, has: [张伟, 2026年2月, "2,937.20 元"]}
    - {say: 那1月呢, skill: payslip, has: [张伟, 2026年1月, "3,132.00 元"]}
    - {say: 他健康证啥时候到期, skill: certificate_expiry, has: [张伟, 2026年11月7日]}
    - {say: 李四的呢, skill: certificate_expiry, has: [李四, 2026年7月8日]}
    - {say: 他上个月工资, skill: payslip, has: [李四, 2026年2月, "3,474.55 元"]}

# Yes or no to a near miss.
- as: manager
  turns:
    - {say: 赵启明上个月工资, outcome: clarify, options: [赵启铭], lacks: ["3,080.40 元"]}
    - {say: 对, skill: payslip, has: [赵启铭, 2026年2月, "3,080.40 元"]}
- as: manager
  turns:
    - {say: 赵启明上个月工资, outcome: clarify, options: [赵启铭], lacks: ["3,080.40 元"]}
    - {say: 嗯嗯就是他, skill: payslip, has: [赵启铭, 2026年2月, "3,080.40 元"]}
    - {say: 1月呢, skill: payslip, has: [赵启铭, 2026年1月, "3,040.40 元"]}
- as: manager
  turns:
    - {say: 赵启明上个月工资, outcome: clarify, options: [赵启铭], lacks: ["3,080.40 元"]}
    - {say: 不是他，是王一帆, skill: payslip, has: [王一帆, 2026年2月, "3,281.00 元"], lacks: ["3,080.40 元"]}

# A correction of the last question.
- as: hr
  turns:
    - {say: 滨江店有多少人, skill: roster, has: [10 人]}
    - {say: 不对，是西湖店, skill: roster, has: [44 人], lacks: [孟红霞]}
- as: hr
  turns:
    - {say: 西湖店明天谁上班, skill: schedule, has: [3月21日, 27 个班]}
    - {say: 说错了 滨江, skill: schedule, has: [3月21日, 6 个班, 康博文, 孔成林], lacks: [林晓雨]}
- as: manager
  turns:
    - {say: 李四上个月工资多少, skill: payslip, has: [李四, 2026年2月, "3,474.55 元"]}
    - {say: 搞错了，我要问的是王一帆, skill: payslip, has: [王一帆, 2026年2月, "3,281.00 元"], lacks: ["3,474.55 元"]}
- as: worker
  turns:
    - {say: 我上个月工资多少, skill: payslip, has: [2026年2月, "4,070.00 元"]}
    - {say: 不是2月，是1月, skill: payslip, has: [2026年1月, "4,800.00 元"], lacks: ["4,070.00 元"]}
- as: worker
  turns:
    - {say: 我明天几点上班, skill: schedule, has: [3月21日, "09:00"]}
    - {say: 打错了 是后天, skill: schedule, has: [3月22日, "09:00"], lacks: [3月21日]}
- as: manager
  turns:
    - {say: 李四1月工资, skill: payslip, has: [李四, 2026年1月, "3,342.30 元"]}
    - {say: 不是李四 是豆豆, skill: payslip, has: [窦欣悦, 2026年1月, "3,666.00 元"], lacks: ["3,342.30 元"]}
- as: worker
  turns:
    - {say: 我健康证啥时候到期, skill: certificate_expiry, has: [2026年4月9日]}
    - {say: 不是这个，我说的是合同, skill: contract_status, has: [2026年7月25日]}

# A correction inside one message: the last word stands.
- as: manager
  turns:
    - {say: 查下李四，哦不对，王一帆上个月的工资, skill: payslip, has: [王一帆, 2026年2月, "3,281.00 元"], lacks: ["3,474.55 元"]}
    - {say: 他1月的呢, skill: payslip, has: [王一帆, 2026年1月, "3,708.00 元"]}
- as: worker
  turns:
    - {say: 我1月 啊不 2月的工资多少, skill: payslip, has: [2026年2月, "4,070.00 元"], lacks: ["4,800.00 元"]}
    - {say: 扣了什么, skill: deduction_details, has: [50.00 元, 餐具破损赔偿, 30.00 元, 补办工牌]}
- as: hr
  turns:
    - {say: 西湖店，不对，滨江店明天谁上班, skill: schedule, has: [3月21日, 6 个班, 康博文, 孔成林], lacks: [林晓雨]}
    - {say: 后天呢, skill: schedule, has: [3月22日, 5 个班, 邵成林, 侯思琪]}
- as: worker
  turns:
    - {say: 明天几点上班 说错了是后天, skill: schedule, has: [3月22日, "09:00"], lacks: [3月21日]}
    - {say: 下周一呢, skill: schedule, has: [3月23日, "09:00"]}

# "Not X, I want Y".
- as: worker
  turns:
    - {say: 我不是问工资，我想知道上个月上了几天班, skill: attendance_summary, has: [18 天, 144 小时]}
    - {say: 这个月呢, skill: attendance_summary, has: [11 天, 88 小时]}
- as: manager
  turns:
    - {say: 不要李四的，要王一帆的上月工资, skill: payslip, has: [王一帆, 2026年2月, "3,281.00 元"], lacks: ["3,474.55 元"]}
    - {say: 上上个月呢, skill: payslip, has: [王一帆, 2026年1月, "3,708.00 元"]}
- as: worker
  turns:
    - {say: 不用查排班，看下我周一打卡记录, skill: punch_records, has: ["3月16日 08:57", "3月16日 17:05"]}
    - {say: 17号呢, skill: punch_records, has: ["3月17日 08:51", "3月17日 17:10"]}

# A new subject while a question is open.
- as: manager
  turns:
    - {say: 张伟上个月工资多少, outcome: clarify, options: ["0040", "0041"], lacks: [滨江店]}
    - {say: 算了，李四下周排班发我, skill: schedule, has: [李四, 5 个班, "3月23日（周一）09:00", "3月29日（周日）09:00"], lacks: [张伟]}
- as: manager
  turns:
    - {say: 张伟上个月工资多少, outcome: clarify, options: ["0040", "0041"], lacks: [滨江店]}
    - {say: 店里现在有多少人, skill: roster, has: [44 人]}
- as: hr
  turns:
    - {say: 张伟上个月工资多少, outcome: clarify, options: ["0040", "0041", "0042"], lacks: ["0043"]}
    - {say: 滨江店明天谁上班, skill: schedule, has: [3月21日, 6 个班, 康博文, 孔成林], lacks: ["3,724.40 元"]}
- as: manager
  turns:
    - {say: 张伟上个月工资多少, outcome: clarify, options: ["0040", "0041"], lacks: [滨江店]}
    - {say: 李四2月上了几天班, skill: attendance_summary, has: [李四, 17 天, 135.85 小时], lacks: ["2,937.20 元"]}
- as: manager
  turns:
    - {say: 赵启明上个月工资, outcome: clarify, options: [赵启铭], lacks: ["3,080.40 元"]}
    - {say: 对了，王一帆健康证啥时候到期, skill: certificate_expiry, has: [王一帆, 2026年8月14日], lacks: [赵启铭]}
- as: worker
  turns:
    - {say: 我2月30号的打卡, outcome: clarify, has: [2月30]}
    - {say: 明天我几点上班, skill: schedule, has: [3月21日, "09:00"]}
- as: manager
  turns:
    - {say: 张伟上个月工资多少, outcome: clarify, options: ["0040", "0041"], lacks: [滨江店]}
    - {say: 算了不查了, outcome: cancelled, lacks: ["4,013.00 元", "2,937.20 元"]}
    - {say: 李四上个月工时, skill: attendance_summary, has: [李四, 17 天, 135.85 小时]}

# A name that was not chosen or not found is never inherited, nor is the person before it.
- as: manager
  turns:
    - {say: 张伟上个月工资多少, outcome: clarify, options: ["0040", "0041"], lacks: [滨江店]}
    - {say: 那1月呢, outcome: clarify, options: ["0040", "0041"], lacks: ["2,467.40 元", "3,132.00 元"]}
    - {say: 第二个, skill: payslip, has: [张伟, 2026年1月, "3,132.00 元"]}
- as: manager
  turns:
    - {say: 李四上个月工资多少, skill: payslip, has: [李四, 2026年2月, "3,474.55 元"]}
    - {say: 张伟呢, outcome: clarify, options: ["0040", "0041"], lacks: [滨江店]}
    - {say: 他健康证什么时候到期, outcome: clarify, lacks: [2026年7月8日, 2026年10月1日, 2026年11月7日]}
- as: manager
  turns:
    - {say: 李四上个月工资多少, skill: payslip, has: [李四, 2026年2月, "3,474.55 元"]}
    - {say: 王大锤呢, outcome: clarify, has: [没有找到, 王大锤], options: [], lacks: ["3,474.55 元"]}
    - {say: 那1月呢, outcome: clarify, lacks: ["3,342.30 元"]}
- as: manager
  turns:
    - {say: 李四上个月工资多少, skill: payslip, has: [李四, 2026年2月, "3,474.55 元"]}
    - {say: 刘德旺的工资呢, outcome: clarify, has: [没有找到, 刘德旺], options: []}
    - {say: 他上个月上了几天班, outcome: clarify, lacks: [135.85 小时]}
- as: manager
  turns:
    - {say: 赵启明上个月工资, outcome: clarify, options: [赵启铭], lacks: ["3,080.40 元"]}
    - {say: 他合同什么时候到期, outcome: clarify, lacks: [2026年6月26日]}
- as: hr
  turns:
    - {say: 滨江店有多少人, skill: roster, has: [10 人]}
    - {say: 萧山店呢, outcome: clarify, has: [没有找到, 萧山店], options: []}
    - {say: 那家店明天谁上班, outcome: clarify, lacks: [钟海涛, 林晓雨]}
- as: worker
  turns:
    - {say: 李四上个月工资多少, outcome: refused, lacks: ["3,474.55 元", "4,070.00 元"]}
    - {say: 那1月呢, outcome: refused, lacks: ["3,342.30 元", "4,800.00 元"]}
- as: worker
  turns:
    - {say: 李四上个月工资多少, outcome: refused, lacks: ["3,474.55 元", "4,070.00 元"]}
    - {say: 那我自己的呢, skill: payslip, has: [2026年2月, "4,070.00 元"]}

# Chat in between loses nothing.
- as: manager
  turns:
    - {say: 李四上个月工资多少, skill: payslip, has: [李四, 2026年2月, "3,474.55 元"]}
    - {say: 好的谢谢, outcome: unsupported, lacks: [元]}
    - {say: 他1月的呢, skill: payslip, has: [李四, 2026年1月, "3,342.30 元"]}
- as: worker
  turns:
    - {say: 我上个月工资多少, skill: payslip, has: [2026年2月, "4,070.00 元"]}
    - {say: 哦, outcome: unsupported, lacks: [元]}
    - {say: 那1月呢, skill: payslip, has: [2026年1月, "4,800.00 元"]}
- as: manager
  turns:
    - {say: 窦欣悦上个月工时, skill: attendance_summary, has: [窦欣悦, 17 天, 136 小时]}
    - {say: 今天天气咋样, outcome: unsupported, lacks: [小时]}
    - {say: 她这个月呢, skill: attendance_summary, has: [窦欣悦, 10 天, 80 小时]}
- as: worker
  turns:
    - {say: 在吗, outcome: unsupported, lacks: [元]}
    - {say: 上月工资发了多少, skill: payslip, has: [2026年2月, "4,070.00 元"]}
    - {say: 收到, outcome: unsupported, lacks: [元]}
    - {say: 明天几点的班, skill: schedule, has: [3月21日, "09:00"]}
    - {say: ok, outcome: unsupported, lacks: ["09:00"]}
    - {say: 下周呢, skill: schedule, has: [5 个班, "3月23日（周一）09:00", "3月29日（周日）09:00"]}

# Answering a question about a wrong date.
- as: worker
  turns:
    - {say: 我3月32号的打卡记录, outcome: clarify, has: ["32"]}
    - {say: 3月16号, skill: punch_records, has: ["3月16日 08:57", "3月16日 17:05"]}
- as: manager
  turns:
    - {say: 李四2月30号打卡了吗, outcome: clarify, has: [2月30]}
    - {say: 哦说错了，是3月18号, skill: punch_records, has: [李四, "3月18日 08:59", "3月18日 17:09"]}
- as: worker
  turns:
    - {say: 13月的工资条, outcome: clarify, has: [13月]}
    - {say: 12月, skill: payslip, has: [2025年12月, "4,380.00 元"]}
- as: manager
  turns:
    - {say: 王一帆3月35号几点上班, outcome: clarify, has: ["35"]}
    - {say: 3月33号, outcome: clarify, has: ["33"]}
    - {say: 25号, skill: schedule, has: [王一帆, 3月25日, "14:00"]}

# Answering a question about a person or a store that was not found.
- as: manager
  turns:
    - {say: 王大锤1月工资多少, outcome: clarify, has: [没有找到, 王大锤], options: []}
    - {say: 王一帆, skill: payslip, has: [王一帆, 2026年1月, "3,708.00 元"]}
- as: manager
  turns:
    - {say: 王大锤1月工资多少, outcome: clarify, has: [没有找到, 王大锤], options: []}
    - {say: 张伟, outcome: clarify, options: ["0040", "0041"], lacks: [滨江店]}
    - {say: "2", skill: payslip, has: [张伟, 2026年1月, "3,132.00 元"]}
- as: hr
  turns:
    - {say: 萧山店明天谁上班, outcome: clarify, has: [没有找到, 萧山店], options: []}
    - {say: 那就滨江店, skill: schedule, has: [3月21日, 6 个班, 康博文, 孔成林]}

# Less direct wordings.
- as: manager
  turns:
    - {say: 李四和王一帆上个月工资, skill: payslip, has: ["3,474.55 元", "3,281.00 元"]}
    - {say: 他们俩上个月各上了几天班, skill: attendance_summary, has: [17 天, 135.85 小时, 16 天, 127.75 小时], lacks: [林晓雨]}
- as: manager
  turns:
    - {say: 李四合同啥时候到期, skill: contract_status, has: [李四, 2026年8月2日]}
    - {say: 同样的帮我查下窦欣悦, skill: contract_status, has: [窦欣悦, 2026年10月15日]}
- as: manager
  turns:
    - {say: 张伟上个月工资多少, outcome: clarify, options: ["0040", "0041"], lacks: [滨江店]}
    - {say: 后面那个, skill: payslip, has: [张伟, 2026年2月, "2,937.20 元"], lacks: ["4,013.00 元"]}
- as: manager
  turns:
    - {say: 张伟上个月工资多少, outcome: clarify, options: ["0040", "0041"], lacks: [滨江店]}
    - {say: 上面那个, skill: payslip, has: [张伟, 2026年2月, "4,013.00 元"], lacks: ["2,937.20 元"]}
- as: hr
  turns:
    - {say: 张伟上个月工资多少, outcome: clarify, options: ["0040", "0041", "0042"], lacks: ["0043"]}
    - {say: 不是西湖店的那个, skill: payslip, has: [张伟, 2026年2月, "3,724.40 元"]}
- as: manager
  turns:
    - {say: 张伟上个月工资多少, outcome: clarify, options: ["0040", "0041"], lacks: [滨江店]}
    - {say: 两个都要, skill: payslip, has: ["4,013.00 元", "2,937.20 元"]}
- as: manager
  turns:
    - {say: 张伟上个月工资多少, outcome: clarify, options: ["0040", "0041"], lacks: [滨江店]}
    - {say: 第三个, outcome: clarify, lacks: ["4,013.00 元", "2,937.20 元", "3,724.40 元"]}
    - {say: 第二个, skill: payslip, has: [张伟, 2026年2月, "2,937.20 元"]}
- as: manager
  turns:
    - {say: 张伟上个月工资多少, outcome: clarify, options: ["0040", "0041"], lacks: [滨江店]}
    - {pick: "0040", skill: payslip, has: [张伟, 2026年2月, "4,013.00 元"]}
    - {say: 另一个张伟呢, skill: payslip, has: [张伟, 2026年2月, "2,937.20 元"]}
- as: manager
  turns:
    - {say: 张伟上个月工资多少, outcome: clarify, options: ["0040", "0041"], lacks: [滨江店]}
    - {say: 第一个, skill: payslip, has: [张伟, 2026年2月, "4,013.00 元"]}
    - {say: 选错了，是第二个, skill: payslip, has: [张伟, 2026年2月, "2,937.20 元"]}
- as: manager
  turns:
    - {say: 赵启明上个月工资, outcome: clarify, options: [赵启铭], lacks: ["3,080.40 元"]}
    - {say: 不是, outcome: clarify, lacks: ["3,080.40 元"]}
    - {say: 李四, skill: payslip, has: [李四, 2026年2月, "3,474.55 元"]}
- as: manager
  turns:
    - {say: 李四上个月工资多少, skill: payslip, has: [李四, 2026年2月, "3,474.55 元"]}
    - {say: 我问的不是工资，是工时, skill: attendance_summary, has: [李四, 17 天, 135.85 小时]}
- as: manager
  turns:
    - {say: 李四上个月的工资，算了还是看工时吧, skill: attendance_summary, has: [李四, 17 天, 135.85 小时]}
    - {say: 1月呢, skill: attendance_summary, has: [李四, 17 天, 135.1 小时]}
- as: worker
  turns:
    - {say: 我要1月的工资条不是2月的, skill: payslip, has: [2026年1月, "4,800.00 元"], lacks: ["4,070.00 元"]}
    - {say: 12月的呢, skill: payslip, has: [2025年12月, "4,380.00 元"]}
- as: hr
  turns:
    - {say: 滨江店有多少人，别给我西湖店的, skill: roster, has: [10 人], lacks: [林晓雨]}
- as: manager
  turns:
    - {say: 张伟上个月工资多少, outcome: clarify, options: ["0040", "0041"], lacks: [滨江店]}
    - {say: 稍等我看下, outcome: unsupported, lacks: ["4,013.00 元", "2,937.20 元"]}
    - {say: 第二个, skill: payslip, has: [张伟, 2026年2月, "2,937.20 元"]}
- as: manager
  turns:
    - {say: 刘德旺上个月上了几天班, outcome: clarify, has: [没有找到, 刘德旺], options: []}
    - {say: 名字记错了，叫李四, skill: attendance_summary, has: [李四, 17 天, 135.85 小时]}
- as: manager
  turns:
    - {say: 欧阳锋上个月工资, outcome: clarify, has: [没有找到, 欧阳锋], options: []}
    - {say: 他手机号是13900000047, skill: payslip, has: [窦欣悦, 2026年2月, "3,454.00 元"]}
