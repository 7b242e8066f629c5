role: dispatcher
object: request
number: number
text: description
label: team_id
labels: SELECT id, name FROM team WHERE active = 1
confirmed: status = 'closed'
arrived_at: created_at
labelled_at: dispatched_at
group: product_line
shows: [resolution]

lookups:
  customer_id: {entity: customer, from: customer}
  product_id: {entity: product, from: model, in_text: true}

intake: submit_request
dispatch: dispatch_request
send_back: return_request
