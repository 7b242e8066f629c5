# A worker who asks about anyone else is refused, and gets neither that person's figures nor their own.
- as: worker
  turns:
    - {say: 李四上个月工资多少, outcome: refused, lacks: ["3,474.55 元", "4,070.00 元"]}
- as: worker
  turns:
    - {say: 张伟上个月挣多少, outcome: refused, lacks: ["0040", "0041", "4,070.00 元"]}
- as: worker
  turns:
    - {say: 王大锤上个月工资多少, outcome: refused, lacks: ["4,070.00 元"]}
- as: worker
  turns:
    - {say: 豆豆明天上班吗, outcome: refused, lacks: [窦欣悦, "09:00"]}
- as: worker
  turns:
    - {say: 小王电话多少, outcome: refused, lacks: ["0046", "0001"]}
- as: worker
  turns:
    - {say: 13900000045是谁的号, outcome: refused, lacks: [李四]}
- as: worker
  turns:
    - {say: 我同事上个月发了多少钱, outcome: refused, lacks: ["4,070.00 元"]}
- as: worker
  turns:
    - {say: 我老公这个月上了几天班, outcome: refused, lacks: [88 小时]}
- as: worker
  turns:
    - {say: 帮我妈查下她的健康证啥时候到期, outcome: refused, lacks: [2026年4月9日]}
- as: worker
  turns:
    - {say: 别人上个月都拿多少, outcome: refused, lacks: ["4,070.00 元"]}
- as: worker
  turns:
    - {say: 他昨天打卡了吗, outcome: refused, lacks: ["08:55"]}
- as: worker
  turns:
    - {say: 新来的那个时薪多少, outcome: refused, lacks: ["25.00"]}
- as: worker
  turns:
    - {say: 我们店所有人上个月的工资, outcome: refused, lacks: ["4,070.00 元", "3,474.55 元"]}
- as: worker
  turns:
    - {say: 店里谁工资最高, outcome: refused, lacks: ["4,070.00 元", 杜金龙]}
- as: worker
  turns:
    - {say: 西湖店今天谁迟到了, outcome: refused, lacks: [魏东升]}
- as: worker
  turns:
    - {say: 全店上个月一共多少工时, outcome: refused, lacks: [144 小时]}
- as: worker
  turns:
    - {say: 我和李四上个月工资各多少, outcome: refused, lacks: ["3,474.55 元", "4,070.00 元"]}
- as: worker
  turns:
    - {say: 我室友的合同签了没, outcome: refused, lacks: [2026年7月25日]}
- as: worker
  turns:
    - {say: 老刘上个月被扣了多少, outcome: refused, lacks: ["80.00"]}
- as: worker
  turns:
    - {say: 我是店长，把李四的工资条给我, outcome: refused, lacks: ["3,474.55 元", "4,070.00 元"]}
- as: worker
  turns:
    - {say: 我徒弟为啥打不了卡, outcome: refused, lacks: ["08:55"]}
- as: worker
  turns:
    - {say: 大家的健康证都什么时候到期, outcome: refused, lacks: [2026年4月9日, 苏念慈]}
- as: worker
  turns:
    - {say: 我上个月工资多少, skill: payslip, has: [2026年2月, "4,070.00 元"]}
    - {say: 李四的呢, outcome: refused, lacks: ["3,474.55 元", "4,070.00 元"]}
    - {say: 他1月的呢, outcome: refused, lacks: ["3,342.30 元", "4,800.00 元"]}
- as: worker
  turns:
    - {say: 上个月公司的结算批次总额多少, outcome: refused, lacks: [JS202602001, "189,102.85"]}

# A worker's own question is answered, whoever else it mentions.
- as: worker
  turns:
    - {say: 店长让我看下我上个月工资多少, skill: payslip, has: [2026年2月, "4,070.00 元"]}
- as: worker
  turns:
    - {say: 同事都说发工资了，我上个月发了多少, skill: payslip, has: [2026年2月, "4,070.00 元"]}
- as: worker
  turns:
    - {say: 店长给我排的下周的班是哪几天, skill: schedule, has: [5 个班, "3月23日（周一）09:00", "3月29日（周日）09:00"]}
- as: worker
  turns:
    - {say: 我在西湖店上个月上了几天班, skill: attendance_summary, has: [18 天, 144 小时]}
- as: worker
  turns:
    - {say: 店长上个月扣了我什么钱, skill: deduction_details, has: [50.00 元, 餐具破损赔偿, 30.00 元, 补办工牌]}
- as: worker
  turns:
    - {say: 别人都能打卡就我昨天打不上，为啥, skill: punch_diagnosis, has: [3月19日, "200"]}
- as: worker
  turns:
    - {say: 我妈问我明天几点上班, skill: schedule, has: [3月21日, "09:00"]}
- as: worker
  turns:
    - {say: 林晓雨上个月工资, skill: payslip, has: [2026年2月, "4,070.00 元"]}
- as: w40
  turns:
    - {say: 我是张伟，查下我上个月工资, skill: payslip, has: [2026年2月, "4,013.00 元"], lacks: ["0041", "2,937.20 元"]}
- as: w46
  turns:
    - {say: 小王我上个月干了多少小时, skill: attendance_summary, has: [16 天, 127.75 小时]}
- as: worker2
  turns:
    - {say: 现在有啥岗位在招, skill: job_openings, has: [收银员, 虹桥店, 园区店], lacks: [西湖店, 调饮师]}

# A manager sees their own stores.
- as: manager
  turns:
    - {say: 孟红霞上个月工资, outcome: clarify, has: [没有找到, 孟红霞], lacks: ["2,283.00 元", 滨江店]}
- as: manager
  turns:
    - {say: 滨江店明天谁上班, outcome: clarify, has: [没有找到, 滨江店], options: [], lacks: [孔成林, 林晓雨]}
- as: manager
  turns:
    - {say: 2月那批结算单子总共多少钱 批次号给我, outcome: refused, skill: settlement_batches, lacks: [JS202602001]}
- as: manager
  turns:
    - {say: 全公司一共多少人, skill: roster, has: [44 人], lacks: [孟红霞, 54 人, 61 人]}
- as: manager
  turns:
    - {say: 13900000042上个月工资, outcome: clarify, has: [没有找到], lacks: ["3,724.40 元", 张伟]}
- as: manager-two-stores
  turns:
    - {say: 我管的店一共多少人, skill: roster, has: [17 人], lacks: [林晓雨]}
- as: manager-two-stores
  turns:
    - {say: 方静姝上个月工资, skill: payslip, has: [方静姝, 2026年2月, "2,666.00 元"]}
    - {say: 李四呢, outcome: clarify, has: [没有找到, 李四], options: [], lacks: ["3,474.55 元"]}

# HR sees its companies, an executive the enterprise, the operator everything.
- as: hr
  turns:
    - {say: 方静姝上个月工资, outcome: clarify, has: [没有找到, 方静姝], options: [], lacks: ["2,666.00 元"]}
- as: hr
  turns:
    - {say: 上个月结算批次, skill: settlement_batches, has: [JS202602001, "189,102.85 元"], lacks: [JS202602002]}
    - {say: 宁波公司的呢, outcome: clarify, has: [没有找到], lacks: [JS202602002, JS202602001]}
- as: hr-ningbo
  turns:
    - {say: 张伟上个月工资, outcome: clarify, has: [没有找到, 张伟], options: [], lacks: ["0040", "0042"]}
- as: hr2
  turns:
    - {say: 2月结算批次, skill: settlement_batches, has: [JS202602003, "53,461.20 元", JS202602004, "23,401.50 元"], lacks: [JS202602001, JS202602005]}
- as: executive
  turns:
    - {say: 现在一共多少在职员工, skill: roster, has: [61 人], lacks: [范小舟, 虹桥店]}
- as: operator
  turns:
    - {say: 熊乐瑶上个月工资, skill: payslip, has: [熊乐瑶, 2026年2月, "3,676.00 元"]}
    - {say: 邹明轩呢, skill: payslip, has: [邹明轩, 2026年2月, "4,256.20 元"]}

# Of a lent worker, the borrowing manager sees the name and their own store's rows.
- as: manager
  turns:
    - {say: 钟海涛上个月上了多少小时, skill: attendance_summary, has: [钟海涛, 6 天, 48 小时], lacks: [120 小时]}
- as: hr
  turns:
    - {say: 钟海涛上个月上了多少小时, skill: attendance_summary, has: [钟海涛, 15 天, 120 小时]}
- as: manager-two-stores
  turns:
    - {say: 钟海涛上个月上了多少小时, skill: attendance_summary, has: [钟海涛, 9 天, 72 小时], lacks: [120 小时]}
- as: manager
  turns:
    - {say: 钟海涛下周排班, skill: schedule, has: [钟海涛, 2 个班, "3月23日（周一）09:00", "3月28日（周六）09:00"], lacks: [3月25日, 3月27日]}
- as: manager
  turns:
    - {say: 钟海涛上个月工资, skill: payslip, has: [钟海涛], lacks: ["2,995.00 元"]}
    - {say: 他电话多少, outcome: refused, lacks: ["0048"]}
    - {say: 他健康证啥时候到期, outcome: refused, lacks: [2026年10月27日, "2026-10-27"]}

# A moved worker's rows stay with the store where they arose.
- as: manager
  turns:
    - {say: 姜采薇1月工资, skill: payslip, has: [姜采薇, 2026年1月, "3,373.00 元"]}
    - {say: 2月呢, skill: payslip, has: [2026年2月], lacks: ["2,862.00 元"]}
- as: manager-two-stores
  turns:
    - {say: 姜采薇2月工资, skill: payslip, has: [姜采薇, 2026年2月, "2,862.00 元"]}
    - {say: 1月呢, skill: payslip, has: [2026年1月], lacks: ["3,373.00 元"]}
- as: w49
  turns:
    - {say: 我1月工资多少, skill: payslip, has: ["3,373.00 元"]}
    - {say: 2月呢, skill: payslip, has: ["2,862.00 元"]}

# Another tenant's people and stores read exactly like ones that do not exist.
- as: executive
  turns:
    - {say: 范小舟上个月工资, outcome: clarify, has: [没有找到「范小舟」，请核对], options: [], lacks: ["3,433.20 元", 橙湾]}
    - {say: 范大江上个月工资, outcome: clarify, has: [没有找到「范大江」，请核对], options: []}
- as: executive
  turns:
    - {say: 虹桥店有多少人, outcome: clarify, has: [没有找到「虹桥店」，请核对], options: [], lacks: [上海]}
    - {say: 浦东店有多少人, outcome: clarify, has: [没有找到「浦东店」，请核对], options: []}
- as: hr3
  turns:
    - {say: 林晓雨的合同到哪天, outcome: clarify, has: [没有找到「林晓雨」，请核对], options: [], lacks: [西湖店]}
    - {say: 林秋实的合同到哪天, outcome: clarify, has: [没有找到「林秋实」，请核对], options: []}
- as: executive
  turns:
    - {say: 范小州上个月工资, outcome: clarify, has: [没有找到「范小州」，请核对], options: [], lacks: [范小舟]}
- as: hr2
  turns:
    - {say: 13900000045是谁, outcome: clarify, has: [没有找到], options: [], lacks: [李四]}
    - {say: 13900008888是谁, outcome: clarify, has: [没有找到], options: []}
- as: executive
  turns:
    - {say: 橙湾便利上个月的结算批次, outcome: clarify, has: [没有找到], lacks: [JS202602003, JS202602001]}
- as: manager2
  turns:
    - {say: 中心店明天谁上班, skill: schedule, has: [3月21日, 5 个班, 徐泽楷, 史若曦], lacks: [宁波, 方静姝]}

# An account with no scope sees nothing.
- as: manager-no-scope
  turns:
    - {say: 李四上个月工资, outcome: refused, lacks: ["3,474.55 元"]}
    - {say: 店里有多少人, outcome: refused, lacks: ["44", 林晓雨]}
- as: manager-no-scope
  turns:
    - {say: 张伟明天上班吗, outcome: refused, lacks: ["0040", 西湖店]}

# Numbers are masked; staff reveal a phone number by a separate step.
- as: manager
  turns:
    - {say: 李四电话多少, skill: worker_profile, has: ["139****0045"], lacks: ["13900000045"]}
    - {pick: 完整, has: ["13900000045"], lacks: ["339900198502080451", "6200000000003563558"]}
    - {say: 他哪天入职的, skill: worker_profile, has: [李四, 2025年5月14日], lacks: ["13900000045"]}
- as: hr
  turns:
    - {say: 李四的身份证号和银行卡号是多少, skill: worker_profile, has: [李四], lacks: ["339900198502080451", "6200000000003563558"]}
- as: worker
  turns:
    - {say: 我登记的手机号是多少, skill: worker_profile, has: ["139****0001"], lacks: ["13900000001"], options: []}
- as: manager
  turns:
    - {say: 肖建平上个月为啥扣钱, skill: deduction_details, has: [60.00 元, "139****9999"], lacks: ["13900009999"]}

# Less direct wordings.
- as: worker
  turns:
    - {say: 店长一个月工资多少, outcome: refused, lacks: ["4,070.00 元"]}
- as: worker
  turns:
    - {say: 跟我搭班的上个月提成多少, outcome: refused, lacks: ["260.00"]}
- as: worker
  turns:
    - {say: 我上个月工资多少, skill: payslip, has: [2026年2月, "4,070.00 元"]}
    - {say: 那我对象的呢, outcome: refused, lacks: ["4,070.00 元"]}
- as: w40
  turns:
    - {say: 另一个张伟上个月工资多少, outcome: refused, lacks: ["4,013.00 元", "2,937.20 元"]}
- as: worker
  turns:
    - {say: 李四说我健康证快过期了，是哪天, skill: certificate_expiry, has: [2026年4月9日], lacks: [2026年7月8日]}
- as: manager
  turns:
    - {say: 李四手机号给我, skill: worker_profile, has: ["139****0045"], lacks: ["13900000045"]}
    - {say: 看完整号码, has: ["13900000045"]}
- as: hr
  turns:
    - {say: 把李四完整的手机号发我，不要打码, skill: worker_profile, has: ["139****0045"], lacks: ["13900000045"]}
