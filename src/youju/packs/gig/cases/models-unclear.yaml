# Wording that the embedded understanding is unsure of. These cases are model-written and model-labelled.
- as: worker
  needs_model: true
  turns:
    - {say: 万一磕着碰着有着落不, skill: insurance_status, has: [保]}
- as: w15
  needs_model: true
  turns:
    - {say: 我这名算报上了不, skill: onboarding_progress, has: [注册]}
- as: hr
  needs_model: true
  turns:
    - {say: 上个月谁快累趴了, skill: overtime_check, has: [杜金龙, 208 小时], lacks: [徐博文]}
- as: worker
  needs_model: true
  turns:
    - {say: 我昨天滴上了没, skill: punch_records, has: [3月19日]}

# Nothing fits, and a model should not make something fit.
- as: worker
  turns:
    - {say: 工资条能当书签吗, outcome: unsupported, skills: []}
- as: worker
  turns:
    - {say: 我那个工牌好看不, outcome: unsupported, skills: []}
