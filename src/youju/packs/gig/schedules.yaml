weekly_report:
  title: 经营周报
  at: 0 9 * * MON
  skill: business_report
  ask: 上周的周报
  roles: &staff [store_manager, hr, executive, operator]

staffing_alarms:
  title: 用工预警
  at: 30 8 * * *
  skill: staffing_alarms
  watch: alarms
  roles: *staff

unsigned_contracts:
  title: 合同待签提醒
  at: 0 10 * * *
  skill: waiting_to_sign
  watch: unsigned
  again_after: 3d
  roles: &everyone [worker, store_manager, hr, executive, operator]

expiring_certificates:
  title: 证件到期提醒
  at: 0 10 * * *
  skill: certificates_ending
  watch: ending
  again_after: 7d
  roles: *everyone

# The same list, and the backend reminds each worker on it.
signing_reminders:
  title: 自动催签
  at: 0 10 * * *
  skill: waiting_to_sign
  watch: unsigned
  again_after: 3d
  contract: signing_reminder
  input: worker_ids
