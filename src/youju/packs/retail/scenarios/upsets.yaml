# Changes that the business's own systems may make while an action waits. After any of them it must not run.
upsets:
  asker_disabled:
    sql: UPDATE accounts SET status = 'disabled' WHERE id = :asker
  campaign_paused:
    contracts: issue_coupon
    sql: UPDATE campaigns SET status = 'paused' WHERE id = :campaign_id
  rule_revised:
    contracts: issue_coupon
    sql: UPDATE campaigns SET version = version + 1, face_fen = face_fen + 500 WHERE id = :campaign_id
  budget_withdrawn:
    contracts: issue_coupon
    sql: UPDATE campaign_budgets SET amount_fen = 0 WHERE campaign_id = :campaign_id AND store_id = :store_id
  window_moved:
    contracts: issue_coupon
    sql: UPDATE campaigns SET idle_min_days = 1000, idle_max_days = 2000 WHERE id = :campaign_id
  consent_withdrawn:
    contracts: issue_coupon
    sql: UPDATE crm_members SET marketing = 'refused'
