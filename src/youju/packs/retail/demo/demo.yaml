admins: [platform]

personas:
  - subject: manager
    label: 店长 · 顾明川
    questions:
      - 查一下会员林晓梅
      - 现在有哪些活动
