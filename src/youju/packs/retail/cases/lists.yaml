# Orders and refunds, one by one. They add up to the metrics.
- as: manager-wanda
  turns:
    - {say: 上个月退了多少钱, has: ["3,494.55 元"]}
    - {say: 退的都是啥, skill: refund_list, has: [2026年2月, "共退 3,494.55 元"]}
    - {say: 谁退的, has: [13 笔, "3,494.55 元"], lacks: [西湖店]}
- {as: manager, turns: [{say: 昨天的单子给我看下, has: [3 笔订单, "2,525.12 元", 散客], lacks: [滨江店]}]}
- {as: clerk, turns: [{say: 昨天的单子给我看下, outcome: refused}]}
- as: clerk
  turns:
    - {say: 小票单号S004031查一下, has: [10 天前, 已全额退款, 吴志强]}
    - {say: 他啥等级, has: [金卡]}
- {as: manager-binjiang, turns: [{say: S004031, has: [没有这个单号], lacks: [吴志强]}]}
- {as: hq2, turns: [{say: S004031, has: [没有这个单号], lacks: [吴志强]}]}

# Members
- as: manager
  turns:
    - {say: 我们店谁花得最多, has: [消费最多的是黄天佑], lacks: [没能按]}
    # His newer record is of a lower tier than his old card.
    - {say: 第一个啥等级, has: [黄天佑是西湖店的银卡会员]}
- {as: clerk, turns: [{say: 我们店谁花得最多, outcome: refused}]}
- {as: manager2, turns: [{say: 我们店谁花得最多, lacks: [黄天佑]}]}
- {as: manager, turns: [{say: 这个月新办了几个会员, has: [3 人]}, {say: 都有谁, has: [3 位新会员, 董天佑]}]}
- {as: clerk, turns: [{say: 3月17号有哪些会员来过店里, skill: member_visits, has: [冯小军]}]}
- {as: specialist, turns: [{say: 这个月过生日的会员有哪些, has: [位会员过生日, 3月]}]}
- {as: manager, turns: [{say: 这个月过生日的会员有哪些, outcome: refused}]}

# Goods
- {as: hq, turns: [{say: 扫地机哪家店卖得多, has: [卖了 11 单, 万达店扫地机器人 X5：4 单], lacks: [天河店, 没能按]}]}
- {as: clerk, turns: [{say: 扫地机多少钱, has: [标价和库存我这里没有, "1,599.00 元"]}]}

# A month against last year is against the same days, and today is not over.
- {as: hq, turns: [{say: 万达店这个月多少单}, {say: 跟去年比, has: [2025年3月1日至3月20日]}]}
- {as: manager, turns: [{say: 今天店里卖了多少, has: [今天还没过完]}]}
- {as: hq, turns: [{say: 这个月哪家店新增会员最少, has: [没有记录的门店不参加排名]}]}

# An option is taken by its place in the advice.
- as: specialist
  turns:
    - {say: 西湖店30到90天没消费的}
    - {say: 咋弄, skill: propose_operation}
    - {say: 就第二个吧, outcome: confirm, has: [33 位, 回店有礼券]}

# A follow-up stays with its store, member or period.
- {as: hq, turns: [{say: 万达上月退的啥东西}, {say: 一共几笔, has: [万达店2026年2月退了 13 笔]}]}
- {as: specialist, turns: [{say: 许佳宁在哪几个店买过}, {say: 一共多少钱, has: ["1,728.00"]}]}
- {as: hq, turns: [{say: 现在新增了多少会员}, {say: 各店的, has: [3月1日至3月20日], lacks: [2025年]}]}
- {as: manager, turns: [{say: 找下60天没到店的, has: [60 天以上没有到店]}]}
- {as: hq, turns: [{say: 各店金卡有多少, has: ["西湖店：16 人", 滨江店]}]}
- {as: manager, turns: [{say: 金卡券还剩多少钱}, {say: 啥时候到期, has: [4月9日], lacks: [老客唤回券]}]}
