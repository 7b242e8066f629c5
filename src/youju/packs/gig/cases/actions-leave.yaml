# Asking for leave.
# These cases are model-written and model-labelled.

# Ways to say the days.
- as: worker
  turns:
    - {say: 明天请个假 肚子疼, outcome: confirm, skill: leave_request, has: [3月21日]}
    - {pick: 确认, outcome: submitted}
    - {as: manager, say: 我的待办}
    - {as: manager, say: 同意, outcome: done, sent: {leave_request: {worker_id: 1, from_date: "2026-03-21", to_date: "2026-03-21"}}}
- as: w45
  turns:
    - {say: 明天起请三天, outcome: confirm, skill: leave_request, has: [3月21日, 3月23日]}
    - {say: 确定, outcome: submitted}
    - {as: manager, say: 我的待办}
    - {as: manager, say: 同意, outcome: done, sent: {leave_request: {worker_id: 45, from_date: "2026-03-21", to_date: "2026-03-23"}}}
- as: w2
  turns:
    - {say: 下周二到周五请假回老家, outcome: confirm, skill: leave_request, has: [3月24日, 3月27日]}
    - {pick: 确认, outcome: submitted}
    - {as: manager, say: 我的待办}
    - {as: manager, say: 同意, outcome: done, sent: {leave_request: {worker_id: 2, from_date: "2026-03-24", to_date: "2026-03-27"}}}
- as: w17
  turns:
    - {say: 我想请假, outcome: clarify, skill: leave_request}
    - {say: 下礼拜一, outcome: confirm, has: [3月23日]}
    - {say: 确认, outcome: submitted}
    - {as: manager, say: 我的待办}
    - {as: manager, say: 同意, outcome: done, sent: {leave_request: {worker_id: 17, from_date: "2026-03-23", to_date: "2026-03-23"}}}
- as: w18
  turns:
    - {say: 我妈昨天摔了一跤住院了 我后天得去陪床 来不了 请一天, outcome: confirm, skill: leave_request, has: [3月22日]}
    - {pick: 确认, outcome: submitted}
    - {as: manager, say: 我的待办}
    - {as: manager, say: 同意, outcome: done, sent: {leave_request: {worker_id: 18, from_date: "2026-03-22", to_date: "2026-03-22"}}}
- as: w19
  turns:
    - {say: 请价 25 26号两天, outcome: confirm, skill: leave_request, has: [3月25日, 3月26日]}
    - {say: 好的, outcome: submitted}
    - {as: manager, say: 我的待办}
    - {as: manager, say: 同意, outcome: done, sent: {leave_request: {worker_id: 19, from_date: "2026-03-25", to_date: "2026-03-26"}}}
- as: w20
  turns:
    - {say: 这周末两天都请假 我姐结婚, outcome: confirm, skill: leave_request, has: [3月21日, 3月22日]}
    - {pick: 确认, outcome: submitted}
    - {as: manager, say: 我的待办}
    - {as: manager, say: 同意, outcome: done, sent: {leave_request: {worker_id: 20, from_date: "2026-03-21", to_date: "2026-03-22"}}}
- as: worker2
  turns:
    - {say: 3.30-4.2请事假, outcome: confirm, skill: leave_request, has: [3月30日, 4月2日]}
    - {say: 确定, outcome: submitted}
    - {as: manager2, say: 我的待办}
    - {as: manager2, say: 同意, outcome: done, sent: {leave_request: {worker_id: 50, from_date: "2026-03-30", to_date: "2026-04-02"}}}
- as: w51
  turns:
    - {say: 下周整周请假 要考试, outcome: confirm, skill: leave_request, has: [3月23日, 3月29日]}
    - {pick: 确认, outcome: submitted}
    - {as: manager-two-stores, say: 我的待办}
    - {as: manager-two-stores, say: 同意, outcome: done, sent: {leave_request: {worker_id: 51, from_date: "2026-03-23", to_date: "2026-03-29"}}}
- as: w53
  turns:
    - {say: 发烧39度 明天上不了班了, outcome: confirm, skill: leave_request, has: [3月21日]}
    - {say: 确认, outcome: submitted}
    - {as: manager3, say: 我的待办}
    - {as: manager3, say: 同意, outcome: done, sent: {leave_request: {worker_id: 53, from_date: "2026-03-21", to_date: "2026-03-21"}}}
- as: w46
  turns:
    - {say: 请两天假, outcome: clarify, skill: leave_request}
    - {say: 从下周二开始, outcome: confirm, has: [3月24日, 3月25日]}
    - {pick: 确认, outcome: submitted}
    - {as: manager, say: 我的待办}
    - {as: manager, say: 同意, outcome: done, sent: {leave_request: {worker_id: 46, from_date: "2026-03-24", to_date: "2026-03-25"}}}
- as: w47
  turns:
    - {say: 下个月3号请一天假带孩子打疫苗, outcome: confirm, skill: leave_request, has: [4月3日]}
    - {say: 好的, outcome: submitted}
    - {as: manager, say: 我的待办}
    - {as: manager, say: 同意, outcome: done, sent: {leave_request: {worker_id: 47, from_date: "2026-04-03", to_date: "2026-04-03"}}}
- as: w16
  turns:
    - {say: 明后天请假, outcome: confirm, skill: leave_request, has: [3月21日, 3月22日]}
    - {pick: 确认, outcome: submitted}
    - {as: manager, say: 我的待办}
    - {as: manager, say: 同意, outcome: done, sent: {leave_request: {worker_id: 16, from_date: "2026-03-21", to_date: "2026-03-22"}}}
- as: w3
  turns:
    - {say: 大后天开始休一个星期病假 做个小手术, outcome: confirm, skill: leave_request, has: [3月23日, 3月29日]}
    - {say: 确定, outcome: submitted}
    - {as: manager, say: 我的待办}
    - {as: manager, say: 同意, outcome: done, sent: {leave_request: {worker_id: 3, from_date: "2026-03-23", to_date: "2026-03-29"}}}
- as: w11
  turns:
    - {say: 昨天拉肚子没来 补个假条, outcome: confirm, skill: leave_request, has: [3月19日]}
    - {pick: 确认, outcome: submitted}
    - {as: manager, say: 我的待办}
    - {as: manager, say: 同意, outcome: done, sent: {leave_request: {worker_id: 11, from_date: "2026-03-19", to_date: "2026-03-19"}}}
- as: w48
  turns:
    - {say: 下周一请假一天, outcome: confirm, skill: leave_request, has: [3月23日]}
    - {say: 确认, outcome: submitted, has: [韩雪松]}
    - {as: manager, say: 我的待办, lacks: [钟海涛]}
    - {as: manager-two-stores, say: 我的待办, has: [钟海涛]}
    - {as: manager-two-stores, say: 同意, outcome: done, sent: {leave_request: {worker_id: 48, from_date: "2026-03-23", to_date: "2026-03-23"}}}
- as: w5
  turns:
    - {say: 李四说他周六能顶我 那我周六请个假, outcome: confirm, skill: leave_request, has: [郑浩然, 3月21日]}
    - {say: 确认, outcome: submitted}
    - {as: manager, say: 我的待办}
    - {as: manager, say: 同意, outcome: done, sent: {leave_request: {worker_id: 5, from_date: "2026-03-21", to_date: "2026-03-21"}}}

# Corrections and second thoughts.
- as: worker
  turns:
    - {say: 周日请假, outcome: confirm, skill: leave_request, has: [3月22日]}
    - {say: 改成下周一吧, outcome: confirm, has: [3月23日]}
    - {pick: 确认, outcome: submitted}
    - {as: manager, say: 我的待办}
    - {as: manager, say: 同意, outcome: done, sent: {leave_request: {worker_id: 1, from_date: "2026-03-23", to_date: "2026-03-23"}}}
- as: w45
  turns:
    - {say: 下周一请假, outcome: confirm, skill: leave_request, has: [3月23日]}
    - {say: 一天不够 请到周三, outcome: confirm, has: [3月23日, 3月25日]}
    - {say: 好的, outcome: submitted}
    - {as: manager, say: 我的待办}
    - {as: manager, say: 同意, outcome: done, sent: {leave_request: {worker_id: 45, from_date: "2026-03-23", to_date: "2026-03-25"}}}
- as: w2
  turns:
    - {say: 明天请假, outcome: confirm, skill: leave_request}
    - {say: 原因写孩子开家长会, outcome: confirm, has: [3月21日, 家长会]}
    - {pick: 确认, outcome: submitted}
    - {as: manager, say: 我的待办}
    - {as: manager, say: 同意, outcome: done, sent: {leave_request: {worker_id: 2, from_date: "2026-03-21", to_date: "2026-03-21"}}}
- as: w17
  turns:
    - {say: 请假, outcome: clarify, skill: leave_request}
    - {say: 不请了, outcome: cancelled}
- as: w19
  turns:
    - {say: 不是明天 是下周三请假, outcome: confirm, skill: leave_request, has: [3月25日]}
    - {say: 确定, outcome: submitted}
    - {as: manager, say: 我的待办}
    - {as: manager, say: 同意, outcome: done, sent: {leave_request: {worker_id: 19, from_date: "2026-03-25", to_date: "2026-03-25"}}}

# What cannot be asked.
- as: worker
  turns:
    - {say: 从明天开始请假三个月, outcome: refused}
- as: worker
  turns:
    - {say: 替李四请个假 他明天来不了, outcome: refused}
- as: manager
  turns:
    - {say: 给梁国栋请明天的假, outcome: refused}

# Staff, for a worker.
- as: manager
  turns:
    - {say: 小王刚打电话说后天来不了 给他登记个病假, outcome: confirm, skill: leave_request, has: [王一帆, 3月22日]}
    - {pick: 确认, outcome: done, sent: {leave_request: {worker_id: 46, from_date: "2026-03-22", to_date: "2026-03-22"}}}
- as: manager-two-stores
  turns:
    - {say: 张伟下周三周四请假 帮他录一下, outcome: confirm, skill: leave_request, has: [张伟, 3月25日, 3月26日]}
    - {say: 确认, outcome: done, sent: {leave_request: {worker_id: 42, from_date: "2026-03-25", to_date: "2026-03-26"}}}
- as: manager
  turns:
    - {say: 给赵启明请下周一的假, outcome: clarify, has: [赵启铭]}
    - {pick: 赵启铭, outcome: confirm, has: [3月23日]}
    - {pick: 确认, outcome: done, sent: {leave_request: {worker_id: 44, from_date: "2026-03-23", to_date: "2026-03-23"}}}
- as: hr-ningbo
  turns:
    - {say: 帮方静姝提个请假 24号一天, outcome: confirm, skill: leave_request, has: [方静姝]}
    - {say: 好的, outcome: submitted}
    - {as: manager-two-stores, say: 我的待办}
    - {as: manager-two-stores, say: 同意, outcome: done, sent: {leave_request: {worker_id: 51, from_date: "2026-03-24", to_date: "2026-03-24"}}}
- as: manager
  turns:
    - {say: 给孟红霞请个假 后天, outcome: clarify, lacks: [滨江店]}

# Questions that only look like requests.
- as: worker
  turns:
    - {say: 请假扣不扣钱, skill: policy_question, has: [不另行扣款]}
- as: worker
  turns:
    - {say: 我不请假 就问下明天有没有我的班, skill: schedule, has: [3月21日]}
