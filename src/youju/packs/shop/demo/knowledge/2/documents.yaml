policy.md:
  title: 南风茶舍售后规定
  collections: [policy]
  questions:
    申请退款的条件: 茶具签收后
    申请价保的条件: 补足差额
faq.md: {title: 南风茶舍购物须知, collections: [faq]}
