zh:
  title: 发布
  lede: 每项改动先过回归门禁，经人批准，在一部分对话里试用，再全量上线。随时可以回滚，不用重启。
  new: 新的改动
  none: 还没有任何改动
  none_text: 在“编辑”里修改技能、审批链或字段权限，或者在“技能市场”里安装技能，改动都会出现在这里。
  change: 改动
  state: 状态
  for: 适用范围
  author: 提交人
  updated: 最近更新
  number: 编号
  note: 备注
  history: 经过
  own_tenant: 本租户
  evaluation: 评测线上版本
  on_trial: 试用 {share}%
  piloted: "{count} 个租户试点"
  states: {checking: 检查中, failed: 未通过, ready: 待批准, approved: 待上线, live: 已上线, rolled_back: 已回滚, withdrawn: 已撤回, conflicted: 有冲突, evaluated: 已评测}
  steps:
    checking: {title: 正在检查, text: 在示例数据上把全部用例跑一遍，并与线上版本对比。有新例句时还要重新训练，可能需要几分钟。}
    faulty: {title: 改动有错误, text: 下面列出了每处错误所在的文件和行。线上版本不受影响。}
    failed: {title: 被门禁拦下, text: 有用例在这个版本上不通过。线上版本不受影响。}
    ready: {title: 等待批准, text: 门禁已经通过。请看过改动内容再批准。}
    approved: {title: 已批准，尚未生效, text: 全量上线后对所有对话生效。}
    on_trial: {title: "正在 {share}% 的对话里试用", text: 同一段对话始终用同一个版本。}
    piloted: {title: 正在试点, text: 试点租户的所有对话和办理都用这个版本，其他租户不受影响。}
    live: {title: 已全量上线, text: 回滚只撤掉这一项改动。办理中的申请仍按发起时的版本办完。}
    rolled_back: {title: 已回滚, text: 这项改动不再生效。}
    withdrawn: {title: 已撤回, text: 这项改动不再生效。}
    conflicted: {title: 与另一项发布冲突, text: 另一项发布先改了同一处。为了不把它悄悄覆盖掉，请在现在的版本上重新修改。}
    evaluated: {title: 评测完成, text: 线上版本的用例结果如下。}
  under_way: 结果出来后这里会自动更新
  see_rival: 查看那项发布
  whole: 这项改动不能只对一部分对话生效（例如权限和审批链）。
  whole_pilots: 批准之后，可以先让几个租户试点。
  pilots: 试点租户
  pilots_legend: 先对这些租户完整生效
  pilot_ids: 试点租户的编号，用逗号分隔
  pilots_hint: 去掉一个租户，它立即回到线上版本，被这项改动收回的权限也会恢复。
  set_pilots: 保存试点
  keeps: 这项发布收回的权限不会因回滚而恢复。要恢复，请提交一项新的改动。
  awaits: 不能批准自己提交的改动。可以批准的人：{names}。
  to_accept: 批准前请逐项确认
  accepting:
    untested: 这项改动没有经过任何用例检验
    gives: 这项改动放宽了权限
    broken: "{count} 个用例不再通过，提交人说明在预料之中"
    new: "{count} 个新用例不通过，提交人说明在预料之中"
    withdrawn: "{count} 个线上用例被删除或修改"
    turned_off: "{count} 个用例因技能停用而不通过"
  share: 试用比例（%）
  approve: 批准
  approve_and_try: 批准并试用
  set_share: 调整比例
  promote: 全量上线
  roll_back: 回滚
  withdraw: 撤回
  expect: 这些失败在预料之中
  check_again: 重新检查
  revise: 修改后重新提交
  revise_lede: 这些文件只写与线上版本不同的部分。清空一个文件就是去掉它。
  confirm:
    promote: 让这项改动对所有对话生效？
    roll_back: 撤掉这项改动？
    withdraw: 撤回这项改动？
    expect: 这些用例是您有意改变的吗？批准人需要逐条确认。
  change_title: 改动说明
  submit: 提交检查
  submit_note: 适用于{whom}。通过检查并获得批准之前不会生效。
  submitted: 已提交。
  done: {approved: 已批准。, shared: 比例已调整。, piloted: 试点已调整。, promoted: 已全量上线。, rolled_back: 已回滚。, withdrawn: 已撤回。, expected: 已记下，现在可以批准了。, asked_again: 已开始重新检查。}
  events: {submitted: 提交, checked: 门禁检查完毕, asked_again: 重新检查, expected: 说明失败在预料之中, approved: 批准, shared: 调整试用比例, piloted: 调整试点租户, promoted: 全量上线, rolled_back: 回滚, withdrawn: 撤回, conflicted: 发生冲突}
  differences: 改动内容
  gives: 放开
  takes: 收回
  rights:
    roles: "{role}查看「{thing}」"
    reveal: "{role}查看「{thing}」的完整内容"
    mask: 不打码显示「{thing}」
    use: "{role}使用「{thing}」"
  gate: 回归门禁
  untested: 没有运行任何用例，所以只做了静态检查。
  remapped: 示例数据的表与本系统不同，用例按示例数据的映射运行。
  with_models: 用例调用了这些模型：{names}。
  shadowed: "{tenant}对其中一些内容有自己的设置，仍以它自己的为准。"
  cases_passed: 通过的用例
  live_version: 线上版本
  this_version: 这个版本
  kinds: {broken: 不再通过, new: 新用例不通过, withdrawn: 用例被删改, turned_off: 技能已停用, old: 线上也不通过, mended: 已修好}
  case: 用例
  problems: 结果
  passes: 通过
  reply: 回答
  figures:
    title: 试用对比
    note: 试用期间两个版本各自处理的真实对话。
    measure: 指标
    conversations: 对话数
    turns: 轮次
    served: 答复或办理
    clarified: 追问
    unsupported: 答不了
    refused: 拒绝
    handed_off: 转人工
    ratings: 好评 / 差评
    milliseconds: 平均耗时（毫秒）
    tokens: 每轮 token
  verdicts:
    too_few: 数据还太少，两边各有 30 段对话之后再作比较。
    unclear: 两个版本的答复率没有明显差别。
    better: 这个版本的答复率明显更高。
    worse: 这个版本的答复率明显更低。
  preview: 预览
  preview_lede: 用示例数据，以任一角色的身份对比两个版本的回答。不会碰到真实数据和业务系统，需要等几秒钟。
  as_role: 角色
  messages: 要说的话
  messages_hint: 每行一句，算作同一段对话，最多 {most} 句。
  run_preview: 开始预览
  asked_by: 示例账号：{name}
  same: 相同
  differs: 不同

en:
  title: Releases
  lede: Each change passes the regression gate, is approved, and is tried on a share of conversations before it goes live. It can be rolled back at any time, with no restart.
  new: New change
  none: No changes yet
  none_text: Edit a skill, an approval chain or who sees which field, or install a skill from the market, and the change appears here.
  change: Change
  state: State
  for: Applies to
  author: Author
  updated: Updated
  number: Id
  note: Note
  history: History
  own_tenant: This tenant
  evaluation: Evaluation of the live version
  on_trial: On trial, {share}%
  piloted: "{count} pilot tenant|{count} pilot tenants"
  states: {checking: Checking, failed: Failed, ready: To approve, approved: To promote, live: Live, rolled_back: Rolled back, withdrawn: Withdrawn, conflicted: Conflict, evaluated: Evaluated}
  steps:
    checking: {title: Being checked, text: "Every case is run on the sample data and compared with the live version. New examples need training, which may take minutes."}
    faulty: {title: The change has faults, text: "Each is listed below, with its file and line. The live version is untouched."}
    failed: {title: Stopped by the gate, text: Some cases fail under this version. The live version is untouched.}
    ready: {title: Waiting for approval, text: It is through the gate. Read what it changes before you approve it.}
    approved: {title: "Approved, and not yet in effect", text: Promoting it makes it live for every conversation.}
    on_trial: {title: "On trial in {share}% of conversations", text: A conversation stays with one version.}
    piloted: {title: With pilot tenants, text: "All their conversations and actions have this version, and nobody else's."}
    live: {title: Live, text: A rollback takes out this change alone. Open requests finish under the version that they began with.}
    rolled_back: {title: Rolled back, text: This change has no effect now.}
    withdrawn: {title: Withdrawn, text: This change has no effect now.}
    conflicted: {title: In conflict with another release, text: "That one changed the same thing first. So as not to undo it unseen, make this change again on what is live now."}
    evaluated: {title: Evaluated, text: These are the live version's results.}
  under_way: This page updates when the result is in
  see_rival: See that release
  whole: A change such as one of rights or of an approval chain cannot hold for only some conversations.
  whole_pilots: " Once it is approved, a few tenants can have it first."
  pilots: Pilot tenants
  pilots_legend: These get all of it first
  pilot_ids: The pilot tenants' ids, with commas between
  pilots_hint: A tenant that is taken out has the live version again at once, with any rights that this change took away.
  set_pilots: Save the pilots
  keeps: What this release took away stays away after its rollback. To give it back, submit a new change.
  awaits: "You cannot approve your own change. These can: {names}."
  to_accept: Accept each of these
  accepting:
    untested: No case has tested this change
    gives: This change widens rights
    broken: "{count} case no longer passes, as its author expected|{count} cases no longer pass, as its author expected"
    new: "{count} new case fails, as its author expected|{count} new cases fail, as its author expected"
    withdrawn: "{count} live case is deleted or altered|{count} live cases are deleted or altered"
    turned_off: "{count} case fails because its skill is off|{count} cases fail because their skill is off"
  share: Share (%)
  approve: Approve
  approve_and_try: Approve and try
  set_share: Set share
  promote: Promote
  roll_back: Roll back
  withdraw: Withdraw
  expect: These failures are expected
  check_again: Check again
  revise: Edit and resubmit
  revise_lede: These files hold only what differs from the live version. Empty one to leave it out.
  confirm:
    promote: Make this change live for every conversation?
    roll_back: Take this change out?
    withdraw: Withdraw this change?
    expect: Did you mean to change what these cases test? The approver must accept each.
  change_title: What this change is for
  submit: Submit
  submit_note: "Applies to: {whom}. Nothing changes until it has been checked and approved."
  submitted: Submitted.
  done: {approved: Approved., shared: The share is set., piloted: The pilots are set., promoted: It is live., rolled_back: Rolled back., withdrawn: Withdrawn., expected: Noted. It can now be approved., asked_again: It is being checked again.}
  events: {submitted: Submitted, checked: Checked by the gate, asked_again: Sent to the gate again, expected: Failures marked as expected, approved: Approved, shared: Share changed, piloted: Pilot tenants changed, promoted: Promoted, rolled_back: Rolled back, withdrawn: Withdrawn, conflicted: Overtaken}
  differences: What it changes
  gives: Gives
  takes: Takes away
  rights:
    roles: "{role}: seeing {thing}"
    reveal: "{role}: revealing {thing}"
    mask: Seeing {thing} unmasked
    use: "{role}: using {thing}"
  gate: Regression gate
  untested: No case was run, so it has had only the static checks.
  remapped: The sample data has other tables than this installation, so the cases ran with the sample's mapping.
  with_models: "The cases ran with these models: {names}."
  shadowed: "{tenant} has its own value for some of this, and keeps it."
  cases_passed: Cases that pass
  live_version: Live
  this_version: This version
  kinds: {broken: Broken, new: "New, and fails", withdrawn: Deleted or altered, turned_off: Skill turned off, old: Fails live too, mended: Mended}
  case: Case
  problems: Result
  passes: It passes
  reply: Reply
  figures:
    title: The trial
    note: Real conversations under each version, over the same time.
    measure: Measure
    conversations: Conversations
    turns: Turns
    served: Answered or acted on
    clarified: Asked back
    unsupported: Unsupported
    refused: Refused
    handed_off: Handed to a person
    ratings: Helpful / not
    milliseconds: Mean time (ms)
    tokens: Tokens a turn
  verdicts:
    too_few: Too early to compare. Each side needs 30 conversations.
    unclear: There is no clear difference in the share of turns answered.
    better: This version answers clearly more of its turns.
    worse: This version answers clearly fewer of its turns.
  preview: Preview
  preview_lede: Compare the two versions' answers as any role, on the sample data. No real data or backend is touched. It takes some seconds.
  as_role: Role
  messages: Messages
  messages_hint: One a line, as one conversation, and at most {most}.
  run_preview: Run the preview
  asked_by: "Sample account: {name}"
  same: Same
  differs: Differs
