# What counts as a yes; several open actions; asking after, withdrawing and undoing.
# These cases are model-written and model-labelled.

# Yes, and not quite.
- as: worker
  turns:
    - {say: 下周一请假, outcome: confirm, skill: leave_request}
    - {say: 嗯, outcome: confirm, state: proposed}
    - {as: manager, say: 我的待办, lacks: [林晓雨]}
    - {say: 确认, outcome: submitted}
- as: manager
  turns:
    - {say: 验收前天的工时, outcome: confirm, skill: accept_hours}
    - {say: 好吧, outcome: confirm, state: proposed}
    - {say: 确认, outcome: done, sent: {accept_hours: {store_id: 1, work_date: "2026-03-18", worker_id: absent}}}
- as: manager
  turns:
    - {say: 取消李四明天的班, outcome: confirm, skill: shift_edit}
    - {say: 确认了还能改吗, outcome: confirm, state: proposed}
    - {say: 先别 不取消了, outcome: cancelled}
- as: manager
  turns:
    - {say: 验收17号工时, outcome: confirm, skill: accept_hours}
    - {say: 明天谁上班, skill: schedule}
    - {say: 好的, outcome: confirm}
    - {say: 确认, outcome: done, sent: {accept_hours: {store_id: 1, work_date: "2026-03-17", worker_id: absent}}}
- as: w45
  turns:
    - {say: 下周四请一天假, outcome: confirm, skill: leave_request}
    - {say: 对 没错 提交吧, outcome: submitted}
- as: manager
  turns:
    - {say: 催下马俊杰签字 合同, outcome: confirm, skill: signing_reminder}
    - {say: 可以 发吧, outcome: done, sent: {signing_reminder: {worker_ids: [7]}}}
- as: manager
  turns:
    - {say: 给李四请明天的假, outcome: confirm, skill: leave_request}
    - {say: 好的 不过日期改成下周一, outcome: confirm, has: [3月23日]}
    - {say: ok, outcome: done, sent: {leave_request: {worker_id: 45, from_date: "2026-03-23", to_date: "2026-03-23"}}}
- as: manager
  turns:
    - {say: 验收18号的工时, outcome: confirm, skill: accept_hours}
    - {say: 不确认, outcome: cancelled}
- as: worker
  turns:
    - {say: 25号请假, outcome: confirm, skill: leave_request}
    - {pick: 取消, outcome: cancelled, state: cancelled}
- as: manager
  turns:
    - {say: 验收19号工时, outcome: confirm, skill: accept_hours}
    - {say: 确认, outcome: done, sent: {accept_hours: {store_id: 1, work_date: "2026-03-19", worker_id: absent}}}
    - {say: 确认, outcome: done}
- as: worker
  turns:
    - {say: 26号请假, outcome: confirm, skill: leave_request}
    - {say: 请假扣钱吗, skill: policy_question, has: [不另行扣款]}
    - {say: 确认, outcome: submitted}
- as: manager
  turns:
    - {say: 验收一下周三工时, outcome: confirm, skill: accept_hours}
    - {after: 20m, say: 确认, outcome: refused, state: expired}

# Several at once.
- as: manager
  turns:
    - {say: 验收昨天的工时, outcome: confirm, skill: accept_hours}
    - {say: 再催下马俊杰签合同, outcome: confirm, skill: signing_reminder}
    - {say: 确认, outcome: clarify}
    - {pick: 马俊杰, outcome: done, sent: {signing_reminder: {worker_ids: [7]}}}
    - {say: 确认验收, outcome: done, sent: {accept_hours: {store_id: 1, work_date: "2026-03-19", worker_id: absent}}}
- as: worker
  turns:
    - {say: 后天请假, outcome: confirm, skill: leave_request}
    - {say: 确认, outcome: submitted}
    - {say: 还有昨天上班卡补一下8点55, outcome: confirm, skill: punch_correction}
    - {say: 确认, outcome: submitted}
    - {say: 我的申请都啥情况了, has: [请假, 补]}
    - {say: 撤回, outcome: clarify}
    - {say: 请假那个, outcome: cancelled}
    - {as: manager, say: 我的待办, has: ["8:55"], lacks: [3月22日]}
    - {as: manager, say: 同意, outcome: done, sent: {punch_correction: {worker_id: 1, work_date: "2026-03-19", kind: in, time: "08:55"}}}
- as: w45
  turns:
    - {say: 28号请假, outcome: confirm, skill: leave_request}
    - {say: 确认, outcome: submitted}
    - {say: 28号我要请假, outcome: submitted}
    - {as: manager, say: 我的待办, has: [李四]}
    - {as: manager, say: 同意, outcome: done, sent: {leave_request: {worker_id: 45, from_date: "2026-03-28", to_date: "2026-03-28"}}}

# Asking after a request.
- as: worker
  turns:
    - {say: 下周三请假 看牙, outcome: confirm, skill: leave_request}
    - {say: 确认, outcome: submitted}
    - {say: 好了没, outcome: submitted, has: [周明远]}
    - {as: manager, say: 我的待办, has: [林晓雨, 看牙]}
    - {as: manager, say: 同意, outcome: done, sent: {leave_request: {worker_id: 1, from_date: "2026-03-25", to_date: "2026-03-25"}}}
    - {say: 我的假批了吗, outcome: done, has: [3月25日]}
- as: w3
  turns:
    - {say: "补昨天下班卡18:35", outcome: confirm, skill: punch_correction}
    - {say: 确认, outcome: submitted}
    - {after: 3h, say: 咋还没人批啊 都等半天了, outcome: submitted, has: [周明远]}
- as: worker
  turns:
    - {say: 28号请假, outcome: confirm, skill: leave_request}
    - {say: 确认, outcome: submitted}
    - {say: 我请的假批下来没有, outcome: submitted, has: [3月28日]}
- as: w45
  turns:
    - {say: 我的补卡申请通过了吗, skill: my_tasks}

# Withdrawing and undoing.
- as: w2
  turns:
    - {say: 27号请假, outcome: confirm, skill: leave_request}
    - {say: 确认, outcome: submitted}
    - {say: 事情办完了 假不用请了, outcome: cancelled}
    - {as: manager, say: 我的待办, lacks: [陈嘉禾]}
- as: manager
  turns:
    - {say: 昨天工时验收掉, outcome: confirm, skill: accept_hours}
    - {say: 确认, outcome: done, sent: {accept_hours: {store_id: 1, work_date: "2026-03-19", worker_id: absent}}}
    - {say: 点错了 撤销, outcome: confirm, has: [3月19日]}
    - {say: 确认, outcome: done, sent: {revoke_hours: {store_id: 1, work_date: "2026-03-19", worker_id: absent}}}
- as: manager
  turns:
    - {say: 验收17号的工时, outcome: confirm, skill: accept_hours}
    - {say: 确认, outcome: done, sent: {accept_hours: {store_id: 1, work_date: "2026-03-17", worker_id: absent}}}
    - {say: 18号的也验收, outcome: confirm, has: [3月18日]}
    - {say: 确认, outcome: done, sent: {accept_hours: {store_id: 1, work_date: "2026-03-18", worker_id: absent}}}
    - {say: 撤销17号的验收, outcome: confirm, has: [3月17日]}
    - {say: 确认, outcome: done, sent: {revoke_hours: {store_id: 1, work_date: "2026-03-17", worker_id: absent}}}
- as: worker
  turns:
    - {say: 23号请假, outcome: confirm, skill: leave_request}
    - {pick: 确认, outcome: submitted}
    - {as: manager, say: 我的待办}
    - {as: manager, say: 同意, outcome: done, sent: {leave_request: {worker_id: 1, from_date: "2026-03-23", to_date: "2026-03-23"}}}
    - {say: 我又能来了 把那个假销掉, outcome: confirm, has: [3月23日]}
    - {say: 好的, outcome: submitted}
    - {as: manager, say: 我的待办}
    - {as: manager, say: 同意, outcome: done, sent: {revoke_leave_request: {worker_id: 1, from_date: "2026-03-23", to_date: "2026-03-23"}}}
- as: manager
  turns:
    - {say: 给何思远补昨天下班卡17点, outcome: confirm, skill: punch_correction}
    - {say: 确认, outcome: done, sent: {punch_correction: {worker_id: 11, work_date: "2026-03-19", kind: out, time: "17:00"}}}
    - {say: 刚才那个补卡撤销掉, outcome: confirm, has: [何思远]}
    - {say: 确认, outcome: done, sent: {revoke_punch_correction: {worker_id: 11, work_date: "2026-03-19", kind: out, time: "17:00"}}}
- as: w45
  turns:
    - {say: 26号的班调到27号, outcome: confirm, skill: shift_change}
    - {pick: 确认, outcome: submitted}
    - {as: manager, say: 我的待办}
    - {as: manager, say: 同意, outcome: done, sent: {shift_change: {shift_id: 11607, to_date: "2026-03-27", with_worker_id: absent}}}
    - {say: 撤销换班, outcome: confirm}
    - {say: 确定, outcome: submitted}
    - {as: manager, say: 我的待办}
    - {as: manager, say: 同意, outcome: done, sent: {revoke_shift_change: {shift_id: 11607, to_date: "2026-03-27", with_worker_id: absent}}}
- as: manager
  turns:
    - {say: 取消李四26号的班, outcome: confirm, skill: shift_edit}
    - {say: 确认, outcome: done, sent: {shift_edit: {operation: cancel, shift_id: 11607}}}
    - {say: 撤销, outcome: refused}

# The records change first.
- as: manager
  turns:
    - {say: 把明天的空班排给豆豆, outcome: confirm, skill: shift_edit}
    - {change: UPDATE shifts SET worker_id = 46 WHERE id = 12084, say: 确认, outcome: refused}
- as: manager
  turns:
    - {say: 给马俊杰发签约提醒, outcome: confirm, skill: signing_reminder}
    - {change: "UPDATE contracts SET status = 'signed', signed_on = '2026-03-20' WHERE id = 13", say: 确认, outcome: refused}
- as: worker
  turns:
    - {say: 22号的班换到24号, outcome: confirm, skill: shift_change}
    - {say: 确认, outcome: submitted}
    - {as: manager, say: 我的待办, has: [林晓雨]}
    - {as: manager, change: "UPDATE shifts SET status = 'cancelled' WHERE id = 11360", say: 同意, outcome: handed_off, state: failed}
