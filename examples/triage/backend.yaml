defaults:
  request:
    path: /actions/$tool
    headers: {Idempotency-Key: $key}
    body: {tenant: $tenant, actor: $actor, inputs: $inputs}
  lookup: {method: GET, path: /receipts/$key}
  idempotent: true

tools:
  submit_request: {label: 登记请求, inputs: [customer_id, number, description, model, product_id]}
  dispatch_request: {label: 分派, inputs: [request_id, team_id, product_id]}
  return_request: {label: 退回重分, inputs: [request_id, team_id, reason]}
