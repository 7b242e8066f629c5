title: 更换手机号
version: 1
risk: L3
touches: [identity]
words: [换手机号, 改手机号, 换号, 换绑, 手机号]

inputs:
  worker_id: {label: 员工, type: record, of: worker, ask: 要给哪位员工换手机号？请告诉我姓名。}
  phone: {label: 新手机号, type: phone, ask: 新的手机号是多少？}

preconditions:
  employed:
    needs: SELECT phone AS old_phone FROM worker WHERE id = :worker_id AND status <> 'left'
    otherwise: "{{ worker_id }}已经离职，不能更换手机号。"
  a_new_number:
    forbids: SELECT id FROM worker WHERE id = :worker_id AND phone = :phone
    otherwise: 现在绑定的就是这个号码。

summary: 把{{ worker_id }}绑定的手机号从 {{ old_phone }} 改为 {{ phone }}

gate:
  manager: {label: 店长审批, to: store_manager, within: 24h, escalate: [superior, superior], asker_counts: true}
  hr: {label: 人事审批, to: hr, within: 48h, escalate: superior}

tools: [change_phone]
steps:
  change: {kind: write, label: 更换绑定手机号, tool: change_phone}
receipts: [change]
lock: phone of {{ worker_id }}
undo: none

say:
  done: 手机号已更换，回执号 {{ receipt }}。
