help.md:
  title: 助手使用说明
  collections: [help]
  questions:
    你能做什么: 可以查会员档案和订单
    有效购买是什么意思: 没有全额退款的真实订单
