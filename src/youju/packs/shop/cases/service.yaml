- as: shopper
  turns:
    - {say: 我那个快递走到哪了, agent: service, has: [保温杯, 杭州转运中心, 3月21日], lacks: [购物车, 睡袋]}
- as: shopper
  turns:
    - {say: SO26031500001到哪了, has: [卫衣, 已签收], lacks: [保温杯]}
- as: shopper
  turns:
    - {say: 登山鞋发货了吗, has: [已签收, SO26031100003]}
- as: shopper
  turns:
    - {say: 我买的帐篷怎么还没到, has: [没有查到]}
- as: shopper
  turns:
    - {say: 我都买过啥, has: [保温杯, 卫衣, 登山鞋, 四件套]}
- as: shopper
  turns:
    - {say: 查下我1月份的订单, has: [四件套], lacks: [卫衣]}
- as: shopper
  turns:
    - {say: 这单到哪了, context: {page: order, purchase: 3}, agent: service, has: [登山鞋], lacks: [保温杯]}
- as: shopper-late
  turns:
    - {say: 枕头咋还不发货, has: [超过承诺, 转人工]}
    - {say: 转人工, outcome: handed_off, has: [乔小鹿]}
- as: newcomer
  turns:
    - {say: 查一下我的快递呗, has: [还没有订单]}
- as: returner
  turns:
    - {say: 冲锋衣那单什么状态, has: [已退款, 499.00 元]}
- as: service
  turns:
    - {say: 订单到哪了, outcome: clarify, has: [哪位顾客]}
    - {say: "13900000004", has: [唐雨桐, 枕头]}
- as: service
  turns:
    - {say: SO26031800002发货了吗, has: [沈青禾, 运输中]}
- as: service
  turns:
    - {say: 帐篷还有几个, agent: service, has: [只剩 3 件]}
- {as: newcomer, turns: [{say: 包邮不, agent: service, skill: shop_faq, has: [满 79 元包邮, 山野集购物须知]}]}
- {as: newcomer, turns: [{say: 能开发票不, has: [电子发票]}]}
- {as: newcomer, turns: [{say: 支持货到付款不, has: [不支持货到付款]}]}
- {as: newcomer, turns: [{say: 积分是怎么得的, has: [每消费 1 元]}]}
- as: newcomer
  turns:
    - {say: 会员积分能换停车券吗, outcome: unsupported, lacks: [停车券]}
- as: shopper
  turns:
    - {say: 有什么适合我的, agent: guide}
    - {say: 我的快递到哪了, agent: service, has: [已转给客服], lacks: [睡袋]}
    - {say: 退货运费谁出, agent: after_sales, has: [已转给售后专员]}
    - {say: 转人工, outcome: handed_off, has: [方若宁]}
- {as: shopper, turns: [{say: 明天杭州会下雨吗, outcome: unsupported, agent: duty}]}
