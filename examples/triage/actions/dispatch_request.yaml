title: 分派
version: 1
risk: L1
touches: []
roles: [regional, dispatcher, integration]
inputs:
  request_id: {label: 请求, type: record, of: request, show: "{{ number }}", ask: 是哪个请求？}
  team_id: {label: 班组, type: record, of: team, show: "{{ name }}", ask: 派给哪个班组？}
  product_id: {label: 产品, type: record, of: product, optional: true}
preconditions:
  waiting:
    needs: SELECT id FROM request WHERE id = :request_id AND status = 'new'
    otherwise: 这个请求已经不在等待分派。
summary: 把 {{ request_id }} 派给{{ team_id }}
gate: none
tools: [dispatch_request]
steps:
  dispatch: {kind: write, label: 分派, tool: dispatch_request}
receipts: [dispatch]
lock: team of {{ request_id }}
undo: none
say:
  done: 已把 {{ request_id }} 派给{{ team_id }}，回执号 {{ receipt }}。
