# Namesakes: the candidates are exactly those in scope.
- as: manager
  turns:
    - {say: 张伟二月挣了多少, outcome: clarify, options: ["0040", "0041"], lacks: [滨江店]}
    - {pick: "0040", skill: payslip, has: [张伟, 2026年2月, "4,013.00 元"], lacks: ["2,937.20 元"]}
- as: hr
  turns:
    - {say: 张伟健康证啥时候到期, outcome: clarify, options: ["0040", "0041", "0042"], lacks: ["0043"]}
    - {pick: "0042", skill: certificate_expiry, has: [张伟, 2026年12月14日]}
- as: executive
  turns:
    - {say: 张伟合同到哪天, outcome: clarify, options: ["0040", "0041", "0042"], lacks: ["0043"]}
    - {pick: "0041", skill: contract_status, has: [张伟, 2026年12月2日]}
- as: operator
  turns:
    - {say: 张伟上月工资, outcome: clarify, options: ["0040", "0041", "0042", "0043"]}
    - {pick: "0043", skill: payslip, has: [张伟, 2026年2月, "3,846.00 元"]}
- as: manager2
  turns:
    - {say: 张伟上月工资, skill: payslip, has: [张伟, 2026年2月, "3,846.00 元"], lacks: [西湖店, 滨江店]}
- as: manager-two-stores
  turns:
    - {say: 张伟上个月干了多少小时, skill: attendance_summary, has: [张伟, 17 天, 135.6 小时], lacks: [西湖店]}

# A store or a number in the same sentence tells namesakes apart.
- as: hr
  turns:
    - {say: 滨江店的张伟上个月工资, skill: payslip, has: [张伟, 2026年2月, "3,724.40 元"]}
- as: hr
  turns:
    - {say: 西湖店张伟上个月工资, outcome: clarify, options: ["0040", "0041"]}
- as: manager
  turns:
    - {say: 尾号0041的张伟上个月工资, skill: payslip, has: [张伟, 2026年2月, "2,937.20 元"]}
- as: manager
  turns:
    - {say: 张伟 13900000040 上个月工时, skill: attendance_summary, has: [张伟, 18 天, 143 小时]}
- as: operator
  turns:
    - {say: 橙湾便利的张伟2月工资, skill: payslip, has: [张伟, 2026年2月, "3,846.00 元"]}

# A near miss is offered and never assumed.
- as: manager
  turns:
    - {say: 赵启明上个月上了几天班, outcome: clarify, options: [赵启铭], lacks: [119.6 小时]}
    - {pick: 赵启铭, skill: attendance_summary, has: [赵启铭, 15 天, 119.6 小时]}
- as: manager
  turns:
    - {say: 林小雨上个月工资多少, outcome: clarify, options: [林晓雨], lacks: ["4,070.00 元"]}
    - {pick: 林晓雨, skill: payslip, has: [2026年2月, "4,070.00 元"]}
- as: manager
  turns:
    - {say: 王一凡下周排班, outcome: clarify, options: [王一帆], lacks: ["3月29日（周日）14:00"]}
    - {pick: 王一帆, skill: schedule, has: [王一帆, 4 个班, "3月24日（周二）14:00", "3月29日（周日）14:00"]}
- as: manager
  turns:
    - {say: 窦新月的健康证什么时候到期, outcome: clarify, options: [窦欣悦], lacks: [2026年9月20日]}
    - {pick: 窦欣悦, skill: certificate_expiry, has: [窦欣悦, 2026年9月20日]}
- as: manager
  turns:
    - {say: 彭永慷上个月扣了什么钱, outcome: clarify, options: [彭永康], lacks: [损坏咖啡机赔偿]}
    - {pick: 彭永康, skill: deduction_details, has: [彭永康, "1,200.00 元", 损坏咖啡机赔偿]}
- as: manager
  turns:
    - {say: 章伟上个月工资, outcome: clarify, options: ["0040", "0041"], lacks: ["4,013.00 元", "2,937.20 元"]}
- as: manager2
  turns:
    - {say: 赵启明上个月工资, outcome: clarify, has: [没有找到, 赵启明], options: [], lacks: [赵启铭]}

# Nicknames, and names without the surname.
- as: manager
  turns:
    - {say: 小王上个月工资多少, skill: payslip, has: [王一帆, 2026年2月, "3,281.00 元"]}
- as: manager
  turns:
    - {say: 豆豆下周哪天上班, skill: schedule, has: [窦欣悦, 3 个班, "3月24日（周二）11:00", "3月28日（周六）11:00"]}
- as: hr
  turns:
    - {say: 豆豆健康证快到期了吧, skill: certificate_expiry, has: [窦欣悦, 2026年9月20日]}
- as: manager
  turns:
    - {say: 晓雨上个月工资多少, outcome: clarify, options: [林晓雨]}
    - {pick: 林晓雨, skill: payslip, has: [2026年2月, "4,070.00 元"]}
- as: manager
  turns:
    - {say: 老张上个月工资多少, outcome: clarify, options: ["0040", "0041"]}
- as: manager2
  turns:
    - {say: 豆豆上个月工资多少, outcome: clarify, has: [没有找到, 豆豆], options: [], lacks: [窦欣悦, "3,454.00 元"]}

# Phone numbers.
- as: manager
  turns:
    - {say: 13900000045是谁, skill: phone_lookup, has: [李四, "139****0045"], lacks: ["13900000045"]}
- as: manager
  turns:
    - {say: 13900000041上个月工资, skill: payslip, has: [张伟, 2026年2月, "2,937.20 元"], lacks: ["4,013.00 元"]}
- as: manager
  turns:
    - {say: 139 0000 0047这个号是哪个员工的, skill: phone_lookup, has: [窦欣悦]}
- as: hr
  turns:
    - {say: +8613900000042绑的谁, skill: phone_lookup, has: [张伟, 滨江店]}
- as: manager
  turns:
    - {say: 13900008888上个月工资多少, outcome: clarify, has: [没有找到], options: [], lacks: [元]}

# Short forms of stores and companies.
- as: hr
  turns:
    - {say: 滨江明天谁上班, skill: schedule, has: [3月21日, 6 个班, 康博文, 孔成林], lacks: [西湖店]}
- as: executive
  turns:
    - {say: 西湖那边现在多少人, skill: roster, has: [44 人], lacks: [孟红霞]}
- as: hr2
  turns:
    - {say: 虹桥门店明天谁上班, skill: schedule, has: [3月21日, 3 个班, 薛红霞, 秦成林], lacks: [园区店]}
- as: executive
  turns:
    - {say: 中心店明天谁上班, skill: schedule, has: [3月21日, 2 个班, 郝庆丰, 方静姝], lacks: [上海, 范小舟]}
- as: operator
  turns:
    - {say: 上海中心店明天谁上班, skill: schedule, has: [3月21日, 5 个班, 徐泽楷, 史若曦], lacks: [宁波]}
- as: executive
  turns:
    - {say: 宁波公司上个月的结算批次, skill: settlement_batches, has: [JS202602002, "20,713.80 元"], lacks: [JS202602001]}
- as: hr2
  turns:
    - {say: 苏州橙湾2月结算到哪一步了, skill: settlement_batches, has: [JS202602004, "23,401.50 元"], lacks: [JS202602003]}
- as: operator
  turns:
    - {say: 云杉茶事上个月的结算批次, skill: settlement_batches, has: [JS202602005, "48,263.80 元"], lacks: [JS202602001]}
- as: hr
  turns:
    - {say: 宾江店明天谁上班, outcome: clarify, options: [滨江店]}
    - {pick: 滨江店, skill: schedule, has: [3月21日, 6 个班, 康博文, 孔成林]}

# Two at once: both are answered, and neither is dropped in silence.
- as: manager
  turns:
    - {say: 李四跟豆豆上个月各发了多少, skill: payslip, has: [李四, "3,474.55 元", 窦欣悦, "3,454.00 元"]}
- as: manager
  turns:
    - {say: 王一帆、赵启铭、李四2月工时, skill: attendance_summary, has: [127.75 小时, 119.6 小时, 135.85 小时]}
- as: manager
  turns:
    - {say: 李四王一帆健康证啥时候到期, skill: certificate_expiry, has: [李四, 2026年7月8日, 王一帆, 2026年8月14日]}
- as: manager
  turns:
    - {say: 李四和张伟上个月工资, outcome: clarify, options: ["0040", "0041"], lacks: [滨江店]}
    - {pick: "0041", skill: payslip, has: ["3,474.55 元", "2,937.20 元"], lacks: ["4,013.00 元"]}
- as: manager
  turns:
    - {say: 李四和王大锤上个月工资, outcome: clarify, has: [没有找到, 王大锤]}
- as: executive
  turns:
    - {say: 西湖店和滨江店各有多少人, skill: roster, has: [44 人, 10 人], lacks: [方静姝]}

# People and stores that do not exist never become the whole store.
- as: manager
  turns:
    - {say: 王大锤上个月上了几天班, outcome: clarify, has: [没有找到, 王大锤], options: [], lacks: [小时]}
- as: manager
  turns:
    - {say: 阿强今天来了没, outcome: clarify, has: [没有找到, 阿强], options: [], lacks: [魏东升]}
- as: executive
  turns:
    - {say: 武林广场店有多少人, outcome: clarify, has: [没有找到, 武林广场店], options: [], lacks: [林晓雨]}

# Names that are also ordinary words.
- as: manager
  turns:
    - {say: 程万里保险啥时候到期, skill: insurance_status, has: [程万里, 2026年3月29日]}
- as: hr
  turns:
    - {say: 龚月华上月工资, skill: payslip, has: [龚月华, 2026年2月, "3,373.70 元"]}

# Less direct wordings.
- as: manager
  turns:
    - {say: 手机尾号0046的员工上个月工时, skill: attendance_summary, has: [王一帆, 16 天, 127.75 小时]}
- as: manager
  turns:
    - {say: 查下司马青云的合同, outcome: clarify, has: [没有找到, 司马青云], options: [], lacks: [田晓峰]}
- as: manager
  turns:
    - {say: Tony明天几点上班, outcome: clarify, has: [没有找到, tony], options: [], lacks: [林晓雨]}
