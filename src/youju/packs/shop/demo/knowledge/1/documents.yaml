policy.md:
  title: 山野集售后政策
  collections: [policy]
  questions:
    申请退款的条件: 签收后 7 天内
    退货政策是什么: 签收后 7 天内
    七天无理由吗: 签收后 7 天内
    几天内可以退货: 签收后 7 天内
    申请价保的条件: 下单后 7 天内
    价保权益是什么: 下单后 7 天内
    价保多久: 下单后 7 天内
    退款多久到账: 原路退回
    怎么投诉: 交给店长
faq.md: {title: 山野集购物须知, collections: [faq]}
