# 活动 would draw this to the guide. After-sales takes it, and asks marketing for that campaign's terms.
- as: shopper
  turns:
    - {say: 有什么优惠, context: {page: home}, agent: guide}
    - say: 上个活动的价保权益是什么
      context: {page: home}
      agent: after_sales
      skill: after_sales_policy
      has: [会员狂欢周, 价保 30 天, 山野集售后政策]
- {as: manager, turns: [{say: 上一个活动的价保权益是啥, agent: after_sales, has: [价保 30 天]}]}
- {as: shopper, turns: [{say: 年货节价保多久, agent: after_sales, has: [价保 20 天], lacks: [没有找到]}]}
- {as: shopper, turns: [{say: 你们价保是多久, has: [下单后 7 天内], lacks: [出游季, 台灯秒杀, 狂欢]}]}
- {as: shopper, turns: [{say: 周年庆的价保规则是什么, agent: after_sales, lacks: [15 天]}]}
- {as: shopper, turns: [{say: 退货的运费谁出, has: [质量问题和发错货]}]}
- {as: shopper, turns: [{say: 退款一般多久到账, agent: after_sales, has: [1 到 3 个工作日]}]}
- {as: shopper-late, turns: [{say: 延迟发货怎么赔偿, agent: after_sales, has: [5%]}]}
- {as: shopper, turns: [{say: 能换码不, has: [15 天内可以换货]}]}

- as: shopper
  turns:
    - say: 卫衣太大了，我要退款
      context: {page: product, product: 1}
      outcome: confirm
      agent: after_sales
      has: [山野集售后政策, 还在 7 天无理由期内, 159.00 元]
    - {say: 确认, outcome: submitted, state: awaiting_approval, has: [方若宁, 以审核结果为准], lacks: [已原路退回]}
    - {say: 退款到哪了, outcome: submitted}
    - {as: after-sales, say: 我的待办, has: [卫衣太大了]}
    - {as: after-sales, say: 同意, outcome: done, sent: {refund_order: {purchase_id: 1, amount: 15900}}}
    - {say: 好了没, outcome: done, has: [回执号 R-]}
    - {say: 想买件上衣, has: [刚退过], lacks: [短袖]}
    - {say: 卫衣退款, outcome: refused, has: [退过了]}
- as: shopper
  turns:
    - {say: 登山鞋磨脚 我要退货, outcome: confirm, has: [出游季, 折叠水袋]}
    - {say: 确认, outcome: submitted}
    - {as: after-sales, say: 我的待办}
    - {as: after-sales, say: 驳回，鞋底已经磨损}
    - {say: 批了没, outcome: refused, state: rejected, has: [鞋底已经磨损]}
- as: shopper
  turns:
    - {say: 退款, outcome: clarify, options: [保温杯, 卫衣, 登山鞋]}
    - {say: "2", outcome: clarify, has: [什么原因]}
    - {say: 颜色不喜欢, outcome: confirm, has: [卫衣, 颜色不喜欢]}
# Saying it again is no withdrawal.
- as: shopper
  turns:
    - {say: 卫衣不想要了 退款, outcome: confirm}
    - {say: 确认, outcome: submitted}
    - {say: 不要了 退款, outcome: clarify}
    - {say: 撤销退款, outcome: cancelled}
- {as: shopper, turns: [{say: 保温杯买错了 退款, outcome: refused, has: [还在路上]}]}
- {as: shopper, turns: [{say: 四件套起球了 退款, outcome: refused, has: [15 天的售后期]}]}
- {as: shopper, turns: [{say: 登山鞋磨脚 我要退货, after: 3d, outcome: confirm, has: [已过 7 天无理由期]}]}
- {as: shopper-late, turns: [{say: 车厘子烂了一半 退钱, outcome: confirm, has: [不支持无理由退货, 168.00 元]}]}
- {as: shopper-late, turns: [{say: 枕头等太久了 给我退款500元, outcome: confirm, has: [还没发货, 申请退款 119.00 元]}]}
- {as: newcomer, turns: [{say: 给我退款啊, outcome: clarify, has: [没有查到]}]}
- as: shopper
  turns:
    - {say: SO26031500001到哪了, agent: service}
    - {say: 太大了 退了吧, outcome: confirm, agent: after_sales, has: [已转给售后专员, 卫衣]}
- as: shopper
  turns:
    - {say: 质量不行 帮我退了, context: {page: after_sales, purchase: 3}, outcome: confirm, has: [登山鞋]}
- as: shopper
  turns:
    - {say: 我买过哪些东西}
    - {say: 第二个退了, outcome: clarify, has: [什么原因]}
    - {say: 起球, outcome: confirm, has: [卫衣]}
# Whoever asks for a customer cannot also approve.
- as: after-sales
  turns:
    - {say: 给唐雨桐的车厘子办退款，烂了一半, outcome: confirm}
    - {say: 确认, outcome: submitted, has: [江既白]}
    - {as: manager, say: 我的待办}
    - {as: manager, say: 同意, outcome: done, sent: {refund_order: {purchase_id: 8, amount: 16800}}}
- {as: service, turns: [{say: 帮顾客申请一下退款, outcome: clarify, has: [哪位顾客]}]}

- as: shopper
  turns:
    - {say: 卫衣降价了，我要申请价保, outcome: confirm, agent: after_sales, has: [价保的条件, 3月22日, 申请价保 30.00 元]}
    - {say: 确认, outcome: submitted, has: [以审核结果为准]}
    - {as: after-sales, say: 我的待办}
    - {as: after-sales, say: 同意, outcome: done, sent: {refund_difference: {purchase_id: 1, amount: 3000}}}
    - {say: 卫衣价保, outcome: refused, has: [之前退过 30.00 元]}
    - {say: 卫衣太大了 退款, outcome: confirm, has: [申请退款 129.00 元]}
- {as: shopper, turns: [{say: 给我退100块差价, outcome: confirm, has: [申请价保 30.00 元]}]}
- as: shopper-late
  turns:
    - {say: 坚果降价了 补差价, outcome: confirm, has: [3月28日, 申请价保 40.00 元]}
    - {say: 确认, outcome: submitted}
    - {as: after-sales, say: 我的待办}
    - {as: after-sales, say: 同意, outcome: done, sent: {refund_difference: {purchase_id: 9, amount: 4000}}}
# Only marketing knows that today's price is a flash sale's.
- {as: returner, turns: [{say: 台灯买贵了，给我退差价, outcome: refused, agent: after_sales, has: [台灯秒杀, 不参加价保]}]}
- as: returner
  turns:
    - {say: 台灯买贵了，给我退差价, change: UPDATE campaigns SET protection_days = 7 WHERE id = 3, outcome: confirm, has: [50.00 元]}
- {as: shopper, turns: [{say: 保温杯申请价保, outcome: refused, has: [没有差价]}]}
- {as: shopper, turns: [{say: 四件套申请价保, outcome: refused, has: [已经过期]}]}
- as: shopper
  turns:
    - {say: 卫衣申请价保, outcome: confirm}
    - {say: 确认, change: UPDATE products SET price_fen = 14900 WHERE id = 7, outcome: refused}

- as: shopper
  turns:
    - {say: 我要投诉, outcome: clarify, agent: after_sales}
    - {say: 快递员把箱子扔在雨里, outcome: confirm}
    - {say: 确认, outcome: submitted, has: [江既白]}
    - {as: manager, say: 我的待办, has: [扔在雨里]}
    - {as: manager, say: 同意, outcome: done, has: [不是结论], sent: {file_complaint: {customer_id: 1}}}
- as: shopper-late
  turns:
    - {say: 你们推荐的枕头拖了五天不发，必须赔偿, context: {page: home}, outcome: confirm, agent: after_sales, skill: complaint}
- as: shopper2
  turns:
    - {say: 我要投诉，茶叶罐是瘪的, outcome: confirm}
    - {say: 确认, outcome: submitted, has: [傅南星]}
    - {as: manager, say: 我的待办, lacks: [茶叶罐]}
