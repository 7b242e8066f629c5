name: tickets
title: 售后工单助手
timezone: Asia/Shanghai
tenant: company

domains:
  service: 报修与进度
  dispatching: 分派
  records: 客户与产品
  analytics: 分派统计
  general: 其他

roles:
  contact:
    label: 客户联系人
    scope: [company, customer]
    reach: 贵公司
    domains: [service, records, general]
  technician:
    label: 技术员
    scope: [company, team]
    reach: 本组
    domains: [service, dispatching, records, general]
  dispatcher:
    label: 调度
    scope: [company]
  supervisor:
    label: 售后主管
    scope: [company]
  system:
    label: 系统账号
    scope: unrestricted
    domains: [general]

account:
  sql: |
    SELECT name, role, company_id AS company, customer_id AS customer, team_id AS team
    FROM accounts WHERE id = :subject AND status = 'active'

settings:
  # A warranty that ends within this many days is listed as about to.
  warranty_notice_days: 90

agents:
  desk:
    label: 服务台
    duties: Takes reports of faults and says how tickets stand. Never deletes a ticket or speaks of prices.
    skills: [submit_ticket, ticket_status, ticket_list, visits, overdue_tickets, my_tasks, human]
    reads: [ticket, event, customer, product, line, engineer]
    never_reads: &private [customer.contact, customer.phone]
    tools: [submit_ticket]
    tone: Brief and calm. Promises no time that the ticket does not hold.
    forbidden: ['(?:一定|保证|肯定)(?:能|会)?(?:修好|到)', 免费]
  sorter:
    label: 分拣专员
    duties: Suggests a group, dispatches, and takes a wrong dispatch back. Never repairs, closes or deletes a ticket.
    roles: [technician, dispatcher, supervisor]
    skills: [triage_advice, dispatch_ticket, send_back]
    reads: [ticket, team, product, line]
    never_reads: *private
    tools: [dispatch_ticket, recall_ticket, return_ticket]
    escalates_to: supervisor
  records:
    label: 档案员
    duties: Looks up customers, their machines and warranties, and the products. Changes none of them.
    skills: [customer_lookup, customer_list, model_lookup]
    reads: [customer, customer_ticket, machine, product, ticket]
    tools: []
  manuals:
    label: 技术顾问
    duties: Quotes the manuals, and says how similar faults were fixed. Adds no step of its own.
    skills: [manual_question]
    never_reads: *private
    tools: []
    knowledge: [manuals]
  analyst:
    label: 数据分析
    duties: Reports volume, dispatch quality and handling time, only through the defined metrics.
    roles: [dispatcher, supervisor]
    skills: [triage_stats]
    reads: [ticket, dispatch]
    never_reads: *private
    tools: []

eval:
  now: 2026-03-20T15:00
  gate: 0.98
