# A repair gets the manual's passage, and then how similar tickets ended.
- {as: mechanic, turns: [{say: KY-75A机头漏油怎么修, skill: manual_question, has: [螺杆空压机使用手册, 压力降到零, 更换油封和接头]}]}
- {as: dispatcher, turns: [{say: 包装机老是卡膜咋处理, skill: manual_question, has: [重新穿膜, 调整刀座]}]}
- {as: dispatcher, turns: [{say: 冷水机不制冷怎么修, has: [不要自己充注, 补充冷媒]}]}
- {as: dispatcher, turns: [{say: 配方调不出来怎么解决, has: [修复配方数据]}]}
- {as: contact, turns: [{say: BZ300的速度怎么调, has: [点动试包], lacks: [相似的故障]}]}
- {as: contact, turns: [{say: 冷水机多长时间保养一回, has: [每 3 个月]}]}
- {as: contact, turns: [{say: KY-75A多久换一次油, has: [4000 小时], lacks: [6000 小时]}]}

# One code means different things on two models.
- as: electrician
  turns:
    - {say: 空压机E01是啥意思, outcome: clarify, options: [KY-37A, KY-75, KY-75A, KY-90V], lacks: [散热器]}
    - {pick: KY-90V, has: [断电 10 分钟], lacks: [散热器]}
- {as: electrician, turns: [{say: ky-37a的e01什么意思, has: [散热器], lacks: [变频器]}]}
- {as: contact, turns: [{say: E77代表啥故障, outcome: unsupported, options: [转人工]}]}

# The workshop's guide is for staff, past tickets are the asker's own, and each maker has its own manuals.
- {as: electrician, turns: [{say: 跳闸怎么排查, has: [兆欧表]}]}
- {as: contact, turns: [{say: 跳闸怎么排查, lacks: [兆欧表]}]}
- {as: electrician, turns: [{say: KY-75A机头漏油怎么修, has: [压力降到零], lacks: [更换油封]}]}
- {as: contact2, turns: [{say: 空压机隔多久保养, has: [2500 小时], lacks: [2000 小时]}]}

# A fault that is only reported is still filed.
- {as: contact, turns: [{say: 枕包机今天封口老是不严, skill: submit_ticket, outcome: confirm}]}

# Another model is then asked about, and a ticket that shares only the machine is not similar.
- as: contact
  turns:
    - {say: KY-75A的保养周期是多久, has: [2000 小时]}
    - {say: 那KY-90V呢, has: [3000 小时], lacks: [2000 小时]}
    - {say: 我的工单到哪了, skill: ticket_status}
- {as: contact, turns: [{say: 空压机外壳掉漆怎么修, outcome: unsupported, lacks: [授权, 保养件]}]}
- {as: dispatcher, turns: [{say: KY-75A的E01怎么处理, has: [散热器], lacks: [相似的故障]}]}

# A nickname picks its model's manual.
- {as: contact, turns: [{say: 大蓝的机油多久得换, has: [4000 小时], lacks: [6000 小时]}]}
- {as: contact-beichen, turns: [{say: 永磁机跳了个E01是啥意思, has: [断电 10 分钟], lacks: [散热器]}]}

# What was about to be filed can be asked about first.
- as: contact
  turns:
    - {say: 冷水机屏上跳E04, outcome: confirm}
    - {say: 啥意思, has: [冷凝器脏堵]}
- {as: contact, turns: [{say: 90v的压力最高能设多少, has: [0.6 到 0.8], lacks: [没能按]}]}

# Everyday words, with or without a model.
- {as: contact, turns: [{say: KY37A关机是什么顺序, skill: manual_question, has: [按停止键]}]}
- {as: contact, turns: [{say: 大蓝的油多久换一回, has: [4000 小时]}]}
- {as: contact, turns: [{say: 气罐咋放水, has: [排水阀]}]}
- {as: contact, turns: [{say: 天冷空压机起不来要注意啥, has: [给机房升温]}]}
- {as: contact, turns: [{say: 按过急停以后怎么恢复, has: [顺时针]}]}
- {as: contact, turns: [{say: 空压机冒烟怎么修, has: [切断总电源]}]}
- as: contact-hengtai
  turns:
    - {say: ky90v是啥机型, skill: model_lookup}
    - {say: 这个排气温度高咋处理, skill: manual_question, outcome: unsupported, lacks: [KY-75A]}
