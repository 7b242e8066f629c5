name: library
title: 借阅助手
timezone: Asia/Shanghai
tenant: library

domains:
  lending: 借阅

roles:
  clerk: {label: 馆员, scope: [library]}
  head: {label: 馆长, scope: [library]}

account:
  sql: SELECT name, role, library_id AS library FROM accounts WHERE id = :subject
