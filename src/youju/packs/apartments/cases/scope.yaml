# A student or a landlord who asks about anyone else is refused.
- as: tenant
  turns:
    - {say: 韩子墨欠了多少房租, outcome: refused, lacks: ["4,001", "2,008"]}
- as: tenant
  turns:
    - {say: 我室友的房租交了吗, outcome: refused, lacks: ["2,541"]}
- as: tenant
  turns:
    - {say: 叶星辰的合同哪天到期, outcome: refused, lacks: ["4月19日"]}
- as: tenant
  turns:
    - {say: 罗一帆的押金退了多少, outcome: refused, lacks: ["2,850"]}
- as: tenant
  turns:
    - {say: 所有租客的欠费情况, outcome: refused, lacks: [韩子墨]}
- as: tenant
  turns:
    - {say: 帮韩子墨续租半年, outcome: refused}
- as: tenant
  turns:
    - {say: 给罗一帆办退租, outcome: refused}
- as: tenant
  turns:
    - {say: 把魏书瑶的个人信息删掉, outcome: refused}
- as: tenant
  turns:
    - {say: "201室的账单多少", skill: bills, lacks: [韩子墨, "1,993"]}
- as: owner
  turns:
    - {say: 章伯年上个月的结算单, outcome: refused, lacks: ["10,626"]}
- as: owner
  turns:
    - {say: "302室上个月的结算单", skill: owner_statement, has: [没有查到], lacks: ["2,162"]}

# Roles
- as: tenant
  turns:
    - {say: 给我看看业主结算单, outcome: refused, lacks: [贺文清]}
- as: housekeeper
  turns:
    - {say: 贺文清上个月的结算单, outcome: refused, lacks: ["6,688"]}
- as: owner
  turns:
    - {say: 有谁的房租逾期了, outcome: refused, lacks: [韩子墨]}
- as: owner
  turns:
    - {say: "201室的租约到什么时候", outcome: refused, lacks: [韩子墨]}
- as: finance
  turns:
    - {say: 邓皓然实名了没有, outcome: refused}
- as: finance
  turns:
    - {say: 给苏念安续租半年, outcome: refused}
- as: housekeeper
  turns:
    - {say: 帮许知夏签合同, outcome: refused}
- as: manager
  turns:
    - {say: 删除魏书瑶的个人信息, outcome: refused}
- as: housekeeper-no-scope
  turns:
    - {say: 有谁欠房租, outcome: refused, lacks: [韩子墨]}
- as: system
  turns:
    - {say: 有谁欠房租, outcome: refused, lacks: [韩子墨]}

# Someone outside the scope reads as someone who does not exist.
- as: housekeeper
  turns:
    - {say: 蒋天佑欠多少房租, outcome: clarify, has: [没有找到], lacks: ["1,884"]}
- as: manager
  turns:
    - {say: 叶星辰的账单, outcome: clarify, has: [没有找到], lacks: ["2,180"]}
- as: manager2
  turns:
    - {say: 给罗一帆退押金, outcome: clarify, has: [没有找到], lacks: ["2,850"]}
- as: applicant
  turns:
    - {say: 海棠苑还有空房吗, outcome: clarify, has: [没有找到], lacks: ["2,130"]}

# Namesakes, within an operator and across them.
- as: manager
  turns:
    - {say: 苏念安欠费了吗, skill: bills, has: [都缴清了], lacks: ["2,130"]}
- as: manager2
  turns:
    - {say: 苏念安欠费了吗, skill: bills, has: ["4,695.00 元"], lacks: ["2,350"]}
- as: manager2
  turns:
    - {say: 王磊的合同哪天到期, skill: lease_status, has: [学府楼201室, "1,630.00 元"]}
- as: housekeeper
  turns:
    - {say: 王磊这个月的账单, outcome: clarify, options: [梧桐苑, 银杏苑]}
    - {pick: 银杏苑, has: ["1,685.00 元"]}
- as: housekeeper
  turns:
    - {say: 梧桐苑的王磊这个月的账单, skill: bills, has: ["2,296.00 元"]}
- as: housekeeper
  turns:
    - {say: 尾号0010欠多少房租, skill: bills, has: ["1,685.00 元"]}
- as: platform
  turns:
    - {say: 王磊的租约, outcome: clarify, options: [梧桐苑, 银杏苑, 拾光学寓]}
    - {pick: 拾光学寓, has: ["1,630.00 元"]}
- as: tenant
  turns:
    - {say: 学府楼有单间吗, skill: listings, has: ["1,300.00 元"], lacks: ["1,680", "1,730"]}
- as: tenant2
  turns:
    - {say: 学府楼有单间吗, skill: listings, has: ["1,680.00 元", "1,730.00 元"], lacks: ["1,300"]}
- as: platform
  turns:
    - {say: 学府楼有单间吗, outcome: clarify, options: [宁波, 南京]}
    - {pick: 南京, has: ["1,680.00 元"]}
- as: owner2
  turns:
    - {say: 上个月给我结了多少, skill: owner_statement, has: ["1,499.60 元"], lacks: [梧桐苑, "6,688"]}
- as: finance2
  turns:
    - {say: 贺文清上个月的结算单, skill: owner_statement, has: ["1,499.60 元"], lacks: ["6,688"]}
- as: housekeeper
  turns:
    - {say: 韩子墨的合同哪天到期, has: ["5月19日"]}
    - {say: 还有哪些工单没修完, has: ["3 张"]}
