title: 导出个人信息
version: 1
risk: L3
touches: [privacy]
words: [导出, 信息副本]
roles: [student]
when: {request: export}

inputs:
  resident_id: {label: 租客, type: record, of: resident, ask: 是哪位租客的信息？}
  request: {label: 请求, type: choice, choices: {export: 导出一份副本, erase: 删除个人信息}, ask: 您是想导出一份个人信息的副本，还是删除个人信息？}

preconditions:
  reachable:
    needs: SELECT phone FROM resident WHERE id = :resident_id AND phone IS NOT NULL
    otherwise: 没有可以接收下载链接的手机号，请说「转人工」。

summary: 导出{{ resident_id }}的个人信息，下载链接发到 {{ phone }}

gate:
  manager: {label: 经理审批, to: manager, within: 72h, escalate: superior}

tools: [export_personal_data]
steps:
  export: {kind: write, label: 导出个人信息, tool: export_personal_data}
receipts: [export]
lock: personal data of {{ resident_id }}
undo: none

say:
  done: 个人信息已导出，回执号 {{ receipt }}。请留意短信里的下载链接。
