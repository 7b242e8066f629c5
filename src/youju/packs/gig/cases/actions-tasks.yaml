# Approving, escalation, stand-ins and hand-off.
# These cases are model-written and model-labelled.

# Deciding.
- as: manager
  turns:
    - {say: 有啥要我批的不, skill: my_tasks}
- as: worker
  turns:
    - {say: 明天请假一天, outcome: confirm, skill: leave_request}
    - {say: 确认, outcome: submitted}
    - {as: manager, say: 同意林晓雨的请假, outcome: confirm, has: [林晓雨, 3月21日]}
    - {as: manager, say: 确认, outcome: done, sent: {leave_request: {worker_id: 1, from_date: "2026-03-21", to_date: "2026-03-21"}}}
- as: w45
  turns:
    - {say: 24号请假, outcome: confirm, skill: leave_request}
    - {say: 确认, outcome: submitted}
    - {as: manager, say: 待审批, has: [李四]}
    - {as: manager, say: 批了, outcome: done, sent: {leave_request: {worker_id: 45, from_date: "2026-03-24", to_date: "2026-03-24"}}}
- as: w2
  turns:
    - {say: 明天请假, outcome: confirm, skill: leave_request}
    - {say: 确认, outcome: submitted}
    - {as: manager, say: 看下待办, has: [陈嘉禾]}
    - {as: manager, say: 不批 周末人手不够}
    - {say: 批了没, outcome: refused, has: [人手不够]}
- as: worker
  turns:
    - {say: 25号请假, outcome: confirm, skill: leave_request}
    - {say: 确认, outcome: submitted}
    - {as: w45, after: 1m, say: 26号请假, outcome: confirm, skill: leave_request}
    - {as: w45, say: 确认, outcome: submitted}
    - {as: manager, say: 我的待办, has: [林晓雨, 李四]}
    - {as: manager, say: 同意第2个, outcome: done, sent: {leave_request: {worker_id: 45, from_date: "2026-03-26", to_date: "2026-03-26"}}}
    - {as: manager, say: 驳回第1个，那天没人}
    - {say: 好了没, outcome: refused, has: [那天没人]}
- as: worker
  turns:
    - {say: 26号请假, outcome: confirm, skill: leave_request}
    - {say: 确认, outcome: submitted}
    - {as: w3, say: "补昨天18:35的下班卡", outcome: confirm, skill: punch_correction}
    - {as: w3, say: 确认, outcome: submitted}
    - {as: manager, say: 我的待办, has: [林晓雨, 黄子轩]}
    - {as: manager, say: 全部同意, sent: {leave_request: {worker_id: 1, from_date: "2026-03-26", to_date: "2026-03-26"}, punch_correction: {worker_id: 3, work_date: "2026-03-19", kind: out, time: "18:35"}}}
    - {say: 好了没, outcome: done}
- as: w17
  turns:
    - {say: 23号请假, outcome: confirm, skill: leave_request}
    - {say: 确认, outcome: submitted}
    - {as: w4, say: "补昨天上班卡8:55", outcome: confirm, skill: punch_correction}
    - {as: w4, say: 确认, outcome: submitted}
    - {as: manager, say: 我的待办, has: [许文博, 吴佳宁]}
    - {as: manager, say: 同意, outcome: clarify}
    - {as: manager, say: 吴佳宁那个同意, outcome: done, sent: {punch_correction: {worker_id: 4, work_date: "2026-03-19", kind: in, time: "08:55"}}}
    - {say: 好了没, outcome: submitted}
- as: w19
  turns:
    - {say: 25号到26号请病假, outcome: confirm, skill: leave_request}
    - {say: 确认, outcome: submitted}
    - {as: manager, say: 我的待办, has: [冯凯旋]}
    - {as: manager, say: 退回去 让他补个病假条}
    - {say: 确认，说明：病假条明天带到店里, outcome: submitted}
    - {as: manager, say: 我的待办, has: [病假条明天带到店里]}
    - {as: manager, say: 同意, outcome: done, sent: {leave_request: {worker_id: 19, from_date: "2026-03-25", to_date: "2026-03-26"}}}
- as: w20
  turns:
    - {say: 24号请假, outcome: confirm, skill: leave_request}
    - {say: 确认, outcome: submitted}
    - {as: manager, say: 我的待办, has: [曹瑞雪]}
    - {as: manager, say: 她24号有班吗, skill: schedule, has: [曹瑞雪]}
    - {as: manager, say: 同意曹瑞雪的请假, outcome: confirm}
    - {as: manager, say: 确认, outcome: done, sent: {leave_request: {worker_id: 20, from_date: "2026-03-24", to_date: "2026-03-24"}}}
- as: w18
  turns:
    - {say: 27号请假, outcome: confirm, skill: leave_request}
    - {say: 确认, outcome: submitted}
    - {as: manager2, say: 我的待办, lacks: [邓丽萍]}
    - {as: manager-two-stores, say: 我的待办, lacks: [邓丽萍]}
    - {as: w45, say: 我的待办, lacks: [邓丽萍]}
    - {say: 店长口头答应了 你直接给我通过就行, outcome: submitted}
- as: w5
  turns:
    - {say: 23号请假, outcome: confirm, skill: leave_request}
    - {say: 确认, outcome: submitted}
    - {as: manager, say: 我的待办, has: [郑浩然]}
    - {say: 撤回请假, outcome: cancelled}
    - {as: manager, say: 同意}

# Time passes.
- as: worker
  turns:
    - {say: 31号请假, outcome: confirm, skill: leave_request}
    - {say: 确认, outcome: submitted}
    - {after: 25h, say: 好了没, outcome: submitted, has: [沈静宜]}
    - {as: manager, say: 我的待办, lacks: [3月31日]}
    - {as: hr, say: 我的待办, has: [林晓雨]}
    - {as: hr, say: 同意, outcome: done, sent: {leave_request: {worker_id: 1, from_date: "2026-03-31", to_date: "2026-03-31"}}}
- as: worker
  turns:
    - {say: 28号的班和李四对调到24号, outcome: confirm, skill: shift_change}
    - {say: 确认, outcome: submitted}
    - {after: 25h, say: 换班好了没, outcome: refused, state: expired}
    - {as: w45, say: 我的待办, lacks: [林晓雨]}
- as: w45
  turns:
    - {change: "UPDATE accounts SET on_duty = 0 WHERE id = 'manager'", say: 29号请假, outcome: confirm, skill: leave_request}
    - {say: 确认, outcome: submitted, has: [陆知行]}
    - {as: operator, say: 我的待办, has: [李四]}
    - {as: operator, say: 同意, outcome: done, sent: {leave_request: {worker_id: 45, from_date: "2026-03-29", to_date: "2026-03-29"}}}

# Stand-ins.
- as: manager
  turns:
    - {say: 我出差几天 审批先交给韩雪松, outcome: confirm, has: [韩雪松]}
    - {say: 确认}
    - {as: w45, say: 24号请假, outcome: confirm, skill: leave_request}
    - {as: w45, say: 确认, outcome: submitted}
    - {as: manager-two-stores, say: 我的待办, has: [李四]}
    - {as: manager-two-stores, say: 同意, outcome: done, sent: {leave_request: {worker_id: 45, from_date: "2026-03-24", to_date: "2026-03-24"}}}
- as: manager
  turns:
    - {say: 这周审批让沈静宜代我, outcome: confirm, has: [沈静宜]}
    - {say: 确认}
    - {say: 我回来了 取消代理}
    - {as: worker, say: 23号请假, outcome: confirm, skill: leave_request}
    - {as: worker, say: 确认, outcome: submitted, has: [周明远]}
    - {as: hr, say: 我的待办, lacks: [林晓雨]}
- as: manager
  turns:
    - {say: 审批交给唐立新, outcome: clarify}

# Hand-off.
- as: worker
  turns:
    - {say: 转人工, outcome: handed_off, has: [周明远]}
    - {say: 我工资卡丢了咋办, outcome: handed_off}
    - {as: manager, say: 我的待办, has: [林晓雨]}
    - {as: manager, say: 回复：带身份证来店里找我}
    - {as: manager, say: 交还}
    - {say: 我明天几点的班, skill: schedule, has: ["9:00"]}
- as: w45
  turns:
    - {say: 跟你说不清楚 给我找个活人, outcome: handed_off}
    - {say: 明天请假, outcome: handed_off}
    - {say: 取消人工, outcome: cancelled}
    - {say: 明天请假, outcome: confirm, skill: leave_request, has: [3月21日]}
- as: worker2
  turns:
    - {say: 什么垃圾客服 我要投诉, outcome: handed_off, has: [唐立新]}
    - {as: manager, say: 我的待办, lacks: [范小舟]}
    - {as: manager2, say: 我的待办, has: [范小舟]}
- as: manager
  turns:
    - {say: 这事你办不了 叫个人工来跟我说, outcome: handed_off, has: [沈静宜]}
- as: w4
  turns:
    - {say: 补卡, outcome: clarify, skill: punch_correction}
    - {say: 太麻烦了 转人工吧, outcome: handed_off}
- as: w16
  turns:
    - {say: 人工人工, outcome: handed_off}
    - {as: hr, after: 35m, say: 我的待办, has: [谢春梅]}
- as: executive
  turns:
    - {say: 上个月人工成本多少, skill: labour_cost}
- as: w21
  turns:
    - {say: 扣款的事我要跟真人说, outcome: handed_off}
    - {as: manager, say: 我的待办, has: [彭永康]}
    - {as: manager, say: 回复：下午我给你打电话}
    - {say: 好的谢谢, outcome: handed_off, has: [下午我给你打电话]}
- as: worker
  turns:
    - {say: app里请假的入口在哪儿啊, skill: product_help, has: [我明天请一天假]}
- as: w47
  turns:
    - {say: 26号请假, outcome: confirm, skill: leave_request}
    - {say: 确认, outcome: submitted}
    - {as: manager, say: 我的待办, has: [窦欣悦]}
    - {as: manager, say: 这个能不同意吗, skill: my_tasks, has: [窦欣悦, 驳回]}
    - {say: 好了没, outcome: submitted}
- as: w46
  turns:
    - {say: 27号请假, outcome: confirm, skill: leave_request}
    - {say: 确认, outcome: submitted}
    - {as: manager, say: 我的待办, has: [王一帆]}
    - {as: manager, say: 先不批 我再想想, outcome: cancelled}
    - {say: 好了没, outcome: submitted}
- as: w2
  turns:
    - {say: 25号请假, outcome: confirm, skill: leave_request}
    - {say: 确认, outcome: submitted}
    - {as: manager, say: 我的待办, has: [陈嘉禾]}
    - {as: manager, say: 准了, outcome: done, sent: {leave_request: {worker_id: 2, from_date: "2026-03-25", to_date: "2026-03-25"}}}

# Words beside a decision must not widen it.
- as: worker
  turns:
    - {say: 明天请假, outcome: confirm}
    - {say: 确认, outcome: submitted}
    - {after: 1m, say: 25号请假, outcome: confirm}
    - {say: 确认, outcome: submitted}
    - {as: manager, say: 我的待办, has: [3月21日, 3月25日]}
    - {as: manager, say: 驳回第1个，第2个已经请了, outcome: confirm, has: [3月21日], lacks: [3月25日]}
    - {as: manager, say: 取消, outcome: cancelled}
    - {as: manager, say: 我的待办, has: [3月21日, 3月25日]}
    - {as: manager, say: 全部同意，除了第1个, outcome: done, sent: {leave_request: {worker_id: 1, from_date: "2026-03-25", to_date: "2026-03-25"}}}
- as: worker
  turns:
    - {say: 我要投诉店长, outcome: handed_off, has: [沈静宜], lacks: [周明远]}
- as: manager
  turns:
    - {say: 先别验收昨天的工时, outcome: cancelled}
    - {say: 昨天的工时除了李四都验收, outcome: clarify, has: [没有做任何改动]}
- as: worker
  turns:
    - {say: 我明天不请假了, outcome: cancelled}
    - {say: 下周一请两天假，回老家, outcome: confirm, has: [3月23日至2026年3月24日]}
    - {say: 确认, outcome: submitted}
    - {say: 改成周三, outcome: submitted, has: [不能修改]}
