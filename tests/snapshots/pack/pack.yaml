extends: ../../../src/youju/pack/starter
roles:
  librarian: {scope: [library, branch]}
account:
  sets:
    branch: SELECT branch_id FROM account_branches WHERE account_id = :subject
codes: {not_found: OUTSIDE, reference_not_found: OUTSIDE, reference_stale: STALE}
