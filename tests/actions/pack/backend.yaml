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
  close: {label: 结单, inputs: [purchase_id]}
  reopen: {label: 重开订单, inputs: [purchase_id]}
  refund: {label: 退款, inputs: [purchase_id, amount], touches: [money]}
  recharge: {label: 收回退款, inputs: [purchase_id, amount], touches: [money]}
  compensate: {label: 退款, inputs: [purchase_id, amount], touches: [money]}
  reclaim: {label: 收回退款, inputs: [purchase_id, amount], touches: [money]}
  coupon: {label: 发券, inputs: [member_ids, reason]}
  open_ticket: {label: 开工单, inputs: [purchase_id]}
  void_ticket: {label: 作废工单, inputs: [purchase_id, ticket]}
  text_message: {label: 发短信, inputs: [recipient, message]}
  open_approval: {label: 发起外部审批, inputs: [message]}
  book:
    label: 登记预约
    inputs: [member_id, day, start, until, way, address, guests, phone, remark]
    request:
      method: PUT
      path: /members/$member_id/bookings/$remark
      query: {remark: $remark, phone: $phone}
      headers:
        Idempotency-Key: $key
        Authorization: Bearer $token
        Youju-Timestamp: $timestamp
        Youju-Signature: $signature
        Remark: $remark
      body: {all: $inputs, remark: $remark, guests: $guests, line: "备注：$remark"}
    idempotent: false
