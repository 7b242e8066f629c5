overdue_tickets:
  title: 工单超时提醒
  at: 0 9-18 * * *
  skill: overdue_tickets
  watch: overdue
  again_after: 1d
  roles: [technician, dispatcher, supervisor]

weekly_triage:
  title: 分派周报
  at: 0 9 * * MON
  skill: triage_stats
  ask: 上周
  roles: [dispatcher, supervisor]
