name: requests
title: 服务台
timezone: Asia/Shanghai
tenant: company

domains:
  service: 服务请求

roles:
  customer: {label: 客户, scope: [company, customer]}
  regional: {label: 区域调度, scope: [company, region], reach: 本区域}
  dispatcher: {label: 调度, scope: [company], reach: 本公司}
  integration: {label: 系统, scope: unrestricted}

account:
  sql: >
    SELECT name, role, company_id AS company, region, customer_id AS customer FROM accounts WHERE id = :subject

eval:
  now: 2026-03-20T10:00
