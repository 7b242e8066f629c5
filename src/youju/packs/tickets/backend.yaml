secrets: [token, signing]

defaults:
  request:
    path: /actions/$tool
    headers: &headers
      Idempotency-Key: $key
      Authorization: Bearer $token
      Youju-Timestamp: $timestamp
      Youju-Signature: $signature
    body: {tenant: $tenant, actor: $actor, inputs: $inputs}
  lookup: {method: GET, path: /receipts/$key, headers: *headers}
  signing: {secret: signing, text: "$timestamp\n$method\n$path\n$key\n$body"}
  idempotent: true

# These are all. None deletes a ticket or changes a customer.
tools:
  submit_ticket:
    label: 登记工单
    inputs: [customer_id, description, number, typed_model, product_id, line_id, priority]
  dispatch_ticket: {label: 分派工单, inputs: [ticket_id, team_id, product_id, line_id, confidence]}
  recall_ticket: {label: 撤回分派, inputs: [ticket_id]}
  return_ticket: {label: 退回工单, inputs: [ticket_id, team_id, reason]}
