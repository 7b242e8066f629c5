dimensions:
  store: {label: 门店, key: store_id, name: store_name}

metrics:
  # Money. An order counts on the day that it was paid, and a refund on the day that it was given.
  gross_sales:
    label: 实付金额
    words: [实付, 实收, 成交额, 交易额, 毛销售额, gmv]
    meaning: 订单的实付合计，不扣退款，不含测试单
    version: 1
    owner: head_office
    source: sale
    grain: [store_id]
    formula: SUM(amount)
    window: sold_on IN :period
    exclusions: &tests {测试单: is_test = 1}
    unknowns: zero

  refunds:
    label: 退款金额
    words: [退款额, 退款, 退货金额, 退货额, 退货, 退了多少, 退了多少钱, 退得, 退的, 退掉, 退出去, 退给]
    meaning: 期间内退给顾客的钱，按退款日计
    version: 1
    owner: head_office
    better: lower
    source: refund
    grain: [store_id]
    formula: SUM(amount)
    window: refunded_on IN :period
    exclusions: *tests
    unknowns: zero

  net_sales:
    label: 净销售额
    words: [销售额, 销售金额, 净销售, 营业额, 业绩, 营收, 收入, 流水, 进账, 卖了多少, 做了多少, 多少钱, 多钱, 扣掉退款, 扣除退款, 减去退款]
    meaning: 实付金额减去同期的退款，不含测试单
    version: 1
    owner: head_office
    type: money
    formula: gross_sales - refunds

  orders:
    label: 订单数
    words: [订单量, 订单总数, 订单, 单量, 单数, 单子, 销量, 开单, 多少单, 几单, 多少笔, 几笔, 卖了多少单, 做了多少单, 卖了多少笔]
    meaning: 成交的订单笔数，含后来退款的，不含测试单
    version: 1
    owner: head_office
    unit: 单
    source: sale
    grain: [store_id]
    formula: COUNT(*)
    window: sold_on IN :period
    exclusions: *tests

  refund_count:
    label: 退款笔数
    words: [退款单数, 退单数, 退单, 退了几单, 退了几笔, 退了多少单, 退了多少笔]
    meaning: 期间内的退款单笔数，含部分退款
    version: 1
    owner: head_office
    unit: 笔
    better: lower
    source: refund
    grain: [store_id]
    formula: COUNT(*)
    window: refunded_on IN :period
    exclusions: *tests

  basket:
    label: 客单价
    words: [客单, 单均, 笔单价, 平均一单, 平均每单, 平均一单多少钱, 平均每单多少钱, 客单价多少钱]
    meaning: 净销售额除以订单数
    version: 1
    owner: head_office
    type: money
    formula: net_sales / orders

  refund_rate:
    label: 退款率
    words: [退货率, 退款比例, 退货比例, 退款占比]
    meaning: 退款金额占同期实付金额的比例
    version: 1
    owner: head_office
    unit: "%"
    better: lower
    formula: 100 * refunds / gross_sales

  member_sales:
    label: 会员实付金额
    words: [会员销售, 会员销售额, 会员的销售额, 会员消费, 会员消费额, 会员消费总额, 会员实付, 会员贡献]
    meaning: 留了会员信息的订单的实付合计，不扣退款，不含测试单
    version: 1
    owner: specialist
    source: sale
    grain: [store_id]
    formula: SUM(amount)
    window: sold_on IN :period
    exclusions:
      <<: *tests
      认不出会员: member_id IS NULL
    unknowns: zero

  guest_sales:
    label: 非会员实付金额
    words: [非会员, 非会员销售额, 非会员的销售额, 散客, 散客销售额]
    meaning: 没有留会员信息的订单的实付合计，不扣退款，不含测试单
    version: 1
    owner: specialist
    type: money
    formula: gross_sales - member_sales

  member_share:
    label: 会员消费占比
    words: [会员占比, 会员销售占比, 会员销售额占比, 会员贡献率, 散客占, 会员占, 会员买的占, 会员消费占, 会员的占]
    meaning: 会员实付金额占全部实付金额的比例
    version: 1
    owner: specialist
    unit: "%"
    formula: 100 * member_sales / gross_sales

  # People. Each is counted once, however many records they have. Orders that name nobody are left out, and reported.
  buyers:
    label: 购买会员数
    words: [会员数, 购买会员, 消费会员, 购买人数, 消费人数, 有消费, 消费的会员, 下单的会员, 购买的会员, 月活]
    meaning: 期间内有过有效购买的会员，测试单和全额退款的不算
    version: 1
    owner: specialist
    unit: 人
    source: sale
    grain: [store_id]
    formula: COUNT(DISTINCT person)
    window: sold_on IN :period
    exclusions: &invalid
      测试单: is_test = 1
      全额退款: refunded > 0 AND refunded >= amount

  repeat_buyers:
    label: 复购会员数
    words: [复购会员, 复购人数, 回头客]
    meaning: 期间内有两笔或更多有效购买的会员
    version: 1
    owner: specialist
    unit: 人
    source: sale
    grain: [store_id]
    having: {person: COUNT(*) >= 2}
    formula: COUNT(*)
    window: sold_on IN :period
    exclusions: *invalid

  repeat_rate:
    label: 复购率
    words: [复购, 复够, 回购率, 回购, 回头率]
    meaning: 期间内有效购买过的会员里，买了两笔或更多的比例
    version: 1
    owner: specialist
    unit: "%"
    formula: 100 * repeat_buyers / buyers

  registered_members:
    label: 注册会员数
    words: [会员数, 注册, 在册, 登记, 累计注册]
    meaning: 到期末为止已入会、且没有注销的人
    version: 1
    owner: specialist
    unit: 人
    source: member
    grain: [store_id]
    formula: COUNT(DISTINCT person)
    window: registered_on <= end_of(:period)
    exclusions: {已注销: status = 'closed'}

  reachable_members:
    label: 可触达会员数
    words: [会员数, 可触达, 触达, 能联系, 可联系, 同意营销, 营销授权, 授权, 能发, 可以发]
    meaning: 注册会员里同意营销、且从没拒绝过的人
    version: 1
    owner: specialist
    unit: 人
    source: member
    grain: [store_id]
    formula: COUNT(DISTINCT person)
    window: registered_on <= end_of(:period)
    exclusions:
      已注销: status = 'closed'
      没有同意营销: COALESCE(consent, 'unknown') <> 'granted'
      另一条记录拒绝了营销: person IN (SELECT s.person FROM standing s WHERE s.consent = 'refused')

  purchased_members:
    label: 曾购买会员数
    words: [会员数, 曾购买, 曾经购买, 买过, 购买过, 消费过, 下过单, 有过购买, 有过消费]
    meaning: 到期末为止有过有效购买的人，含外店来的会员
    version: 1
    owner: specialist
    unit: 人
    source: sale
    grain: [store_id]
    formula: COUNT(DISTINCT person)
    window: sold_on <= end_of(:period)
    exclusions: *invalid

  active_members:
    label: 近期购买会员数
    words: [会员数, 近期购买, 活跃, 还在买]
    meaning: 期末之前 90 天内有过有效购买的人
    version: 1
    owner: specialist
    unit: 人
    source: sale
    grain: [store_id]
    formula: COUNT(DISTINCT person)
    window: sold_on <= end_of(:period) AND sold_on > add_days(LEAST(end_of(:period), :today), -90)
    exclusions: *invalid

  new_members:
    label: 新增会员数
    words: [会员数, 新增, 新会员, 新注册, 新办, 新入会, 入会, 拉新, 新客, 开卡, 办卡, 张卡, 办了, 开了, 纳新, 招募, 发展了, 注册了]
    meaning: 期间内第一次入会且没有注销的人，从旧卡转来的不算
    version: 1
    owner: specialist
    unit: 人
    source: member
    grain: [store_id]
    formula: COUNT(DISTINCT person)
    window: registered_on IN :period
    exclusions:
      已注销: status = 'closed'
      早已入会: person IN (SELECT s.person FROM standing s WHERE s.registered_on < start_of(:period))

  # A person's tier is the highest on any of their records, as it is now.
  gold_members: &tier
    label: 金卡会员数
    meaning: 注册会员里，现在最高等级是金卡的人
    version: 1
    owner: specialist
    unit: 人
    source: member
    formula: COUNT(DISTINCT person)
    window: registered_on <= end_of(:period)
    exclusions:
      已注销: status = 'closed'
      别的等级: person NOT IN (SELECT s.person FROM standing s WHERE s.tier = 'gold')

  silver_members:
    <<: *tier
    label: 银卡会员数
    meaning: 注册会员里，现在最高等级是银卡的人
    exclusions:
      已注销: status = 'closed'
      等级更低: person NOT IN (SELECT s.person FROM standing s WHERE s.tier = 'silver')
      等级更高: person IN (SELECT s.person FROM standing s WHERE s.tier = 'gold')

  basic_members:
    <<: *tier
    label: 普通会员数
    meaning: 注册会员里，现在没有金卡也没有银卡的人
    exclusions:
      已注销: status = 'closed'
      等级更高: person IN (SELECT s.person FROM standing s WHERE s.tier IN ('silver', 'gold'))

  # These three are read as views, with a row for each of the goods that orders name.
  goods_paid: &goods
    label: 商品实付金额
    meaning: 订单的实付按所记的商品归类，一单只记一样，不扣退款，不含测试单
    version: 1
    owner: head_office
    source: sale
    grain: [goods]
    formula: SUM(amount)
    window: sold_on IN :period
    exclusions: *tests

  goods_orders:
    <<: *goods
    label: 商品订单数
    meaning: 买了这件商品的订单笔数，含后来退款的，不含测试单
    unit: 单
    formula: COUNT(*)

  store_goods_orders:
    <<: *goods
    label: 商品在各门店的订单数
    meaning: 一家店里买了这件商品的订单笔数，含后来退款的，不含测试单
    grain: [goods, store_id]
    unit: 单
    formula: COUNT(*)

  # And these two, with a row for each person and store.
  days_since_last_valid_purchase:
    label: 距上次有效购买的天数
    meaning: 从会员在这家店的最后一笔有效购买到截止日，测试单和全额退款的不算
    version: 1
    owner: specialist
    unit: 天
    better: lower
    source: sale
    grain: [person, store_id]
    formula: days_between(MAX(sold_on), LEAST(end_of(:period), :today))
    window: sold_on <= end_of(:period)
    exclusions:
      <<: *invalid
      认不出会员: member_id IS NULL

  days_since_last_visit:
    label: 距上次到店的天数
    meaning: 从会员最后一次到这家店到截止日，买没买都算
    version: 1
    owner: specialist
    unit: 天
    better: lower
    source: visit
    grain: [person, store_id]
    formula: days_between(MAX(visited_on), LEAST(end_of(:period), :today))
    window: visited_on <= end_of(:period)
    exclusions: {认不出会员: member_id IS NULL}

diagnoses:
  net_sales:
    splits: {按门店: store, 按单量和客单价: orders * basket}
    watch: [refund_rate]
  orders:
    splits: {按门店: store}
  basket:
    splits: {按门店: store, 按实付和退款: (gross_sales - refunds) / orders}
    watch: [refund_rate]
  refunds:
    splits: {按门店: store}
    watch: [refund_rate]
  refund_rate:
    splits: {按门店: store, 按退款和实付: 100 * refunds / gross_sales}
  active_members: &by_store
    splits: {按门店: store}
  new_members: *by_store
  buyers: *by_store

thresholds:
  refund_rate: {above: 15, advice: 建议请门店核对退货的原因。}
