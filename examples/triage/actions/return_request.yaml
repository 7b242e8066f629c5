title: 退回重分
version: 1
risk: L1
touches: []
roles: [regional, dispatcher]
inputs:
  request_id: {label: 请求, type: record, of: request, show: "{{ number }}", ask: 是哪个请求？}
  team_id: {label: 班组, type: record, of: team, show: "{{ name }}", optional: true}
  reason: {label: 原因, type: text, optional: true}
preconditions:
  dispatched:
    needs: SELECT id FROM request WHERE id = :request_id AND status = 'dispatched'
    otherwise: 只有已分派、未关闭的请求才能退回。
summary: 退回 {{ request_id }}{% if team_id %}，改派给{{ team_id }}{% endif %}
gate: none
tools: [return_request]
steps:
  take_back: {kind: write, label: 退回重分, tool: return_request}
receipts: [take_back]
lock: team of {{ request_id }}
undo: none
say:
  done: 已退回 {{ request_id }}{% if team_id %}，改派给{{ team_id }}{% endif %}，回执号 {{ receipt }}。
