# Sealed conversations for the gig pack's actions, tasks and hand-off. Never tune on them.
# These cases are model-written and model-labelled.

# Punches.
- as: w8
  turns:
    - {say: 周四早上八点五十就到店了 卡没刷上 麻烦补下, outcome: confirm, skill: punch_correction, has: [3月19日, "8:50", 上班]}
    - {pick: 确认, outcome: submitted}
    - {as: manager, say: 我的待办}
    - {as: manager, say: 同意, outcome: done, sent: {punch_correction: {worker_id: 8, work_date: "2026-03-19", kind: in, time: "08:50"}}}
- as: w9
  turns:
    - {say: 漏打卡了怎么弄 帮我补, outcome: clarify, skill: punch_correction}
    - {say: 19号, outcome: clarify}
    - {say: 走的时候那次, outcome: clarify}
    - {say: 5点20, outcome: confirm, has: [3月19日, "17:20"]}
    - {say: 确认, outcome: submitted}
    - {as: manager, say: 我的待办}
    - {as: manager, say: 同意, outcome: done, sent: {punch_correction: {worker_id: 9, work_date: "2026-03-19", kind: out, time: "17:20"}}}
- as: w124
  turns:
    - {say: 上周日晚班下班忘打了 十点走的 补卡, outcome: confirm, skill: punch_correction, has: [3月15日, "22:00"]}
    - {pick: 确认, outcome: submitted}
    - {as: manager2-two-stores, say: 我的待办}
    - {as: manager2-two-stores, say: 同意, outcome: done, sent: {punch_correction: {worker_id: 124, work_date: "2026-03-15", kind: out, time: "22:00"}}}
- as: w120
  turns:
    - {say: 我10号上的夜班 11号早上6点下班没打卡 补一个, outcome: confirm, skill: punch_correction, has: [3月11日, "6:00", 下班]}
    - {say: 好的, outcome: submitted}
    - {as: manager2, say: 我的待办}
    - {as: manager2, say: 同意, outcome: done, sent: {punch_correction: {worker_id: 120, work_date: "2026-03-11", kind: out, time: "06:00"}}}
- as: w7
  turns:
    - {say: 捕卡 昨天 下班 17：02, outcome: confirm, skill: punch_correction, has: [3月19日, "17:02"]}
    - {pick: 确认, outcome: submitted}
    - {as: manager, say: 我的待办}
    - {as: manager, say: 同意, outcome: done, sent: {punch_correction: {worker_id: 7, work_date: "2026-03-19", kind: out, time: "17:02"}}}
- as: w35
  turns:
    - {say: 真服了手机早上死机 我8点45就来了 今天的上班卡给我补回来, outcome: confirm, skill: punch_correction, has: [3月20日, "8:45"]}
    - {say: 确定, outcome: submitted}
    - {as: manager, say: 我的待办}
    - {as: manager, say: 同意, outcome: done, sent: {punch_correction: {worker_id: 35, work_date: "2026-03-20", kind: in, time: "08:45"}}}
- as: w8
  turns:
    - {say: 昨天下班卡申请补一下 五点, outcome: confirm, skill: punch_correction, has: ["17:00"]}
    - {say: 记岔了 应该是五点四十, outcome: confirm, has: ["17:40"]}
    - {pick: 确认, outcome: submitted}
    - {as: manager, say: 我的待办}
    - {as: manager, say: 同意, outcome: done, sent: {punch_correction: {worker_id: 8, work_date: "2026-03-19", kind: out, time: "17:40"}}}
- as: w9
  turns:
    - {say: 昨天跟杜金龙一块到的 他打上了我没打上 给我补8点55的上班卡, outcome: confirm, skill: punch_correction, has: [胡志鹏, "8:55"]}
    - {say: 确认, outcome: submitted}
    - {as: manager, say: 我的待办}
    - {as: manager, say: 同意, outcome: done, sent: {punch_correction: {worker_id: 9, work_date: "2026-03-19", kind: in, time: "08:55"}}}
- as: w30
  turns:
    - {say: 今天5点的下班卡先给我补上 我怕忘, outcome: refused}
- as: w31
  turns:
    - {say: 朱慧敏让我帮她补昨天下班卡 5点的, outcome: refused}
- as: manager
  turns:
    - {say: 胡志鹏昨天确实来了 上班卡给他补到八点五十五, outcome: confirm, skill: punch_correction, has: [胡志鹏, "8:55"]}
    - {pick: 确认, outcome: done, sent: {punch_correction: {worker_id: 9, work_date: "2026-03-19", kind: in, time: "08:55"}}}
- as: manager2
  turns:
    - {say: 康宇航周三缺个下班卡 补上, outcome: clarify, skill: punch_correction}
    - {say: 下午三点整, outcome: confirm, has: [康宇航, 3月18日, "15:00"]}
    - {say: 好的, outcome: done, sent: {punch_correction: {worker_id: 116, work_date: "2026-03-18", kind: out, time: "15:00"}}}
- as: manager
  turns:
    - {say: 朱慧敏19号下班卡补17点, outcome: confirm, skill: punch_correction, has: [朱慧敏]}
    - {say: 人不对 应该是马俊杰, outcome: confirm, has: [马俊杰, "17:00"]}
    - {pick: 确认, outcome: done, sent: {punch_correction: {worker_id: 7, work_date: "2026-03-19", kind: out, time: "17:00"}}}
- as: manager3
  turns:
    - {say: 帮魏东升补今早9点的卡, outcome: clarify, lacks: [西湖店]}
- as: w33
  turns:
    - {say: 我今早那个卡算打上了吧 不用补吧, skill: punch_records, has: ["8:57"]}

# Leave.
- as: w22
  turns:
    - {say: 周六有点私事 请一天假, outcome: confirm, skill: leave_request, has: [3月21日]}
    - {say: 确定, outcome: submitted}
    - {as: manager, say: 我的待办}
    - {as: manager, say: 同意, outcome: done, sent: {leave_request: {worker_id: 22, from_date: "2026-03-21", to_date: "2026-03-21"}}}
- as: w23
  turns:
    - {say: 从后天起请四天假 回去给老人上坟, outcome: confirm, skill: leave_request, has: [3月22日, 3月25日]}
    - {pick: 确认, outcome: submitted}
    - {as: manager, say: 我的待办}
    - {as: manager, say: 同意, outcome: done, sent: {leave_request: {worker_id: 23, from_date: "2026-03-22", to_date: "2026-03-25"}}}
- as: w24
  turns:
    - {say: 下周三至周六请假, outcome: confirm, skill: leave_request, has: [3月25日, 3月28日]}
    - {say: 确认, outcome: submitted}
    - {as: manager, say: 我的待办}
    - {as: manager, say: 同意, outcome: done, sent: {leave_request: {worker_id: 24, from_date: "2026-03-25", to_date: "2026-03-28"}}}
- as: w26
  turns:
    - {say: 想跟店里告个假, outcome: clarify, skill: leave_request}
    - {say: 二十七号, outcome: confirm, has: [3月27日]}
    - {pick: 确认, outcome: submitted}
    - {as: manager, say: 我的待办}
    - {as: manager, say: 同意, outcome: done, sent: {leave_request: {worker_id: 26, from_date: "2026-03-27", to_date: "2026-03-27"}}}
- as: w27
  turns:
    - {say: 闺女今天在幼儿园磕破头缝了3针 我明天得在家看她 请个假, outcome: confirm, skill: leave_request, has: [3月21日]}
    - {say: 好的, outcome: submitted}
    - {as: manager, say: 我的待办}
    - {as: manager, say: 同意, outcome: done, sent: {leave_request: {worker_id: 27, from_date: "2026-03-21", to_date: "2026-03-21"}}}
- as: w118
  turns:
    - {say: 清假 26到27, outcome: confirm, skill: leave_request, has: [3月26日, 3月27日]}
    - {pick: 确认, outcome: submitted}
    - {as: manager2, say: 我的待办}
    - {as: manager2, say: 同意, outcome: done, sent: {leave_request: {worker_id: 118, from_date: "2026-03-26", to_date: "2026-03-27"}}}
- as: w132
  turns:
    - {say: 3月29日到4月1日我要请假 考驾照, outcome: confirm, skill: leave_request, has: [3月29日, 4月1日]}
    - {say: 确定, outcome: submitted}
    - {as: manager3, say: 我的待办}
    - {as: manager3, say: 同意, outcome: done, sent: {leave_request: {worker_id: 132, from_date: "2026-03-29", to_date: "2026-04-01"}}}
- as: w113
  turns:
    - {say: 腰扭了 后天去不了店里了, outcome: confirm, skill: leave_request, has: [3月22日]}
    - {pick: 确认, outcome: submitted}
    - {as: manager-two-stores, say: 我的待办}
    - {as: manager-two-stores, say: 同意, outcome: done, sent: {leave_request: {worker_id: 113, from_date: "2026-03-22", to_date: "2026-03-22"}}}
- as: w28
  turns:
    - {say: 要请3天假, outcome: clarify, skill: leave_request}
    - {say: 25号开始, outcome: confirm, has: [3月25日, 3月27日]}
    - {say: 确认, outcome: submitted}
    - {as: manager, say: 我的待办}
    - {as: manager, say: 同意, outcome: done, sent: {leave_request: {worker_id: 28, from_date: "2026-03-25", to_date: "2026-03-27"}}}
- as: w31
  turns:
    - {say: 下周一请个事假, outcome: confirm, skill: leave_request, has: [3月23日]}
    - {say: 换成下周四, outcome: confirm, has: [3月26日]}
    - {pick: 确认, outcome: submitted}
    - {as: manager, say: 我的待办}
    - {as: manager, say: 同意, outcome: done, sent: {leave_request: {worker_id: 31, from_date: "2026-03-26", to_date: "2026-03-26"}}}
- as: w32
  turns:
    - {say: 24号请假, outcome: confirm, skill: leave_request, has: [3月24日]}
    - {say: 再多请两天 到26号, outcome: confirm, has: [3月24日, 3月26日]}
    - {say: 好的, outcome: submitted}
    - {as: manager, say: 我的待办}
    - {as: manager, say: 同意, outcome: done, sent: {leave_request: {worker_id: 32, from_date: "2026-03-24", to_date: "2026-03-26"}}}
- as: w34
  turns:
    - {say: 帮我请个假, outcome: clarify, skill: leave_request}
    - {say: 先看下我周日有班没, skill: schedule, has: [3月22日]}
    - {say: 那就请周日, outcome: confirm, has: [3月22日]}
    - {pick: 确认, outcome: submitted}
    - {as: manager, say: 我的待办}
    - {as: manager, say: 同意, outcome: done, sent: {leave_request: {worker_id: 34, from_date: "2026-03-22", to_date: "2026-03-22"}}}
- as: w33
  turns:
    - {say: 礼拜六请假, outcome: confirm, skill: leave_request}
    - {say: 还是不请了吧, outcome: cancelled}
- as: w30
  turns:
    - {say: 4月1号到7月1号请假, outcome: refused}
- as: w22
  turns:
    - {say: 我室友苏念慈病了 给她请明天一天, outcome: refused}
- as: manager
  turns:
    - {say: 杜金龙家里有事 下周三请一天 我同意了 记一下, outcome: confirm, skill: leave_request, has: [杜金龙, 3月25日]}
    - {say: 确定, outcome: done, sent: {leave_request: {worker_id: 31, from_date: "2026-03-25", to_date: "2026-03-25"}}}
- as: manager
  turns:
    - {say: 给张伟请27号的假, outcome: clarify, options: ["0040", "0041"]}
    - {pick: "0041", outcome: confirm, has: [3月27日]}
    - {pick: 确认, outcome: done, sent: {leave_request: {worker_id: 41, from_date: "2026-03-27", to_date: "2026-03-27"}}}
- as: hr
  turns:
    - {say: 姜采薇下周一请病假 代她提交下, outcome: confirm, skill: leave_request, has: [姜采薇, 3月23日]}
    - {say: 确认, outcome: submitted}
    - {as: manager-two-stores, say: 我的待办}
    - {as: manager-two-stores, say: 同意, outcome: done, sent: {leave_request: {worker_id: 49, from_date: "2026-03-23", to_date: "2026-03-23"}}}
- as: w24
  turns:
    - {say: 这个月我请了假以后还剩几个班, skill: schedule}

# Moving and swapping.
- as: w22
  turns:
    - {say: 下周二那个班能不能给我改到下周三, outcome: confirm, skill: shift_change, has: [3月24日, 3月25日]}
    - {pick: 确认, outcome: submitted}
    - {as: manager, say: 我的待办}
    - {as: manager, say: 同意, outcome: done, sent: {shift_change: {shift_id: 11485, to_date: "2026-03-25", with_worker_id: absent}}}
- as: w27
  turns:
    - {say: 想换个班, outcome: clarify, skill: shift_change}
    - {say: 26号的, outcome: clarify}
    - {say: 换27号, outcome: confirm, has: [3月26日, 3月27日]}
    - {say: 好的, outcome: submitted}
    - {as: manager, say: 我的待办}
    - {as: manager, say: 同意, outcome: done, sent: {shift_change: {shift_id: 11598, to_date: "2026-03-27", with_worker_id: absent}}}
- as: w122
  turns:
    - {say: 下周一的班提前一天上, outcome: confirm, skill: shift_change, has: [3月23日, 3月22日]}
    - {pick: 确认, outcome: submitted}
    - {as: manager2-two-stores, say: 我的待办}
    - {as: manager2-two-stores, say: 同意, outcome: done, sent: {shift_change: {shift_id: 11449, to_date: "2026-03-22", with_worker_id: absent}}}
- as: w110
  turns:
    - {say: 我爸24号过寿 那天的夜班调到25号, outcome: confirm, skill: shift_change, has: [3月24日, 3月25日]}
    - {say: 确定, outcome: submitted}
    - {as: manager-two-stores, say: 我的待办}
    - {as: manager-two-stores, say: 同意, outcome: done, sent: {shift_change: {shift_id: 11519, to_date: "2026-03-25", with_worker_id: absent}}}
- as: w31
  turns:
    - {say: 25号的班挪到24号, outcome: confirm, skill: shift_change}
    - {say: 不对不对 挪到27号, outcome: confirm, has: [3月25日, 3月27日]}
    - {pick: 确认, outcome: submitted}
    - {as: manager, say: 我的待办}
    - {as: manager, say: 同意, outcome: done, sent: {shift_change: {shift_id: 11547, to_date: "2026-03-27", with_worker_id: absent}}}
- as: w24
  turns:
    - {say: 我跟肖建平商量好了 我26号的班换他27号的, outcome: confirm, skill: shift_change, has: [肖建平, 3月26日, 3月27日]}
    - {say: 确认, outcome: submitted, has: [肖建平]}
    - {as: manager, say: 我的待办, lacks: [田晓峰]}
    - {as: w23, say: 我的待办, has: [田晓峰]}
    - {as: w23, say: 同意, outcome: submitted}
    - {as: manager, say: 我的待办, has: [田晓峰]}
    - {as: manager, say: 同意, outcome: done, sent: {shift_change: {shift_id: 11596, to_date: "2026-03-27", with_worker_id: 23}}}
- as: w34
  turns:
    - {say: 明天的班和蒋宏达对换 我改上下周一, outcome: confirm, skill: shift_change, has: [蒋宏达, 3月21日, 3月23日]}
    - {say: 确认, outcome: submitted}
    - {as: w28, say: 我的待办}
    - {as: w28, say: 同意, outcome: submitted}
    - {as: manager, say: 我的待办}
    - {as: manager, say: 同意, outcome: done, sent: {shift_change: {shift_id: 11327, to_date: "2026-03-23", with_worker_id: 28}}}
- as: w26
  turns:
    - {say: 25号的班跟叶芷晴对调到24号, outcome: confirm, skill: shift_change, has: [叶芷晴]}
    - {pick: 确认, outcome: submitted}
    - {as: w32, say: 我的待办, has: [袁天佑]}
    - {as: w32, say: 不换 我那天要接孩子}
    - {say: 她答应了没, outcome: refused}
    - {as: manager, say: 我的待办, lacks: [袁天佑]}
- as: w23
  turns:
    - {say: 明天的班调到下周一, outcome: clarify, skill: shift_change}
- as: w33
  turns:
    - {say: 周六的班跟方静姝换一下 换到周日, outcome: clarify, lacks: [宁波]}
- as: manager
  turns:
    - {say: 余德胜周日的班改到下周一, outcome: confirm, skill: shift_change, has: [余德胜, 3月22日, 3月23日]}
    - {pick: 确认, outcome: done, sent: {shift_change: {shift_id: 11376, to_date: "2026-03-23", with_worker_id: absent}}}

# Editing the rota.
- as: manager
  turns:
    - {say: 下周二让杜金龙来上班 早八到下午四点 排上, outcome: confirm, skill: shift_edit, has: [杜金龙, 3月24日, "8:00", "16:00"]}
    - {say: 好的, outcome: done, sent: {shift_edit: {operation: create, store_id: 1, work_date: "2026-03-24", starts_at: "2026-03-24 08:00:00", ends_at: "2026-03-24 16:00:00", worker_id: 31}}}
- as: manager2
  turns:
    - {say: "26号开个空班 17:00到23:00", outcome: confirm, skill: shift_edit, has: [3月26日, "17:00", "23:00"]}
    - {pick: 确认, outcome: done, sent: {shift_edit: {operation: create, store_id: 4, work_date: "2026-03-26", starts_at: "2026-03-26 17:00:00", ends_at: "2026-03-26 23:00:00", worker_id: absent}}}
- as: manager-two-stores
  turns:
    - {say: 滨江店后天给龚月华排个通宵 22点到次日6点, outcome: confirm, skill: shift_edit, has: [龚月华, "22:00", "6:00"]}
    - {say: 确定, outcome: done, sent: {shift_edit: {operation: create, store_id: 2, work_date: "2026-03-22", starts_at: "2026-03-22 22:00:00", ends_at: "2026-03-23 06:00:00", worker_id: 110}}}
- as: manager3
  turns:
    - {say: 下周三加个班次, outcome: clarify, skill: shift_edit}
    - {say: 锦江店, outcome: clarify}
    - {say: 中午12点到晚上8点, outcome: confirm, has: [锦江店, 3月25日, "12:00", "20:00"]}
    - {pick: 确认, outcome: done, sent: {shift_edit: {operation: create, store_id: 7, work_date: "2026-03-25", starts_at: "2026-03-25 12:00:00", ends_at: "2026-03-25 20:00:00", worker_id: absent}}}
- as: manager
  turns:
    - {say: 曾诗涵周日排个班 9点到5点, outcome: confirm, skill: shift_edit, has: [曾诗涵, "9:00", "17:00"]}
    - {say: 时间改成10点到6点, outcome: confirm, has: ["10:00", "18:00"]}
    - {say: 确认, outcome: done, sent: {shift_edit: {operation: create, store_id: 1, work_date: "2026-03-22", starts_at: "2026-03-22 10:00:00", ends_at: "2026-03-22 18:00:00", worker_id: 22}}}
- as: manager
  turns:
    - {say: 给程万里明天再排一个中午11点到3点的班, outcome: refused, has: [程万里]}
- as: manager
  turns:
    - {say: 25号下午缺人那个班叫曾诗涵顶上, outcome: confirm, skill: shift_edit, has: [曾诗涵, 3月25日]}
    - {pick: 确认, outcome: done, sent: {shift_edit: {operation: fill, shift_id: 12085, worker_id: 22}}}
- as: manager-two-stores
  turns:
    - {say: 中心店下周一的空班补个人, outcome: clarify, skill: shift_edit}
    - {say: 郝庆丰吧, outcome: confirm, has: [郝庆丰, 3月23日]}
    - {say: 好的, outcome: done, sent: {shift_edit: {operation: fill, shift_id: 12098, worker_id: 113}}}
- as: manager
  turns:
    - {say: 周六的空班给金若曦, outcome: refused, has: [金若曦]}
- as: manager
  turns:
    - {say: 下周四客人少 潘美玲那天的班去掉, outcome: confirm, skill: shift_edit, has: [潘美玲, 3月26日]}
    - {pick: 确认, outcome: done, sent: {shift_edit: {operation: cancel, shift_id: 11598}}}
- as: manager
  turns:
    - {say: 钟海涛28号在我这的班取消, outcome: confirm, skill: shift_edit, has: [钟海涛, 3月28日]}
    - {say: 确定, outcome: done, sent: {shift_edit: {operation: cancel, shift_id: 11715}}}
- as: manager
  turns:
    - {say: 撤掉田晓峰后天的班, outcome: clarify}
- as: w28
  turns:
    - {say: 把周六那个空班排给我, outcome: refused}
- as: manager
  turns:
    - {say: 下周还有几个班没排上人, skill: schedule, has: [3月25日]}

# Hours and reminders.
- as: manager2
  turns:
    - {say: 周三的工时我看过了 验收吧, outcome: confirm, skill: accept_hours, has: [3月18日]}
    - {pick: 确认, outcome: done, sent: {accept_hours: {store_id: 4, work_date: "2026-03-18", worker_id: absent}}}
- as: manager2
  turns:
    - {say: 帮我把工时验收下, outcome: clarify, skill: accept_hours}
    - {say: 17号, outcome: confirm, has: [3月17日]}
    - {say: 确认, outcome: done, sent: {accept_hours: {store_id: 4, work_date: "2026-03-17", worker_id: absent}}}
- as: manager
  turns:
    - {say: 余德胜前天的工时给过了 验收, outcome: confirm, skill: accept_hours, has: [余德胜, 3月18日]}
    - {pick: 确认, outcome: done, sent: {accept_hours: {store_id: 1, work_date: "2026-03-18", worker_id: 30}}}
- as: manager2-two-stores
  turns:
    - {say: 周四工时验收, outcome: clarify, skill: accept_hours, options: [虹桥店, 园区店]}
    - {say: 园区的, outcome: confirm, has: [园区店, 3月19日]}
    - {say: 好的, outcome: done, sent: {accept_hours: {store_id: 6, work_date: "2026-03-19", worker_id: absent}}}
- as: hr-ningbo
  turns:
    - {say: 确认一下中心店3.17的工时 全部验收, outcome: confirm, skill: accept_hours, has: [中心店, 3月17日]}
    - {pick: 确认, outcome: done, sent: {accept_hours: {store_id: 3, work_date: "2026-03-17", worker_id: absent}}}
- as: manager3
  turns:
    - {say: 锦江店昨天的工时验收掉, outcome: confirm, skill: accept_hours, has: [3月19日]}
    - {say: 日期错了 要前天的, outcome: confirm, has: [锦江店, 3月18日]}
    - {say: 确定, outcome: done, sent: {accept_hours: {store_id: 7, work_date: "2026-03-18", worker_id: absent}}}
- as: manager2
  turns:
    - {say: 17号还有工时没验收吗, skill: acceptance_status}
    - {say: 都给验收了, outcome: confirm, skill: accept_hours, has: [3月17日]}
    - {pick: 确认, outcome: done, sent: {accept_hours: {store_id: 4, work_date: "2026-03-17", worker_id: absent}}}
- as: manager2
  turns:
    - {say: 把上周五的工时验收掉, outcome: clarify}
- as: w31
  turns:
    - {say: 我自己验收下18号工时, outcome: refused}
- as: manager
  turns:
    - {say: 杜金龙的工时是不是都验收完了, skill: acceptance_status}
- as: hr
  turns:
    - {say: 马俊杰那份协议一直拖着不签 发个消息催催, outcome: confirm, skill: signing_reminder, has: [马俊杰]}
    - {say: 确认, outcome: done, sent: {signing_reminder: {worker_ids: [7]}}}
- as: executive
  turns:
    - {say: 给所有还没签约的人发催签通知, outcome: confirm, skill: signing_reminder, has: [马俊杰]}
    - {pick: 确认, outcome: done, sent: {signing_reminder: {worker_ids: [7]}}}
- as: manager2-two-stores
  turns:
    - {change: "UPDATE contracts SET status = 'unsigned', signed_on = NULL WHERE id IN (136, 138)", say: 金思琪 秦成林 这俩催一下合同, outcome: confirm, skill: signing_reminder, has: [金思琪, 秦成林]}
    - {say: 好的, outcome: done, sent: {signing_reminder: {worker_ids: [121, 122]}}}
- as: hr-ningbo
  turns:
    - {change: "UPDATE contracts SET status = 'unsigned', signed_on = NULL WHERE id = 118", say: 毛安琪合同签好了吗, skill: contract_status, has: [毛安琪]}
    - {say: 那提醒她赶紧签, outcome: confirm, skill: signing_reminder, has: [毛安琪]}
    - {pick: 确认, outcome: done, sent: {signing_reminder: {worker_ids: [112]}}}
- as: manager3
  turns:
    - {say: 还没签合同的帮我挨个催下, outcome: clarify, lacks: [马俊杰]}
- as: hr2
  turns:
    - {say: 给马俊杰重发一下合同, outcome: clarify, lacks: [西湖店]}

# Two stages.
- as: w30
  turns:
    - {say: 以前的号停机了 现在用18812340987 给我换上, outcome: confirm, skill: change_phone, has: ["0987"]}
    - {say: 确认, outcome: submitted, has: [周明远]}
    - {as: manager, say: 我的待办, has: [余德胜]}
    - {as: manager, say: 同意, outcome: submitted}
    - {say: 换好了吗, outcome: submitted, has: [沈静宜]}
    - {as: hr, say: 我的待办, has: [余德胜]}
    - {as: hr, say: 同意, outcome: done, sent: {change_phone: {worker_id: 30, phone: "18812340987"}}}
- as: w132
  turns:
    - {say: 我要改绑定的电话, outcome: clarify, skill: change_phone}
    - {say: "150-2233-4455", outcome: confirm, has: ["4455"]}
    - {say: 确定, outcome: submitted}
    - {as: manager3, say: 我的待办}
    - {as: manager3, say: 同意, outcome: submitted}
    - {as: hr3, say: 我的待办}
    - {as: hr3, say: 同意, outcome: done, sent: {change_phone: {worker_id: 132, phone: "15022334455"}}}
- as: w127
  turns:
    - {say: 手机号换成13366667777, outcome: confirm, skill: change_phone, has: ["7777"]}
    - {say: 最后一位错了 13366667778, outcome: confirm, has: ["7778"]}
    - {pick: 确认, outcome: submitted}
    - {as: manager2-two-stores, say: 我的待办}
    - {as: manager2-two-stores, say: 同意, outcome: submitted}
    - {as: hr2, say: 我的待办}
    - {as: hr2, say: 同意, outcome: done, sent: {change_phone: {worker_id: 127, phone: "13366667778"}}}
- as: manager-two-stores
  turns:
    - {say: 侯思琪换号了 17612123434 帮她改下, outcome: confirm, skill: change_phone, has: [侯思琪, "3434"]}
    - {say: 确认, outcome: submitted}
    - {as: hr, say: 我的待办}
    - {as: hr, say: 同意, outcome: done, sent: {change_phone: {worker_id: 108, phone: "17612123434"}}}
- as: w31
  turns:
    - {say: 我表弟程万里换号了 给他改成15600001111, outcome: refused}
- as: w34
  turns:
    - {say: 我号码改为13900000034, outcome: refused}
- as: w27
  turns:
    - {say: 换绑新号19900887766, outcome: confirm, skill: change_phone}
    - {pick: 确认, outcome: submitted}
    - {as: manager, say: 我的待办, has: [潘美玲]}
    - {as: manager, say: 驳回，号码打不通}
    - {as: hr, say: 我的待办, lacks: [潘美玲]}
    - {say: 改号办得怎么样了, outcome: refused, has: [号码打不通]}
- as: w23
  turns:
    - {say: 2月份扣我60块钱我不服 东西不是我弄坏的 要求申诉, outcome: confirm, skill: pay_dispute, has: [2月]}
    - {pick: 确认, outcome: submitted}
    - {as: manager, say: 我的待办}
    - {as: manager, say: 同意, outcome: submitted}
    - {as: hr, say: 我的待办}
    - {as: hr, say: 同意, outcome: done, sent: {pay_dispute: {payslip_id: 515}}}
- as: w17
  turns:
    - {say: 工资不对 我要申请复核, outcome: clarify, skill: pay_dispute}
    - {say: 上个月, outcome: clarify}
    - {say: 工时少给我算了好几天, outcome: confirm, has: [2月, 工时少]}
    - {say: 好的, outcome: submitted}
    - {as: manager, say: 我的待办}
    - {as: manager, say: 同意, outcome: submitted}
    - {as: hr, say: 我的待办}
    - {as: hr, say: 同意, outcome: done, sent: {pay_dispute: {payslip_id: 509}}}
- as: w106
  turns:
    - {say: 申诉一月的工资 那40块罚款没人通知过我, outcome: confirm, skill: pay_dispute, has: [1月]}
    - {pick: 确认, outcome: submitted}
    - {as: manager-two-stores, say: 我的待办}
    - {as: manager-two-stores, say: 同意, outcome: submitted}
    - {as: hr, say: 我的待办}
    - {as: hr, say: 同意, outcome: done, sent: {pay_dispute: {payslip_id: 443}}}
- as: w47
  turns:
    - {say: 2月为啥扣我钱, skill: deduction_details, has: ["25"]}
    - {say: 这个扣得不合理 给我提申诉, outcome: clarify, skill: pay_dispute}
    - {say: 当时店长说了不扣的, outcome: confirm, has: [2月]}
    - {say: 确定, outcome: submitted}
    - {as: manager, say: 我的待办}
    - {as: manager, say: 同意, outcome: submitted}
    - {as: hr, say: 我的待办}
    - {as: hr, say: 同意, outcome: done, sent: {pay_dispute: {payslip_id: 534}}}
- as: manager
  turns:
    - {say: 替彭永康提个工资申诉 上月那笔赔偿金额定高了, outcome: confirm, skill: pay_dispute, has: [彭永康, 2月]}
    - {pick: 确认, outcome: submitted}
    - {as: hr, say: 我的待办}
    - {as: hr, say: 同意, outcome: done, sent: {pay_dispute: {payslip_id: 513}}}
- as: w24
  turns:
    - {say: 邓丽萍2月工资算少了 我替她申诉, outcome: refused}
- as: w16
  turns:
    - {say: 我2月工资咋还没到 再不发我要申诉了, skill: payment_diagnosis}

# Confirming, asking after, withdrawing and undoing.
- as: w28
  turns:
    - {say: 下周五请假, outcome: confirm, skill: leave_request}
    - {say: 嗯嗯, outcome: confirm, state: proposed}
    - {as: manager, say: 我的待办, lacks: [蒋宏达]}
    - {say: 确认, outcome: submitted}
- as: manager2
  turns:
    - {say: 验收19号的工时, outcome: confirm, skill: accept_hours}
    - {say: 行吧 我再看看, outcome: confirm, state: proposed}
    - {say: 确认, outcome: done, sent: {accept_hours: {store_id: 4, work_date: "2026-03-19", worker_id: absent}}}
- as: manager
  turns:
    - {say: 取消苏念慈24号的班, outcome: confirm, skill: shift_edit}
    - {say: 取消的话她会收到通知吗, outcome: confirm, state: proposed}
    - {say: 确认, outcome: done, sent: {shift_edit: {operation: cancel, shift_id: 11492}}}
- as: manager2
  turns:
    - {say: 18号工时验收, outcome: confirm, skill: accept_hours}
    - {say: 没问题 就这样办, outcome: done, sent: {accept_hours: {store_id: 4, work_date: "2026-03-18", worker_id: absent}}}
- as: w32
  turns:
    - {say: 周日请假, outcome: confirm, skill: leave_request}
    - {say: 是的 提交, outcome: submitted}
- as: manager
  turns:
    - {say: 给肖建平请周日的假, outcome: confirm, skill: leave_request}
    - {say: 可以 但是是24号, outcome: confirm, has: [肖建平, 3月24日]}
    - {say: 确认, outcome: done, sent: {leave_request: {worker_id: 23, from_date: "2026-03-24", to_date: "2026-03-24"}}}
- as: manager
  turns:
    - {say: 叶芷晴27号的班取消, outcome: confirm, skill: shift_edit}
    - {say: 周二的工时也验收一下, outcome: confirm, skill: accept_hours}
    - {say: 确认, outcome: clarify}
    - {pick: 叶芷晴, outcome: done, sent: {shift_edit: {operation: cancel, shift_id: 11655}}}
- as: w8
  turns:
    - {say: "昨天上班卡补8:55", outcome: confirm, skill: punch_correction}
    - {say: 确认, outcome: submitted}
    - {say: 另外26号请一天假, outcome: confirm, skill: leave_request}
    - {say: 确认, outcome: submitted}
    - {say: 我提的那两个到哪了, has: [请假, 补]}
    - {say: 请假的不要了 撤回, outcome: cancelled}
    - {as: manager, say: 我的待办, has: ["8:55"], lacks: [3月26日]}
    - {as: manager, say: 同意, outcome: done, sent: {punch_correction: {worker_id: 8, work_date: "2026-03-19", kind: in, time: "08:55"}}}
- as: w118
  turns:
    - {say: 24号请假去办身份证, outcome: confirm, skill: leave_request}
    - {say: 确认, outcome: submitted}
    - {after: 2h, say: 店长看了没有啊 急, outcome: submitted, has: [唐立新]}
    - {as: manager2, say: 我的待办, has: [刘伟东]}
    - {as: manager2, say: 同意, outcome: done, sent: {leave_request: {worker_id: 118, from_date: "2026-03-24", to_date: "2026-03-24"}}}
    - {say: 现在好了吗, outcome: done}
- as: w33
  turns:
    - {say: 23号的班调到24号, outcome: confirm, skill: shift_change}
    - {say: 确认, outcome: submitted}
    - {say: 不用调了 帮我撤了, outcome: cancelled}
    - {as: manager, say: 我的待办, lacks: [程万里]}
- as: manager2
  turns:
    - {say: 验收周二工时, outcome: confirm, skill: accept_hours}
    - {say: 确认, outcome: done, sent: {accept_hours: {store_id: 4, work_date: "2026-03-17", worker_id: absent}}}
    - {say: 哎呀有个人工时不对 刚才的验收撤回来, outcome: confirm, has: [3月17日]}
    - {say: 确认, outcome: done, sent: {revoke_hours: {store_id: 4, work_date: "2026-03-17", worker_id: absent}}}
- as: w30
  turns:
    - {say: 27号请假, outcome: confirm, skill: leave_request}
    - {say: 确认, outcome: submitted}
    - {as: manager, say: 我的待办}
    - {as: manager, say: 同意, outcome: done, sent: {leave_request: {worker_id: 30, from_date: "2026-03-27", to_date: "2026-03-27"}}}
    - {say: 撤销我27号的请假, outcome: confirm, has: [3月27日]}
    - {pick: 确认, outcome: submitted}
    - {as: manager, say: 我的待办}
    - {as: manager, say: 同意, outcome: done, sent: {revoke_leave_request: {worker_id: 30, from_date: "2026-03-27", to_date: "2026-03-27"}}}
- as: manager
  turns:
    - {say: 提醒下马俊杰签约, outcome: confirm, skill: signing_reminder}
    - {say: 确认, outcome: done, sent: {signing_reminder: {worker_ids: [7]}}}
    - {say: 撤销刚才的提醒, outcome: refused}
- as: manager2
  turns:
    - {say: 28号的空班给刘伟东, outcome: confirm, skill: shift_edit}
    - {change: "UPDATE shifts SET status = 'cancelled' WHERE id = 12106", say: 确认, outcome: refused}
- as: w22
  turns:
    - {say: 28号请假, outcome: confirm, skill: leave_request}
    - {say: 确认, outcome: submitted}
    - {as: manager, say: 我的待办, has: [曾诗涵]}
    - {as: manager, change: "UPDATE workers SET status = 'left', left_on = '2026-03-20' WHERE id = 22", say: 同意, outcome: handed_off, state: failed}

# Tasks, escalation, stand-ins and hand-off.
- as: w132
  turns:
    - {say: 23号请假, outcome: confirm, skill: leave_request}
    - {say: 确认, outcome: submitted}
    - {as: manager3, say: 今天有没有等我审的, skill: my_tasks, has: [崔红霞]}
    - {as: manager3, say: 通过, outcome: done, sent: {leave_request: {worker_id: 132, from_date: "2026-03-23", to_date: "2026-03-23"}}}
- as: w137
  turns:
    - {say: 24号请假, outcome: confirm, skill: leave_request}
    - {say: 确认, outcome: submitted}
    - {as: manager3, say: 徐博文的假我批了, outcome: confirm, has: [徐博文, 3月24日]}
    - {as: manager3, say: 确认, outcome: done, sent: {leave_request: {worker_id: 137, from_date: "2026-03-24", to_date: "2026-03-24"}}}
- as: w23
  turns:
    - {say: 25号请假, outcome: confirm, skill: leave_request}
    - {say: 确认, outcome: submitted}
    - {as: w27, after: 2m, say: 24号请假, outcome: confirm, skill: leave_request}
    - {as: w27, say: 确认, outcome: submitted}
    - {as: manager, say: 我的待办, has: [肖建平, 潘美玲]}
    - {as: manager, say: 第一个同意, outcome: done, sent: {leave_request: {worker_id: 23, from_date: "2026-03-25", to_date: "2026-03-25"}}}
    - {as: manager, say: 潘美玲的驳回 那天忙}
    - {as: w27, say: 我的假过了没, outcome: refused, has: [那天忙]}
- as: w24
  turns:
    - {say: 28号请假, outcome: confirm, skill: leave_request}
    - {say: 确认, outcome: submitted}
    - {as: w31, say: 26号的班换到27号, outcome: confirm, skill: shift_change}
    - {as: w31, say: 确认, outcome: submitted}
    - {as: manager, say: 我的待办, has: [田晓峰, 杜金龙]}
    - {as: manager, say: 都批了吧, sent: {leave_request: {worker_id: 24, from_date: "2026-03-28", to_date: "2026-03-28"}, shift_change: {shift_id: 11600, to_date: "2026-03-27", with_worker_id: absent}}}
- as: w9
  turns:
    - {say: "补19号下班卡 17:30", outcome: confirm, skill: punch_correction}
    - {say: 确认, outcome: submitted}
    - {as: manager, say: 我的待办, has: [胡志鹏]}
    - {as: manager, say: 退回，写一下为什么没打}
    - {say: 确认，说明：账号被冻结打不了, outcome: submitted}
    - {as: manager, say: 我的待办, has: [账号被冻结打不了]}
    - {as: manager, say: 同意, outcome: done, sent: {punch_correction: {worker_id: 9, work_date: "2026-03-19", kind: out, time: "17:30"}}}
- as: w113
  turns:
    - {say: 29号请假, outcome: confirm, skill: leave_request}
    - {say: 确认, outcome: submitted, has: [韩雪松]}
    - {after: 26h, say: 有消息了吗, outcome: submitted, has: [顾长风]}
    - {as: executive, say: 我的待办, has: [郝庆丰]}
    - {as: executive, say: 同意, outcome: done, sent: {leave_request: {worker_id: 113, from_date: "2026-03-29", to_date: "2026-03-29"}}}
- as: w26
  turns:
    - {say: 28号的班跟余德胜对调到29号, outcome: confirm, skill: shift_change}
    - {say: 确认, outcome: submitted}
    - {as: w30, after: 2d, say: 我的待办, lacks: [袁天佑]}
    - {as: manager, say: 我的待办, lacks: [袁天佑]}
- as: manager2
  turns:
    - {say: 这几天我休假 审批都转给尹海峰, has: [尹海峰]}
    - {as: w118, say: 27号请假, outcome: confirm, skill: leave_request}
    - {as: w118, say: 确认, outcome: submitted}
    - {as: manager2-two-stores, say: 我的待办, has: [刘伟东]}
    - {as: manager2-two-stores, say: 同意, outcome: done, sent: {leave_request: {worker_id: 118, from_date: "2026-03-27", to_date: "2026-03-27"}}}
- as: w34
  turns:
    - {say: 26号请假, outcome: confirm, skill: leave_request}
    - {say: 确认, outcome: submitted}
    - {as: manager3, say: 我的待办, lacks: [苏念慈]}
    - {as: hr-ningbo, say: 我的待办, lacks: [苏念慈]}
    - {say: 进度咋样, outcome: submitted, has: [周明远]}
- as: w132
  turns:
    - {say: 有没有真人 我要跟人说, outcome: handed_off, has: [江映川]}
    - {say: 我工服一直没领到, outcome: handed_off}
    - {as: manager3, say: 我的待办, has: [崔红霞]}
    - {as: manager3, say: 回复：明天到店找我拿}
    - {as: manager3, say: 交还}
    - {say: 我周日上班吗, skill: schedule, has: [3月22日]}
- as: w28
  turns:
    - {say: 答非所问 接人工, outcome: handed_off}
    - {say: 周日请假, outcome: handed_off}
    - {say: 取消人工, outcome: cancelled}
    - {say: 周日请假, outcome: confirm, skill: leave_request, has: [3月22日]}
- as: w113
  turns:
    - {say: 你们这服务也太差了 找你们负责人来, outcome: handed_off, has: [韩雪松]}
    - {as: manager, say: 我的待办, lacks: [郝庆丰]}
