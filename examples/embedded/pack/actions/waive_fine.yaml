title: 减免罚款
version: 1
risk: L3
touches: [money]

inputs:
  loan_id: {label: 借阅, type: record, of: loan, show: "《{{ title }}》", ask: 是哪一本书？}
  reason: {label: 理由, type: text, ask: 为什么要减免？}

preconditions:
  fined:
    needs: SELECT fine FROM loan WHERE id = :loan_id AND fine > 0
    otherwise: 这本书没有罚款。

summary: 减免{{ loan_id }}的罚款 {{ fine }}，理由：{{ reason }}

gate:
  head: {label: 馆长审批, to: head, within: 24h}

tools: [waive_fine]
steps:
  waive: {kind: write, label: 减免罚款, tool: waive_fine}
receipts: [waive]
lock: fine of {{ loan_id }}
undo: none

say:
  done: 已减免，回执号 {{ receipt }}。
