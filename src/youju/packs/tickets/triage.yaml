role: dispatcher
object: ticket
number: number
text: description
label: team_id
labels: SELECT id, name FROM team WHERE active = 1
history: status IN ('working', 'parts', 'closed')  # until a group has taken it, a dispatch may be wrong
confirmed: status = 'closed'
arrived_at: created_at
labelled_at: dispatched_at
group: line_name
shows: [resolution]

lookups:
  customer_id: {entity: customer, from: customer}
  product_id: {entity: product, from: typed_model, in_text: true}
  line_id: {entity: line, from: line, in_text: true, review: false}

tiers: {accuracy: 0.96}

intake: submit_ticket
dispatch: dispatch_ticket
send_back: return_ticket
