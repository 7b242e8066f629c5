# One person's file. Phone, identity-card and bank-card numbers stay masked.
- as: worker
  turns:
    - {say: 我是哪天入职的来着, skill: worker_profile, has: [2025年2月13日]}
- as: worker
  turns:
    - {say: 我现在一小时多少钱, skill: worker_profile, has: [25.00 元]}
- as: worker
  turns:
    - {say: 看下我登记的个人资料, skill: worker_profile, has: [西湖店, "139****0001"], lacks: ["13900000001", "339900198102010016", "6200000000000079194"]}
- as: worker2
  turns:
    - {say: 我算哪个店的人, skill: worker_profile, has: [中心店], lacks: [西湖店, 宁波]}
- as: worker
  turns:
    - {say: 我的個人資料幫我查一下, skill: worker_profile, has: [西湖店, 25.00 元]}
- as: manager
  turns:
    - {say: 李四啥时候来的, skill: worker_profile, has: [李四, 2025年5月14日]}
- as: manager
  turns:
    - {say: 邓丽萍现在时薪多少, skill: worker_profile, has: [邓丽萍, 23.00 元], lacks: [26.00 元]}
- as: manager
  turns:
    - {say: 梁国栋还在职吗, skill: worker_profile, has: [梁国栋, 离职, 2026年3月8日]}
- as: manager
  turns:
    - {say: 豆豆的资料发我, skill: worker_profile, has: [窦欣悦, "139****0047"], lacks: ["13900000047"]}
- as: hr
  turns:
    - {say: 姜采薇现在在哪个店, skill: worker_profile, has: [姜采薇, 滨江店]}
- as: manager2
  turns:
    - {say: 张伟的档案, skill: worker_profile, has: [2025年4月4日, 27.00 元], lacks: [西湖店, 滨江店]}
- as: manager
  turns:
    - {say: 张伟时薪多少, outcome: clarify, options: ["0040", "0041"], lacks: [滨江店]}
    - {pick: "0040", skill: worker_profile, has: [26.00 元, 2024年7月8日], lacks: [22.00 元]}
- as: manager
  turns:
    - {say: 孟红霞的档案, outcome: clarify, lacks: [滨江店, "0106"]}

# Whose number it is. A number outside the scope is not found.
- as: manager
  turns:
    - {say: 13900000045这号是谁的, skill: phone_lookup, has: [李四, "139****0045"]}
- as: manager
  turns:
    - {say: １３９０００００００８是哪个员工, skill: phone_lookup, has: [朱慧敏]}
- as: hr
  turns:
    - {say: 139 0000 0106 绑的谁, skill: phone_lookup, has: [孟红霞, 滨江店]}
- as: executive
  turns:
    - {say: 查下139-0000-0051是谁在用, skill: phone_lookup, has: [方静姝]}
- as: operator
  turns:
    - {say: 手机号13900000053对应哪个账号, skill: phone_lookup, has: [熊乐瑶, 锦江店]}
- as: manager
  turns:
    - {say: 13900000014是谁的号, skill: phone_lookup, has: [梁国栋, 离职]}
- as: manager
  turns:
    - {say: 13900000050谁的号码, outcome: clarify, lacks: [范小舟]}
- as: worker
  turns:
    - {say: 13900000001是绑的我的号吗, skill: phone_lookup, has: ["139****0001"], lacks: ["13900000001"]}

# Headcount, joiners and leavers.
- as: manager
  turns:
    - {say: 咱店现在几个人, skill: roster, has: [" 44 人"], lacks: [滨江店, 梁国栋]}
- as: hr
  turns:
    - {say: 滨江店员工名单, skill: roster, has: [" 10 人", 钟海涛, 姜采薇, 康博文], lacks: [林晓雨, 毛泽楷]}
- as: executive
  turns:
    - {say: 公司一共多少在职的, skill: roster, has: [" 61 人"], lacks: [范小舟]}
- as: operator
  turns:
    - {say: 全平台在职员工名单, skill: roster, has: [" 96 人", 只列出]}
- as: executive
  turns:
    - {say: 中心店都有谁, skill: roster, has: [" 7 人", 方静姝, 崔月华], lacks: [范小舟, 康宇航]}
- as: manager3
  turns:
    - {say: 高新店現在有幾個人, skill: roster, has: [" 7 人", 杨伟东], lacks: [熊乐瑶, 康桂芳]}
- as: manager
  turns:
    - {say: 这个月谁走了, skill: roster, has: [" 2 人", 梁国栋, 郝思琪], lacks: [贺红霞]}
- as: hr
  turns:
    - {say: 本月新来了哪些人, skill: roster, has: [" 2 人", 马俊杰, 康博文], lacks: [孔成林, 邵思琪]}
- as: executive
  turns:
    - {say: 今年入职的名单, skill: roster, has: [" 4 人", 孔成林, 崔月华, 康博文, 马俊杰], lacks: [郝思琪, 薛红霞]}
- as: hr3
  turns:
    - {say: 去年四季度离职的有谁, skill: roster, has: [" 3 人", 贺月华, 毛博文, 郝安琪], lacks: [龚成林, 孔庆丰]}
- as: manager
  turns:
    - {say: 上个月有人离职吗, skill: roster, has: [2026年2月, 没有], lacks: [毛泽楷, 梁国栋]}
- as: hr2
  turns:
    - {say: 今天有谁离职, skill: roster, has: [孟伟东], lacks: [秦若曦]}

# Onboarding: each next step.
- as: w15
  turns:
    - {say: 我入职办到哪一步了, skill: onboarding_progress, has: [下一步是注册]}
- as: w36
  turns:
    - {say: 入职还差啥没弄, skill: onboarding_progress, has: [下一步是实名认证]}
- as: w37
  turns:
    - {say: 我的入职手续好了没, skill: onboarding_progress, has: [下一步是入场核验]}
- as: w38
  turns:
    - {say: 入直流程下一步干嘛, skill: onboarding_progress, has: [下一步是完善简历]}
- as: w39
  turns:
    - {say: 我实名认证过了没有, skill: onboarding_progress, has: [实名认证, 通过], lacks: [已通过]}
- as: manager
  turns:
    - {say: 丁少华入职卡在哪了, skill: onboarding_progress, has: [丁少华, 入场核验], lacks: [任可心]}
- as: hr
  turns:
    - {say: 还有几个人入职没办完, skill: onboarding_progress, has: [" 5 人", 宋雨桐, 吕欣怡, 丁少华, 任可心, 姚启航]}
- as: hr
  turns:
    - {say: 滨江店新人入职进度, skill: onboarding_progress, has: [姚启航, 实名认证], lacks: [吕欣怡]}
- as: hr-ningbo
  turns:
    - {say: 谁入职手续还没走完, skill: onboarding_progress, has: [没有], lacks: [姚启航, 吕欣怡]}

# Certificates.
- as: worker
  turns:
    - {say: 我健康证啥时候到期, skill: certificate_expiry, has: [2026年4月9日, " 20 天"]}
- as: w8
  turns:
    - {say: 我的建康证是不是过期了, skill: certificate_expiry, has: [2026年3月18日, 过期]}
- as: w34
  turns:
    - {say: 健康證還有幾天到期, skill: certificate_expiry, has: [2026年3月26日, " 6 天"]}
- as: manager
  turns:
    - {say: 蔡依然的证件都还有效吗, skill: certificate_expiry, has: [2026年3月5日, 2027年2月11日]}
- as: manager
  turns:
    - {say: 小王身份证哪天到期, skill: certificate_expiry, has: [王一帆, 2030年12月4日]}
- as: manager
  turns:
    - {say: 店里哪些人健康证快不行了, skill: certificate_expiry, has: [苏念慈, 林晓雨], lacks: [曾诗涵, 蔡依然]}
- as: manager
  turns:
    - {say: 未来7天谁的健康证到期, skill: certificate_expiry, has: [苏念慈], lacks: [林晓雨]}
- as: hr
  turns:
    - {say: 下个月健康证到期的有谁, skill: certificate_expiry, has: [林晓雨, 2026年4月9日], lacks: [苏念慈]}
- as: manager
  turns:
    - {say: 谁的证已经过期了, skill: certificate_expiry, has: [朱慧敏, 蔡依然], lacks: [曾诗涵]}
- as: hr2
  turns:
    - {say: 有没有人证件快到期, skill: certificate_expiry, has: [没有], lacks: [苏念慈, 林晓雨]}

# Open posts of the asker's own enterprise.
- as: worker
  turns:
    - {say: 现在还招人不, skill: job_openings, has: [" 6 个岗位", 服务员, 后厨帮工], lacks: [传菜员, 收银员]}
- as: worker
  turns:
    - {say: 滨江店招什么岗位 多少钱一小时, skill: job_openings, has: [24.00 元, 26.00 元], lacks: [西湖店, 传菜员]}
- as: worker2
  turns:
    - {say: 有啥活可以报名, skill: job_openings, has: [收银员, 夜班理货员], lacks: [服务员, 促销员]}
- as: manager
  turns:
    - {say: 我们店在招的岗位有哪些, skill: job_openings, has: [" 2 个岗位", 23.00 元, 25.00 元], lacks: [滨江店]}

# Signing in: each cause, and none.
- as: w12
  turns:
    - {say: 账号咋登不上去了, skill: login_diagnosis, has: [锁定], lacks: [已冻结, 没有查到]}
- as: w13
  turns:
    - {say: 登陆不了 怎么回事啊, skill: login_diagnosis, has: [冻结], lacks: [已锁定, 没有查到]}
- as: w14
  turns:
    - {say: 为啥我进不去系统了, skill: login_diagnosis, has: [2026年3月8日离职], lacks: [没有查到]}
- as: w15
  turns:
    - {say: 我怎么登录不进去, skill: login_diagnosis, has: [注册], lacks: [已锁定, 没有查到]}
- as: worker
  turns:
    - {say: app登不上, skill: login_diagnosis, has: [没有查到], lacks: [已锁定]}
- as: manager
  turns:
    - {say: 高振宇说他登不上, skill: login_diagnosis, has: [高振宇, 锁定], lacks: [没有查到]}
- as: hr
  turns:
    - {say: 羅婉婷為什麼無法登錄, skill: login_diagnosis, has: [罗婉婷, 冻结], lacks: [没有查到]}
- as: manager
  turns:
    - {say: 胡志鹏的号是不是被冻结了, skill: login_diagnosis, has: [胡志鹏, 冻结], lacks: [没有查到]}
- as: manager
  turns:
    - {say: 李四登录失败是什么原因, skill: login_diagnosis, has: [李四, 没有查到]}
- as: manager
  turns:
    - {say: 店里有谁账号被锁了, skill: login_diagnosis, has: [高振宇], lacks: [李四]}

# Less direct wordings.
- as: hr
  turns:
    - {say: 春节以后入职的有谁, skill: roster, has: [马俊杰, 康博文, 没能按「春节」筛选]}
- as: executive
  turns:
    - {say: 三个月内健康证要到期的人, skill: certificate_expiry, has: [苏念慈, 林晓雨, 曾诗涵], lacks: [毛泽楷, 史宇航, 李四]}
- as: worker
  turns:
    - {say: 时薪二十五块以上的岗位有吗, skill: job_openings, has: [后厨帮工, 26.00 元], lacks: [服务员]}
- as: worker
  turns:
    - {say: 后厨帮工还招吗, skill: job_openings, has: [后厨帮工, 25.00 元, 26.00 元], lacks: [服务员]}
- as: worker
  turns:
    - {say: 我那个小绿本还能撑多久, skill: certificate_expiry, has: [健康证]}
