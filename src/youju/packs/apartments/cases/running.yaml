# House rules are each operator's own.
- as: tenant
  turns:
    - {say: 屋里能养只猫不, skill: house_rules, has: [不能养宠物], lacks: [海棠苑]}
    - {say: 房租去哪交啊, skill: house_rules, has: [小程序]}
- as: tenant2
  turns:
    - {say: 屋里能养只猫不, skill: house_rules, has: [海棠苑可以养], lacks: [栖禾]}
- as: tenant3
  turns:
    - {say: 屋里能养只猫不, outcome: unsupported, options: [转人工], lacks: [海棠苑, 栖禾]}

# Operator 1 has 36 rooms: 13 let, 3 reserved and 20 vacant.
- as: manager
  turns:
    - {say: 现在出租率咋样, skill: occupancy, has: ["36.1%", 已出租 13 间, "学府楼：25%"], lacks: [海棠苑]}
    - {say: 梧桐苑呢, has: ["50%"], lacks: [银杏苑]}
- as: tenant
  turns:
    - {say: 现在出租率咋样, outcome: refused}

- as: housekeeper
  turns:
    - {say: 韩子墨电话给我一下, skill: resident_contact, has: ["138****0002"], lacks: ["13800000002"]}
    - {pick: 完整, has: ["13800000002"]}
- as: housekeeper
  turns:
    - {say: 唐可欣欠多少}
    - {say: 帮我催催她, skill: resident_contact, has: [不能替您发消息, 唐可欣]}
- as: housekeeper
  turns:
    - {say: 蒋天佑电话给我一下, outcome: clarify, lacks: ["0016"]}
- as: tenant
  turns:
    - {say: 韩子墨电话给我一下, outcome: refused, lacks: ["0002"]}

- as: housekeeper
  turns:
    - {say: 这周有谁退房, skill: lease_status, has: [罗一帆], lacks: [姜雨桐]}
    - {say: 下个月谁要入住, skill: lease_status, has: ["3 位", 许知夏], lacks: [姚思远]}
- as: manager
  turns:
    - {say: 各楼都欠了多少, skill: bills, has: ["11,877.50 元", "学府楼：待缴 5,697.00 元"], lacks: [拾光]}
- as: tenant-ningbo
  turns:
    - {say: 那我啥时候能续租, skill: lease_status, has: [2026年6月2日起才能续租]}
- as: owner-upstairs
  turns:
    - {say: 我的钱咋还没到账, skill: owner_statement, has: [已经过了计划打款日]}

# A bill with no lines is still owed.
- as: tenant-overdue
  turns:
    - {change: DELETE FROM bill_lines, say: 我欠多少, has: ["4,001.00 元"]}

- as: tenant-owing
  turns:
    - {say: 抽屉那个报修有人管没, skill: repair_status, has: [等待派单]}
    - {say: 能不能快点, skill: repair_status, has: [转人工]}
- as: tenant
  turns:
    - {say: 热水器不出热水, outcome: confirm}
    - {say: 明天下午来吧, outcome: confirm, has: [热水器不出热水，明天下午来吧]}
- as: tenant
  turns:
    - {say: 天花板漏水泡了电脑，赔我300元, outcome: confirm, skill: repair_claim, has: [不会呼叫值班人]}

# A room's number needs no 室, and is no price.
- as: housekeeper
  turns:
    - {say: 梧桐苑202住的是谁, skill: lease_status, has: [唐可欣], lacks: [韩子墨]}
- as: applicant
  turns:
    - {say: 宁波有房没}
    - {say: 303多少钱, skill: quote, has: [学府楼 303 室]}
- as: applicant
  turns:
    - {say: 有没有一室一厅}
    - {say: 最便宜的那个一年多少钱, skill: quote, has: [学府楼204室]}

- as: tenant
  turns:
    - {say: 空调坏了害我感冒了 得赔 200, outcome: confirm, has: [200.00 元]}
- as: tenant
  turns:
    - {say: 插座啪的一声冒火星了, outcome: confirm, has: [呼叫值班人, "119"]}
- as: tenant
  turns:
    - {say: 燃气灶打不着火, outcome: confirm, lacks: ["119"]}
- as: tenant
  turns:
    - {say: 我到期就退租, outcome: confirm, has: [于2026年4月29日退租]}
- as: owner
  turns:
    - {say: 二月份的账单发下, skill: owner_statement, has: ["6,688.00 元"]}
- as: finance
  turns:
    - {say: 今年的业主结算单, has: ["章伯年：21,252.00 元，其中 10,626.00 元待打款"]}
- as: owner-upstairs
  turns:
    - {say: 银杏苑那几套上个月结了多少, skill: owner_statement, has: ["6,762.00 元"]}
- as: owner-upstairs
  turns:
    - {say: 我的钱呢 说好15号的, has: ["2026年2月 10,626.00 元"]}
- as: applicant
  turns:
    - {say: 一千五内的单间有吗, skill: listings, has: ["1 间"]}
- as: tenant
  turns:
    - {say: 阳台那边冒烟了, outcome: confirm, has: ["119"]}
- as: tenant
  turns:
    - {say: 我打算续租半年, outcome: confirm}
    - {say: 不续了, outcome: cancelled}
