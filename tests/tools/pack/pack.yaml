extends: ../../../src/youju/pack/starter
roles:
  auditor: {label: 审计, scope: unrestricted, reach: 各馆}
