title: 退回重分
words: [退单, 退回, 改派]
version: 1
risk: L1
touches: []
roles: [technician, dispatcher, supervisor]

inputs:
  ticket_id: {label: 工单, type: record, of: ticket, show: "{{ number }}（{{ customer_name }}，{{ description }}）", ask: 是哪一张派错了？}
  team_id: {label: 技术组, type: record, of: team, optional: true}
  reason: {label: 原因, type: text, optional: true}

preconditions:
  open:
    forbids: SELECT id FROM ticket WHERE id = :ticket_id AND status = 'closed'
    otherwise: 这张工单已经完成，不能退回。故障还在的话，请重新报修。
  dispatched:
    needs: SELECT number, team_name FROM ticket WHERE id = :ticket_id AND status <> 'new'
    otherwise: 这张工单还没有派出去，{% if team_id %}可以直接派：请说「派给{{ team_id }}」{% else %}不用退回{% endif %}。
  elsewhere:
    needs: SELECT id FROM ticket WHERE id = :ticket_id AND COALESCE(team_id, 0) <> :team_id
    otherwise: 这张工单现在就在这个组。请说该改派给哪个组；拿不准就只说「退回」。

summary: 把 {{ ticket_id }}从{{ team_name }}退回，{% if team_id %}改派给{{ team_id }}{% else %}由调度重新分派{% endif %}{% if reason %}，原因：{{ reason }}{% endif %}
gate: none

tools: [return_ticket]
steps:
  take_back: {kind: write, label: 退回工单, tool: return_ticket}
receipts: [take_back]
lock: group of {{ ticket_id }}
undo: none

say:
  done: 已{% if team_id %}改派给{{ team_id }}{% else %}退回，等调度重新分派{% endif %}（回执号 {{ receipt }}）。
