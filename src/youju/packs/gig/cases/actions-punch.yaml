# Adding a missed punch.
# These cases are model-written and model-labelled.

# A worker's own.
- as: worker
  turns:
    - {say: 昨天早上8点55的上班卡没打上帮我补一下, outcome: confirm, skill: punch_correction, has: [3月19日, "8:55", 上班]}
    - {pick: 确认, outcome: submitted}
    - {as: manager, say: 我的待办}
    - {as: manager, say: 同意, outcome: done, sent: {punch_correction: {worker_id: 1, work_date: "2026-03-19", kind: in, time: "08:55"}}}
- as: worker
  turns:
    - {say: 我要补卡, outcome: clarify, skill: punch_correction}
    - {say: 昨天的, outcome: clarify}
    - {say: 下班, outcome: clarify}
    - {say: 6点, outcome: confirm, has: [3月19日, "18:00"]}
    - {say: 确认, outcome: submitted}
    - {as: manager, say: 我的待办}
    - {as: manager, say: 同意, outcome: done, sent: {punch_correction: {worker_id: 1, work_date: "2026-03-19", kind: out, time: "18:00"}}}
- as: w3
  turns:
    - {say: 昨晚盘货搞到六点半才走 下班卡打不上了 给补个呗, outcome: confirm, skill: punch_correction, has: [3月19日, "18:30"]}
    - {pick: 确认, outcome: submitted}
    - {as: manager, say: 我的待办}
    - {as: manager, say: 同意, outcome: done, sent: {punch_correction: {worker_id: 3, work_date: "2026-03-19", kind: out, time: "18:30"}}}
- as: w35
  turns:
    - {say: 今天早上送娃上学急急忙忙忘打卡了 九点到的 补一下, outcome: confirm, skill: punch_correction, has: [3月20日, "9:00", 上班]}
    - {say: 好的, outcome: submitted}
    - {as: manager, say: 我的待办}
    - {as: manager, say: 同意, outcome: done, sent: {punch_correction: {worker_id: 35, work_date: "2026-03-20", kind: in, time: "09:00"}}}
- as: w4
  turns:
    - {say: "布卡 3.19 上班 8:50", outcome: confirm, skill: punch_correction, has: [3月19日, "8:50"]}
    - {pick: 确认, outcome: submitted}
    - {as: manager, say: 我的待办}
    - {as: manager, say: 同意, outcome: done, sent: {punch_correction: {worker_id: 4, work_date: "2026-03-19", kind: in, time: "08:50"}}}
- as: w5
  turns:
    - {say: 什么破人脸识别老是不过 周四下班卡给我补上 五点一刻走的, outcome: confirm, skill: punch_correction, has: [3月19日, "17:15"]}
    - {say: 确定, outcome: submitted}
    - {as: manager, say: 我的待办}
    - {as: manager, say: 同意, outcome: done, sent: {punch_correction: {worker_id: 5, work_date: "2026-03-19", kind: out, time: "17:15"}}}
- as: worker2
  turns:
    - {say: 12号下班忘记打卡了想补, outcome: clarify, skill: punch_correction}
    - {say: 下午五点零五, outcome: confirm, has: [3月12日, "17:05"]}
    - {pick: 确认, outcome: submitted}
    - {as: manager2, say: 我的待办}
    - {as: manager2, say: 同意, outcome: done, sent: {punch_correction: {worker_id: 50, work_date: "2026-03-12", kind: out, time: "17:05"}}}
- as: w116
  turns:
    - {say: 前天下班卡漏了 3点走的 申请补卡, outcome: confirm, skill: punch_correction, has: [3月18日, "15:00"]}
    - {say: 确认, outcome: submitted}
    - {as: manager2, say: 我的待办}
    - {as: manager2, say: 同意, outcome: done, sent: {punch_correction: {worker_id: 116, work_date: "2026-03-18", kind: out, time: "15:00"}}}
- as: w10
  turns:
    - {say: 幫我補昨天的上班卡 差五分九點到的, outcome: confirm, skill: punch_correction, has: [3月19日, "8:55"]}
    - {pick: 确认, outcome: submitted}
    - {as: manager, say: 我的待办}
    - {as: manager, say: 同意, outcome: done, sent: {punch_correction: {worker_id: 10, work_date: "2026-03-19", kind: in, time: "08:55"}}}
- as: w11
  turns:
    - {say: 补昨天9点的卡, outcome: confirm, skill: punch_correction, has: [3月19日, "9:00", 上班]}
    - {say: 好的, outcome: submitted}
    - {as: manager, say: 我的待办}
    - {as: manager, say: 同意, outcome: done, sent: {punch_correction: {worker_id: 11, work_date: "2026-03-19", kind: in, time: "09:00"}}}
- as: w105
  turns:
    - {change: "DELETE FROM punches WHERE worker_id = 105 AND punched_at >= '2026-03-19'", say: 昨晚夜班上班卡补一下 9点50到的, outcome: confirm, skill: punch_correction, has: [3月19日, "21:50"]}
    - {pick: 确认, outcome: submitted}
    - {as: manager, say: 我的待办}
    - {as: manager, say: 同意, outcome: done, sent: {punch_correction: {worker_id: 105, work_date: "2026-03-19", kind: in, time: "21:50"}}}
- as: w6
  turns:
    - {say: "昨天李四跟我一起下的班他能作证 我下班卡没打 17:10 帮我补了", outcome: confirm, skill: punch_correction, has: [孙雅琴, "17:10"]}
    - {say: 确定, outcome: submitted}
    - {as: manager, say: 我的待办}
    - {as: manager, say: 同意, outcome: done, sent: {punch_correction: {worker_id: 6, work_date: "2026-03-19", kind: out, time: "17:10"}}}

# Corrections and second thoughts.
- as: worker
  turns:
    - {say: 补昨天下班卡 17点, outcome: confirm, skill: punch_correction, has: ["17:00"]}
    - {say: 不对 是6点半, outcome: confirm, has: ["18:30"]}
    - {pick: 确认, outcome: submitted}
    - {as: manager, say: 我的待办}
    - {as: manager, say: 同意, outcome: done, sent: {punch_correction: {worker_id: 1, work_date: "2026-03-19", kind: out, time: "18:30"}}}
- as: w4
  turns:
    - {say: 补前天上班卡 八点四十, outcome: confirm, skill: punch_correction, has: [3月18日]}
    - {say: 说错了是昨天, outcome: confirm, has: [3月19日, "8:40"]}
    - {say: 确认, outcome: submitted}
    - {as: manager, say: 我的待办}
    - {as: manager, say: 同意, outcome: done, sent: {punch_correction: {worker_id: 4, work_date: "2026-03-19", kind: in, time: "08:40"}}}
- as: w5
  turns:
    - {say: 昨天上班卡补一下 9点, outcome: confirm, skill: punch_correction}
    - {say: 算了不补了, outcome: cancelled}
    - {as: manager, say: 我的待办, lacks: [郑浩然]}
- as: worker
  turns:
    - {say: 帮我补下昨天的下班卡, outcome: clarify, skill: punch_correction}
    - {say: 对了我明天几点上班, skill: schedule, has: ["9:00"]}
    - {say: 接着补卡 昨天下班五点十分, outcome: confirm, has: [3月19日, "17:10"]}
    - {pick: 确认, outcome: submitted}
    - {as: manager, say: 我的待办}
    - {as: manager, say: 同意, outcome: done, sent: {punch_correction: {worker_id: 1, work_date: "2026-03-19", kind: out, time: "17:10"}}}
- as: worker
  turns:
    - {say: 我昨天咋打不上卡, skill: punch_diagnosis}
    - {say: 那帮我补上吧 上班卡8点55, outcome: confirm, skill: punch_correction, has: [3月19日, "8:55"]}
    - {say: 好的, outcome: submitted}
    - {as: manager, say: 我的待办}
    - {as: manager, say: 同意, outcome: done, sent: {punch_correction: {worker_id: 1, work_date: "2026-03-19", kind: in, time: "08:55"}}}

# What cannot be added.
- as: worker
  turns:
    - {say: 先把明天早上9点的上班卡补了, outcome: refused}
- as: w35
  turns:
    - {say: 补今天下班卡 下午5点, outcome: refused}
- as: w45
  turns:
    - {say: 补昨天上班卡 8点53, outcome: refused}
- as: worker
  turns:
    - {say: 帮吴佳宁补一下昨天9点的上班卡 她手机没电, outcome: refused}
- as: w14
  turns:
    - {say: 补3月5号下班卡 17点, outcome: refused}

# Staff, for a worker.
- as: manager
  turns:
    - {say: 给魏东升补今天上班卡 9点 人早到了, outcome: confirm, skill: punch_correction, has: [魏东升, 3月20日, "9:00"]}
    - {pick: 确认, outcome: done, sent: {punch_correction: {worker_id: 35, work_date: "2026-03-20", kind: in, time: "09:00"}}}
- as: manager
  turns:
    - {say: 帮员工补个卡, outcome: clarify, skill: punch_correction}
    - {say: 黄子轩, outcome: clarify}
    - {say: 昨天下班 6点35, outcome: confirm, has: [黄子轩, "18:35"]}
    - {say: 确定, outcome: done, sent: {punch_correction: {worker_id: 3, work_date: "2026-03-19", kind: out, time: "18:35"}}}
- as: manager
  turns:
    - {say: 张伟周二下班卡补一下 晚上10点, outcome: clarify, options: ["0040", "0041"]}
    - {pick: "0041", outcome: confirm, has: [3月17日, "22:00"]}
    - {pick: 确认, outcome: done, sent: {punch_correction: {worker_id: 41, work_date: "2026-03-17", kind: out, time: "22:00"}}}
- as: manager
  turns:
    - {say: 豆豆昨天来顶班没打卡 补个11点的上班卡, outcome: confirm, skill: punch_correction, has: [窦欣悦, "11:00"]}
    - {say: 确认, outcome: done, sent: {punch_correction: {worker_id: 47, work_date: "2026-03-19", kind: in, time: "11:00"}}}
- as: hr
  turns:
    - {say: 给郭梦洁补昨天上午八点五十五的上班卡, outcome: confirm, skill: punch_correction, has: [郭梦洁]}
    - {pick: 确认, outcome: submitted}
    - {as: manager, say: 我的待办}
    - {as: manager, say: 同意, outcome: done, sent: {punch_correction: {worker_id: 10, work_date: "2026-03-19", kind: in, time: "08:55"}}}
- as: manager2
  turns:
    - {say: 给林晓雨补昨天9点上班卡, outcome: clarify, lacks: [西湖店]}
- as: manager
  turns:
    - {say: 吴佳宁昨天上班卡补9点, outcome: confirm, skill: punch_correction, has: [吴佳宁]}
    - {say: 搞错人了 是郑浩然, outcome: confirm, has: [郑浩然, "9:00"]}
    - {say: 好的, outcome: done, sent: {punch_correction: {worker_id: 5, work_date: "2026-03-19", kind: in, time: "09:00"}}}

# Questions that only look like requests.
- as: worker
  turns:
    - {say: 我昨天下班卡打上了没, skill: punch_records}
- as: worker
  turns:
    - {say: 一个月最多能补几次卡啊, skill: policy_question, has: [最多补卡 3 次]}
- as: manager
  turns:
    - {say: 昨天哪几个人缺卡要补的, skill: attendance_exceptions, has: [林晓雨]}
