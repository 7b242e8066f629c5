# yaml-language-server: $schema=schema/backend.json
secrets: [token]

defaults:
  request:
    path: /actions/$tool
    headers: {Idempotency-Key: $key, Authorization: Bearer $token}
    body: {tenant: $tenant, actor: $actor, inputs: $inputs}
  lookup: {method: GET, path: /receipts/$key, headers: {Authorization: Bearer $token}}
  idempotent: true

tools:
  waive_fine: {label: 减免罚款, inputs: [loan_id, reason], touches: [money]}
  restore_fine: {label: 恢复罚款, inputs: [loan_id, reason], touches: [money]}
