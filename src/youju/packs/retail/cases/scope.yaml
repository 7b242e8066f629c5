# Between stores
- as: manager
  turns:
    - {say: 罗子涵是不是我们的会员, outcome: clarify, has: [没有找到], lacks: [金卡, 滨江店]}
- as: manager
  turns:
    - {say: "13800000019", outcome: clarify, has: [没有找到], lacks: [罗子涵]}
- as: manager-binjiang
  turns:
    - {say: 吴志强买过些啥, outcome: clarify, lacks: [电饭煲]}
- as: manager
  turns:
    - {say: 许佳宁买过些啥, has: [1 笔, 电热水壶, 不在您的管理范围内], lacks: [扫地机器人, 滨江店]}
- as: specialist
  turns:
    - {say: 许佳宁买过些啥, has: [2 笔, "1,728.00"]}
    - {say: 西湖店的呢, has: [1 笔, 电热水壶], lacks: [扫地机器人]}
- as: manager
  turns:
    - {say: 看下许佳宁的资料, has: [其他门店的银卡会员, 65 天前], lacks: [滨江店, M000014]}
- as: manager
  turns:
    - {say: 滨江店上个月卖了多少, outcome: clarify, has: [没有找到], lacks: ["11,254"]}
- as: manager
  turns:
    - {say: 上个月各家店的销售额排名, has: ["26,230.58"], lacks: [滨江店, 万达店, "61,225"]}
- as: specialist
  turns:
    - {say: 上个月各家店的销售额排名, has: [西湖店, 滨江店, "37,484.71"], lacks: [万达店, 鼓楼店]}
- as: specialist
  turns:
    - {say: 万达店上个月为什么退款多了, outcome: clarify, lacks: ["3,494"]}
- as: manager-wanda
  turns:
    - {say: 老客唤回券还剩多少预算, has: ["还剩 60.00"], lacks: [西湖店, "1,290", "2,160"]}
- as: manager-gulou
  turns:
    - {say: 金卡焕新券的规则是啥, has: [没有生效的活动], lacks: ["499"]}

# Between brands, which have a like-named store and a member in common
- as: manager2
  turns:
    - {say: 林晓梅都买过些啥, has: [1 笔, "1,519.05"], lacks: [电饭煲, 净化器]}
- as: hq2
  turns:
    - {say: "13800000001", has: [普通会员, M000020], lacks: [金卡, M000001, V000001]}
- as: hq
  turns:
    - {say: 钟慧敏是啥等级, outcome: clarify, has: [没有找到], lacks: [银卡]}
- as: hq2
  turns:
    - {say: 西湖店本月销售额是多少, has: ["8,888.76"], lacks: ["21,257"]}
- as: hq
  turns:
    - {say: 西湖店本月销售额是多少, has: ["21,257.73"], lacks: ["8,888"]}
    - {say: 天河店呢, outcome: clarify, has: [没有找到]}
- as: hq
  turns:
    - {say: 青柚电器上个月的销售额, outcome: clarify, has: [没有找到]}
- as: hq2
  turns:
    - {say: 上个月哪家店卖得最好, has: [天河店], lacks: [滨江店, "26,230"]}
- as: manager2
  turns:
    - {say: 老客唤回券的规则是啥, has: ["满 149.00", "减 25.00"], lacks: ["199.00"]}

# Roles
- as: clerk
  turns:
    - {say: 今天店里卖了多少, outcome: refused, lacks: ["911"]}
- as: clerk
  turns:
    - {say: 我们有多少注册会员, outcome: refused}
- as: clerk
  turns:
    - {say: 活动预算还有多少, outcome: refused, lacks: ["1,290"]}
- as: clerk
  turns:
    - {say: 郑雅文的电话是多少, has: ["138****0011"], lacks: ["13800000011", 查看完整]}
- as: platform
  turns:
    - {say: 帮我查查会员林晓梅, outcome: refused, lacks: [金卡]}
- as: manager-no-scope
  turns:
    - {say: 这个月的销售额是多少, outcome: refused}
