- as: manager
  turns:
    - say: 看看昨天的日报
      agent: analyst
      skill: daily_report
      has: [3 项指标异常, "销售额 1,358.00 元", 退款率 49.48%, 高于警戒线]
    - {say: 退款金额为什么涨了, skill: change_diagnosis, agent: analyst, has: [大果车厘子, 672.00 元]}
- {as: manager, turns: [{say: 发我一份周报, has: [3月9日至3月15日, 没有超出警戒线]}]}
- {as: manager2, turns: [{say: 给我昨天的日报, has: [茶叶], lacks: [零食, "1,358"]}]}
# The test order of 20 jackets is left out.
- {as: manager, turns: [{say: 昨天一共多少单, has: [12 单]}]}
- {as: manager, turns: [{say: 这个月店里卖得怎么样, has: ["65,528.00 元", 客单价]}]}
- {as: manager, turns: [{say: 上个月的退款率是多少, agent: analyst, has: [1.45%]}]}
- {as: manager, turns: [{say: 上个月一共退款多少钱, agent: analyst, has: ["1,330.00 元"]}]}
- {as: marketer, turns: [{say: 水果的退款率, agent: analyst, has: [水果, 12.42%]}]}
- {as: manager, turns: [{say: 保温杯这周卖了多少件, has: [16 件]}]}
- {as: manager, turns: [{say: 这个月哪个商品卖得最好, agent: analyst, has: [销售额最高的是云杉三合一冲锋衣]}]}
- {as: manager, turns: [{say: 上个月各品类的销售额, has: [户外, 零食], lacks: [茶叶]}]}
- {as: marketer, turns: [{say: 上个月复购率多少, has: [77.6%]}]}
- {as: manager, turns: [{say: 昨天的销售额为什么降了, has: [按品类, 按单量和客单价]}]}
- {as: manager, turns: [{say: 现在哪些商品该补货了, agent: duty, has: [3 件, 羽绒服已断货, 帐篷只剩 3 件], lacks: [乌龙茶]}]}
- {as: manager, turns: [{say: 零食有啥要补货的, has: [牛肉干], lacks: [帐篷]}]}
- {as: manager, turns: [{say: 水果有没有快断货的, has: [补货线以上]}]}
