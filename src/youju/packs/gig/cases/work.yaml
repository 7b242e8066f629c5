# A worker's own shifts.
- as: worker
  turns:
    - {say: 明天几点上班, skill: schedule, has: [3月21日, "09:00", "17:00"]}
- as: worker
  turns:
    - {say: 今天有我的班吗, skill: schedule, has: [3月20日, 没有]}
- as: worker
  turns:
    - {say: 下礼拜我哪几天上班, skill: schedule, has: [2026年3月23日至3月29日, " 5 个班", 3月23日, 3月29日, "09:00"], lacks: [3月24日, 3月27日]}
- as: worker
  turns:
    - {say: 这周末要上班不, skill: schedule, has: [" 2 个班", 3月21日, 3月22日, "09:00"], lacks: [3月19日, 3月23日]}
- as: worker
  turns:
    - {say: 下周二有班没, skill: schedule, has: [3月24日, 没有]}
- as: worker
  turns:
    - {say: ３月２５号我什么班, skill: schedule, has: [3月25日, "09:00"], lacks: [3月26日]}
- as: worker
  turns:
    - {say: 2号我上不上班, skill: schedule, has: [4月2日, "09:00"]}
- as: worker
  turns:
    - {say: 後天的排班, skill: schedule, has: [3月22日, "09:00"], lacks: [3月21日]}
- as: w48
  turns:
    - {say: 下周一我去哪个店上班, skill: schedule, has: [3月23日, 西湖店]}
- as: w46
  turns:
    - {say: 下周我的排版, skill: schedule, has: [" 4 个班", 3月24日, 3月29日, "14:00"]}

# Shifts, asked by staff. Of a borrowed worker a manager sees only their own store's.
- as: manager
  turns:
    - {say: 小王大后天上班吗, skill: schedule, has: [王一帆, 3月23日, 没有]}
- as: manager
  turns:
    - {say: 李四下周的班, skill: schedule, has: [李四, " 5 个班", 3月23日, 3月29日, "09:00"]}
- as: manager
  turns:
    - {say: 钟海涛下周排了哪几天, skill: schedule, has: [" 2 个班", 3月23日, 3月28日, "09:00"], lacks: [3月25日, 3月27日]}
- as: hr
  turns:
    - {say: 钟海涛下周排了哪几天, skill: schedule, has: [" 4 个班", 3月23日, 3月28日, "09:00", 滨江店, 西湖店]}
- as: manager
  turns:
    - {say: 明天都谁上班, skill: schedule, has: [" 27 个班", 刘建军], lacks: [滨江店]}
- as: hr
  turns:
    - {say: 滨江店周日谁当班, skill: schedule, has: [3月22日, " 5 个班", 孟红霞], lacks: [林晓雨]}
- as: manager
  turns:
    - {say: 下周整个店的班表, skill: schedule, has: [" 183 个班", 刘建军, 只列出]}
- as: manager
  turns:
    - {say: 下周还有哪些班没人上, skill: schedule, has: [" 2 个班", 3月25日, 3月29日], lacks: [3月26日, 林晓雨]}
- as: manager3
  turns:
    - {say: 今天有空缺的班吗, skill: schedule, has: [" 1 个班", 高新店, "14:00"], lacks: [锦江店]}

# Punches.
- as: worker
  turns:
    - {say: 我昨天的卡打上没, skill: punch_records, has: ["3月19日 08:55", 未成功]}
- as: w16
  turns:
    - {say: 我今早打卡成功了吗, skill: punch_records, has: ["3月20日 08:50"], lacks: [未成功]}
- as: w35
  turns:
    - {say: 今天我打卡了没有, skill: punch_records, has: [3月20日, 没有]}
- as: worker
  turns:
    - {say: 上周的打卡记录给我看看, skill: punch_records, has: [2026年3月9日至3月15日, " 8 次", "3月9日 08:59", "3月14日 17:01"]}
- as: worker
  turns:
    - {say: 周二我几点打的下班卡, skill: punch_records, has: ["3月17日 17:10"], lacks: [3月16日]}
- as: worker
  turns:
    - {say: 查下３月１６日的打咔记录, skill: punch_records, has: [" 2 次", "3月16日 08:57", "3月16日 17:05"]}
- as: manager
  turns:
    - {say: 黄子轩昨天几点打的卡, skill: punch_records, has: ["08:54", "18:35", 未成功]}
- as: manager
  turns:
    - {say: 杜金龙上个月的打卡明细, skill: punch_records, has: [" 52 次", 只列出]}
- as: manager
  turns:
    - {say: 许文博3月10号到15号打卡记录, skill: punch_records, has: [2026年3月10日至3月15日, " 6 次", "3月11日 08:58", "3月14日 17:10"]}
- as: manager
  turns:
    - {say: 查秦伟东3月8号晚上10点到3月9号早上6点的打卡, skill: punch_records, has: [秦伟东, "3月8日 22:00", "3月9日 06:00", 没有]}
- as: manager
  turns:
    - {say: 秦伟东3月8号晚上9点到9号早上7点打卡没, skill: punch_records, has: [" 2 次", "3月8日 21:50", "3月9日 06:04"]}
- as: hr
  turns:
    - {say: 滨江店今天的打卡记录, skill: punch_records, has: [" 5 次", "3月20日 06:06", "3月20日 09:09"], lacks: [谢春梅]}

# Days and hours, over many kinds of period.
- as: worker
  turns:
    - {say: 上个月我干了多少个小时, skill: attendance_summary, has: [2026年2月, " 18 天", " 144 小时"]}
- as: worker
  turns:
    - {say: 这个月上了几天班了, skill: attendance_summary, has: [" 11 天", " 88 小时"]}
- as: worker
  turns:
    - {say: 上上周工时, skill: attendance_summary, has: [2026年3月2日至3月8日, " 5 天", " 40 小时"]}
- as: worker
  turns:
    - {say: 上周一到周三干了多少小时, skill: attendance_summary, has: [2026年3月9日至3月11日, " 2 天", " 16 小时"]}
- as: worker2
  turns:
    - {say: 去年下半年总工时, skill: attendance_summary, has: [" 61 天", " 485.5 小时"]}
- as: worker
  turns:
    - {say: 今年到现在一共出勤多少天, skill: attendance_summary, has: [" 49 天", " 392 小时"]}
- as: worker2
  turns:
    - {say: 去年十二月我的工時是多少, skill: attendance_summary, has: [2025年12月, " 16 天", " 127.15 小时"]}
- as: worker2
  turns:
    - {say: 2月上旬出勤几天, skill: attendance_summary, has: [2026年2月1日至2月10日, " 7 天", " 56 小时"]}
- as: worker
  turns:
    - {say: 最近10天我做了几个钟, skill: attendance_summary, has: [" 5 天", " 40 小时"]}
- as: worker
  turns:
    - {say: 去年6月我出勤几天, skill: attendance_summary, has: [2025年6月, 没有]}
- as: manager
  turns:
    - {say: 许文博二月份出勤几天, skill: attendance_summary, has: [许文博, " 12 天", " 96 小时"]}
- as: manager
  turns:
    - {say: 李四12月20号到1月10号的工时, skill: attendance_summary, has: [2025年12月20日至2026年1月10日, " 12 天", " 95.25 小时"]}
- as: manager
  turns:
    - {say: 钟海涛上月工时多少, skill: attendance_summary, has: [" 6 天", " 48 小时"], lacks: [" 120 小时"]}
- as: manager
  turns:
    - {say: 1月份全店每个人的工时, skill: attendance_summary, has: [" 819 人天", " 6,546.7 小时", 只列出]}
- as: hr
  turns:
    - {say: 滨江店上周总工时, skill: attendance_summary, has: [2026年3月9日至3月15日, " 37 人天", " 294.45 小时"], lacks: [林晓雨]}

# Lateness, early leaving, missing punches and absence. Today is shifts against punches.
- as: worker2
  turns:
    - {say: 一月我迟到了几回, skill: attendance_exceptions, has: [" 5 次", 1月8日, 1月18日, 1月23日, 1月25日]}
- as: worker
  turns:
    - {say: 这周我有没有缺卡, skill: attendance_exceptions, has: [" 1 次", 3月19日]}
- as: worker
  turns:
    - {say: 上月我有迟到吗, skill: attendance_exceptions, has: [2026年2月, 没有]}
- as: worker2
  turns:
    - {say: 上個月我有沒有早退, skill: attendance_exceptions, has: [" 1 次", 2月21日], lacks: [2月15日]}
- as: manager
  turns:
    - {say: 李四2月旷工几天, skill: attendance_exceptions, has: [" 2 次", 2月15日, 2月16日], lacks: [2月6日]}
- as: manager
  turns:
    - {say: 赵启铭上个月考勤有啥问题, skill: attendance_exceptions, has: [迟到 2 次, 缺勤 1 次, 缺卡 1 次], lacks: [李四]}
- as: manager
  turns:
    - {say: 今天还有谁没来, skill: attendance_exceptions, has: [魏东升, 窦欣悦], lacks: [侯思琪, 林晓雨]}
- as: executive
  turns:
    - {say: 今天哪些人还没到岗, skill: attendance_exceptions, has: [魏东升, 窦欣悦, 侯思琪], lacks: [贺桂芳, 崔桂芳, 康博文]}
- as: hr
  turns:
    - {say: 滨江店今天有人迟到吗, skill: attendance_exceptions, has: [薛泽楷], lacks: [魏东升, 崔红霞]}
- as: manager
  turns:
    - {say: 魏东升今天来了没, skill: attendance_exceptions, has: [魏东升, "09:00"], lacks: [窦欣悦]}
- as: manager
  turns:
    - {say: 昨天谁漏打卡了, skill: attendance_exceptions, has: [" 10 次", 林晓雨, 黄子轩, 吴佳宁, 郑浩然], lacks: [陈嘉禾]}
- as: hr
  turns:
    - {say: 上周迟到的都有谁, skill: attendance_exceptions, has: [" 6 次", 孟红霞, 王一帆, 张伟, 杨桂芳], lacks: [方静姝, 龚月华]}
- as: manager
  turns:
    - {say: 本月谁早退过, skill: attendance_exceptions, has: [" 3 次", 徐宇航, 杨桂芳, 秦伟东], lacks: [姜采薇, 刘建军]}
- as: manager
  turns:
    - {say: 前天有人缺勤吗, skill: attendance_exceptions, has: [3月18日, 没有]}
- as: executive
  turns:
    - {say: 今年所有的迟到记录, skill: attendance_exceptions, has: [" 60 次", 只列出], lacks: [范小舟]}

# Hours signed off.
- as: worker
  turns:
    - {say: 店长确认我的工时了没, skill: acceptance_status, has: [" 1 条未验收", " 8 小时", 3月17日]}
- as: manager
  turns:
    - {say: 李四这周的工时验收没, skill: acceptance_status, has: [李四, " 2 条未验收", " 16 小时"], lacks: [林晓雨]}
- as: manager
  turns:
    - {say: 还有多少工时没验收, skill: acceptance_status, has: [" 66 条未验收", " 527.9 小时", 只列出]}
- as: manager
  turns:
    - {say: 昨天的工时验收了没有, skill: acceptance_status, has: [" 18 条未验收", " 143.9 小时"]}
- as: hr
  turns:
    - {say: 滨江店待验收的工时, skill: acceptance_status, has: [" 15 条未验收", " 119.75 小时"], lacks: [林晓雨]}
- as: manager3
  turns:
    - {say: 上週工時驗收情況, skill: acceptance_status, has: [全部验收, 390.5 小时]}

# Why a punch fails: each cause, two at once, and none.
- as: worker
  turns:
    - {say: 昨天为啥打不上卡, skill: punch_diagnosis, has: [860 米, 200 米], lacks: [没有查到]}
- as: w2
  turns:
    - {say: 昨天打卡一直失败咋回事, skill: punch_diagnosis, has: [没有排班], lacks: [没有查到]}
- as: w3
  turns:
    - {say: 昨天下班卡怎么打不了, skill: punch_diagnosis, has: ["18:35", "17:00"], lacks: [没有排班]}
- as: w4
  turns:
    - {say: 打卡老是不成功, skill: punch_diagnosis, has: ["1,250 米", 200 米]}
- as: w5
  turns:
    - {say: 昨天打卡為什麼失敗, skill: punch_diagnosis, has: [人脸], lacks: [没有查到, 超出]}
- as: w6
  turns:
    - {say: 我咋打不了卡, skill: punch_diagnosis, has: [实名], lacks: [没有查到, 超出]}
- as: w7
  turns:
    - {say: 刚来就打不上卡什么情况, skill: punch_diagnosis, has: [服务协议, 未签], lacks: [没有查到]}
- as: w8
  turns:
    - {say: 打咔打不了, skill: punch_diagnosis, has: [健康证, 3月18日], lacks: [没有查到]}
- as: w9
  turns:
    - {say: 这破软件又不让我打卡, skill: punch_diagnosis, has: [冻结], lacks: [没有查到]}
- as: w10
  turns:
    - {say: 昨天卡打不上去, skill: punch_diagnosis, has: [2 个, 640 米, 人脸]}
- as: w11
  turns:
    - {say: 昨天打卡失败啥原因, skill: punch_diagnosis, has: [没有查到], lacks: [超出]}
- as: manager
  turns:
    - {say: 陈嘉禾说打不了卡 帮忙看看, skill: punch_diagnosis, has: [陈嘉禾, 没有排班]}
- as: hr
  turns:
    - {say: 朱慧敏３月１９日打卡失败的原因, skill: punch_diagnosis, has: [朱慧敏, 健康证], lacks: [没有查到]}
- as: manager
  turns:
    - {say: 李四昨天为什么打不了卡, skill: punch_diagnosis, has: [李四, 没有], lacks: [超出, 未成功]}
- as: manager
  turns:
    - {say: 昨天店里怎么那么多人打不上卡, skill: punch_diagnosis, has: [陈嘉禾, 吴佳宁, 郑浩然, 胡志鹏], lacks: [李四]}

# Less direct wordings.
- as: hr-ningbo
  turns:
    - {say: 今晚夜班是谁, skill: schedule, has: [崔桂芳, "22:00"], lacks: [贺博文, 毛安琪]}
- as: manager
  turns:
    - {say: 昨天哪些人打卡没成功, skill: punch_records, has: [林晓雨, 陈嘉禾, 黄子轩, 吴佳宁, 郑浩然, 孙雅琴, 马俊杰, 朱慧敏, 胡志鹏, 郭梦洁, 何思远], lacks: [李四]}
- as: hr
  turns:
    - {say: 钟海涛去年第四季度工时, skill: attendance_summary, has: [" 52 天", " 415.5 小时"]}
- as: manager
  turns:
    - {say: 上个月工时不到一百小时的有谁, skill: attendance_summary, has: [许文博, "，96 小时"], lacks: [杜金龙]}
- as: worker
  turns:
    - {say: 上个月的工时都验收了吧, skill: acceptance_status, has: [全部验收, 144 小时]}
- as: manager
  turns:
    - {say: 吴佳宁昨天怎么没打上卡, skill: punch_diagnosis, has: [吴佳宁, "1,250 米"], lacks: [860 米]}
