# The cart, and coupons that are held
- as: shopper
  turns:
    - {say: 我购物车里有啥, skill: my_cart, has: [睡袋，159.00 元，有现货, 羽绒服，599.00 元，暂时没货]}
    - {say: 睡袋呢, skill: product_info, has: [舒适温度]}
- {as: newcomer, turns: [{say: 我购物车里有啥, has: [没有加过购物车], lacks: [睡袋]}]}
- {as: manager, turns: [{say: 我购物车里有啥, outcome: refused}]}
- as: shopper
  turns:
    - {say: 我领过啥券, skill: coupons_claimed, has: [还没有领过券]}
    - {say: 那给我来张满100的, outcome: confirm, has: [全场券]}
    - {say: 行, outcome: done, sent: {issue_coupon: {coupon_id: 1}}}
    - {say: 我有几张券, has: [领过 1 张券, 全场券], lacks: [户外券]}
- {as: shopper, turns: [{say: 唐雨桐领过啥券, outcome: refused}]}
- {as: marketer, turns: [{say: 全场券领了多少了, has: [全场券：已领 40 张，还剩 460 张], lacks: [茶友券, 周年券]}]}
- as: marketer
  turns:
    - {say: 哪些老客好久没买了, skill: lapsed_customers, has: [邵文博]}
    - {say: 给第一个发张全场券, outcome: confirm, has: [邵文博]}
- {as: service, turns: [{say: 哪些老客好久没买了, outcome: refused, lacks: [邵文博]}]}

# What is not wanted, and what only comes near
- {as: newcomer, turns: [{say: 有啥不辣的零食, has: [糙米脆], lacks: [牛肉干]}]}
- {as: newcomer, turns: [{say: 有没有男士皮鞋, has: [比较接近的是], lacks: [合适]}]}
- as: newcomer
  turns:
    - {say: 周末去露营要买点啥, has: [帐篷, 睡袋]}
    - {say: 预算300, has: [睡袋], lacks: [帐篷, 坚果]}
    - {say: 第一个咋样, skill: product_info, has: [舒适温度]}
- as: shopper
  turns:
    - {say: 想买个送我妈的礼物}
    - {say: 便宜点的, has: [保温杯], lacks: [收纳箱]}
- as: shopper
  turns:
    - {say: 冲锋衣防水不, has: [冲锋衣：防水透湿]}
    - {say: 我175 140斤穿啥码, has: [冲锋衣建议选 L]}
    - {say: 多少钱, has: [冲锋衣现价 499.00 元]}
- {as: shopper, turns: [{say: 这个几个人能睡, context: {page: product, product: 4}, has: [双人速开帐篷]}]}

# Orders
- as: shopper
  turns:
    - {say: 杯子到哪了啊}
    - {say: 明天能到不, has: [预计3月21日], lacks: [没有下过单]}
- {as: shopper, turns: [{say: 我一共在你们家花了多少钱, has: [有 4 单, 916.00 元]}]}
- {as: service, turns: [{say: 有哪些订单超时没发货, has: [唐雨桐], lacks: [很抱歉, 运输中]}]}
- as: service
  turns:
    - {say: 唐雨桐有几个单, has: [有 3 单]}
    - {say: 车厘子那单啥时候签收的, has: [SO26031600008], lacks: [朱俊杰]}

# Refunds
- {as: returner, turns: [{say: 冲锋衣退款到账了没, has: [499.00 元已在2026年3月17日退回]}]}
- {as: after-sales, turns: [{say: 有啥要审的, lacks: [退回]}]}
- {as: platform, turns: [{say: 有啥要审的, lacks: [退回]}]}
- {as: shopper, turns: [{say: 鞋子不合脚想退, outcome: confirm, has: [登山鞋]}]}
- {as: shopper-late, turns: [{say: 坚果价保是几天的, has: [7 天内]}]}
- {as: manager, turns: [{say: 昨天退的都是啥, has: [退款金额, 大果车厘子：672.00 元]}]}

# The thing in hand
- as: newcomer
  turns:
    - {say: 爬山穿的鞋有吗, has: [登山鞋]}
    - {say: 偏码不, has: [偏小半码]}
- {as: newcomer, turns: [{say: 不要吃的, skill: recommend, lacks: [坚果, 牛肉干, 糙米脆]}]}
- as: newcomer
  turns:
    - {say: 有满减吗}
    - {say: 帐篷算不算, skill: promotions, has: [出游季], lacks: [秒杀]}
- {as: shopper, turns: [{say: 登山鞋穿着挤脚 换个42的, outcome: confirm, has: [换个42的]}]}
- {as: manager, turns: [{say: 今天啥卖得最多, has: [销量最高的是]}]}
- {as: marketer, turns: [{say: 哪条文案转化最高, lacks: [没能按]}]}
- as: shopper-late
  turns:
    - {say: 枕头退款, outcome: clarify, has: [什么原因]}
    - {say: 确认, outcome: clarify, has: [什么原因]}
    - {say: 不想要了, outcome: confirm, has: [原因：不想要了]}
    - {say: 等等 不退了, outcome: cancelled}
- as: shopper
  turns:
    - {say: 我要退货, outcome: clarify}
    - {say: 算了不退了, outcome: cancelled}
- {as: shopper, turns: [{say: 鞋子不合脚想换大一码, outcome: confirm, has: [登山鞋]}]}
- {as: newcomer, turns: [{say: 送我妈 200以内, skill: recommend, has: [不超过 200]}]}
- {as: newcomer, turns: [{say: 帐篷多重}, {say: 还有几个, has: [帐篷有现货，只剩 3 件]}]}
- {as: newcomer, turns: [{say: 最近有啥活动}, {say: 到几号, skill: promotions}]}
- {as: returner, turns: [{say: 台灯降价了 退差价, outcome: refused}, {say: 凭啥, outcome: refused, has: [不参加价保]}]}
- {as: shopper-late, turns: [{say: 车厘子能赔不}, {say: 怎么申请, has: [售后怎么申请], lacks: [价保的条件]}]}
- {as: after-sales, turns: [{say: 生鲜能七天无理由吗, has: [不支持无理由退货]}]}
- {as: marketer, turns: [{say: 哪条文案点的人最多, has: [点击率最高的在前], lacks: [没能按]}]}

# What is in hand must not narrow the wrong question
- {as: service, turns: [{say: 帮我查下韩知远的订单}, {say: 他退过货吗, has: [冲锋衣, 499.00 元]}]}
- {as: service, turns: [{say: SO26031000005是啥原因退的, has: [1 笔退款, 韩知远]}]}
- {as: service, turns: [{say: 今天超时没发的有几单, has: [唐雨桐], lacks: [下了]}]}
- {as: marketer, turns: [{say: 台灯秒杀卖得怎么样}, {say: 上个活动呢, has: [会员狂欢周]}]}
- as: returner
  turns:
    - {say: 台灯不亮了 退了, skill: refund, outcome: confirm}
    - {say: 换个好的就行, skill: exchange, outcome: confirm, has: [台灯]}
    - {say: 确认, outcome: submitted, has: [换货申请]}

- as: marketer
  turns:
    - {say: 来条推送 保温杯第二件半价, outcome: clarify}
    - {say: 加一句送完即止, outcome: clarify, has: [保温杯第二件半价，送完即止]}
    - {say: 第一版提交, outcome: confirm, has: [送完即止]}
- as: marketer
  turns:
    - {say: 仓库盘点周六停发一天 拟个公告, outcome: clarify}
    - {say: 先放着别发, outcome: cancelled}
# The day in a brief is not the next question's.
- as: marketer
  turns:
    - {say: 仓库盘点周六停发一天 拟个公告, outcome: clarify}
    - {say: 哪条文案转化率最高, skill: copy_library, has: [台灯直降]}
- as: shopper
  turns:
    - {say: 卫衣想换个颜色, outcome: clarify}
    - {say: 不换了 就这样, outcome: cancelled}
- as: shopper
  turns:
    - {say: 卫衣洗一次就起球 退钱, outcome: confirm}
    - {say: 质量问题 运费不该我出吧, outcome: confirm, has: [SO26031500001]}
- {as: marketer, turns: [{say: 今年买得最多的十个人是谁, has: [前 10 名]}]}
- as: newcomer
  turns:
    - {say: 你是真人还是机器人, outcome: unsupported, has: [由程序自动回答]}
    - {say: 是AI吧, outcome: unsupported, has: [由程序自动回答]}
    - {say: 你是谁, outcome: unsupported, has: [小店助手]}
