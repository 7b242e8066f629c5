# Figures are those of the plain calculation in tests/support/retail.py.

# Several counts of members, all right
- as: manager
  turns:
    - {say: 会员数, skill: member_count, outcome: clarify, options: [注册会员数, 可触达会员数, 曾购买会员数, 近期购买会员数, 新增会员数, 购买会员数]}
    - {pick: 可触达, has: [83 人, 第 1 版口径]}
- as: hq
  turns:
    - {say: 咱们现在有多少会员, outcome: clarify}
    - {say: 注册的, has: [256 人]}
    - {say: 活跃的呢, has: [193 人, 90 天]}
- as: manager
  turns:
    - {say: 注册会员和买过的会员各有多少, has: [105 人, 119 人]}
- as: specialist
  turns:
    - {say: 能发短信的会员有多少, has: [141 人]}
    - {say: 滨江店呢, has: [58 人]}
- as: manager
  turns:
    - {say: 这个月新办了几个会员, has: [3 人]}
    - {say: 上个月呢, has: [2026年2月, 1 人]}
- as: hq
  turns:
    - {say: 上个月有消费的会员多少人, has: [89 人, 没有留会员信息]}
- as: hq
  turns:
    - {say: 注册会员数的走势, has: ["2月：251 人", 256 人]}
- as: manager
  turns:
    - {say: 上个月金卡的销售额是多少, has: [没能按「金卡」筛选]}

# Sales
- as: manager
  turns:
    - {say: 这个月生意咋样, skill: sales_summary, has: ["21,257.73", 54 单, "393.66", 10.04%]}
    - {say: 复购率呢, has: [12%, 25 人]}
- as: manager
  turns:
    - {say: 上个月卖了多少钱, has: ["26,230.58", "26,353.13", "122.55"]}
    - {say: 为啥少了, skill: change_diagnosis, has: [2026年2月, "93 单 → 72 单"]}
- as: hq
  turns:
    - {say: 上个月一共多少单, has: [182 单]}
    - {say: 客单价呢, has: ["336.40"]}
- as: hq
  turns:
    - {say: 万达店上个月退了几单, has: [13 笔]}
    - {say: 退款率呢, has: [20.32%]}
- as: specialist
  turns:
    - {say: 本月的复购率是多少, has: [20%, 45 人]}
- as: hq
  turns:
    - {say: 今年每个月的销售额, has: ["2月：61,225.43", "62,352.70"]}
- as: manager
  turns:
    - {say: 本月销售额同比怎么样, has: ["21,257.73", 2025年3月1日至3月20日]}
- as: manager
  turns:
    - {say: 这个月净化器的退款率, has: [净化器]}
- as: manager
  turns:
    - {say: 2月30号的销售额, outcome: clarify}

# A test order, a new order and its refund, as they come
- as: manager
  turns:
    - say: 本月的销售额是多少
      change: INSERT INTO pos_orders VALUES ('T1', 1, 1, NULL, NULL, '2026-03-20', '试机', 99900, 0, 1)
      has: ["21,257.73"]
    - say: 本月的销售额是多少
      change: UPDATE pos_orders SET is_test = 0 WHERE id = 'T1'
      has: ["22,256.73"]
    - say: 本月的销售额是多少
      change: INSERT INTO pos_refunds VALUES (9001, 'T1', '2026-03-20', 9900)
      has: ["22,157.73"]

# Stores
- as: hq
  turns:
    - {say: 上个月哪家店卖得最好, skill: store_comparison, has: [最高的是西湖店, "61,225.43"]}
- as: hq
  turns:
    - {say: 上个月退款率最高的是哪家, has: [最高的是万达店, 20.32%]}
- as: hq
  turns:
    - {say: 西湖店和滨江店比一下客单价, has: ["393.66", "462.77"], lacks: [鼓楼店]}
- as: hq
  turns:
    - {say: 各门店会员数排个名, outcome: clarify}
    - {pick: 注册会员数, has: ["西湖店：105 人", "滨江店：73 人", 256 人]}
- as: hq
  turns:
    - {say: 本月各店复购率排名, has: [最高的是滨江店, 23.81%, 18.18%]}

# Why
- as: hq
  turns:
    - {say: 上个月销售额为啥降了, skill: change_diagnosis, has: ["减少 21,326.40", "11,254.13 元）：拉低 14,574.04"]}
    - {say: 滨江店呢, has: [36 单], lacks: [西湖店]}
- as: manager-wanda
  turns:
    - {say: 上个月退款率咋这么高, skill: change_diagnosis, has: [20.32%, 高于警戒线]}
