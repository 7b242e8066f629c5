# Moving, swapping, creating, filling and cancelling shifts.
# These cases are model-written and model-labelled.

# A worker moves a shift.
- as: worker
  turns:
    - {say: 明天的班想换到下周二, outcome: confirm, skill: shift_change, has: [3月21日, 3月24日]}
    - {pick: 确认, outcome: submitted}
    - {as: manager, say: 我的待办}
    - {as: manager, say: 同意, outcome: done, sent: {shift_change: {shift_id: 11309, to_date: "2026-03-24", with_worker_id: absent}}}
- as: w45
  turns:
    - {say: 我要调班, outcome: clarify, skill: shift_change}
    - {say: 下周一那个, outcome: clarify}
    - {say: 下周三, outcome: confirm, has: [3月23日, 3月25日]}
    - {say: 确定, outcome: submitted}
    - {as: manager, say: 我的待办}
    - {as: manager, say: 同意, outcome: done, sent: {shift_change: {shift_id: 11441, to_date: "2026-03-25", with_worker_id: absent}}}
- as: w2
  turns:
    - {say: 24号有事 班挪到26号行不, outcome: confirm, skill: shift_change, has: [3月24日, 3月26日]}
    - {pick: 确认, outcome: submitted}
    - {as: manager, say: 我的待办}
    - {as: manager, say: 同意, outcome: done, sent: {shift_change: {shift_id: 11473, to_date: "2026-03-26", with_worker_id: absent}}}
- as: w17
  turns:
    - {say: 下周二的班往后推一天, outcome: confirm, skill: shift_change, has: [3月24日, 3月25日]}
    - {say: 确认, outcome: submitted}
    - {as: manager, say: 我的待办}
    - {as: manager, say: 同意, outcome: done, sent: {shift_change: {shift_id: 11482, to_date: "2026-03-25", with_worker_id: absent}}}
- as: worker2
  turns:
    - {say: 我儿子周六开运动会 周六的班改周日上, outcome: confirm, skill: shift_change, has: [3月21日, 3月22日]}
    - {pick: 确认, outcome: submitted}
    - {as: manager2, say: 我的待办}
    - {as: manager2, say: 同意, outcome: done, sent: {shift_change: {shift_id: 11334, to_date: "2026-03-22", with_worker_id: absent}}}
- as: w105
  turns:
    - {say: 明晚的夜班调到后天, outcome: confirm, skill: shift_change, has: [3月21日, 3月22日]}
    - {say: 好的, outcome: submitted}
    - {as: manager, say: 我的待办}
    - {as: manager, say: 同意, outcome: done, sent: {shift_change: {shift_id: 11350, to_date: "2026-03-22", with_worker_id: absent}}}
- as: worker
  turns:
    - {say: 下周四的班换到下周五, outcome: confirm, skill: shift_change, has: [3月26日, 3月27日]}
    - {say: 还是换到下周二吧, outcome: confirm, has: [3月26日, 3月24日]}
    - {pick: 确认, outcome: submitted}
    - {as: manager, say: 我的待办}
    - {as: manager, say: 同意, outcome: done, sent: {shift_change: {shift_id: 11585, to_date: "2026-03-24", with_worker_id: absent}}}
- as: worker
  turns:
    - {say: 下周二的班换到下周五, outcome: clarify, skill: shift_change}
- as: worker
  turns:
    - {say: 把明天的班换到昨天, outcome: refused}
- as: worker
  turns:
    - {say: 把李四明天的班调到后天, outcome: refused}

# A swap needs the colleague, then the manager.
- as: worker
  turns:
    - {say: 我下周三的班跟李四下周二的对调, outcome: confirm, skill: shift_change, has: [李四, 3月25日, 3月24日]}
    - {pick: 确认, outcome: submitted, has: [李四]}
    - {as: manager, say: 我的待办, lacks: [林晓雨]}
    - {as: w45, say: 我的待办, has: [林晓雨]}
    - {as: w45, say: 同意, outcome: submitted}
    - {as: manager, say: 我的待办, has: [林晓雨, 李四]}
    - {as: manager, say: 同意, outcome: done, sent: {shift_change: {shift_id: 11530, to_date: "2026-03-24", with_worker_id: 45}}}
- as: w3
  turns:
    - {say: 想跟吴佳宁换个班, outcome: clarify, skill: shift_change}
    - {say: 我明天的换她后天的, outcome: confirm, has: [吴佳宁, 3月21日, 3月22日]}
    - {say: 确定, outcome: submitted}
    - {as: w4, say: 我的待办}
    - {as: w4, say: 同意, outcome: submitted}
    - {as: manager, say: 我的待办}
    - {as: manager, say: 同意, outcome: done, sent: {shift_change: {shift_id: 11311, to_date: "2026-03-22", with_worker_id: 4}}}
- as: w45
  turns:
    - {say: 和豆豆说好了 我周六的班跟她换 我上她周日的, outcome: confirm, skill: shift_change, has: [窦欣悦, 3月21日, 3月22日]}
    - {pick: 确认, outcome: submitted}
    - {as: w47, say: 我的待办}
    - {as: w47, say: 同意, outcome: submitted}
    - {as: manager, say: 我的待办}
    - {as: manager, say: 同意, outcome: done, sent: {shift_change: {shift_id: 11332, to_date: "2026-03-22", with_worker_id: 47}}}
- as: worker
  turns:
    - {say: 后天的班和李四换 换到24号, outcome: confirm, skill: shift_change, has: [李四]}
    - {say: 确认, outcome: submitted}
    - {as: w45, say: 有啥要我确认的吗, has: [林晓雨]}
    - {as: w45, say: 不同意 那天我有事}
    - {as: manager, say: 我的待办, lacks: [林晓雨]}
    - {say: 换班咋样了, outcome: refused}
- as: worker
  turns:
    - {say: 我25号的班跟张伟换到27号, outcome: clarify, lacks: ["13900000040", "13900000041"]}
    - {pick: "2024", outcome: confirm, has: [3月25日, 3月27日]}
    - {say: 确认, outcome: submitted}
    - {as: w40, say: 我的待办}
    - {as: w40, say: 同意, outcome: submitted}
    - {as: manager, say: 我的待办}
    - {as: manager, say: 同意, outcome: done, sent: {shift_change: {shift_id: 11530, to_date: "2026-03-27", with_worker_id: 40}}}
- as: worker
  turns:
    - {say: 明天的班跟范小舟对调 换到下周五, outcome: clarify, lacks: [橙湾, 中心店]}
- as: manager
  turns:
    - {say: 把李四明天的班调到后天, outcome: confirm, skill: shift_change, has: [李四, 3月21日, 3月22日]}
    - {pick: 确认, outcome: done, sent: {shift_change: {shift_id: 11332, to_date: "2026-03-22", with_worker_id: absent}}}
- as: manager
  turns:
    - {say: 黄子轩周六的班和吴佳宁周日的班对调一下, outcome: confirm, skill: shift_change, has: [黄子轩, 吴佳宁]}
    - {say: 好的, outcome: submitted}
    - {as: w4, say: 我的待办}
    - {as: w4, say: 同意, outcome: done, sent: {shift_change: {shift_id: 11311, to_date: "2026-03-22", with_worker_id: 4}}}

# Staff create a shift.
- as: manager
  turns:
    - {say: 给李四后天排个班 早9晚5, outcome: confirm, skill: shift_edit, has: [李四, 3月22日, "9:00", "17:00"]}
    - {pick: 确认, outcome: done, sent: {shift_edit: {operation: create, store_id: 1, work_date: "2026-03-22", starts_at: "2026-03-22 09:00:00", ends_at: "2026-03-22 17:00:00", worker_id: 45}}}
- as: manager
  turns:
    - {say: 下周二加一个班 下午2点到10点 先不排人, outcome: confirm, skill: shift_edit, has: [3月24日, "14:00", "22:00"]}
    - {say: 确定, outcome: done, sent: {shift_edit: {operation: create, store_id: 1, work_date: "2026-03-24", starts_at: "2026-03-24 14:00:00", ends_at: "2026-03-24 22:00:00", worker_id: absent}}}
- as: manager
  turns:
    - {say: 小王明天上夜班 晚上10点到早上6点 排一下, outcome: confirm, skill: shift_edit, has: [王一帆, "22:00", "6:00"]}
    - {pick: 确认, outcome: done, sent: {shift_edit: {operation: create, store_id: 1, work_date: "2026-03-21", starts_at: "2026-03-21 22:00:00", ends_at: "2026-03-22 06:00:00", worker_id: 46}}}
- as: manager
  turns:
    - {say: 新建个班次, outcome: clarify, skill: shift_edit}
    - {say: 下周五, outcome: clarify}
    - {say: 10点到6点, outcome: confirm, has: [3月27日, "10:00", "18:00"]}
    - {say: 排给林晓雨, outcome: confirm, has: [林晓雨]}
    - {say: 确认, outcome: done, sent: {shift_edit: {operation: create, store_id: 1, work_date: "2026-03-27", starts_at: "2026-03-27 10:00:00", ends_at: "2026-03-27 18:00:00", worker_id: 1}}}
- as: manager-two-stores
  turns:
    - {say: "明天加个班次 11:00-19:00", outcome: clarify, skill: shift_edit, options: [滨江店, 中心店]}
    - {pick: 中心店, outcome: confirm, has: [中心店, 3月21日]}
    - {pick: 确认, outcome: done, sent: {shift_edit: {operation: create, store_id: 3, work_date: "2026-03-21", starts_at: "2026-03-21 11:00:00", ends_at: "2026-03-21 19:00:00", worker_id: absent}}}
- as: manager
  turns:
    - {say: 今晚忙不过来 给林晓雨加个6点到9点的班, outcome: confirm, skill: shift_edit, has: [林晓雨, "18:00", "21:00"]}
    - {say: 改到9点半结束, outcome: confirm, has: ["18:00", "21:30"]}
    - {say: 好的, outcome: done, sent: {shift_edit: {operation: create, store_id: 1, work_date: "2026-03-20", starts_at: "2026-03-20 18:00:00", ends_at: "2026-03-20 21:30:00", worker_id: 1}}}
- as: manager
  turns:
    - {say: 给李四明天加个班 10点到14点, outcome: refused, has: [李四]}
- as: manager
  turns:
    - {say: 给梁国栋排个班 下周一9点到17点, outcome: refused}
- as: worker
  turns:
    - {say: 给我下周二排个班 9点到17点, outcome: refused}

# Staff fill or cancel one.
- as: manager
  turns:
    - {say: 明天那个空班让小王上, outcome: confirm, skill: shift_edit, has: [王一帆, 3月21日, "14:00"]}
    - {pick: 确认, outcome: done, sent: {shift_edit: {operation: fill, shift_id: 12084, worker_id: 46}}}
- as: manager
  turns:
    - {say: 下周三有没有没人上的班, skill: schedule, has: ["14:00"]}
    - {say: 排给豆豆吧, outcome: confirm, skill: shift_edit, has: [窦欣悦, 3月25日]}
    - {say: 确定, outcome: done, sent: {shift_edit: {operation: fill, shift_id: 12085, worker_id: 47}}}
- as: manager2
  turns:
    - {say: 24号的空班安排个人, outcome: clarify, skill: shift_edit}
    - {say: 范小舟, outcome: confirm, has: [范小舟, 3月24日]}
    - {pick: 确认, outcome: done, sent: {shift_edit: {operation: fill, shift_id: 12105, worker_id: 50}}}
- as: manager
  turns:
    - {say: 明天的空班排给李四, outcome: refused, has: [李四]}
- as: manager
  turns:
    - {say: 下周一的空班给小王, outcome: clarify}
- as: manager
  turns:
    - {say: 李四下周二的班取消掉, outcome: confirm, skill: shift_edit, has: [李四, 3月24日]}
    - {say: 确认, outcome: done, sent: {shift_edit: {operation: cancel, shift_id: 11496}}}
- as: manager
  turns:
    - {say: 把张伟明天的班撤了, outcome: clarify, options: ["0040", "0041"]}
    - {pick: "0041", outcome: confirm, has: ["14:00"]}
    - {pick: 确认, outcome: done, sent: {shift_edit: {operation: cancel, shift_id: 11345}}}
- as: manager
  turns:
    - {say: 钟海涛下周一不用过来支援了 那个班删掉, outcome: confirm, skill: shift_edit, has: [钟海涛, 3月23日]}
    - {say: 好的, outcome: done, sent: {shift_edit: {operation: cancel, shift_id: 11442}}}
- as: manager
  turns:
    - {say: 取消钟海涛明天的班, outcome: clarify, lacks: [滨江店]}
- as: hr2
  turns:
    - {say: 虹桥店明天的空班不要了 取消, outcome: confirm, skill: shift_edit, has: [虹桥店, 3月21日]}
    - {pick: 确认, outcome: done, sent: {shift_edit: {operation: cancel, shift_id: 12111}}}
- as: manager
  turns:
    - {say: 取消林晓雨下周二的班, outcome: clarify}

# Questions that only look like requests.
- as: manager
  turns:
    - {say: 明天都排了谁, skill: schedule, has: [林晓雨]}
- as: w131
  turns:
    - {say: 我下周一的班是不是被取消了, skill: schedule}
