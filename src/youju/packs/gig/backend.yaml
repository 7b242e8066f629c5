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
  accept_hours: {label: 验收工时, inputs: &hours [store_id, work_date, worker_id]}
  revoke_hours: {label: 撤销工时验收, inputs: *hours}
  signing_reminder: {label: 发送签约提醒, words: [催签, 提醒签约], inputs: [worker_ids]}
  shift_edit:
    label: 调整班次
    inputs: [operation, shift_id, store_id, work_date, starts_at, ends_at, worker_id]
  punch_correction: {label: 补录打卡, words: [补卡], inputs: &punch [worker_id, work_date, kind, time, reason]}
  revoke_punch_correction: {label: 撤销补卡, inputs: *punch}
  shift_change: {label: 调换班次, words: [换班], inputs: &change [shift_id, to_date, with_worker_id]}
  revoke_shift_change: {label: 撤销换班, inputs: *change}
  leave_request: {label: 登记请假, inputs: &leave [worker_id, from_date, to_date, reason]}
  revoke_leave_request: {label: 撤销请假, inputs: *leave}
  change_phone: {label: 更换绑定手机号, inputs: [worker_id, phone], touches: [identity]}
  pay_dispute: {label: 登记工资申诉, inputs: [payslip_id, reason], touches: [money, disputes]}
