name: club
title: 会员助手
timezone: Asia/Shanghai
tenant: org

domains:
  service: 服务

roles:
  member: {label: 会员, scope: [org, member]}
  lead: {label: 主管, scope: [org, branch]}
  finance: {label: 财务, scope: [org]}
  director: {label: 总监, scope: [org]}
  operator: {label: 平台, scope: unrestricted}

account:
  sql: |
    SELECT name, role, org_id AS org, branch_id AS branch, member_id AS member
    FROM accounts WHERE id = :subject AND active = 1
