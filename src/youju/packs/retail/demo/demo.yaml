admins: [platform]

personas:
  - subject: manager
    label: 店长 · 顾明川
    questions:
      - 帮我找一批最近没来的会员
      - 这个月生意怎么样
      - 查一下会员林晓梅
      - 现在有哪些活动
  - subject: specialist
    label: 会员运营 · 温以宁
    questions:
      - 帮我找一批最近没来的会员
      - 我们有多少会员
      - 王芳是什么等级
      - 老客唤回券还剩多少预算
  - subject: hq
    label: 总部 · 秦望舒
    questions:
      - 上个月的销售额为什么变了
      - 上个月各门店的退款率排名
      - 最近半年每月的复购率
      - 有什么等我审批
  - subject: clerk
    label: 店员 · 夏小满
    questions:
      - KJ300 显示 E01 怎么办
      - 13800000003 是哪位会员
      - 吴志强退过款吗
      - 几天内可以退货
  - subject: manager2
    label: 另一个品牌的店长 · 梁启帆
    questions:
      - 西湖店这个月卖了多少
      - 林晓梅买过什么
      - 几天内可以退货
