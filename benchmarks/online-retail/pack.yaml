# The retail pack on one table of invoice lines. A country is a store, and is also the account of its manager.
extends: retail
account:
  sql: |
    SELECT name, role, 1 AS brand
    FROM (SELECT 'hq' AS name, 'head_office' AS role UNION SELECT Country, 'store_manager' FROM transactions) accounts
    WHERE name = :subject
  sets:
    store: SELECT DISTINCT Country FROM transactions WHERE Country = :subject
