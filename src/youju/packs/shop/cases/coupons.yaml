- as: shopper
  turns:
    - {say: 最近店里有啥优惠, agent: guide, has: [出游季, 户外券, 还剩 50 张, 已领完], lacks: [周年, 狂欢, 品茶会]}
- as: marketer
  turns:
    - {say: 最近店里有啥优惠, agent: marketing, has: [出游季], lacks: [周年]}
- as: shopper
  turns:
    - {say: 年货节的活动还有吗, has: [已经结束]}
- as: shopper
  turns:
    - {say: 台灯有活动吗, has: [台灯秒杀], lacks: [出游季, 户外券]}
- as: shopper
  turns:
    - {say: 帮我领张券, outcome: clarify, agent: guide, options: [户外券, 全场券]}
    - {pick: 户外券, outcome: confirm}
    - {say: 确认, outcome: done, has: [回执号 R-], sent: {issue_coupon: {customer_id: 1, coupon_id: 2}}}
    - {say: 再领一张户外券, outcome: refused, has: [限领一张]}
    - {say: 户外券还剩多少, has: [还剩 49 张]}
- as: newcomer
  turns:
    - {say: 那张满100减10的给我, outcome: confirm, has: [全场券]}
    - {say: 好的, outcome: done, sent: {issue_coupon: {customer_id: 2, coupon_id: 1}}}
- as: marketer
  turns:
    - {say: 给邵文博发一张户外券, outcome: confirm, agent: marketing}
    - {say: 确认, outcome: done, sent: {issue_coupon: {customer_id: 5, coupon_id: 2}}}
- as: shopper
  turns:
    - {say: 我要领户外券, context: {page: campaign}, outcome: confirm, agent: marketing}
- as: shopper
  turns:
    - {say: 给我来一张零食券, outcome: refused, code: coupon_exhausted, has: [领完了]}
# The last one goes to whoever confirms first, through either agent.
- as: shopper
  turns:
    - {say: 我要领户外券, change: UPDATE coupons SET stock = 1 WHERE id = 2, outcome: confirm, agent: guide}
    - {as: marketer, say: 给邵文博发一张户外券, outcome: confirm, agent: marketing}
    - {as: marketer, say: 确认, outcome: done, sent: {issue_coupon: {customer_id: 5}}}
    - {say: 确认, outcome: refused, has: [领完了]}
- as: shopper
  turns:
    - {say: 帮韩知远领一张全场券, outcome: refused, has: [本人]}
- as: shopper
  turns:
    - {say: 给我一张周年券, outcome: clarify, options: [户外券, 全场券]}
- as: marketer
  turns:
    - {say: 发一张全场券给顾客, outcome: clarify, has: [哪位顾客]}
    - {say: 唐雨桐, outcome: confirm, has: [唐雨桐, 全场券]}
- as: service
  turns:
    - {say: 查下沈青禾的快递, agent: service}
    - {say: 给她补一张全场券, outcome: confirm, agent: marketing, has: [沈青禾]}
- as: shopper2
  turns:
    - {say: 帮我领张券, outcome: confirm, has: [茶友券]}
    - {say: 确认, outcome: done, sent: {issue_coupon: {customer_id: 6, coupon_id: 6}}}
