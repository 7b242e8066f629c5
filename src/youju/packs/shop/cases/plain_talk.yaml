# What was said a turn ago still holds
- as: shopper-late
  turns:
    - {say: 还没发货的那单退了吧, outcome: confirm, has: [枕头]}
    - {say: 等得太久了, outcome: confirm, has: [枕头]}
- {as: shopper, turns: [{say: 鞋子不合脚想退, outcome: confirm}, {say: 太挤了, outcome: confirm, has: [登山鞋]}]}
- {as: shopper, turns: [{say: 卫衣我要换个颜色, outcome: clarify}, {say: 有哪些颜色, skill: product_info, has: [藏青]}]}
- {as: shopper, turns: [{say: 想买个送我爸的礼物, has: [坚果]}, {say: 别送吃的, has: [保温杯], lacks: [坚果, 车厘子]}]}
- {as: newcomer, turns: [{say: 卫衣165 110斤穿啥码}, {say: 想穿宽松点, has: [建议选 M, 就选 L]}]}
- {as: shopper, turns: [{say: 登山鞋配啥}, {say: 通勤穿的, skill: outfit, has: [雨天通勤]}]}
- {as: newcomer, turns: [{say: t恤170穿啥码, has: [短袖建议选 L]}]}
- {as: newcomer, turns: [{say: 外套穿啥码, outcome: clarify, has: [哪件商品]}]}

# And what must not
- as: marketer
  turns:
    - {say: 出个公告 周六停发, outcome: clarify, has: [尊敬的顾客：周六停发。]}
    - {say: 以前的文案哪条出单最多, has: [发过 7 条, 成交最多的在前], lacks: [没能按]}
- {as: service, turns: [{say: 保温杯多少钱}, {say: 出游季送啥, has: [送折叠水袋, 保温杯不参加]}]}

# The documents
- {as: newcomer, turns: [{say: 邮费要几块钱, has: [运费 8 元]}]}
- {as: newcomer, turns: [{say: 能用花呗付吗, has: [付款方式, 花呗]}]}
- {as: service, turns: [{say: 客人问能不能开专票, has: [要开专票]}]}
- {as: newcomer, turns: [{say: 退款一般要几天到账, has: [1 到 3 个工作日]}]}
- {as: newcomer, turns: [{say: 能放驿站吗, has: [驿站代收]}]}
- {as: newcomer, turns: [{say: 换货的运费谁出, has: [寄回的运费由顾客出]}]}
- {as: newcomer, turns: [{say: 包裹弄丢了怎么处理, has: [补发或者全额退款]}]}
- {as: shopper2, turns: [{say: 你们能开发票么, has: [南风茶舍, 电子发票]}]}

# 卷 for 券
- {as: shopper-lapsed, turns: [{say: 我以前领的卷还能用吗, skill: coupons_claimed}]}
- {as: newcomer, turns: [{say: 领个户外卷, outcome: confirm, has: [户外券]}]}
- {as: newcomer, turns: [{say: 优惠卷咋用, has: [自动抵扣]}]}

# Figures that were asked for
- {as: shopper, turns: [{say: 购物车里的一共多少钱, has: [优惠前共 159.00 元]}]}
- {as: manager, turns: [{say: 睡袋的库存还够卖几天, skill: low_stock, has: [库存 52 件, 约够卖]}]}
- {as: manager, turns: [{say: 昨天多少人看, has: [访客数]}]}
- {as: manager, turns: [{say: 昨天退款为什么涨了}, {say: 坚果这周卖了多少, skill: sales_summary}]}
- {as: marketer, turns: [{say: 现在有什么活动}, {say: 效果咋样, skill: campaign_results}]}
- as: marketer
  turns:
    - {say: 半年没下单的老客, has: [182 天], lacks: [邵文博]}
    - {say: 改成50天, has: [不低于 50 天, 邵文博]}
- {as: marketer, turns: [{say: 哪几种券被领光了, has: [零食券再加100张]}]}

# How to write is no part of what is written
- {as: marketer, turns: [{say: 写条推送 台灯直降50 可爱点 别太官方, outcome: clarify, has: [台灯直降50], lacks: [可爱, 官方]}]}
