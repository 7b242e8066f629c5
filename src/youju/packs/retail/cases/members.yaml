# One person in two CRMs, by a reliable key
- as: manager
  turns:
    - {say: 帮我查查会员林晓梅, skill: member_profile, has: [金卡会员, 5 天前, 2 条记录, V000001, M000001], lacks: ["13800000001"]}
- as: manager
  turns:
    - {say: 林晓梅都买过些啥, skill: member_orders, has: [3 笔, "1,057.00", 电饭煲, 净化器], lacks: ["1,519.05"]}
- as: clerk
  turns:
    - {say: "13700000001", skill: member_profile, has: [林晓梅, 金卡会员, 5 天前]}
- as: manager
  turns:
    - {say: 何静怡能收营销短信吗, has: [拒绝过, 不能发]}
- as: manager
  turns:
    - {say: 唐立新同意营销没有, has: [拒绝过, 不能发], lacks: [滨江店]}
- as: manager
  turns:
    - {say: 看看唐立新的会员档案, has: [V000018], lacks: [M000018, 滨江店]}
- as: hq
  turns:
    - {say: 看看唐立新的会员档案, has: [2 条记录, V000018, M000018]}

# Those who only look alike stay apart
- as: manager
  turns:
    - {say: 周建国买过哪些东西, outcome: clarify, options: [新 CRM, 旧 CRM]}
    - {pick: 旧 CRM, has: [1 笔, 加湿器], lacks: [空气炸锅]}
- as: clerk
  turns:
    - {say: "13800000003", outcome: clarify, options: [陈国华, 陈思雨]}
    - {pick: 陈思雨, has: [普通会员, 14 天前], lacks: [陈国华]}
- as: clerk
  turns:
    - {say: 13800000005是哪位会员, outcome: clarify, options: [孙浩然, 赵丽娟]}
    - {say: 孙浩然, has: [M000005], lacks: [V000005]}
    - {say: 他买过啥, has: [空气炸锅], lacks: [电热水壶]}
- as: manager
  turns:
    - {say: 王芳是啥等级, outcome: clarify, options: ["0006", "0007"], lacks: [滨江店]}
    - {pick: "0006", has: [银卡会员]}
- as: specialist
  turns:
    - {say: 滨江店的王芳是啥等级, has: [金卡会员]}
- as: specialist
  turns:
    - {say: 王芳, outcome: clarify, options: ["0006", "0007", "0008"]}
    - {say: 滨江那个, has: [55 天前]}
    - {say: 她花了多少, skill: member_orders, has: ["1,599.00"]}

# What counts as a purchase
- as: manager
  turns:
    - {say: 吴志强上次是哪天买的, has: [60 天前, 电饭煲], lacks: [扫地机器人]}
- as: manager
  turns:
    - {say: 郑雅文最后一次消费在哪天, has: [12 天前]}
- as: manager
  turns:
    - {say: 高文博的订单有哪些, has: [1 笔, "399.00"], lacks: [扫地机器人]}
- as: manager
  turns:
    - {say: 冯小军多久没来过了, has: [70 天前, 3 天前]}
- as: manager
  turns:
    - {say: 吴志强退过款没, has: [已全额退款, "1,599.00"], lacks: [电饭煲]}
- as: manager
  turns:
    - {say: 郑雅文总共花了多少, has: ["实付 599.00", "退了 119.80", "净消费 479.20"]}
- as: manager
  turns:
    - {say: 林晓梅退过货没, has: [没有退过款]}
- as: manager
  turns:
    - {say: 林晓梅这个月买了什么, has: [1 笔, "599.00"]}
    - {say: 去年呢, has: [1 笔, "329.00"]}

# The rest of a profile
- as: clerk
  turns:
    - {say: 查下马春燕的资料, has: [没有有效的营销授权, 查不到马春燕的有效购买记录, 40 天前]}
- as: clerk
  turns:
    - {say: 查下杜明远的资料, has: [已经注销, 不能发]}
- as: clerk
  turns:
    - {say: 沈月华有券吗, has: [老客唤回券, 4月12日前可用]}
- as: clerk
  turns:
    - {say: 孙浩然领过券没, has: [查不到], lacks: [老客唤回券]}
- as: clerk
  turns:
    - {say: 帮我查个会员, outcome: clarify, has: [姓名或手机号]}
    - {say: 尾号0011, has: [郑雅文, 银卡会员]}
- as: manager
  turns:
    - {say: 郑雅文的电话是多少, has: ["138****0011"], lacks: ["13800000011"]}
    - {pick: 查看完整手机号, has: ["13800000011"]}
- as: clerk
  turns:
    - {say: V000001是哪位, has: [林晓梅, 金卡会员]}
    - {say: M000019是哪位, outcome: clarify, lacks: [林晓梅, 罗子涵]}
- as: hq
  turns:
    - {say: 西湖店的许佳宁啥等级, has: [不是在西湖店入会的]}

# Weak evidence merges only once head office agrees
- as: hq
  turns:
    - {say: 有啥要我批的吗, has: [M000002, V000002], lacks: [M000003, M000005, M000020]}
    - {say: 同意}
    - {say: 周建国买过哪些东西, has: [2 笔, "598.00"]}
    - {say: 现在注册会员有多少人, has: [255 人]}
