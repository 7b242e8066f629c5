tools:
  waive_fine:
    label: 减免罚款
    inputs: [loan_id, reason]
    touches: [money]
    # Used only with an HTTP backend. main.py carries the tool out itself.
    request: {path: /waivers, body: {key: $key, inputs: $inputs}}
    idempotent: true
