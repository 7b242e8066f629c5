# Goods
- as: manager
  turns:
    - {say: 哪个东西卖的最好, skill: goods_sales, has: ["金额最高的是空气净化器 KJ300", "13 单，7,499.48 元"]}
    - {say: 空气炸锅卖了几台, has: ["空气炸锅 KZ50 卖了 15 单，实付 5,829.39 元"], lacks: [净化器, 没能按]}
- as: manager
  turns:
    - {say: 前天几单啊, has: [3 单]}
    - {say: 都卖的啥, skill: goods_sales, has: [3月18日]}
- {as: clerk, turns: [{say: 哪个东西卖的最好, outcome: refused, has: [转人工]}]}
- {as: manager, turns: [{say: 滨江店什么卖得最好, outcome: clarify, lacks: [元]}]}

# Tiers add up to the 105 who are registered.
- {as: manager, turns: [{say: 金卡会员有几个, has: [金卡会员数 16 人, 银卡会员数 30 人, 普通会员数 59 人], lacks: [没能按]}]}

# Weeks with no refund are no gap in the data.
- as: manager
  turns:
    - {say: 上月营业额}
    - {say: 为啥, skill: change_diagnosis, lacks: [只反映]}
- as: hq
  turns:
    - {say: 万达店上个月退款率, has: [20.32%]}
    - {say: 正常吗, skill: change_diagnosis, has: [高于警戒线]}
    - {say: 其他店的呢, skill: store_comparison, has: [2026年2月, 退款率]}

# One member
- as: manager
  turns:
    - {say: "13800000010", has: [吴志强]}
    - {say: 退款那单咋回事, skill: member_orders, has: [已全额退款]}
    - {say: 有券没, has: [查不到吴志强的领券记录]}
- {as: clerk, turns: [{say: 陈国华积分多少, has: [积分余额我这里没有]}]}
- {as: manager, turns: [{say: 给吴志强发张券, has: [单独发券]}]}

# Campaigns, by their short names
- as: manager
  turns:
    - {say: 老客券还有多少钱可以用, has: ["元）：西湖店已发 7 张（核销 0 张）", 够再发 43 张]}
    - {say: 金卡那个呢, has: [金卡焕新券], lacks: [老客唤回券]}
- {as: specialist, turns: [{say: 换季清仓券发了多少 核销了几张, has: [核销 1 张]}]}
- as: manager
  turns:
    - {say: 西湖店俩月没到店的拉一下, has: [60 天, 选出 34 位]}
    - {say: 发啥券好, skill: propose_operation}
    - {say: 就回店券吧, outcome: confirm, has: [回店有礼券]}
- as: specialist
  turns:
    - {say: 西湖店45天没买东西的}
    - {say: 给他们发周年庆券, outcome: refused}
    - {say: 那老客唤回券, outcome: confirm}
- as: specialist
  turns:
    - {say: 滨江店30天以上没到店的}
    - {say: 有啥活动能用, has: [滨江店的这批会员]}
    - {say: 西湖店的呢, has: [没能按「西湖店」筛选]}

# Whoever has one store is not asked which.
- as: manager
  turns:
    - {say: 我想做个老客召回, outcome: clarify, lacks: [哪家门店]}
    - {say: 没消费, outcome: clarify, lacks: [哪家门店]}
    - {say: 45天, has: [西湖店, 选出 47 位]}

# What the conversation has settled
- as: clerk
  turns:
    - {say: 许佳宁是哪个店的}
    - {say: 在我们这买过没, has: [电热水壶], lacks: [扫地机]}
- as: clerk
  turns:
    - {say: 王方的订单, outcome: clarify}
    - {say: 第一个, has: ["0006"]}
    - {say: 另一个呢, has: ["0007"]}
- as: clerk
  turns:
    - {say: 你都会啥, outcome: unsupported, has: [会员档案], lacks: [销售情况]}
    - {say: 我要找店长, outcome: handed_off}
    - {say: 算了 取消人工, outcome: cancelled}
- as: manager
  turns:
    - {say: 这个月新增会员多少}
    - {say: 比上个月多了吗, skill: member_count, has: [2月]}
- as: hq
  turns:
    - {say: 本周各店咋样}
    - {say: 谁掉得最厉害, has: [3月16日至3月20日]}
- as: manager
  turns:
    - {say: 销售额多少, has: [3月1日至3月20日]}
    - {say: 为啥, skill: change_diagnosis, has: [3月1日至3月20日净销售额]}
- {as: clerk, turns: [{say: 炸锅冒烟, has: [冒白烟], lacks: [故障码]}]}
- {as: clerk, turns: [{say: 电饭煲溢锅, outcome: unsupported, lacks: [故障码]}]}
- {as: hq, turns: [{say: 哪家店上个月最拉胯, has: [最低的是鼓楼店]}]}
- {as: hq, turns: [{say: 复购率咋算的}, {say: 上个月多少, has: [2026年2月复购率]}, {say: 各店呢, has: [复购率最高]}]}
- {as: clerk, turns: [{say: 林晓梅一共花了多少钱}, {say: 最近一单是哪天, skill: member_orders}]}
- as: manager
  turns:
    - {say: 西湖店30到90天没消费的拉一下, has: [请发名单编号 REF-]}
    - {say: 出个方案, has: [这批会员], lacks: [REF-]}
    - {say: 发老客唤回券, outcome: confirm, lacks: [REF-]}

- {as: clerk, turns: [{say: 有个大爷问积分会不会过期, has: [第二年年底过期]}]}
- {as: hq, turns: [{say: 四家店这个月谁第一, skill: store_comparison, has: [西湖店, 鼓楼店]}]}
