admins: [platform]

schedules:
  daily_report: [manager, manager2]
  low_stock: [manager, manager2]
  lapsed_customers: [marketer, marketer2]

personas:
  - subject: shopper
    label: 顾客 · 沈青禾
    questions:
      - 有什么适合我的
      - 我的快递到哪了
      - 上个活动的价保权益是什么
      - 卫衣降价了，我要申请价保
  - subject: newcomer
    label: 新顾客 · 陆小满
    questions:
      - 随便推荐点什么
      - 现在有什么优惠
      - 帮我领张券
      - 运费怎么算
  - subject: returner
    label: 刚退过货的顾客 · 韩知远
    questions:
      - 给我推荐几件
      - 台灯买贵了，给我退差价
      - 我要投诉，快递员把箱子摔坏了
  - subject: after-sales
    label: 售后专员 · 方若宁
    questions:
      - 有什么等我审批
      - 唐雨桐的订单发货了吗
      - 生鲜坏了怎么赔
  - subject: marketer
    label: 运营 · 白露薇
    questions:
      - 写个文案，本周户外装备满300减50
      - 哪几条文案效果最好
      - 给邵文博发一张全场券
      - 记住品牌语气是像老朋友聊天
  - subject: manager
    label: 店长 · 江既白
    questions:
      - 看看昨天的日报
      - 昨天的退款率为什么高了
      - 哪些商品该补货了
      - 有什么等我审批
  - subject: shopper2
    label: 另一家店的顾客 · 欧阳岚
    questions:
      - 保温杯还有货吗
      - 现在有什么优惠
      - 退货运费谁出
