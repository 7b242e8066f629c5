- as: manager
  turns:
    - {say: 看看昨天的日报}
    - {say: 为啥退, skill: refund_records, has: [4 笔退款, 672.00 元, 到手有坏果]}
- {as: after-sales, turns: [{say: 韩知远退过啥没, has: [冲锋衣, 499.00 元]}]}
- {as: shopper, turns: [{say: 昨天都是谁退的款, outcome: refused, lacks: [车厘子]}]}
- {as: shopper, turns: [{say: 看下退款明细, has: [您, 没有退款记录]}]}
- {as: service2, turns: [{say: 昨天都是谁退的款, lacks: [车厘子]}]}
- {as: service, turns: [{say: 现在哪些单还没发}, {say: 超时的呢, has: [唐雨桐]}]}
- {as: manager, turns: [{say: 最近啥卖得好, skill: sales_summary}]}
- {as: manager, turns: [{say: 有哪些东西压货, has: [最难卖完, 高山脐橙：库存 400 件], lacks: [碧螺春, 香薰机]}]}
- as: marketer
  turns:
    - {say: 这个月哪位顾客买得最多, has: [孙婉婷]}
    - {say: 给第一个发张全场券, outcome: confirm, has: [孙婉婷]}
- {as: service, turns: [{say: 这个月哪位顾客买得最多, outcome: refused}]}
- as: marketer
  turns:
    # The same as the category's metric, and so without yesterday's test order.
    - {say: 出游季的效果咋样, has: ["11,257.00 元", 不一定], lacks: [秒杀]}
    - {say: 3月8日到3月20日户外的销售额, has: ["11,257.00 元"]}
- {as: marketer2, turns: [{say: 出游季的效果咋样, has: [品茶会], lacks: [出游季]}]}
