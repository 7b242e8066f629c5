zh:
  title: 我的订阅
  lede: 定时为您生成的报告和提醒，只含您有权看到的数据。结果会出现在待办页的通知里。
  none: 没有您可以订阅的内容
  schedule: 内容
  next_run: 下一次
  last_run: 上一次
  unsubscribed: 未订阅
  configured: 由管理员设定
  results: {delivered: 已送达, nothing_new: 没有新情况, failed: 没有成功}
  join: 订阅
  leave: 取消订阅
  joined: 已订阅。
  left: 已取消订阅。
  run_now: 立即运行
  hastened: 正在运行。有内容的话，稍后会出现在待办页的通知里。

en:
  title: Subscriptions
  lede: Reports and alerts that run for you, on the data that you may see. They arrive among the inbox's notices.
  none: There is nothing for you to subscribe to
  schedule: Report or alert
  next_run: Next run
  last_run: Last run
  unsubscribed: Not subscribed
  configured: Set by an admin
  results: {delivered: Delivered, nothing_new: Nothing new, failed: Failed}
  join: Subscribe
  leave: Unsubscribe
  joined: Subscribed.
  left: Unsubscribed.
  run_now: Run now
  hastened: It is running. Whatever it finds will be among the inbox's notices.
