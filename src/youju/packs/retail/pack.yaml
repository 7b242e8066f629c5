name: retail
title: 会员运营助手
timezone: Asia/Shanghai
tenant: brand

domains:
  members: 会员档案
  analytics: 经营分析
  goods: 商品销售
  campaigns: 营销活动
  manuals: 手册与制度
  general: 其他

roles:
  clerk:
    label: 店员
    scope: [brand, store]
    reach: 本店
    domains: [members, manuals, general]
    capabilities: [query, handoff]
  store_manager:
    label: 店长
    scope: [brand, store]
    reach: 您的门店
  specialist:
    label: 会员运营
    scope: [brand, store]
    reach: 您负责的门店
  head_office:
    label: 总部
    scope: [brand]
    reach: 本品牌
  platform:
    label: 平台运营
    scope: unrestricted
    reach: 全平台
    domains: [general]

account:
  sql: SELECT name, role, brand_id AS brand FROM accounts WHERE id = :subject AND status = 'active'
  sets:
    store: SELECT store_id FROM account_stores WHERE account_id = :subject

codes:
  not_allowed: DENIED_SCOPE
  not_found: DENIED_SCOPE
  reference_not_found: DENIED_SCOPE
  reference_stale: STALE_SEGMENT

agents:
  members:
    label: 会员助手
    skills: [member_profile, member_orders, order_lookup, member_visits, members_joined, member_birthdays]
  analysis:
    label: 经营分析
    skills: [member_count, member_tiers, sales_summary, goods_sales, store_comparison, change_diagnosis,
             top_members, order_list, refund_list]
  campaigns:
    label: 营销助手
    skills: [segment_members, compare_segments, propose_operation, issue_coupon, campaign_rules]
  service:
    label: 客服
    skills: [product_help, policy_question, goods_price, my_tasks, human]

eval:
  now: 2026-03-20T15:00
  gate: 0.98
