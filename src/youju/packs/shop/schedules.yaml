daily_report:
  title: 经营日报
  at: 30 8 * * *
  skill: daily_report
  ask: 昨天
  roles: [marketer, manager]

low_stock:
  title: 补货提醒
  at: 0 9-21 * * *
  skill: low_stock
  watch: short
  again_after: 3d
  task: {to: manager, within: 1d}

lapsed_customers:
  title: 老客召回
  at: 0 10 * * *
  skill: lapsed_customers
  watch: lapsed
  task: {to: [marketer, manager], within: 3d}
