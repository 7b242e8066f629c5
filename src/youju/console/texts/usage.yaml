zh:
  title: 用量与额度
  lede: 额度只限制语言模型，用完后照常回答和办理。用到 {first}% 和 {second}% 时会通知管理员。
  quotas: 各租户本月的额度
  quotas_note: 选一个租户，可以调整它的额度。
  used: 已用
  tokens: Token
  yuan: 费用
  origin: 额度来源
  configured: 按配置文件
  set_here: 在控制台设定
  most_tokens: 每月最多 token
  most_yuan: 每月最多金额（元）
  no_limit: 不限
  reset: 恢复为配置文件的
  saved: 额度已保存，立即生效。
  not_yours: 额度由平台管理员设定。
  month: 月份
  by_model: 按模型
  by_account: 用得最多的账号
  calls: 调用
  failed: 失败
  mean: 平均耗时
  none: 这个月没有调用过模型
  none_hint: 内置的理解和措辞不需要模型，也不计费。

en:
  title: Usage and quotas
  lede: A quota limits only language models, so answers and actions go on once it is spent. Admins are told at {first}% and at {second}%.
  quotas: Each tenant's quota this month
  quotas_note: Pick a tenant to change its quota.
  used: Used
  tokens: Tokens
  yuan: Cost
  origin: Quota
  configured: As configured
  set_here: Set in the console
  most_tokens: Tokens a month
  most_yuan: Yuan a month
  no_limit: No limit
  reset: Back to the configuration's
  saved: The quota is saved, and holds at once.
  not_yours: An admin of the whole app sets the quota.
  month: Month
  by_model: By model
  by_account: The accounts that used most
  calls: Calls
  failed: Failed
  mean: Mean time
  none: No model was called in this month
  none_hint: The embedded understanding and the pack's wording need no model, and cost nothing.
