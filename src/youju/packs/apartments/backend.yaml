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
  open_ticket: {label: 登记维修工单, words: [登记工单], inputs: &ticket [lease_id, description]}
  cancel_ticket: {label: 取消维修工单, inputs: *ticket}
  open_urgent_ticket: {label: 登记紧急工单, inputs: *ticket}
  page_on_duty: {label: 呼叫值班人, words: [通知值班人, 通知值班责任人], inputs: [recipient, message]}
  pay_compensation: {label: 退还补偿款, inputs: [lease_id, description, amount], touches: [money]}
  verify_identity: {label: 登记身份核验, inputs: [resident_id, document], touches: [identity]}
  sign_lease: {label: 签署租约, inputs: [lease_id], touches: [contracts]}
  revoke_signature: {label: 撤销签约, inputs: [lease_id], touches: [contracts]}
  renew_lease: {label: 延长租约, inputs: &renewal [lease_id, term], touches: [contracts]}
  revoke_renewal: {label: 撤销续租, inputs: *renewal, touches: [contracts]}
  give_notice: {label: 登记退租, inputs: [lease_id, leaves_on], touches: [contracts]}
  refund_deposit: {label: 退还押金, inputs: [lease_id, amount], touches: [money]}
  file_complaint: {label: 投诉立案, inputs: &complaint [resident_id, grievance], touches: [disputes]}
  withdraw_complaint: {label: 撤销投诉, inputs: *complaint}
  export_personal_data: {label: 导出个人信息, inputs: [resident_id], touches: [privacy]}
  erase_personal_data: {label: 删除个人信息, inputs: [resident_id], touches: [privacy]}
