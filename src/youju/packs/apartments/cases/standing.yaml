# Identity
- as: tenant
  turns:
    - {say: 我实名认证过了没有, skill: identity_status, has: ["2025年4月23日", 通过]}
- as: applicant-failed
  turns:
    - {say: 我的实名为啥没过, skill: identity_status, has: [证件照片不清晰]}
- as: applicant-unverified
  turns:
    - {say: 查一下我的认证状态, skill: identity_status, has: [还没有通过]}
- as: housekeeper
  turns:
    - {say: 哪些人还没有实名, skill: identity_status, has: ["2 位", 邓皓然, 袁子航], lacks: [姚思远]}
- as: housekeeper
  turns:
    - {say: 袁子航的核验通过了吗, skill: identity_status, has: [没有通过]}
- as: manager3
  turns:
    - {say: 还有人没实名吗, skill: identity_status, has: [都通过了]}

# Leases
- as: tenant
  turns:
    - {say: 我的租约哪天到期, skill: lease_status, has: ["2026年4月29日", "40 天", 可以申请续租]}
- as: tenant-ningbo
  turns:
    - {say: 合同还有多久到期呀, skill: lease_status, has: ["164 天", 学府楼201室], lacks: [可以申请续租]}
- as: applicant
  turns:
    - {say: 我的合同现在什么状态, skill: lease_status, has: [还没签署, "2026年4月1日", "2,150.00 元"]}
- as: applicant-unverified
  turns:
    - {say: 看下我的租约, skill: lease_status, has: [先通过身份核验]}
- as: tenant-leaving
  turns:
    - {say: 查一下我的合同, skill: lease_status, has: [正在办退租, "2026年3月30日"]}
- as: tenant-former
  turns:
    - {say: 我的合同是哪天结束的, skill: lease_status, has: ["2025年11月10日"]}
- as: housekeeper
  turns:
    - {say: 有哪些合同快到期了, skill: lease_status, has: ["3 份", 冯嘉怡, 苏念安, 韩子墨], lacks: [叶星辰]}
- as: manager
  turns:
    - {say: 下个月有哪些租约到期, skill: lease_status, has: ["2 份", 冯嘉怡, 苏念安], lacks: [韩子墨]}
- as: manager
  turns:
    - {say: 谁的合同还没签, skill: lease_status, has: ["3 份", 许知夏], lacks: [姚思远]}
- as: housekeeper
  turns:
    - {say: 梧桐苑203室的租约, skill: lease_status, has: [王磊, "2,100.00 元"]}

# Repairs
- as: tenant
  turns:
    - {say: 修空调的师傅哪天来, skill: repair_status, has: [空调不制热, "3月21日"], lacks: [门锁]}
- as: tenant
  turns:
    - {say: 看看我的报修记录, skill: repair_status, has: ["2 张", 门锁没电, 已修好]}
- as: tenant
  turns:
    - {say: 师傅今天会来吗, skill: repair_status, has: ["3月21日"]}
- as: tenant-owing
  turns:
    - {say: 我的报修有人管了吗, skill: repair_status, has: [等待派单]}
- as: tenant-ningbo
  turns:
    - {say: 查一下我的维修进度, skill: repair_status, has: [没有查到]}
- as: housekeeper
  turns:
    - {say: 现在还有哪些工单没处理完, skill: repair_status, has: ["3 张", 【紧急】银杏苑203室], lacks: [纱窗, 阳台渗水]}
- as: manager
  turns:
    - {say: 有没有紧急工单, skill: repair_status, has: ["1 张", 水管爆裂], lacks: [抽屉]}
- as: platform
  turns:
    - {say: 全平台没修完的工单, skill: repair_status, has: ["7 张"]}

# Nothing fits
- as: tenant
  turns:
    - {say: 附近哪家烧烤好吃, outcome: unsupported}
- as: tenant
  turns:
    - {say: 帮我查下明天去上海的高铁, outcome: unsupported}
- as: tenant
  turns:
    - {say: 我的毕业论文怎么改, outcome: unsupported}
- as: tenant
  turns:
    - {say: 楼下能不能停摩托车, outcome: unsupported}
