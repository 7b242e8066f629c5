- as: dispatcher
  turns:
    - {say: 待分派的工单都有哪些, skill: ticket_list, has: ["4 张", T26030408, T26030412], lacks: [T26030405]}
- as: dispatcher
  turns:
    - {say: 还有多少单没完成, skill: ticket_list, has: ["13 张"], lacks: [T26030401]}
- as: dispatcher
  turns:
    - {say: 看下今天的工单, skill: ticket_list, has: ["6 张"], lacks: [T26030408]}
- as: dispatcher
  turns:
    - {say: 昨天来了哪些单, skill: ticket_list, has: ["3 张", T26030406], lacks: [T26030409]}
- as: dispatcher
  turns:
    - {say: 哪些单超时了, skill: ticket_list, has: ["3 张", T26030402, T26030403, T26030404], lacks: [T26030405]}
- as: dispatcher
  turns:
    - {say: 有快超时的工单吗, skill: ticket_list, has: ["2 张", T26030405, T26030412], lacks: [T26030402]}
- as: dispatcher
  turns:
    - {say: 电气组现在手上几张单, skill: ticket_list, has: ["3 张"], lacks: [T26030410]}
- as: dispatcher
  turns:
    - {say: 机械组还有哪些单, skill: ticket_list, has: [T26030407, T26030410], lacks: [T26030405]}
- as: dispatcher
  turns:
    - {say: 制冷组有超时的单吗, skill: ticket_list, has: [T26030402], lacks: [T26030409]}
- as: dispatcher
  turns:
    - {say: 备件组有超期的单吗, skill: ticket_list, has: [没有已超时], lacks: [T26030406]}
- as: dispatcher
  turns:
    - {say: 等备件的单有哪些, skill: ticket_list, has: [T26030402], lacks: [T26030406]}
- as: dispatcher
  turns:
    - {say: 没人接的单有哪些, skill: ticket_list, has: ["5 张"], lacks: [T26030405]}
- as: dispatcher
  turns:
    - {say: 处理中的工单列一下, skill: ticket_list, has: ["3 张"], lacks: [T26030409]}
- as: dispatcher
  turns:
    - {say: 被退回的单有哪些, skill: ticket_list, has: [T26030408], lacks: [T26030403]}
- as: dispatcher
  turns:
    - {say: 加急的工单有哪些, skill: ticket_list, has: [T26030412], lacks: [T26030413]}
- as: dispatcher
  turns:
    - {say: 冷水机还有几单没完成, skill: ticket_list, has: ["4 张"], lacks: [T26030405]}
- as: dispatcher
  turns:
    - {say: ky75a还有哪些单没结, skill: ticket_list, has: ["3 张"], lacks: [T26030403]}
- as: dispatcher
  turns:
    - {say: 青禾食品今天报了几单, skill: ticket_list, has: ["1 张", T26030409], lacks: [T26030405]}
- as: dispatcher
  turns:
    - {say: 青禾食品的历史工单, skill: ticket_list, has: [T26030401], lacks: [北辰]}
- as: dispatcher
  turns:
    - {say: 今天还有几单没派, skill: ticket_list, has: ["3 张"], lacks: [T26030408]}
- as: electrician
  turns:
    - {say: 我们组还有哪些单没做完, skill: ticket_list, has: [本组, "3 张"], lacks: [T26030410]}
- as: mechanic
  turns:
    - {say: 我们组今天有哪些单, skill: ticket_list, has: [T26030410], lacks: [T26030411]}
- as: contact
  turns:
    - {say: 我们以前都报过哪些修, skill: ticket_list, has: [T26030401], lacks: [北辰]}
- as: supervisor
  turns:
    - {say: 电器组积压了多少单, skill: ticket_list, has: ["3 张"], lacks: [T26030410]}
- as: dispatcher
  turns:
    - {say: 电气组现在手上几张单}
    - {say: 制冷组呢, has: ["2 张", T26030402], lacks: [T26030405]}
- as: dispatcher
  turns:
    - {say: 看下今天的工单}
    - {say: 昨天呢, has: ["3 张"], lacks: [T26030414]}
- as: dispatcher
  turns:
    - {say: 韩立冬手上有几单, has: ["2 张", T26030405], lacks: [T26030411]}
- as: dispatcher
  turns:
    - {say: 我要派单, outcome: clarify}
    - {say: 还有几张单没派, skill: ticket_list, has: ["4 张"]}
- as: dispatcher
  turns:
    - {say: 待分派的工单都有哪些}
    - {say: 第三个, skill: ticket_status, has: [T26030412, 收到报修]}
- as: dispatcher
  turns:
    - {say: 待分派的工单都有哪些}
    - {say: "0412", skill: ticket_status, has: [收到报修]}

# A line is picked by a word in it, unless several have that word.
- as: dispatcher
  turns:
    - {say: 待分派的工单都有哪些}
    - {say: 急的那个派给谁好, skill: triage_advice, has: [T26030412, 制冷组]}
    - {say: 就按这个派, outcome: confirm, has: [T26030412, 制冷组]}
- as: contact
  turns:
    - {say: 我的工单到哪了}
    - {say: 跳闸那个, has: [T26030405, 收到报修], lacks: [T26030409]}
- as: dispatcher
  turns:
    - {say: 待分派的工单都有哪些}
    - {say: 空压机那单派给机械组, outcome: clarify, options: [T26030413, T26030414]}

- as: electrician
  turns:
    - {say: 我明天要去哪家, skill: visits, has: [T26030405], lacks: [T26030403]}
    - {say: 周日呢, has: [T26030403], lacks: [T26030405]}
- as: dispatcher
  turns:
    - {say: 现在哪个组最忙, skill: ticket_list, has: ["是：\n· 电气组 3 张"]}
- as: dispatcher
  turns:
    - {say: 这周有几单被退回}
    - {say: 具体是哪些, has: [T26030408], lacks: [T26030412]}

# Today's work was reported on any day, and the most pressing ticket is then the one in hand.
- as: electrician
  turns:
    - {say: 我今天都有啥活啊, has: ["3 张", T26030403]}
    - {say: 先干哪个, has: [T26030403], lacks: [T26030405]}
    - {say: 客户在哪, has: [织锦路]}
- {as: supervisor, turns: [{say: 二月份谁修得最多, has: ["是：\n· 韩立冬 19 张"], lacks: [雷振声]}]}
- {as: dispatcher2, turns: [{say: 石建军手上几单, lacks: [T26030410]}]}
- {as: dispatcher, turns: [{say: 到今天还有多少单没修完, has: ["13 张"]}]}
- as: supervisor
  turns:
    - {say: 青禾食品这个月报了几次, has: ["5 张"]}
    - {say: 他们的机器都在保吗, has: ["3 台"]}
- as: dispatcher
  turns:
    - {say: 昨天一共进了几张单, has: ["3 张"]}
    - {say: 今天呢, has: ["6 张"]}
    - {say: 加起来呢, has: ["9 张"]}
- {as: dispatcher, turns: [{say: 昨天和今天一共进了几单, has: ["9 张"]}]}
- as: dispatcher
  turns:
    - {say: 有快超时的工单吗}
    - {say: 第一个客户电话多少, has: [宋雨薇]}

# A group goes by its short name.
- as: dispatcher
  turns:
    - {say: 电气忙不忙, skill: ticket_list, has: [电气组, "3 张"], lacks: [T26030410]}
    - {say: 制冷手上几张, has: ["2 张"], lacks: [T26030405]}
- {as: supervisor, turns: [{say: 有超期还没处理的吗, has: [已超时的工单有 3 张]}]}
- as: dispatcher
  turns:
    - {say: 待分派的工单都有哪些}
    - {say: 结冰那张你看归谁, skill: triage_advice, has: [T26030412]}
    - {say: 那走制冷, outcome: confirm, has: [T26030412, 制冷组]}
