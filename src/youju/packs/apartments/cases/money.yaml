# A bill is rent, the service fee, water (20 + id/2) and power (90 + id, and 15 more for each month back).
- as: tenant
  turns:
    - {say: 看下我这个月的账单, skill: bills, has: ["2,541.50 元", "房租 2,350.00 元", 服务费 80.00 元, 水费 20.50 元, 电费 91.00 元, 缴清]}
- as: tenant
  turns:
    - {say: 上个月的电费是多少啊, skill: bills, has: [电费 106.00 元, "2,556.50 元"]}
- as: tenant
  turns:
    - {say: 我还欠你们钱吗, skill: bills, has: [都缴清了]}
- as: tenant
  turns:
    - {say: 把我的缴费记录给我, skill: bills, has: ["10,256.00 元", "2025年12月"]}
- as: tenant
  turns:
    - {say: 去年6月的账单, skill: bills, has: [没有账单]}
- as: tenant-overdue
  turns:
    - {say: 我一共还要交多少, skill: bills, has: ["4,001.00 元", "2,008.00 元已经逾期"]}
- as: tenant-owing
  turns:
    - {say: 房租还差多少没交, skill: bills, has: ["494.50 元", "已缴 2,000.00 元", 没有逾期]}
- as: tenant2
  turns:
    - {say: 这期房租最晚什么时候交, skill: bills, has: ["2,387.00 元", "3月31日"]}
- as: tenant3
  turns:
    - {say: "1月份的账单明细", skill: bills, has: ["1,286.00 元"]}
- as: applicant
  turns:
    - {say: 我有要交的账单吗, skill: bills, has: [没有账单]}
- as: tenant-owing
  turns:
    - {say: 我的账单逾期了吗, has: [没有逾期]}
    - {after: "12d", say: 我的账单逾期了吗, has: ["494.50 元已经逾期"]}
- as: tenant
  turns:
    - {say: "2月份账单多少", has: ["2,556.50 元"]}
    - {say: 再往前一个月, has: ["2,571.50 元"]}
- as: housekeeper
  turns:
    - {say: 有谁房租逾期了, skill: bills, has: ["1 位", 韩子墨, "2,008.00 元"], lacks: [蒋天佑, 唐可欣]}
- as: housekeeper
  turns:
    - {say: 还有哪些人没交房租, skill: bills, has: ["3 位", "6,180.50 元"]}
- as: housekeeper
  turns:
    - {say: 唐可欣这个月交了没, skill: bills, has: ["494.50 元"]}
- as: housekeeper
  turns:
    - {say: 梧桐苑302室这个月的账单, skill: bills, has: ["2,541.50 元", 已缴清], lacks: [彭诗涵]}
- as: manager
  turns:
    - {say: 现在逾期的一共有多少, skill: bills, has: ["2 位", "5,821.00 元"]}
- as: finance
  turns:
    - {say: 上个月的房租收了多少, skill: bills, has: ["应收 27,567.50 元", "已收 23,660.50 元"]}

# Deposits
- as: tenant
  turns:
    - {say: 我押金交了多少来着, skill: deposit_status, has: ["2,350.00 元", "违约金 1,175.00 元"]}
- as: tenant2
  turns:
    - {say: 我的押金有多少, skill: deposit_status, has: ["4,360.00 元"]}
- as: tenant-inspected
  turns:
    - {say: 我押金最后能退多少, skill: deposit_status, has: ["应退 2,850.00 元", 损坏赔偿 150.00 元]}
- as: tenant-leaving
  turns:
    - {say: 押金啥时候能退下来, skill: deposit_status, has: [应退 925.00 元, 还没有验房记录]}
- as: tenant-former
  turns:
    - {say: 我的押金退过了吗, skill: deposit_status, has: ["2025年11月14日", "1,900.00 元"]}
- as: finance
  turns:
    - {say: 还有哪些押金没退, skill: deposit_status, has: ["2 笔", 罗一帆, 姜雨桐], lacks: [任博文]}
- as: finance2
  turns:
    - {say: 任博文的押金应该退多少, skill: deposit_status, has: ["应退 3,495.00 元"]}

# A statement is the rent collected, less 8% and repairs.
- as: owner
  turns:
    - {say: 上个月给我结了多少, skill: owner_statement, has: ["6,688.00 元", 管理费 592.00 元, "201室：没有收到租金"], lacks: ["302室", 韩子墨]}
- as: owner
  turns:
    - {say: 我的结算单发我看看, skill: owner_statement, has: ["2026年2月", 已于2026年3月15日打款]}
- as: owner
  turns:
    - {say: "1月份的结算单", skill: owner_statement, has: ["8,464.00 元"]}
- as: owner
  turns:
    - {say: "203室上个月结了多少", skill: owner_statement, has: ["1,812.00 元", 维修费 120.00 元], lacks: ["204室"]}
- as: owner
  turns:
    - {say: 这个月的结算单呢, skill: owner_statement, has: [结算单在次月生成]}
- as: owner-upstairs
  turns:
    - {say: 结算款怎么还没打给我, skill: owner_statement, has: ["10,626.00 元没打款"], lacks: [梧桐苑202室]}
- as: owner-upstairs
  turns:
    - {say: 我在银杏苑的房间上个月结了多少, skill: owner_statement, has: ["6,762.00 元"], lacks: [梧桐苑]}
- as: finance
  turns:
    - {say: 上个月各业主的结算情况, skill: owner_statement, has: ["19,568.00 元", "章伯年：10,626.00 元，待打款"], lacks: [祁国栋]}
- as: manager
  turns:
    - {say: 闵秀兰上个月的结算单, skill: owner_statement, has: ["2,254.00 元"]}
