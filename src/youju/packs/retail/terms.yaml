# A card number that nobody in scope has is someone else's, and never the member who was last spoken of.
others:
  - (?<![a-z0-9])[mv]\d{6}(?!\d)

groups:
  - 全店|全公司|全品牌|各[门家个]?店|哪些门?店|所有门?店|(?:所有|全部|全体|哪些|多少|几[个位名])的?(?:会员|顾客|客人|客户)

here:
  - 店里|门店|本店|我们店|咱们?店|公司|品牌

# No metric is kept by product, tier or sex, so an answer says that it is not narrowed to them.
qualifiers:
  - "[男女]性?(?:会员|顾客)"
  - 线[上下]
  - 哪[个位]?(?:店员|导购|员工)|(?:店员|导购|员工)的?(?:业绩|排名)
qualifiers_in:
  analytics: &either
    - &products 净化器|净水器|扫地机器人|扫地机|电饭[煲锅]|空气炸锅|炸锅|破壁机|加湿器|水壶|滤芯|(?<![a-z0-9_-])(?:[a-z]{2}\d{2,3}|x\d)(?![a-z0-9])
    - &tiers (?:金卡|银卡)(?!.{0,3}(?:券|活动|那个))|普通(?:会员|顾客)
  campaigns: *either
  members: [*products]
  goods: [*tiers, '退[款货]率']

glossary:
  有效购买: an order that is no test and has not been refunded in full
  沉默会员: a member with no valid purchase, or no visit, for a stated number of days
  可触达: agreed to marketing, with no record of the same person refusing it
  客单价: net sales for each order
  核销: using a coupon at the till

# For searching documents.
synonyms:
  滤芯: [滤网, 虑芯]
  更换: [换]
  抵: [抵钱, 抵现, 抵扣, 当钱用]
  复位: [重置, 清零, 复原, 灯还亮, 还是亮, 灯不灭]
  wifi: [配网, 联网, 连网, 无线网, 连不上网]
  扫地机器人: [扫地机]
  空气净化器: [净化器]
  空气炸锅: [炸锅]
  红色: [红灯]
  电饭煲: [电饭锅]
  清洗: [洗, 清洁]
  保修: [质保, 三包, 包修]
  退货: [退掉, 能退, 可以退, 给退, 要退, 想退, 退不退]
  无理由: [不想要了, 不想要, 不喜欢, 后悔了, 买错了]
  换货: [能换, 给换, 可以换, 换新的, 换一台, 换台新的]
  质量问题: [坏了, 有毛病, 有问题, 不好使]
  撤回: [退订, 不想收]
  营销消息: [短信, 推送]
  升: [升级, 升上去, 升到, 才能升]
  办理: [办卡, 办会员, 开卡]
  降级: [掉级, 降档]
  小票: [发票, 收据, 凭证]
  过期: [有效期, 清零, 作废]
  权益: [福利, 好处, 啥用, 什么用, 优惠, 打几折, 几折, 打折, 折扣]
  到账: [退回去, 退回来, 钱退, 钱几天到, 钱多久到, 钱啥时候到, 钱咋退, 钱怎么退, 钱退哪]
  跨店: [别的店, 其他店, 别家店, 外店, 我们这退]
  特批: [能批, 可以批, 最多批, 审批权限]
  注销: [销户, 销卡, 注消, 退会]
common: [顾客, 客人, 客户, 会员, 公司, 门店, 店里, 机器, 产品, 故障码, 故障, 错误, 代码, 报错, 屏幕, 一直, 老是, 消费,
         买了, 用了, 非要, 规定, 政策, 换完]
