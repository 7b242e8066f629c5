name: gig
title: 灵工助手
timezone: Asia/Shanghai
tenant: enterprise

domains:
  people: 人员
  work: 排班与出勤
  money: 薪酬
  compliance: 合规
  analytics: 经营分析
  general: 其他

roles:
  worker:
    label: 员工
    scope: [enterprise, worker]
    reach: 本企业
    domains: [people, work, money, compliance, general]
    capabilities: [query, diagnose, action, handoff]
  store_manager:
    label: 店长
    scope: [enterprise, store]
    reach: 您负责的门店
  hr:
    label: 人事
    scope: [enterprise, company]
    reach: 您负责的公司
  executive:
    label: 高管
    scope: [enterprise]
    reach: 本企业
  operator:
    label: 平台运营
    scope: unrestricted
    reach: 全平台

account:
  sql: |
    SELECT name, role, enterprise_id AS enterprise, worker_id AS worker
    FROM accounts WHERE id = :subject AND status = 'active'
  sets:
    store: SELECT store_id FROM account_stores WHERE account_id = :subject
    company: SELECT company_id FROM account_companies WHERE account_id = :subject

settings:
  # A punch counts from this long before a shift starts until this long after it ends.
  punch_window_minutes: 60
  late_after_minutes: 0
  longest_leave_days: 60

agents:
  pay:
    label: 薪酬助手
    skills: [payslip, commission_details, deduction_details, payday, settlement_batches, pay_difference,
             payment_diagnosis, pay_dispute]
  assistant:
    label: 员工助手
    skills: [schedule, punch_records, attendance_summary, attendance_exceptions, acceptance_status, punch_diagnosis,
             punch_correction, shift_change, leave_request, accept_hours, shift_edit, certificate_expiry]
  signing:
    label: 签约助手
    skills: [contract_status, signing_reminder]
  compliance:
    label: 合规助手
    skills: [insurance_status, overtime_check, compliance_check]
  recruiting:
    label: 招聘引导
    skills: [job_openings, onboarding_progress]
  service:
    label: 客服
    skills: [worker_profile, phone_lookup, roster, login_diagnosis, change_phone, policy_question, my_tasks, human]
  analysis:
    label: 经营分析
    skills: [attendance_trend, labour_efficiency, labour_cost, turnover, store_comparison, business_report]
  diagnosis:
    label: 经营诊断
    skills: [change_diagnosis]
  adviser:
    label: 产品顾问
    skills: [product_help]

eval:
  now: 2026-03-20T15:00
  gate: 0.99
