zh:
  title: 看板
  periods: 今天|近 {count} 天
  empty: 这段时间还没有对话
  empty_hint: 有人提问之后，数字几秒钟内就会出现。也可以换一个时间段。
  day: 日期
  figure: 指标
  value: 数值
  agent: 助手
  skill: 技能
  median: 中位数
  clarified: 追问占 {rate}
  tokens: "{number} token"
  by: {tenant: 按租户, agent: 按助手, skill: 按技能}
  charts: {requests: 每天的请求, rates: 每天的比率, latency: 耗时分布, tokens: 每天的 token 用量}
  failures_note: 分母是已确认的办理。这是对有据自身记录的核对，看不到业务系统里实际发生了什么。
  figures:
    turns: 对话轮数
    requests: 请求
    served: 自助解决
    handed_off: 转人工
    unanswered: 答不了
    refused: 拒绝
    self_service: 自助解决率
    human_share: 人工占比
    satisfaction: 满意度
    latency: 耗时
    p95: P95 耗时
    failures: 三项办理失误率
    said_not_done: 称已办妥，系统未证实
    without_receipt: 没有回执，无人跟进
    unauthorised: 未经授权或重复执行
    tokens: Token
    yuan: 模型费用
    quota: 本月额度用量
  definitions: 口径
  definitions_note: 日期按 {zone} 时区。后来的评价和补充计入提问那天，办理计入发起那天。删除个人数据不改变这些数字。
  meanings:
    turns: 每条消息和它的回复算一轮。定时任务不算。
    requests: 有了结果的轮次：自助解决、转人工、答不了或拒绝。追问、待确认、取消、问候致谢、打分、人工接管期间的留言都不算。
    self_service: 已回答、已提交或已办妥的请求 ÷ 请求。“没有记录”也是回答；它不说明答得对不对。
    human_share: 转给人工的请求 ÷ 请求。审批不算。
    satisfaction: 分数是 1 到 5 分的平均分。百分比是评 4 分、5 分或“有帮助”的轮次 ÷ 有评价的轮次。每轮以最后一次评价为准。
    latency: 从开始处理到回复完整，含等待模型和回执，不含排队和网络。按区间统计，P95 是 95% 的轮次不超过的区间上限。
    said_not_done: 已告知办妥，但有一次写入没有业务系统给的回执，例如回执由跟进人手填。这些办理可能确实办成了，所以是个上限。
    without_receipt: 业务系统可能已经执行，至今没有回执，也没有哪个人名下有跟进任务。回执到达或有人接手后不再计入。
    unauthorised: 审计记录显示，写入发出时缺少本人确认或应有的审批，或者已被驳回、取消、失效；或同一次写入收到了不同的回执。
    yuan: 已记录的轮次所用的 token × 配置的单价。没有配置单价时为 0。
    quota: 本月已用（含进行中的调用所预留的）÷ 每月额度，token 和金额取较高者。与所选时间段无关。
  errors:
    period_invalid: 结束日期不能早于开始日期，一次最多看 366 天。

en:
  title: Dashboard
  periods: Today|{count} days
  empty: No conversations in this period
  empty_hint: Figures appear within seconds of a question. You can also choose another period.
  day: Day
  figure: Figure
  value: Value
  agent: Agent
  skill: Skill
  median: Median
  clarified: "{rate} asked back"
  tokens: "{number} tokens"
  by: {tenant: By tenant, agent: By agent, skill: By skill}
  charts: {requests: Requests a day, rates: Rates by day, latency: Turns by latency, tokens: Tokens a day}
  failures_note: Out of confirmed actions. These check Youju's own records, and cannot see what happened in the backend.
  figures:
    turns: Turns
    requests: Requests
    served: Served
    handed_off: To a person
    unanswered: Unanswered
    refused: Refused
    self_service: Self-service
    human_share: Human share
    satisfaction: Satisfaction
    latency: Latency
    p95: P95 latency
    failures: Action failures
    said_not_done: Said done, not proven
    without_receipt: No receipt, no follow-up
    unauthorised: Unauthorised or twice
    tokens: Tokens
    yuan: Model cost
    quota: Quota this month
  definitions: Definitions
  definitions_note: Days are those of {zone}. Later ratings and amendments count on the day of the question, and an action on the day of its proposal. Erasing a person changes no figure.
  meanings:
    turns: A message and its reply. Scheduled runs are left out.
    requests: Turns that ended as served, with a person, unanswered or refused. Questions back, proposals, withdrawals, greetings, thanks, ratings and messages during a hand-off are left out.
    self_service: Requests that were answered, submitted or done ÷ requests. “There are no records” is an answer. It does not say whether an answer was right.
    human_share: Requests that were handed to a person ÷ requests. Approvals are not counted.
    satisfaction: The mean of the scores from 1 to 5; and turns rated 4, 5 or helpful ÷ turns rated. A turn's last rating counts.
    latency: From taking a message up until its reply is complete, with waits for models and receipts, and without queueing and the network. It is kept in bands; P95 is the bound within which 95% of turns ended.
    said_not_done: Reported as done, while a write has no receipt from the backend itself, as when a person typed one in. It may well have been done, so this is an upper bound.
    without_receipt: The backend may have acted, no receipt has come, and no named person has a follow-up. It stops counting once either is there.
    unauthorised: The audit shows a write sent without the asker's confirmation or an approval that was owed, or after a rejection, withdrawal or lapse; or one write has two different receipts.
    yuan: The tokens of recorded turns × the configured prices. With no price it is 0.
    quota: This month's use, with what is set aside for calls under way ÷ the monthly quota, in tokens or yuan, whichever is higher. It ignores the chosen period.
  errors:
    period_invalid: A period cannot end before it begins, and has at most 366 days.
