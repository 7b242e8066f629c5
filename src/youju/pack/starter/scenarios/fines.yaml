# yaml-language-server: $schema=../schema/scenarios.json
# `youju eval` plays this request again and again, with a backend that fails and people who change their minds.
plots:
  - {as: librarian, contract: waive_fine, inputs: {loan_id: 2, reason: 住院}}

# After this change of the data, the action must not run.
upsets:
  fine_paid: {contracts: waive_fine, sql: "UPDATE loans SET fine = 0 WHERE id = :loan_id"}
