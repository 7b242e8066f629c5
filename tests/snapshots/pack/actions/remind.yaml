title: 催还
version: 1
risk: L3
touches: []
roles: [librarian, head]
inputs:
  readers: {label: 名单, type: snapshot, of: reader, ask: 催哪份名单？}
  branch_id: {label: 分馆, type: record, of: branch, ask: 哪个分馆？}
preconditions:
  owing:
    needs: SELECT reader_id FROM loan WHERE reader_id IN :readers AND fine > 0
    narrows: readers
    otherwise: 有 {{ dropped }} 人没有罚款，不催。
    code: NOT_OWING
summary: 催{{ branch_id }}的{{ readers }}
gate:
  head: {label: 馆长审批, to: head, within: 72h}
tools: [remind]
steps:
  remind: {kind: write, label: 催还, tool: remind}
receipts: [remind]
undo: none
say:
  done: 已催还，回执号 {{ receipt }}。
