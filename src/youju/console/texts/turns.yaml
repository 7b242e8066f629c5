zh:
  title: 对话回放
  from_until: 从 {start} 起，到 {end} 之前
  every_turn: 每一轮
  conversations: 按会话
  conversation: 会话
  id: 轮次或会话编号
  agent: 助手
  skill: 技能
  outcome: 结果
  rating: 评价
  helpful: 有帮助
  unhelpful: 没帮助
  score: "{score} 分"
  said: 提问
  opening: 第一句
  took: 耗时
  open_it: 打开回放
  no_skill: 无技能
  no_agent: 无助手
  no_tenant: 不属于租户
  empty: 还没有对话
  empty_hint: 每一轮对话都会出现在这里，可以一步一步回看。
  outcomes: {answered: 已回答, clarify: 追问, confirm: 待确认, submitted: 已提交, done: 已办妥, cancelled: 已取消, handed_off: 转人工, refused: 拒绝, unsupported: 答不了}
  nth: 第 {number} 轮
  withheld: 这里只显示步骤，不显示业务数据：
  gaps:
    asker: 提问人不完全在您的范围内。
    skill: 这一轮用了您的角色不能用的技能。
    fields: 这一轮读了您的角色看不到的字段。
    rows: 这一轮读到的记录，不能确定都在您的范围内。
    revealed: 这一轮显示了您无权查看的完整号码。
    documents: 这一轮引用了不对您开放的文档。
    rules_changed: 权限规则在这一轮之后改过，无法核对。
    unrecorded: 回复可能含有待办、通知等别处来的内容，只有能看到整个租户的人才能查看。
  not_shown: 内容不显示。
  steps: {message: 提问, intent: 理解, route: 分派, checks: 七项检查, tools: 工具调用, guards: 守卫去掉的内容, models: 模型调用, reply: 回复, events: 裁决、回执和其他事件}
  kind: 类型
  kinds: {request: 新的请求, follow_up: 接着上一问, choice: 选择, command: 指令, decline: 放弃, no: 否定, cancel: 取消, greeting: 问候, thanks: 致谢}
  confidence: 把握
  candidates: 候选技能
  advised: 模型的判断
  no_advice: 无法判断
  named: 提到的对象
  slots: 条件
  because: 依据
  reasons: {priority: 优先词, page: 所在页面, conversation: 沿用当前助手, classifier: 技能所属, passed: 由别的技能转来, duty: 值守}
  checks: {domain: 领域, capability: 能力, entity_type: 对象类型, scope: 范围, enabled: 已启用, tools: 工具, risk: 风险}
  rows: "{count} 行"
  no_rows: 没有查到记录。
  guards:
    breach: 查询返回了范围之外的记录，整个结果被拦下。
    ids: 去掉了编号列：{columns}
    hidden: 去掉了提问人看不到的列：{columns}
    masked: 默认打码的列：{columns}
    cut: 共 {total} 行，只保留了前 {shown} 行
    rejected: 模型的调用被拒绝：{reason}
    dropped: 删去了模型写的一处内容，原因：{reason}
    nothing: 没有去掉任何列或行。
  model: 模型
  purpose: 用途
  purposes: {intent: 理解, reasoning: 推理}
  tokens_in_out: 输入 / 输出
  cost: 费用
  looked_up: 模型追加查询
  options: 选项
  explanation: 模型的解释
  this_turn: 本轮
  decisions: {refuse: 拒绝, ask: 需要补充, suggest: 仅建议, await_approval: 需要审批, run: 可以执行}
  rulings: {contract: 契约, state: 状态, inputs: 输入, gate: 审批, tenant: 租户}
  about: 这一轮
  role: 角色
  usage: "{count} 次，{tokens} token"
  bundle: 版本
  in_audit: 相关审计记录
  recorded: 您的这次回放已记入审计。
  errors:
    turn_not_found: 没有找到这一轮。它可能已被删除，或者属于别的租户。

en:
  title: Replay
  from_until: from {start}, and before {end}
  every_turn: Turns
  conversations: Conversations
  conversation: Conversation
  id: Turn or conversation id
  agent: Agent
  skill: Skill
  outcome: Outcome
  rating: Rating
  helpful: Helpful
  unhelpful: Not helpful
  score: "{score} of 5"
  said: Message
  opening: First message
  took: Time taken
  open_it: Open the replay
  no_skill: No skill
  no_agent: No agent
  no_tenant: No tenant
  empty: No conversations yet
  empty_hint: Every turn appears here, to be replayed step by step.
  outcomes: {answered: Answered, clarify: Asked back, confirm: To confirm, submitted: Submitted, done: Done, cancelled: Cancelled, handed_off: To a person, refused: Refused, unsupported: Unanswered}
  nth: Turn {number}
  withheld: "Only the steps are shown, with no business data: "
  gaps:
    asker: the asker is not wholly within your scope.
    skill: the turn used a skill that your role may not.
    fields: the turn read a field that your role does not see.
    rows: not every record that the turn could read is known to be in your scope.
    revealed: the turn revealed a number that you may not.
    documents: the turn quoted a document that is not for you.
    rules_changed: the rules have changed since, so it cannot be checked.
    unrecorded: the reply may hold tasks, notices or the like, which needs sight of the whole tenant.
  not_shown: Not shown.
  steps: {message: Message, intent: Understanding, route: Routing, checks: The seven checks, tools: Tool calls, guards: What the guards removed, models: Model calls, reply: Reply, events: "Verdicts, receipts and other events"}
  kind: Kind
  kinds: {request: A new request, follow_up: A follow-up, choice: A choice, command: A command, decline: Declining, no: A no, cancel: Cancelling, greeting: A greeting, thanks: Thanks}
  confidence: Confidence
  candidates: Candidates
  advised: A model's pick
  no_advice: It could not tell
  named: Named
  slots: Slots
  because: Because of
  reasons: {priority: A priority word, page: The page, conversation: The conversation so far, classifier: The skill's agent, passed: Another skill, duty: Being on duty}
  checks: {domain: Domain, capability: Capability, entity_type: Entity type, scope: Scope, enabled: Enabled, tools: Tools, risk: Risk}
  rows: "{count} row|{count} rows"
  no_rows: It found no record.
  guards:
    breach: A query returned a row outside the scope, so its whole result was stopped.
    ids: "Ids dropped: {columns}"
    hidden: "Columns that the asker may not see: {columns}"
    masked: "Masked unless revealed: {columns}"
    cut: Cut to the first {shown} of {total} rows
    rejected: "A model's call was rejected: {reason}"
    dropped: "Something that a model wrote was dropped: {reason}"
    nothing: No column or row was removed.
  model: Model
  purpose: Role
  purposes: {intent: Intent, reasoning: Reasoning}
  tokens_in_out: In / out
  cost: Cost
  looked_up: It looked up
  options: Options
  explanation: Explanation
  this_turn: This turn
  decisions: {refuse: Refuse, ask: Ask, suggest: Only suggest, await_approval: Needs approval, run: Run}
  rulings: {contract: Contract, state: State, inputs: Inputs, gate: Gate, tenant: Tenant}
  about: This turn
  role: Role
  usage: "{count} call, {tokens} tokens|{count} calls, {tokens} tokens"
  bundle: Bundle
  in_audit: Its audit rows
  recorded: Your replay has been recorded in the audit.
  errors:
    turn_not_found: There is no such turn. It may have been erased, or be another tenant's.
