zh:
  title: 待办
  tabs: {open: 待处理, closed: 已处理, notices: 通知, stand_in: 代理人}
  kind: 类型
  kinds: {approval: 审批, draft: 文案审批, follow_up: 跟进, handoff: 人工接待, review: 复核, triage: 分派, identity: 身份复核, knowledge: 文档审核}
  words: 姓名或内容
  deadline: 期限
  due: {any: 不限期限, overdue: 已超时, hour: 1 小时内到期, day: 24 小时内到期}
  left: {none: 已超时, minutes: "还剩 {count} 分钟", hours: "还剩 {count} 小时", days: "还剩 {count} 天"}
  none:
    open: 没有等您处理的事
    open_text: 有新的审批、跟进或转人工，会自动出现在这里。
    closed: 还没有处理过待办
    closed_text: 处理过的会留在这里备查。
    sifted: 没有符合条件的待办
    clear: 清除筛选
    notices: 还没有通知
    notices_text: 申请的结果和定时报告会送到这里。
  to_list: 返回列表
  whose: "{asker}的{title}"
  in_place_of: 代{owner}处理
  escalated: 超时后转给您
  original: 下载原件
  was: 原来：{before}
  passages: "内容（{count} 段）"
  added: "新增或改写的 {count} 段"
  removed: "不再保留的 {count} 段"
  first_passages: 这里只列出前 {count} 段，其余请看原件。
  same_text: 正文和已发布的版本相同。
  too_long_to_compare: 文档太长，这里不列出内容，请看原件。
  picture: 对方发来的第 {number} 张图片
  note: 备注
  receipt_hint: 业务系统里已经生效的，填上回执号再办结。
  send_back_hint: 退回后，申请人可以补充说明再提交；驳回则到此结束。
  dispatch_to: 派给
  choose: 请选择
  thread: 接待记录
  with_you: 这段对话现在由您接待，助手只负责转达。对方的新消息会自动出现。
  with_agent: 人工服务已经结束，对话回到了助手。
  reply_to: 回复{asker}
  reply: 发送
  nothing_typed: 请先写下要说的话。
  parting: 交还时留给对方的话
  verbs:
    any: {approve: 同意, reject: 驳回, send_back: 退回, retry: 重试}
    follow_up: {approve: 办结}
    handoff: {approve: 交还给助手}
    triage: {approve: 分派, reject: 不在这里分派}
    identity: {approve: 是同一人，合并, reject: 不是同一人}
    knowledge: {approve: 同意发布}
  decided:
    any: {approve: "已同意：{name}。", reject: "已驳回：{name}。", send_back: "已退回：{name}。", retry: "已安排重试：{name}。"}
    follow_up: {approve: "已办结：{name}。"}
    handoff: {approve: "已交还：{name}。", reject: "已交还：{name}。"}
  outcomes:
    ended: 已结束
    any: {approve: 已同意, reject: 已驳回, send_back: 已退回, retry: 已重试}
    follow_up: {approve: 已办结}
    handoff: {approve: 已交还, reject: 已交还}
  notices: {state: 申请进展, message: 消息, report: 报告, evidence: 查看图表和依据, conversation: 查看对话}
  stand_in:
    title: 指定代理人
    change: 更换代理人或期限
    lede: 您不在的时候，代理人可以处理您的待办。他们自己的申请除外。
    until: 到哪天为止
    now: "{name}正在代您处理待办，到 {until} 为止。"
    for: 您正在代 {names} 处理待办。
    end: 取消代理
    named: 已指定代理人。
    ended: 已取消代理。
    bad_day: 日期要在今天到 {last} 之间。
    nobody: 没有可以代您处理的人
    nobody_text: 谁能做代理人，由您的角色和所在的组织决定。

en:
  title: Inbox
  tabs: {open: Waiting, closed: Decided, notices: Notices, stand_in: Stand-in}
  kind: Kind
  kinds: {approval: Approval, draft: Draft, follow_up: Follow-up, handoff: Hand-off, review: Review, triage: Triage, identity: Identity, knowledge: Document}
  words: Search
  deadline: Due
  due: {any: Any time, overdue: Overdue, hour: Within an hour, day: Within a day}
  left: {none: Overdue, minutes: "{count} min left", hours: "{count} h left", days: "{count} days left"}
  none:
    open: Nothing is waiting for you
    open_text: Approvals, follow-ups and hand-offs appear here as they come.
    closed: Nothing decided yet
    closed_text: What you have dealt with stays here.
    sifted: No task fits
    clear: Clear the filters
    notices: No notices yet
    notices_text: The results of your requests, and scheduled reports, arrive here.
  to_list: Back to the list
  whose: "{title}, from {asker}"
  in_place_of: in place of {owner}
  escalated: escalated to you
  original: Download the document
  was: "Was: {before}"
  passages: "Its passage|Its {count} passages"
  added: "{count} passage is new or reworded|{count} passages are new or reworded"
  removed: "{count} passage goes|{count} passages go"
  first_passages: These are the first {count}. The document has the rest.
  same_text: Its text is that of the published revision.
  too_long_to_compare: It is too long to be listed here. Read the document.
  picture: Picture {number} from the asker
  note: Note
  receipt_hint: If it took effect in the backend, give its receipt to settle this.
  send_back_hint: After sending back, the asker may explain and submit again. Rejecting ends the request.
  dispatch_to: Dispatch to
  choose: Choose…
  thread: Messages
  with_you: You have this conversation, and the assistant only passes messages on. New ones appear by themselves.
  with_agent: The hand-off has ended, and the assistant has the conversation again.
  reply_to: Reply to {asker}
  reply: Send
  nothing_typed: Write something first.
  parting: A last word for them, when you hand back
  verbs:
    any: {approve: Approve, reject: Reject, send_back: Send back, retry: Retry}
    follow_up: {approve: Settle}
    handoff: {approve: Hand back}
    triage: {approve: Dispatch, reject: Leave undispatched}
    identity: {approve: "Same person: merge", reject: Not the same}
    knowledge: {approve: Publish}
  decided:
    any: {approve: "Approved: {name}.", reject: "Rejected: {name}.", send_back: "Sent back: {name}.", retry: "To be tried again: {name}."}
    follow_up: {approve: "Settled: {name}."}
    handoff: {approve: "Handed back: {name}.", reject: "Handed back: {name}."}
  outcomes:
    ended: Ended
    any: {approve: Approved, reject: Rejected, send_back: Sent back, retry: Retried}
    follow_up: {approve: Settled}
    handoff: {approve: Handed back, reject: Handed back}
  notices: {state: Request, message: Message, report: Report, evidence: Chart and evidence, conversation: Open the chat}
  stand_in:
    title: Name a stand-in
    change: Change who, or for how long
    lede: While you are away, a stand-in may decide your tasks, other than their own requests.
    until: Last day
    now: "{name} stands in for you until {until}."
    for: You are standing in for {names}.
    end: End it
    named: Your stand-in is named.
    ended: You have no stand-in any more.
    bad_day: The day must be from today to {last}.
    nobody: Nobody can stand in for you
    nobody_text: Who may depends on your role and your place in the organisation.
