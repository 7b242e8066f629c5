# yaml-language-server: $schema=schema/pack.json
name: library
title: 借阅助手
timezone: Asia/Shanghai
tenant: library

domains:
  lending: 借阅

roles:
  reader: {label: 读者, scope: [library, reader]}
  librarian: {label: 馆员, scope: [library], reach: 本馆}
  head: {label: 馆长, scope: [library], reach: 本馆}

account:
  sql: SELECT name, role, library_id AS library, reader_id AS reader FROM accounts WHERE id = :subject

settings:
  most_renewals: 2

eval:
  now: 2026-03-20T10:00
  scenarios: 10
