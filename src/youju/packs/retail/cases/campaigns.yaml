- as: manager
  turns:
    - {say: 店里现在有啥活动, skill: campaign_rules, has: [3 个活动, "2,990.00"], lacks: [换季清仓券, 周年庆券, 百元神券]}
    - {say: 唤回券呢, has: [30 到 90 天没有有效购买, 已发 7 张, "1,290.00"], lacks: [金卡焕新券]}
- as: hq
  turns:
    - {say: 老客唤回券还剩多少预算, has: ["2,160.00", "万达店老客唤回券：已发 3 张，还剩 60.00"]}
- as: hq
  turns:
    - {say: 鼓楼店现在有什么活动, has: [没有生效的活动], lacks: [百元神券]}
- as: manager
  turns:
    - {say: 金卡焕新券是发给谁的, has: [金卡会员, 30 到 180 天, "满 499.00"]}
- as: manager
  turns:
    - {say: 周年庆什么时候开始, has: [还没开始, 4月4日]}
- as: manager
  turns:
    - {say: 换季清仓券还有效吗, has: [已于2026年2月18日结束]}
- as: manager
  turns:
    - {say: 百元神券的规则是什么, lacks: ["101.00", "5,000"]}
- as: manager
  turns:
    - {say: 唤回券还剩多少预算, change: "UPDATE coupons SET status = 'revoked' WHERE member_id = 'M000017'", has: [已发 6 张, "1,320.00"]}
- as: manager
  turns:
    - {say: 店里现在有啥活动, change: "UPDATE campaigns SET status = 'paused' WHERE id = 1", has: [2 个活动], lacks: [老客唤回券]}
