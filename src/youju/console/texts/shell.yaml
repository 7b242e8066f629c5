zh:
  product: 有据
  groups: {work: 工作台, insight: 观察, content: 知识与口径, improve: 改进与发布, settings: 设置}
  grants: {admin: 管理, publish: 发布, audit: 审计}
  session: 登录
  persona: 演示身份
  skip: 跳到正文
  menu: 菜单
  navigation: 主导航
  breadcrumb: 上一级
  other_language: English
  sign_out: 退出
  tenant: 租户
  all_tenants: 全部租户
  switch: 切换
  save: 保存
  cancel: 取消
  close: 关闭
  search: 搜索
  filter: 筛选
  download: 下载
  copy_text: 复制
  copied: 已复制
  back: 返回
  all: 全部
  yes: 是
  no: 否
  optional: 可不填
  previous: 上一页
  next: 下一页
  pages: 分页
  in_all: 共 {count} 项
  nothing_found: 没有符合条件的内容
  comma: 、
  half_a_row: “{words}”这一行只填了一半。
  not_a_number: “{label}”请填数字，最多四位小数。
  twice: “{words}”出现了两次。
  waiting: "{count} 件待处理"
  home: 回到首页
  typed: 您刚才填写的内容
  no_script: 这个页面需要开启 JavaScript。
  sign_in:
    title: 登录控制台
    lede: 每个数字都有依据，每次办理都有回执。
    token: 访问令牌
    hint: 令牌由管理员发放。
    enter: 进入
  states:
    proposed: 待确认
    awaiting_approval: 等待审批
    running: 办理中
    unconfirmed: 尚无回执
    done: 已办妥
    failed: 没有办成
    rejected: 被驳回
    cancelled: 已取消
    expired: 已失效
    undone: 已撤销
  statuses:
    401: 请先登录
    403: 不能这样做
    404: 没有这个页面
    500: 服务出了点问题
    503: 暂时无法使用
    other: 没有办成
  faults:
    missing: 这一项必须填写。
    string_too_long: 内容太长了。
    other: 这一项填得不对。
  errors:
    fields: 有内容填得不对（{names}），请检查后再提交。
    proof_invalid: 页面已经过期，或者请求不是从控制台发出的。什么都没有改动，请回到原页面刷新后再试。
    session_ended: 登录已经失效，刚才的提交没有生效。请重新登录。
    token_invalid: 令牌不对，请重新复制。
    token_expired: 令牌已经过期，请向管理员索取新的。
    account_unknown: 账号不存在或已停用。
    not_an_admin: 您的账号没有这项权限。需要的话，请联系管理员。
    not_found: 地址可能写错了，或者内容已经不在了。
    method_not_allowed: 这个地址不能直接打开。
    request_too_large: 提交的内容太大了。一般的表单最多 256 KiB，文件的上限写在表单里。
    action_not_found: 没有找到这项申请。
    task_not_found: 没有找到这项待办。它可能已经转给了别人。
    task_closed: 这项待办已经处理过或已经结束。
    decision_invalid: 这项待办不能这样处理。
    receipt_required: 没有回执不能算办成。请填上业务系统里的回执号；没有生效的请驳回或重试。
    stand_in_not_found: 这个人不能代您处理待办。
    turn_not_found: 没有找到这条记录。
    database_unreachable: 现在连不上业务数据库，请稍后再试。
    database_locked: 业务数据库正被其他操作锁定，请稍后再试。
    database_timeout: 业务数据库查询超时，请稍后再试。
    store_unavailable: 记录暂时无法读写，请稍后再试。
    internal_error: 原因已经记在服务器的日志里，请稍后再试。
    nothing_changed: 与线上版本相比没有任何改动。
    release_not_found: 没有找到这项发布。
    skill_not_found: 没有找到这项技能。
    release_own: 不能批准自己提交的改动，请另一位有发布权限的人来批准。
    release_unaccepted: 请先逐项确认，再批准。
    release_stale: 线上版本变了，这项发布正在重新检查，请稍后再试。
    preview_busy: 正在生成另一个预览，请稍后再试。
  leads:
    change_invalid: 这项改动不能提交：
    archive_invalid: 这个文件不能安装：
    release_conflict: 与另一项发布冲突：
    release_not_now: 现在不能这样做：
    preview_failed: 预览没有成功：

en:
  product: Youju
  groups: {work: Workspace, insight: Insight, content: Knowledge, improve: Improve, settings: Settings}
  grants: {admin: Admin, publish: Publish, audit: Audit}
  session: Sign in
  persona: Demo persona
  skip: Skip to content
  menu: Menu
  navigation: Main
  breadcrumb: Breadcrumb
  other_language: 中文
  sign_out: Sign out
  tenant: Tenant
  all_tenants: All tenants
  switch: Switch
  save: Save
  cancel: Cancel
  close: Close
  search: Search
  filter: Filter
  download: Download
  copy_text: Copy
  copied: Copied
  back: Back
  all: All
  yes: Yes
  no: No
  optional: Optional
  previous: Previous
  next: Next
  pages: Pages
  in_all: "{count} in all"
  nothing_found: Nothing matches
  comma: ", "
  half_a_row: The row of “{words}” is only half filled in.
  not_a_number: “{label}” takes a number, with at most four decimals.
  twice: “{words}” is there twice.
  waiting: "{count} waiting"
  home: Go to the start
  typed: What you had typed
  no_script: This page needs JavaScript.
  sign_in:
    title: Sign in to the console
    lede: Evidence for every figure, and a receipt for everything done.
    token: Access token
    hint: Your administrator issues tokens.
    enter: Sign in
  states:
    proposed: To confirm
    awaiting_approval: Awaiting approval
    running: In progress
    unconfirmed: No receipt yet
    done: Done
    failed: Failed
    rejected: Rejected
    cancelled: Cancelled
    expired: Expired
    undone: Undone
  statuses:
    401: Sign in first
    403: That is not allowed
    404: There is no such page
    500: Something went wrong
    503: Not available just now
    other: That did not work
  faults:
    missing: This must be filled in.
    string_too_long: This is too long.
    other: This is not valid.
  errors:
    fields: Something is not filled in correctly ({names}). Check it and try again.
    proof_invalid: The page is out of date, or the request did not come from the console. Nothing was changed. Reload the page and try again.
    session_ended: Your session has ended, so nothing was changed. Sign in again.
    token_invalid: That token is not valid. Copy it again.
    token_expired: That token has expired. Ask your administrator for a new one.
    account_unknown: The account does not exist, or is disabled.
    not_an_admin: Your account does not have the grant for this. An administrator can give it.
    not_found: The address may be mistyped, or what was here is gone.
    method_not_allowed: This address cannot be opened directly.
    request_too_large: What was sent is too large. A form takes 256 KiB, or a file of the size that it names.
    action_not_found: There is no such request.
    task_not_found: There is no such task. It may have passed to someone else.
    task_closed: This task has been decided already, or has ended.
    decision_invalid: This task cannot be decided that way.
    receipt_required: Without a receipt it cannot count as done. Give the one from the backend, or reject or retry if nothing happened.
    stand_in_not_found: That person cannot stand in for you.
    turn_not_found: There is no such turn.
    database_unreachable: The business database cannot be reached. Try again shortly.
    database_locked: The business database is locked by other work. Try again shortly.
    database_timeout: The business database took too long. Try again shortly.
    store_unavailable: The store cannot be read or written just now. Try again shortly.
    internal_error: The cause is in the server's log. Try again shortly.
    nothing_changed: Nothing differs from the live version.
    release_not_found: There is no such release.
    skill_not_found: There is no such skill.
    release_own: You cannot approve your own change. Someone else who may publish must.
    release_unaccepted: Accept each item before you approve.
    release_stale: What is live has changed, so this release is being checked again. Try again shortly.
    preview_busy: Another preview is being made. Try again shortly.
  leads:
    change_invalid: "This change cannot be submitted:"
    archive_invalid: "This file cannot be installed:"
    release_conflict: "Another release is in the way:"
    release_not_now: "That cannot be done now:"
    preview_failed: "The preview failed:"
