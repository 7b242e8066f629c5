zh:
  title: 消息渠道
  lede: 接入的钉钉、飞书和企业微信。这里不显示任何消息的内容。
  none: 还没有接入聊天软件
  none_hint: 渠道和它的凭据由部署方在配置文件里添加。
  channel: 渠道
  kinds: {dingtalk: 钉钉, feishu: 飞书, wecom: 企业微信, wechat: 微信小程序}
  status: 状态
  running: 运行中
  stopped: 没有运行
  down: 连接中断
  unanswered: 待回复
  unsent: 待发送
  bindings: 账号绑定
  no_bindings: 还没有人用绑定码绑定
  no_bindings_hint: 每个人都可以在“聊天账号”页自己获取绑定码。由业务系统对应的账号不在这里列出。
  account: 账号
  account_id: 账号 ID
  sender: 聊天账号
  bound_at: 绑定时间
  unbind: 解除绑定
  unbind_sure: 解除后，这个聊天账号不能再查询或办理。
  unbound: 已解除绑定。
  issue: 代发绑定码
  issue_note: 给登录不了控制台的人。只能发给权限不超过您的账号；会记入审计，并通知本人。
  issue_off: 没有开启，因为拿到别人的绑定码就能以对方的身份办理。确有需要，请部署方在配置文件里打开 admins_bind。
  issue_sure: 拿到绑定码的人就能以这个账号的身份提问和办理。已经核实对方身份了吗？
  make_code: 生成绑定码
  code_for: "{name}的绑定码"
  code_use: 在聊天软件里私聊机器人，发送这一行：
  code_note: "{time} 前有效，只能用一次，只显示这一次。不要发到群里，也不要给别人。"
  undelivered: 未送达
  undelivered_note: 重发从失败的那一段开始，并会重新检查收件人的权限。
  all_delivered: 没有未送达的消息
  letters: {reply: 回复, push: 通知, group: 群提示}
  cause: 原因
  posted_at: 时间
  withheld: 收件人已无权查看，没有发送
  partly: 已发 {sent}/{parts} 段
  may_have_arrived: 可能已送达
  retry: 重发
  retry_all: 全部重发
  retry_sure: 重发所有未送达的消息？标着“可能已送达”的，对方可能会收到两次。
  retried: 已安排重发 {count} 条。
  chat_accounts: 聊天账号
  own_lede: 绑定之后，就可以在钉钉、飞书或企业微信里提问、办理和接收通知。
  own_bindings: 已绑定
  own_none: 还没有绑定聊天账号
  own_none_hint: 获取一个绑定码，私聊发给机器人即可。如果机器人已经认得您，就不需要绑定。
  get_code: 获取绑定码
  errors:
    account_beyond_reach: 没有这个账号，或者它有您没有的权限。请本人登录控制台获取，或者找权限更大的管理员。
    binding_not_found: 没有这个绑定，它可能已经解除了。
    letter_not_found: 没有这条未送达的消息，它可能已经重发了。

en:
  title: Channels
  lede: DingTalk, Feishu and WeCom, as they are connected. No message's content is shown here.
  none: No chat app is connected
  none_hint: Whoever runs the server adds a channel, with its credentials, in the configuration file.
  channel: Channel
  kinds: {dingtalk: DingTalk, feishu: Feishu, wecom: WeCom, wechat: WeChat mini-program}
  status: State
  running: Running
  stopped: Not running
  down: Not connected
  unanswered: To answer
  unsent: To send
  bindings: Bindings
  no_bindings: Nobody has been bound by a code
  no_bindings_hint: Everyone can get their own code under Chat accounts. Those whom the business's database identifies are not listed.
  account: Account
  account_id: Account id
  sender: Chat account
  bound_at: Bound
  unbind: Unbind
  unbind_sure: That chat account will no longer be able to ask or act.
  unbound: Unbound.
  issue: A code for someone else
  issue_note: For those who cannot sign in here. Their rights must be within yours. It is audited, and they are told.
  issue_off: This is off, since whoever has someone's code can act as them. If it is needed, whoever runs the server can set admins_bind.
  issue_sure: Whoever has the code can ask and act as that account. Have you checked who is asking for it?
  make_code: Make a code
  code_for: Binding code for {name}
  code_use: "Send this line to the robot in a private chat:"
  code_note: It works once, until {time}, and is not shown again. Keep it out of groups, and from everyone else.
  undelivered: Undelivered
  undelivered_note: A retry starts at the part that failed, and checks the reader's rights again.
  all_delivered: Nothing is undelivered
  letters: {reply: reply, push: notice, group: note to a group}
  cause: Cause
  posted_at: Posted
  withheld: Withheld, since the reader has lost the right to it
  partly: "{sent} of {parts} parts sent"
  may_have_arrived: May have arrived
  retry: Retry
  retry_all: Retry all
  retry_sure: Send them all again? One that may have arrived may then come twice.
  retried: "{count} message will be sent again.|{count} messages will be sent again."
  chat_accounts: Chat accounts
  own_lede: Once bound, you can ask, act and get notices in DingTalk, Feishu or WeCom.
  own_bindings: Bound
  own_none: No chat account is bound
  own_none_hint: Get a code and send it to the robot in a private chat. If the robot knows you already, there is no need.
  get_code: Get a code
  errors:
    account_beyond_reach: There is no such account, or it has rights that yours has not. Its holder can sign in and get a code, or an admin with wider rights can make one.
    binding_not_found: There is no such binding. It may have been removed.
    letter_not_found: There is no such undelivered message. It may have been sent again.
