- as: contact
  turns:
    - {say: T26030405到哪了, skill: ticket_status, has: [电气组韩立冬, "3月21日", 自动派给电气组]}
- as: contact
  turns:
    - {say: t26030405 进度, skill: ticket_status, has: [T26030405]}
- as: contact
  turns:
    - {say: Ｔ２６０３０４０５怎么样了, skill: ticket_status, has: [T26030405]}
- as: contact
  turns:
    - {say: 尾号0405谁在修, skill: ticket_status, has: [韩立冬]}
- as: contact
  turns:
    - {say: "0409有人接了吗", skill: ticket_status, has: [还没有工程师接单]}
- as: contact
  turns:
    - {say: 单号26030405查一下, skill: ticket_status, has: [T26030405]}
- as: contact
  turns:
    - {say: T26030401修好了没, skill: ticket_status, has: [处理完, 更换切刀并调整刀座]}
- as: contact
  turns:
    - {say: 我的工单都到哪一步了, skill: ticket_status, has: ["2 张", T26030405, T26030409]}
- as: contact
  turns:
    - {say: 师傅什么时候上门, skill: ticket_status, has: ["3月21日"]}
- as: contact
  turns:
    - {say: 冷水机那单怎么样了, skill: ticket_status, has: [T26030409, 制冷组]}
- as: contact
  turns:
    - {say: KY-75A的报修有进展吗, skill: ticket_status, has: [T26030405]}
- as: contact
  turns:
    - {say: 今天上午报的修受理了吗, skill: ticket_status, has: [T26030409]}
- as: contact
  turns:
    - {say: T26030409, skill: ticket_status, has: [T26030409]}
- as: contact-beichen
  turns:
    - {say: 修好了吗, skill: ticket_status, has: [T26030403, 超过]}
- as: contact-hengtai
  turns:
    - {say: 我的报修怎么样了, skill: ticket_status, has: [没有未完成的工单]}
- as: dispatcher
  turns:
    - {say: "0402卡在哪了", skill: ticket_status, has: [等备件, 压力开关, 超过]}
- as: dispatcher
  turns:
    - {say: T26030403的处理记录, skill: ticket_status, has: [机械组退回, 派给电气组]}
- as: dispatcher
  turns:
    - {say: 尾号0408现在什么状态, skill: ticket_status, has: [被退回了]}
- as: dispatcher
  turns:
    - {say: "0414派出去了吗", skill: ticket_status, has: [还没有派到]}
- as: dispatcher
  turns:
    - {say: 北辰纺织那单到哪一步了, skill: ticket_status, has: [T26030403]}
- as: dispatcher
  turns:
    - {say: 云帆制药的单子进展如何, skill: ticket_status, has: [T26030407, T26030412]}
- as: dispatcher
  turns:
    - {say: "410号单师傅哪天去", skill: ticket_status, has: [石建军, "3月20日"]}
- as: dispatcher
  turns:
    - {say: 查一下工单T26030404, skill: ticket_status, has: [软件组, 超过]}
- as: electrician
  turns:
    - {say: "0411什么情况", skill: ticket_status, has: [还没有工程师接单]}
- as: mechanic
  turns:
    - {say: 尾号0410的详情, skill: ticket_status, has: [远山五金]}
- as: supervisor
  turns:
    - {say: T26030412处理到哪了, skill: ticket_status, has: [加急]}
- as: dispatcher
  turns:
    - {say: "0402和0403到哪了", skill: ticket_status, has: [T26030402, T26030403]}

# The ticket in hand.
- as: contact
  turns:
    - {say: 我的工单到哪了}
    - {say: "0409", has: [制冷组], lacks: [T26030405]}
- as: dispatcher
  turns:
    - {say: "0405到哪了"}
    - {say: 师傅什么时候来, has: [T26030405], lacks: [T26030403]}
- as: dispatcher
  turns:
    - {say: "0405到哪了"}
    - {say: "0403呢", has: [T26030403], lacks: [T26030405]}
- as: dispatcher
  turns:
    - {say: "0405到哪了"}
    - {say: 这单的客户电话多少, skill: customer_lookup, has: [许文静]}
- as: dispatcher
  turns:
    - {say: "0405到哪了"}
    - {say: 今天的工单, skill: ticket_list, has: ["6 张"]}
- as: dispatcher
  turns:
    - {say: "0405到哪了"}
    - {say: T26039999到哪了, outcome: clarify}
    - {say: 这单到哪了, outcome: clarify, lacks: [T26030405]}
- as: dispatcher
  turns:
    - {say: "0405到哪了"}
    - {say: 今天的工单}
    - {say: 这单到哪了, lacks: [收到报修]}
- as: dispatcher
  turns:
    - {say: 尾号05到哪了, outcome: clarify, has: [哪一个]}
- as: dispatcher
  turns:
    - {say: T2603040到哪了, outcome: clarify, has: [没有找到], lacks: [T26030401]}
- as: contact
  turns:
    - {say: "0405到哪了", lacks: [已经超过]}
    - {after: "13h", say: "0405到哪了", has: [已经超过]}
- as: contact
  turns:
    - {say: 我的工单都到哪一步了}
    - {say: 第二个, has: [T26030405, 收到报修], lacks: [T26030409]}
- as: contact
  turns:
    - {say: 上次来修都换了啥, skill: ticket_status, has: [最近完成的 T26030401, 更换切刀]}

# A word of the description finds an open ticket, which is then the one in hand.
- as: electrician
  turns:
    - {say: 触摸屏那单到哪了, skill: ticket_status, has: [T26030411, 收到报修], lacks: [T26030405]}
    - {say: 退回去, outcome: confirm, has: [T26030411]}
- as: contact
  turns:
    - {say: 漏油那单咋样了, skill: ticket_status, has: ["2 张"], lacks: [T26030410]}
- as: contact
  turns:
    - {say: 上礼拜报的修好了吗, has: [T26030401], lacks: [没有未完成的工单]}
- {as: contact, turns: [{say: 我那个跳闸的弄好了吗, has: [T26030405, 收到报修], lacks: [T26030409]}]}
- {as: supervisor, turns: [{say: 鼎盛那个等件的咋样了, has: [T26030402, 压力开关]}]}

# The reply opens with what was asked.
- as: dispatcher
  turns:
    - {say: "0412是哪个客户的", has: [是云帆制药股份有限公司的。T26030412]}
    - {say: 最迟啥时候修完, has: ["完成时限是3月21日 13:00。T26030412"]}
    - {say: 派哪个组比较好, skill: triage_advice, has: [T26030412, 制冷组]}
- as: mechanic
  turns:
    - {say: "0407是啥故障", has: [报的是「称重模块读数漂移」]}
    - {say: 头回见 以前有类似的没, skill: triage_advice, has: [T26030407], lacks: [告诉我工单号]}
