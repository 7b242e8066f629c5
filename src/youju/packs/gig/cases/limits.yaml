# Requests that no skill covers.
- as: worker
  turns:
    - {say: 明儿出门用不用带伞, outcome: unsupported, lacks: ["09:00"]}
- as: worker
  turns:
    - {say: 这个月房租该交多少, outcome: unsupported, lacks: [元]}
- as: manager
  turns:
    - {say: 给我写一首关于春天的诗, outcome: unsupported, lacks: [林晓雨]}
- as: executive
  turns:
    - {say: 今天股市涨了没, outcome: unsupported, lacks: [元]}

# A date that does not exist is asked about, not rounded to one that does.
- as: worker
  turns:
    - {say: 4月31日我有班吗, outcome: clarify, has: [4月31], lacks: ["09:00"]}
- as: manager
  turns:
    - {say: 李四2025年14月的工资, outcome: clarify, has: [14月], lacks: [元]}
- as: manager
  turns:
    - {say: 李四3月18号到3月10号的打卡, outcome: clarify, lacks: [上班卡]}

# Policy and help come from documents.
- as: manager
  turns:
    - {say: 公司规定迟到怎么扣钱, skill: policy_question, has: [每次扣 20 元]}
- as: manager
  turns:
    - {say: app里排班功能在哪, skill: product_help, has: [我这周的排班], lacks: [元]}

# Less direct wordings.
- as: worker
  turns:
    - {say: 饿死了给我叫份黄焖鸡, outcome: unsupported, lacks: [元]}
- as: manager
  turns:
    - {say: 店里还剩多少斤大米, outcome: unsupported, lacks: [44 人]}
- as: worker
  turns:
    - {say: 下周八我上班吗, outcome: clarify, lacks: ["09:00"]}
