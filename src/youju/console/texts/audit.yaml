zh:
  title: 审计
  lede: 谁在什么时候做了什么。每一行写入后随即封入哈希链。
  account: 账号
  event: 事件
  time: 时间
  detail: 详情
  related: 相关
  turn_id: 轮次编号
  action_id: 办理编号
  first: 开始日期
  last: 结束日期
  replay: 回放
  course: 办理经过
  erased: 已删除
  withheld: 部分未显示
  withheld_hint: 其余内容可能含有业务数据，只有能看到整个租户的人才能查看。
  empty: 还没有审计记录
  no_match: 没有符合条件的记录
  none_so_far: 这一段里没有符合条件的记录，可以继续往前找
  exact: 账号、事件和编号都要完全一致。
  searched_to: 已查到
  newest: 回到最新
  older: 更早
  export: 导出
  export_note: 符合当前条件的全部记录，内容与页面所见相同。导出本身也会记入审计。
  head: 链头
  head_note: 把它保存在存储之外。以后用 youju audit verify --head 核对，就能发现此前的记录被改写或截断。
  keys: {role: 角色, skill: 技能, outcome: 结果, agent: 助手, about: 对象, reads: 读取, state: 状态, step: 步骤, receipt: 回执, reason: 原因, cause: 原因, owner: 负责人, person: 经办人, kind: 类型, task: 待办, decision: 决定, note: 备注, inputs: 输入, contract: 事项, charter: 事项版本, undo: 撤销, verdict: 裁决, situation: 裁决依据, helpful: 有帮助, score: 评分, code: 代码, holder: 账号, grant: 权限, due_at: 期限, withheld: 未显示的原因,
    key: 密钥或请求, name: 名称, title: 标题, text: 内容, document: 文档, revision: 版本, digest: 摘要, conflicts: 冲突, release: 发布, share: 比例, pilots: 试点租户, faults: 错误, cases: 用例, accepted: 已接受, alone: 独自批准, schedule: 订阅, model: 模型, tokens: token, yuan: 金额, address: 地址, channel: 渠道, topic: 主题, setting: 开关, value: 值, before: 原来, after: 现在, bundle: 版本, evaluation: 评测, cluster: 问题类, questions: 问题数, records: 记录数, number: 编号, attachment: 图片, stand_in: 代理人, since: 开始, until: 截止}
  values:
    kind: {approval: 审批, follow_up: 跟进, handoff: 人工接待, review: 复核}
    setting: {stop: 急停, autonomy: 自主权}
    value: {on: 开, off: 关, suggest: 只给建议, act: 可以办理, default: 沿用上一级}
    decision: {approve: 同意, reject: 驳回, send_back: 退回, retry: 重试}
  events:
    signed_in: 登录
    key_made: 创建密钥
    key_revoked: 吊销密钥
    link_made: 生成登录链接
    link_used: 使用登录链接
    channel_bound: 绑定渠道
    channel_unbound: 解绑渠道
    autonomy_raised: 提高自主级别
    stand_in: 设置代理人
    remembered: 记住偏好
    forgotten: 忘掉偏好
    frozen: 冻结名单
    triage: 分派
    identity_resolved: 身份合并
    store_restored: 恢复备份
    turn: 对话
    amended: 回复补充
    reveal: 查看完整号码
    scope_breach: 越权被拦截
    model_read: 模型追加查询
    chain_step: 前置查询
    error: 请求失败
    feedback: 评价
    report: 下载报表
    verdict: 裁决
    proposed: 发起办理
    confirmed: 本人确认
    approved: 审批通过
    rejected: 驳回
    sent_back: 退回
    cancelled: 取消
    expired: 失效
    failed: 办理失败
    undone: 已撤销
    sent: 发往业务系统
    receipt: 收到回执
    no_receipt: 没有回执
    receipt_found_by_person: 人工填写回执
    told: 已通知
    task_opened: 生成待办
    task_decided: 处理待办
    task_closed: 待办结束
    task_escalated: 待办升级
    task_message: 留言
    switch: 调整开关
    grant_given: 授予权限
    grant_taken_back: 收回权限
    document_published: 发布文档
    turns_listed: 浏览对话列表
    replayed: 回放
    audit_exported: 导出审计
    erased: 删除个人数据
    retention_applied: 到期清理
    audit_blanked: 抹去审计中的个人内容
    accepted: 业务系统已受理
    held: 暂缓办理
    overdue: 步骤超时
    restored: 随备份恢复
    second_receipt: 收到第二个回执
    task_overdue: 待办超时
    attachment_read: 查看图片
    binding_code_made: 生成绑定码
    letters_retried: 重发消息
    other_sessions_ended: 退出其他浏览器
    person_only: 须本人操作
    subscribed: 订阅
    unsubscribed: 取消订阅
    schedule_hastened: 立即运行定时任务
    identity_undone: 撤销身份合并
    triage_batch: 批量分派
    triage_learnt: 分派学习
    document_in_review: 提交文档
    document_rejected: 驳回文档
    document_retired: 停用文档
    document_superseded: 文档被取代
    document_downloaded: 下载文档
    model_added: 添加模型
    model_tested: 测试模型
    model_key_replaced: 更换模型密钥
    model_removed: 删除模型
    quota_set: 设定额度
    questions_clustered: 整理问题
    cluster_drafted: 提交问题草稿
    cluster_dismissed: 忽略问题
    cluster_reopened: 恢复问题
    answer_vouched_for: 核实答案
    release_submitted: 提交改动
    release_checked: 门禁检查完毕
    release_asked_again: 重新检查改动
    release_expected: 失败标为预期
    release_approved: 批准改动
    release_shared: 调整试用比例
    release_piloted: 调整试点租户
    release_promoted: 全量上线
    release_rolled_back: 回滚
    release_withdrawn: 撤回改动
    release_conflicted: 改动发生冲突

en:
  title: Audit
  lede: Who did what, and when. Each row is sealed into a hash chain just after it is written.
  account: Account
  event: Event
  time: Time
  detail: Detail
  related: Related
  turn_id: Turn id
  action_id: Action id
  first: From
  last: Until
  replay: Replay
  course: Action
  erased: erased
  withheld: partly withheld
  withheld_hint: The rest may hold business data, and needs sight of the whole tenant.
  empty: Nothing has been audited yet
  no_match: Nothing matches
  none_so_far: Nothing matches in this stretch. Older rows may.
  exact: Accounts, events and ids must match exactly.
  searched_to: Searched back to
  newest: Newest
  older: Older
  export: Export
  export_note: Every row that matches, with what this page would show of it. The export is itself audited.
  head: The chain's head
  head_note: Keep it outside the store. With it, youju audit verify --head shows whether earlier rows were rewritten or cut off.
  keys: {role: role, skill: skill, outcome: outcome, agent: agent, about: about, reads: read, state: state, step: step, receipt: receipt, reason: reason, cause: cause, owner: owner, person: person, kind: kind, task: task, decision: decision, note: note, inputs: inputs, contract: contract, charter: contract's version, undo: undoing, verdict: verdict, situation: grounds, helpful: helpful, score: score, code: code, holder: account, grant: grant, due_at: due, withheld: withheld for,
    key: key, name: name, title: title, text: text, document: document, revision: revision, digest: digest, conflicts: conflicts, release: release, share: share, pilots: pilots, faults: faults, cases: cases, accepted: accepted, alone: approved alone, schedule: schedule, model: model, tokens: tokens, yuan: yuan, address: address, channel: channel, topic: topic, setting: switch, value: value, before: before, after: after, bundle: version, evaluation: evaluation, cluster: cluster, questions: questions, records: records, number: number, attachment: picture, stand_in: stand-in, since: from, until: until}
  values:
    kind: {approval: approval, follow_up: follow-up, handoff: hand-off, review: review}
    setting: {stop: stop, autonomy: autonomy}
    value: {on: on, off: off, suggest: suggest only, act: act, default: inherit}
    decision: {approve: approve, reject: reject, send_back: send back, retry: retry}
  events:
    signed_in: Signed in
    key_made: Key made
    key_revoked: Key revoked
    link_made: Sign-in link made
    link_used: Sign-in link used
    channel_bound: Channel bound
    channel_unbound: Channel unbound
    autonomy_raised: Autonomy raised
    stand_in: Stand-in set
    remembered: Remembered
    forgotten: Forgotten
    frozen: Set frozen
    triage: Triage
    identity_resolved: Identities resolved
    store_restored: Store restored
    turn: Turn
    amended: Reply amended
    reveal: Number revealed
    scope_breach: Scope breach stopped
    model_read: Read by a model
    chain_step: Earlier step
    error: Request failed
    feedback: Rating
    report: Report downloaded
    verdict: Verdict
    proposed: Proposed
    confirmed: Confirmed
    approved: Approved
    rejected: Rejected
    sent_back: Sent back
    cancelled: Cancelled
    expired: Expired
    failed: Failed
    undone: Undone
    sent: Sent to the backend
    receipt: Receipt
    no_receipt: No receipt
    receipt_found_by_person: Receipt from a person
    told: Told
    task_opened: Task opened
    task_decided: Task decided
    task_closed: Task closed
    task_escalated: Task escalated
    task_message: Message
    switch: Switch turned
    grant_given: Grant given
    grant_taken_back: Grant taken back
    document_published: Document published
    turns_listed: Turns listed
    replayed: Replayed
    audit_exported: Audit exported
    erased: Person erased
    retention_applied: Retention applied
    audit_blanked: Audit rows blanked
    accepted: Accepted by the backend
    held: Held
    overdue: Step overdue
    restored: Restored
    second_receipt: Second receipt
    task_overdue: Task overdue
    attachment_read: Picture viewed
    binding_code_made: Binding code made
    letters_retried: Messages sent again
    other_sessions_ended: Other sessions ended
    person_only: Left to the person
    subscribed: Subscribed
    unsubscribed: Unsubscribed
    schedule_hastened: Schedule run early
    identity_undone: Merge undone
    triage_batch: Batch triaged
    triage_learnt: Triage learnt
    document_in_review: Document submitted
    document_rejected: Document rejected
    document_retired: Document retired
    document_superseded: Document superseded
    document_downloaded: Document downloaded
    model_added: Model added
    model_tested: Model tested
    model_key_replaced: Model's key replaced
    model_removed: Model removed
    quota_set: Quota set
    questions_clustered: Questions clustered
    cluster_drafted: Cluster drafted
    cluster_dismissed: Cluster dismissed
    cluster_reopened: Cluster reopened
    answer_vouched_for: Answer vouched for
    release_submitted: Change submitted
    release_checked: Change checked
    release_asked_again: Change to be checked again
    release_expected: Failures expected
    release_approved: Change approved
    release_shared: Trial's share changed
    release_piloted: Pilot tenants changed
    release_promoted: Change promoted
    release_rolled_back: Change rolled back
    release_withdrawn: Change withdrawn
    release_conflicted: Change overtaken
