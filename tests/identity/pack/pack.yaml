name: library
title: 图书馆
language: zh
timezone: Asia/Shanghai
tenant: library
domains: {lending: 借阅}
roles:
  librarian: {label: 馆员, scope: [library, branch]}
  director: {label: 馆长, scope: [library]}
  operator: {label: 平台, scope: unrestricted}
account:
  sql: SELECT name, role, library_id AS "library", branch_id AS branch FROM accounts WHERE id = :subject
