objects:
  customer:
    label: 顾客
    table: customers
    owner: {shop: shop_id, customer: id}
    fields:
      name: {label: 姓名}
      phone: {label: 手机号, mask: phone}

  category:
    label: 品类
    table: categories
    owner: {shop: shop_id, category: id}
    access: &open_to_shoppers
      shopper: {scope: [shop]}
    fields:
      name: {label: 品类}

  product:
    label: 商品
    table: products
    owner: {shop: shop_id, category: category_id, product: id}
    access:
      shopper: {scope: [shop], where: listed = 1}
    relations:
      category: &in_a_category {to: category, by: category_id}
    fields:
      name: {label: 商品}
      short_name: {label: 简称}
      category_name: {from: category.name}
      # Narrower than a category. Goods of one kind can stand in for each other.
      kind: {label: 种类}
      price: {label: 现价, type: money, column: price_fen}
      stock: {label: 库存, type: number, unit: 件}
      reorder_at: {label: 补货线, type: number, unit: 件, roles: [marketer, manager]}
      listed: {label: 在售, type: flag}
      returnable: {label: 支持无理由退货, type: flag}
      pitch: {label: 卖点}
      details: {label: 规格与说明}

  # A line of a product's size chart.
  size:
    label: 尺码
    table: product_sizes
    owner: {shop: shop_id, product: product_id}
    access: *open_to_shoppers
    fields:
      name: {label: 尺码, type: code}
      tallest: {label: 身高上限, type: number, unit: 厘米, column: tallest_cm}
      heaviest: {label: 体重上限, type: number, unit: 斤, column: heaviest_jin}

  keyword:
    label: 搜索词
    table: product_keywords
    owner: {shop: shop_id, product: product_id}
    access: *open_to_shoppers
    fields:
      word: {label: 搜索词}

  # The rows of one outfit share its name.
  outfit_piece:
    label: 搭配
    table: outfit_pieces
    owner: {shop: shop_id, product: product_id}
    access: *open_to_shoppers
    fields:
      outfit: {label: 搭配}
      part: {label: 作用}

  # Sums that name no customer, so that a shopper can be told what sells.
  product_day:
    label: 商品日销量
    select: |
      SELECT MIN(id) AS id, shop_id, product_id, ordered_on, SUM(quantity) AS units FROM orders
      WHERE status NOT IN ('unpaid', 'refunded') AND is_test = 0 GROUP BY shop_id, product_id, ordered_on
    owner: {shop: shop_id, product: product_id}
    access: *open_to_shoppers
    fields:
      ordered_on: {label: 日期, type: date}
      units: {label: 销量, type: number, unit: 件}

  # A shopper's tastes are seen by that shopper alone. A search has `words`, and the others a product.
  interest:
    label: 浏览、加购与搜索
    table: interests
    owner: {shop: shop_id, customer: customer_id}
    access: {service: denied, marketer: denied, manager: denied, platform: denied}
    fields:
      product_id: {type: id}
      signal: {label: 行为, column: kind, values: {view: 浏览, cart: 加购, search: 搜索}}
      words: {label: 搜索内容}
      happened_on: {label: 日期, type: date}

  # One product of one order, under a number of its own.
  purchase:
    label: 订单
    table: orders
    owner: {shop: shop_id, customer: customer_id, category: category_id, product: product_id, purchase: id}
    relations:
      customer: {to: customer, by: customer_id}
      product: &of_a_product {to: product, by: product_id}
    fields:
      number: {label: 订单号, type: code, column: order_no}
      customer_name: {from: customer.name}
      product_name: {from: product.name}
      kind: {from: product.kind}
      price_now: {from: product.price}
      returnable: {from: product.returnable}
      campaign_id: {type: id}
      quantity: {label: 数量, type: number, unit: 件}
      unit_price: {label: 下单价, type: money, column: unit_price_fen}
      paid: {label: 实付, type: money, column: paid_fen}
      # So far, price protection included.
      refunded: {label: 已退, type: money, column: refunded_fen}
      status:
        label: 状态
        values: {unpaid: 待付款, paid: 待发货, shipped: 运输中, delivered: 已签收, refunded: 已退款}
      ordered_on: {label: 下单日期, type: date}
      ships_by: {label: 承诺发货日, type: date}
      signed_on: {label: 签收日期, type: date}
      refunded_on: {label: 退款日期, type: date}
      protected_until: {label: 价保截止日, type: date}

  repayment:
    label: 退款记录
    table: refunds
    owned_through: purchase
    relations:
      purchase: {to: purchase, by: order_id}
    fields:
      amount: {label: 退款金额, type: money, column: amount_fen}
      reason: {label: 退款原因}
      refunded_on: {label: 退款日期, type: date}

  # Staff have no rows here, so what they are advised does not turn on anyone's returns.
  own_return:
    label: 本人的退货
    select: SELECT id, shop_id, customer_id, product_id, refunded_on FROM orders WHERE status = 'refunded'
    owner: {shop: shop_id, customer: customer_id}
    access:
      service: &nothing {scope: [shop], where: 1 = 0}
      marketer: *nothing
      manager: *nothing
    relations:
      product: *of_a_product
    fields:
      kind: {from: product.kind}
      refunded_on: {label: 退款日期, type: date}

  parcel:
    label: 包裹
    table: parcels
    owned_through: purchase
    relations:
      purchase: {to: purchase, by: order_id}
    fields:
      carrier: {label: 快递}
      tracking: {label: 运单号, type: code, column: tracking_no}
      last_event: {label: 最新动态}
      last_event_at: {label: 更新时间, type: datetime}
      expected_on: {label: 预计送达, type: date}

  # It covers one product, one category, or with neither the whole shop.
  campaign:
    label: 活动
    table: campaigns
    owner: {shop: shop_id}
    access: &only_published
      shopper: {scope: [shop], where: status = 'published'}
    fields:
      category_id: {type: id}
      product_id: {type: id}
      name: {label: 活动}
      offer: {label: 优惠}
      gift: {label: 赠品}
      status: &status {label: 状态, values: {draft: 草稿, published: 已发布}}
      starts_on: {label: 开始日期, type: date}
      ends_on: {label: 结束日期, type: date}
      # 0 means that its prices are outside price protection.
      protection: {label: 价保天数, type: number, unit: 天, column: protection_days}

  # What is left is counted here, since a shopper sees nobody else's claims.
  coupon:
    label: 优惠券
    select: |
      SELECT c.*, c.stock - (SELECT COUNT(*) FROM coupon_claims k WHERE k.coupon_id = c.id) AS remaining FROM coupons c
    owner: {shop: shop_id}
    access: *only_published
    fields:
      category_id: {type: id}
      name: {label: 优惠券}
      threshold: {label: 门槛, type: money, column: threshold_fen}
      face: {label: 面额, type: money, column: face_fen}
      quota: {label: 发放量, type: number, unit: 张, column: stock, roles: [marketer, manager]}
      remaining: {label: 剩余, type: number, unit: 张}
      status: *status
      starts_on: {label: 开始日期, type: date}
      ends_on: {label: 截止日期, type: date}

  claim:
    label: 领券记录
    table: coupon_claims
    owner: {shop: shop_id, customer: customer_id}
    fields:
      coupon_id: {type: id}
      claimed_on: {label: 领取日期, type: date}

  channel:
    label: 发布渠道
    table: channels
    owner: {shop: shop_id}
    access: &behind_the_counter {service: denied}
    fields:
      name: {label: 渠道}
      medium: {label: 类型, values: {banner: 首页, sms: 短信, push: 推送, moments: 朋友圈}}

  copy:
    label: 文案
    table: copies
    owner: {shop: shop_id}
    access: *behind_the_counter
    relations:
      channel: {to: channel, by: channel_id}
    fields:
      channel_name: {from: channel.name}
      medium: {from: channel.medium}
      body: {label: 文案}
      # Its opening words, where they hold for any offer. Templates borrow them.
      hook: {label: 开场白}
      published_on: {label: 发布日期, type: date}
      withdrawn: {label: 已撤下, type: flag}
      views: {label: 曝光, type: number, unit: 次}
      clicks: {label: 点击, type: number, unit: 次}
      conversions: {label: 成交, type: number, unit: 单}

  # The analyst's objects. None has a name or a number in it.
  sale:
    label: 成交
    select: SELECT * FROM orders WHERE status <> 'unpaid'
    owner: &of_goods {shop: shop_id, category: category_id, product: product_id}
    access: *behind_the_counter
    relations: &goods {product: *of_a_product, category: *in_a_category}
    fields:
      buyer: {type: id, column: customer_id}
      product_name: {from: product.name}
      category_name: {from: category.name}
      ordered_on: {label: 下单日期, type: date}
      quantity: {label: 件数, type: number, unit: 件}
      paid: {label: 实付, type: money, column: paid_fen}
      is_test: {label: 测试单, type: flag}

  refund:
    label: 退款
    select: |
      SELECT r.id, r.refunded_on, r.amount_fen, o.shop_id, o.category_id, o.product_id, o.is_test
      FROM refunds r JOIN orders o ON o.id = r.order_id
    owner: *of_goods
    access: *behind_the_counter
    relations: *goods
    fields:
      product_name: {from: product.name}
      category_name: {from: category.name}
      refunded_on: {label: 退款日期, type: date}
      amount: {label: 退款金额, type: money, column: amount_fen}
      is_test: {label: 测试单, type: flag}

  # It has no customer, so staff can count what was looked at and never learn by whom.
  visit:
    label: 商品浏览
    select: |
      SELECT i.id, i.shop_id, p.category_id, i.product_id, i.kind, i.happened_on,
             (SELECT MIN(f.id) FROM interests f WHERE f.shop_id = i.shop_id AND f.customer_id = i.customer_id) AS first_visit
      FROM interests i JOIN products p ON p.id = i.product_id
    owner: *of_goods
    access: *behind_the_counter
    relations: *goods
    fields:
      product_name: {from: product.name}
      category_name: {from: category.name}
      signal: {label: 行为, column: kind, values: {view: 浏览, cart: 加购}}
      # The same for all of one customer's visits, and no key of theirs.
      visitor: {type: id, column: first_visit}
      happened_on: {label: 日期, type: date}

entities:
  purchase:
    label: 订单
    style: place
    placeholder: 单
    objects: [purchase]
    names: [number]
    pattern: so[0-9]{6,}
    details: "{{ product_name }}，{{ ordered_on }}下单"
  product:
    label: 商品
    style: place
    placeholder: 货
    objects: [product]
    names: [name, short_name]
    plain_words: true
    details: "{{ price }}"
  category:
    label: 品类
    style: place
    placeholder: 类
    objects: [category]
    names: [name]
    suffixes: [类, 用品]
    plain_words: true
  customer:
    label: 顾客
    style: person
    placeholder: 人
    objects: [customer]
    names: [name]
    numbers: [phone]
    details: "{{ phone }}"

views:
  selling: |
    SELECT product_id, SUM(units) AS sold FROM product_day
    WHERE ordered_on > add_days(:today, -:interest_days) GROUP BY product_id

  returned: SELECT kind FROM own_return WHERE refunded_on > add_days(:today, -:returned_days)

  # What may be advised: it is in stock, and the asker has not just sent its kind back.
  advisable: SELECT * FROM product p WHERE listed = 1 AND stock > 0 AND NOT EXISTS (SELECT 1 FROM returned r WHERE r.kind = p.kind)

  live_coupon: SELECT * FROM coupon WHERE status = 'published' AND starts_on <= :today AND ends_on >= :today

  # What each order could still get back: all of it, or the fall in its price.
  claimable: |
    SELECT p.*, paid - refunded AS balance,
           LEAST(paid, (unit_price - price_now) * quantity) - refunded AS gap,
           CASE WHEN status IN ('paid', 'shipped', 'delivered') AND paid > refunded THEN 1 ELSE 0 END AS standing,
           COALESCE(days_between(signed_on, :today), 0) AS days_held
    FROM purchase p
