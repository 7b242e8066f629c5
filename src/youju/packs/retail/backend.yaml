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

tools:
  issue_coupon: {label: 发放优惠券, inputs: &coupons [campaign_id, store_id, member_ids], touches: [money]}
  revoke_coupon: {label: 撤回优惠券, inputs: *coupons, touches: [money]}
