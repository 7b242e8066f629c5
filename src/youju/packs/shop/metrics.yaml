dimensions:
  category: {label: 品类, key: category_id, name: category_name}
  product: {label: 商品, key: product_id, name: product_name}

metrics:
  sales:
    label: 销售额
    words: [销售, 成交额, 营业额, 交易额, 实付, 业绩, 营收, 收入, 流水, gmv, 进账, 卖了多少, 多少钱]
    meaning: 已付款订单的实付合计，按下单日计，不扣退款，不含测试单
    version: 1
    owner: manager
    source: sale
    formula: SUM(paid)
    window: ordered_on IN :period
    exclusions: &tests {测试单: is_test = 1}
    unknowns: zero

  orders:
    label: 订单数
    words: [订单量, 订单, 单量, 单数, 多少单, 几单, 卖了多少单]
    meaning: 已付款的订单数，含后来退款的，不含测试单
    version: 1
    owner: manager
    unit: 单
    source: sale
    formula: COUNT(*)
    window: ordered_on IN :period
    exclusions: *tests

  units:
    label: 销量
    words: [件数, 多少件, 几件, 卖了多少件, 卖了多少个, 卖了几个, 卖得最多, 走了多少, 走多少, 走了几, 走几, 走量, 出货量, 售出, 卖出多少件, 卖出几件]
    meaning: 已付款订单里的商品件数，不含测试单
    version: 1
    owner: manager
    source: sale
    formula: SUM(quantity)
    window: ordered_on IN :period
    exclusions: *tests
    unknowns: zero

  refunds:
    label: 退款金额
    words: [退款额, 退款, 退货, 退的, 退得, 退了多少, 退了多少钱, 退款多少钱]
    meaning: 期间内退给顾客的钱，含价保，按退款日计
    version: 1
    owner: manager
    better: lower
    source: refund
    formula: SUM(amount)
    window: refunded_on IN :period
    exclusions: *tests
    unknowns: zero

  net_sales:
    label: 净销售额
    words: [净销售, 净收入, 扣掉退款, 扣除退款, 扣完退款, 去掉退款, 刨去退款, 减去退款, 除去退款]
    meaning: 销售额减去同期的退款
    version: 1
    owner: manager
    type: money
    formula: sales - refunds

  basket:
    label: 客单价
    words: [客单, 单均, 平均一单, 平均每单, 客单价多少钱, 每单平均, 每单平均多少钱, 平均每单多少钱, 平均一单多少钱, 一单多少钱]
    meaning: 销售额除以订单数
    version: 1
    owner: manager
    type: money
    formula: sales / orders

  refund_rate:
    label: 退款率
    words: [退货率, 退款比例, 退款占比, 退款占, 退货占, 退货比例]
    meaning: 退款金额占同期销售额的比例
    version: 1
    owner: manager
    unit: "%"
    better: lower
    formula: 100 * refunds / sales

  buyers:
    label: 下单人数
    words: [买家数, 购买人数, 顾客数, 多少人, 买的人, 下单的人, 多少人买, 几个人买, 几个人付款, 几个人下单, 付款人数]
    meaning: 期间内付过款的顾客数
    version: 1
    owner: marketer
    unit: 人
    source: sale
    formula: COUNT(DISTINCT buyer)
    window: ordered_on IN :period
    exclusions: *tests

  repeat_buyers:
    label: 复购人数
    words: [回头客]
    meaning: 期间内付过两单或更多的顾客数
    version: 1
    owner: marketer
    unit: 人
    source: sale
    having: {buyer: COUNT(*) >= 2}
    formula: COUNT(*)
    window: ordered_on IN :period
    exclusions: *tests

  repeat_rate:
    label: 复购率
    words: [复购, 回购率, 回购, 回头客占, 回头客比例, 回头率]
    meaning: 复购人数占下单人数的比例
    version: 1
    owner: marketer
    unit: "%"
    formula: 100 * repeat_buyers / buyers

  views:
    label: 浏览量
    words: [流量, 访问量, 浏览次数, pv, 浏览, 点击量]
    meaning: 商品页被浏览的次数，同一人多次都算
    version: 1
    <<: &visits {owner: marketer, unit: 次, source: visit, window: "happened_on IN :period"}
    formula: COUNT(CASE WHEN signal = 'view' THEN 1 END)

  visitors:
    label: 访客数
    words: [访客, 访客量, 访客人数, 访问人数, 浏览人数, 多少访客, uv, 看的人, 多少人看, 逛的人, 进店人数, 多少人进店, 客流, 客流量, 进店多少人, 来了多少人]
    meaning: 浏览过商品页的顾客数，同一人多次只算一次
    version: 1
    <<: *visits
    unit: 人
    formula: COUNT(DISTINCT visitor)
    exclusions: {不是浏览: signal <> 'view'}

  carts:
    label: 加购次数
    words: [加购, 加购量, 加购数]
    meaning: 商品被放进购物车的次数
    version: 1
    <<: *visits
    formula: COUNT(CASE WHEN signal = 'cart' THEN 1 END)

  cart_rate:
    label: 加购率
    meaning: 加购次数占浏览量的比例
    version: 1
    owner: marketer
    unit: "%"
    formula: 100 * carts / views

  conversion:
    label: 转化率
    words: [转化, 下单率, 成交率, 下单转化, 几成下单, 下单比例]
    meaning: 订单数占同期浏览量的比例
    version: 1
    owner: marketer
    unit: "%"
    formula: 100 * orders / views

diagnoses:
  conversion:
    splits: {按品类: category, 按订单和流量: 100 * orders / views}
    watch: [cart_rate]
  views:
    splits: {按品类: category}
  sales:
    splits: {按品类: category, 按单量和客单价: orders * basket}
    watch: [refund_rate]
  orders:
    splits: {按品类: category, 按流量和转化: views * conversion / 100}
  units:
    splits: {按品类: category}
  refunds:
    splits: {按商品: product}
    watch: [refund_rate]
  refund_rate:
    splits: {按品类: category, 按退款和销售额: 100 * refunds / sales}

thresholds:
  sales: {fell_by: 30, advice: 可以问我「销售额为什么降了」。}
  orders: {fell_by: 30, advice: 建议先看看主力商品是不是断货。}
  refund_rate: {above: 15, advice: 可以问我「退款金额为什么涨了」，看是哪件商品。}
