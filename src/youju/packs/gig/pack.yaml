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
  senders:
    # For a company that gives people the same id in its chat app.
    account_id: SELECT id AS subject, id AS sender FROM accounts

settings:
  # A punch counts from this long before a shift starts until this long after it ends.
  punch_window_minutes: 60
  late_after_minutes: 0
  longest_leave_days: 60
  # Where a worker registers and has their name checked, and where they sign. Left empty, an answer gives no address.
  onboarding_page: ""
  signing_page: ""

agents:
  pay:
    label: 薪酬助手
    duties: Explains pay, commission, deductions and payment, and lodges appeals. Never changes or promises an amount.
    skills: [payslip, commission_details, deduction_details, payday, settlement_batches, pay_difference,
             payment_diagnosis, pay_dispute]
    never_reads: [worker.id_card]
    tools: [pay_dispute]
    consults: [assistant, service]
    tone: Exact and calm.
    forbidden: ['(?:一定|肯定|保证)[会能]?(?:到账|补发|退还)']
  assistant:
    label: 员工助手
    duties: Answers on shifts, punches, hours and certificates, and files corrections, swaps and leave.
    skills: [schedule, punch_records, attendance_summary, attendance_exceptions, acceptance_status, punch_diagnosis,
             punch_correction, shift_change, leave_request, accept_hours, shift_edit, certificate_expiry,
             certificates_ending]
    never_reads: &private [worker.id_card, worker.bank_card, worker.rate, payslip.net]
    tools: [punch_correction, revoke_punch_correction, shift_change, revoke_shift_change, leave_request,
            revoke_leave_request, accept_hours, revoke_hours, shift_edit]
    consults: [signing, compliance, recruiting, service]
    tone: Plain and friendly, for someone reading on a phone at work.
    forbidden: ['(?:一定|肯定|保证)[会能]?(?:批|通过)']
  signing:
    label: 签约助手
    duties: Sees that contracts are signed and in force, and reminds those who have not signed.
    skills: [contract_status, signing_reminder, waiting_to_sign]
    reads: [worker, contract, insurance]
    never_reads: *private
    tools: [signing_reminder]
    consults: [compliance, recruiting]
    tone: Courteous, and never pressing.
  compliance:
    label: 合规助手
    duties: Finds employment risks in contracts, insurance, certificates and hours. Gives no legal opinion.
    skills: [insurance_status, overtime_check, compliance_check]
    reads: [worker, contract, insurance, certificate, attendance]
    never_reads: *private
    tools: []
    consults: [signing, assistant, service]
    tone: Factual.
  recruiting:
    label: 招聘引导
    duties: Guides a newcomer from an open job through registration and the checks.
    skills: [job_openings, onboarding_progress]
    reads: [job_post, worker]
    never_reads: *private
    tools: []
    consults: [signing, service]
    tone: Welcoming, one step at a time.
    forbidden: ['(?:一定|肯定|保证|包)[会能]?(?:录用|入职)']
  service:
    label: 客服
    duties: Answers on files, accounts and the enterprise's rules, and takes whatever is unclear.
    skills: [worker_profile, phone_lookup, roster, login_diagnosis, change_phone, policy_question, my_tasks, human]
    never_reads: [payslip.net]
    tools: [change_phone]
    knowledge: [policy]
    consults: [assistant, recruiting, adviser]
    tone: Patient.
  analysis:
    label: 经营分析
    duties: Reports attendance, cost, efficiency and turnover, from metrics only.
    skills: [attendance_trend, labour_efficiency, labour_cost, turnover, store_comparison, business_report]
    reads: &in_total [attendance, shift, store_day, payslip, worker]
    never_reads: &anyone [worker.name, worker.phone, worker.id_card, worker.bank_card]
    tools: []
    consults: [diagnosis]
    tone: The conclusion first.
  diagnosis:
    label: 经营诊断
    duties: Says where a metric's change lies, scheduling included, and what to look at next.
    skills: [change_diagnosis, staffing_alarms]
    reads: *in_total
    never_reads: *anyone
    tools: []
    consults: [analysis]
    tone: The largest cause first. Blames nobody.
  adviser:
    label: 产品顾问
    duties: Explains how to use the app and this assistant.
    skills: [product_help]
    reads: []
    tools: []
    knowledge: [help]
    consults: [service]
    tone: Short steps.

routing:
  duty: service
  pages: {payslip: pay, schedule: assistant, punch: assistant, contract: signing, onboarding: recruiting, report: analysis}

eval:
  now: 2026-03-20T15:00
  gate: 0.99
