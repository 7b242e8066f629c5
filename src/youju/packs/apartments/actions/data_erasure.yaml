title: 删除个人信息
version: 1
risk: L3
touches: [privacy, identity]
words: [删除, 注销]
roles: [student]
when: {request: erase}

inputs:
  resident_id: {label: 租客, type: record, of: resident, ask: 是哪位租客的信息？}
  request: {label: 请求, type: choice, choices: {export: 导出一份副本, erase: 删除个人信息}, ask: 您是想导出一份个人信息的副本，还是删除个人信息？}

preconditions:
  no_lease:
    forbids: SELECT building_name, room_name FROM lease WHERE resident_id = :resident_id AND status <> 'ended' ORDER BY id
    otherwise: 您在{{ building_name }}{{ room_name }}的租约还没有了结，暂时不能删除个人信息。想要一份副本可以说「导出个人信息」。
  nothing_owed:
    forbids: SELECT SUM(owed) AS owed FROM bill WHERE resident_id = :resident_id AND owed > 0
    otherwise: 还有 {{ owed }}账单没有缴清，缴清后才能删除个人信息。

summary: 永久删除{{ resident_id }}的手机号和证件信息；姓名随租约、账单留存

gate:
  manager: {label: 经理审批, to: manager, within: 72h, escalate: superior}
  platform: {label: 平台复核, to: platform, within: 72h}

tools: [erase_personal_data]
steps:
  erase: {kind: write, label: 删除个人信息, tool: erase_personal_data}
receipts: [erase]
lock: personal data of {{ resident_id }}
undo: none

say:
  done: 手机号和证件信息已删除，回执号 {{ receipt }}。
