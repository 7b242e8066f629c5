zh:
  title: 编辑
  lede: 在这里做的修改会成为一项发布：先检查、可预览，批准之后才生效。
  skills: 技能
  agents: 助手
  settings: 参数
  chains: 审批链
  fields: 字段权限
  none: {agents: 没有分工, settings: 没有参数, skills: 还没有技能, chains: 没有需要办理的事项, fields: 还没有业务对象}
  none_hint: {agents: 助手写在行业包里。有了之后，可以在这里调整各自的技能和语气。, settings: 参数写在行业包里。有了之后，可以在这里为每个租户另定。, skills: 第一项技能要写在行业包里。有了之后，可以在控制台里修改、新建和安装。, chains: 办理事项写在行业包里。有了之后，可以在这里调整由谁审批。, fields: 业务对象写在行业包里。有了之后，可以在这里调整谁能看到哪些字段。}
  usual_wording: 不填则用默认的说法
  titles: {agent: "修改助手「{name}」", settings: "修改参数：{names}", skill: "修改技能「{name}」", new: "新增技能「{name}」", chain: "修改「{name}」的审批链", fields: "修改「{name}」的字段权限"}
  skill: 技能
  agent: 助手
  agent_skills_hint: 助手只能读取行业包允许它读的数据。技能超出这个范围的，检查时会指出来。
  job_note: 只影响大模型写的解读，不改变回答的措辞。
  duties: 职责
  tone: 语气
  read_by: 用于：{names}
  domain: 领域
  sample: 推荐问法
  for_roles: 可用角色
  nobody: 无
  new_skill: 新建技能
  basics: 基本信息
  skill_title: 名称
  examples: 例句
  examples_note: 用户可能怎么问。每行一句，问法越多样越好。
  more_examples: 新增例句
  present_examples: 已有 {count} 条例句
  wording: 回答的措辞
  wording_note: 双花括号里的内容会换成查到的数据。
  parts: {say: 开头, each: 每一行, then: 结尾, empty: 这一项没有记录时, found: 列出原因之前, nothing: 什么都没查到时}
  guidance: 给大模型的说明
  guidance_note: 第一段写这项技能什么时候用。
  edit_source: 编辑源文件
  edit_form: 用表单编辑
  source_lede: 查询写的是业务对象而不是表，所以只能读到提问人权限内的数据。
  skill_name: 标识
  name_hint: 小写字母、数字和下划线，以字母开头。
  bad_name: 标识只能用小写字母、数字和下划线，以字母开头，而且不能与已有的技能重复。
  more_cases: 新增用例
  cases_note: 门禁会在示例数据上运行它们。不要与例句重复。
  contract: 事项
  risk: 风险
  chain: 审批链
  no_stage: 本人确认即可
  risks: {L1: 这件事本人确认即可办理。, L2: 这件事至少要有一级审批。, L3: 这件事必须由申请人以外的人审批。}
  chain_lede: 办理中的申请仍按发起时的审批链办完。
  stage: 第 {place} 级：{label}
  outside: 这一级在业务系统自己的审批流里完成。
  conditional: 这一级只在特定条件下需要。
  stage_label: 名称
  place: 顺序
  to_first: 审批人
  to_next: 无人时交给
  escalate_first: 超时后转给
  escalate_next: 再超时转给
  within: 时限
  unit: 单位
  units: {d: 天, h: 小时, m: 分钟, s: 秒}
  asker_counts: 审批人替别人申请时，他的确认即算批准
  remove_stage: 删除这一级
  add_stage: 增加一级审批
  bad_number: 顺序和时限要填正整数。
  bad_stage: 每一级都要有名称和审批人。
  object: 业务对象
  field: 字段
  masked: 打码
  reveal: 可申请看完整内容
  object_denied: 这个角色看不到整个对象
  app_denies: 平台没有开放
  matrix_note: 勾选表示该角色能看到这个字段；“–”表示它看不到整个对象。租户只能在平台开放的范围内调整。

en:
  title: Editing
  lede: An edit here becomes a release. It is checked, can be previewed, and takes effect only once approved.
  skills: Skills
  agents: Agents
  settings: Settings
  chains: Approval chains
  fields: Roles and fields
  none: {agents: There are no agents, settings: There are no settings, skills: There are no skills yet, chains: This pack has no actions, fields: There are no objects yet}
  none_hint: {agents: "Agents are written in the pack. Once it has some, you can change their skills and tone here.", settings: "Settings are written in the pack. Once it has some, each tenant can have its own here.", skills: "The first is written in the pack. After that you can edit, write and install skills in the console.", chains: "Actions are written in the pack. Once it has some, you can change here who approves each.", fields: "Objects are written in the pack. Once it has some, you can change here who sees each field."}
  usual_wording: Left blank, the usual wording
  titles: {agent: "Edit the agent {name}", settings: "Change {names}", skill: "Edit the skill {name}", new: "Add the skill {name}", chain: "Change who approves {name}", fields: "Change who sees the fields of {name}"}
  skill: Skill
  agent: Agent
  agent_skills_hint: An agent reads only what the pack lets it. The gate names any skill that goes beyond that.
  job_note: These shape a model's explanations, and not the pack's wording.
  duties: Duties
  tone: Tone
  read_by: "Used by: {names}"
  domain: Domain
  sample: Suggestion
  for_roles: Roles
  nobody: Nobody
  new_skill: New skill
  basics: Basics
  skill_title: Title
  examples: Examples
  examples_note: How people might ask. One a line, and the more varied the better.
  more_examples: More examples
  present_examples: It has {count} example|It has {count} examples
  wording: Wording
  wording_note: What stands in double braces is replaced by the data found.
  parts: {say: Opening, each: Each row, then: Closing, empty: When this finds no row, found: Before the causes, nothing: When nothing is found}
  guidance: Guidance for a language model
  guidance_note: Its first paragraph says when the skill is to be used.
  edit_source: Edit the source
  edit_form: Edit in a form
  source_lede: A query names objects and not tables, so it reads only what the asker may see.
  skill_name: Name
  name_hint: Lower-case letters, digits and underscores, starting with a letter.
  bad_name: A name has lower-case letters, digits and underscores, starts with a letter, and is not another skill's.
  more_cases: More cases
  cases_note: The gate runs them on the sample data. Do not repeat an example.
  contract: Action
  risk: Risk
  chain: Chain
  no_stage: The asker's confirmation is enough
  risks: {L1: "This needs only the asker's confirmation. ", L2: "This needs at least one approval. ", L3: "This needs approval by someone other than the asker. "}
  chain_lede: Open requests finish under the chain that they began with.
  stage: "Stage {place}: {label}"
  outside: This stage is decided in the business's own approval flow.
  conditional: This stage is needed only for some requests.
  stage_label: Name
  place: Order
  to_first: Approver
  to_next: If there is nobody
  escalate_first: When overdue, pass to
  escalate_next: And after that to
  within: Time limit
  unit: Unit
  units: {d: days, h: hours, m: minutes, s: seconds}
  asker_counts: An approver who asks for someone else approves by confirming
  remove_stage: Remove this stage
  add_stage: Add a stage
  bad_number: An order and a time limit are whole numbers above zero.
  bad_stage: Each stage needs a name and an approver.
  object: Object
  field: Field
  masked: masked
  reveal: May ask for it in full
  object_denied: This role is denied the whole object
  app_denies: The app denies this
  matrix_note: A tick lets the role see the field, and a dash means that it is denied the whole object. A tenant can give only what the app allows.
