objects:
  brand:
    label: 品牌
    table: brands
    owner: {brand: id}
    access:
      clerk: &whole_brand {scope: [brand]}
      store_manager: *whole_brand
      specialist: *whole_brand
    fields:
      name: {label: 品牌}

  store:
    label: 门店
    table: stores
    owner: {brand: brand_id, store: id}
    relations:
      brand: {to: brand, by: brand_id}
    fields:
      name: {label: 门店}
      city: {label: 城市}
      brand_name: {from: brand.name}

  # One row for each record of either CRM. A person may have several: identity.yaml says which belong together.
  member:
    label: 会员
    select: &both_crms |
      SELECT id, 'new' AS crm, brand_id, store_id, full_name AS name, phone, birth_date AS born_on, union_id,
             tier, registered_on, status, marketing AS consent, marketing_on AS consent_on
      FROM crm_members
      UNION ALL
      SELECT card_no, 'old', brand_id, shop_id, cust_name, mobile, birthday, wx_unionid,
             CASE grade WHEN 3 THEN 'gold' WHEN 2 THEN 'silver' ELSE 'basic' END, opened,
             CASE WHEN cancelled = 1 THEN 'closed' ELSE 'active' END,
             CASE sms_ok WHEN 'Y' THEN 'granted' WHEN 'N' THEN 'refused' ELSE 'unknown' END, opened
      FROM legacy_cards
    owner: &a_member {brand: brand_id, store: store_id, member: id}
    relations:
      store: &at_a_store {to: store, by: store_id}
    fields:
      person: &itself {canonical: member}
      card: {label: 会员号, type: code, column: id}
      crm: {label: 来源, values: {old: 旧 CRM, new: 新 CRM}}
      name: {label: 姓名}
      store_name: {from: store.name}
      phone: {label: 手机号, mask: phone, reveal: [store_manager, specialist]}
      born_on: {label: 生日, type: date, roles: [specialist, head_office]}
      union_id: {label: 微信身份, type: id}
      tier: &tier {label: 等级, values: &tiers {basic: 普通会员, silver: 银卡会员, gold: 金卡会员}}
      registered_on: {label: 入会日期, type: date}
      status: &status {label: 状态, values: {active: 正常, closed: 已注销}}
      consent: &consent {label: 营销授权, values: {granted: 已同意, refused: 已拒绝, unknown: 未表态}}
      consent_on: {label: 表态日期, type: date}

  # A store knows the members of other stores who came to it, by name and little else.
  customer:
    label: 到店会员
    select: *both_crms
    owner: *a_member
    seen_through: [sale, visit]
    fields:
      person: *itself
      name: {label: 姓名}
      phone: {label: 手机号, mask: phone}

  # A refusal given at one store binds every store, so this is seen across the brand. It names nobody.
  standing:
    label: 会员资格与授权
    select: *both_crms
    owner: {brand: brand_id, member: id}
    access: {clerk: *whole_brand, store_manager: *whole_brand, specialist: *whole_brand}
    fields:
      person: *itself
      registered_on: {label: 入会日期, type: date}
      tier: *tier
      status: *status
      consent: *consent

  sale:
    label: 订单
    table: pos_orders
    owner: &of_a_member {brand: brand_id, store: store_id, member: member_id}
    relations:
      store: *at_a_store
    fields:
      member_id: &either_crm {type: id, column: "COALESCE(crm_member_id, card_no)"}
      person: &whose {canonical: member, of: member_id}
      store_name: {from: store.name}
      number: {label: 单号, type: code, column: id}
      sold_on: {label: 下单日期, type: date}
      goods: {label: 商品}
      amount: {label: 实付, type: money, column: paid_fen}
      # Of this order, so far. It is 0 where a POS's refunds do not name their orders.
      refunded: {label: 已退款, type: money, column: refunded_fen}
      is_test: {label: 测试单, type: flag}

  # A document of its own, which counts on the day that the money went back.
  refund:
    label: 退款单
    select: |
      SELECT r.id, r.refunded_on, r.amount_fen, r.order_id, o.brand_id, o.store_id, o.crm_member_id, o.card_no, o.goods, o.is_test
      FROM pos_refunds r JOIN pos_orders o ON o.id = r.order_id
    owner: *of_a_member
    relations:
      store: *at_a_store
    fields:
      member_id: *either_crm
      store_name: {from: store.name}
      number: {label: 原单号, type: code, column: order_id}
      goods: {label: 商品}
      refunded_on: {label: 退款日期, type: date}
      amount: {label: 退款金额, type: money, column: amount_fen}
      is_test: {label: 测试单, type: flag}

  visit:
    label: 到店记录
    table: visits
    owner: *of_a_member
    relations:
      store: *at_a_store
    fields:
      member_id: *either_crm
      person: *whose
      store_name: {from: store.name}
      visited_on: {label: 到店日期, type: date}

  campaign:
    label: 活动规则
    table: campaigns
    owner: {brand: brand_id}
    access: {store_manager: *whole_brand, specialist: *whole_brand}
    fields:
      name: {label: 活动}
      version: {label: 规则版本, type: number}
      status: {label: 状态, values: {draft: 草稿, published: 已发布, paused: 已暂停}}
      starts_on: {label: 开始日期, type: date}
      ends_on: {label: 结束日期, type: date}
      basis: {label: 沉默口径, values: {purchase: 没有有效购买, visit: 没有到店}}
      idle_min_days: {label: 最少沉默天数, type: number, unit: 天}
      idle_max_days: {label: 最多沉默天数, type: number, unit: 天}
      least_tier: {label: 最低等级, values: *tiers}
      face: {label: 券面额, type: money, column: face_fen}
      threshold: {label: 使用门槛, type: money, column: threshold_fen}
      cost: {label: 每张成本, type: money, column: cost_fen}
      valid_days: {label: 券有效期, type: number, unit: 天}

  # A campaign runs only at the stores that have a budget for it.
  budget:
    label: 门店活动预算
    table: campaign_budgets
    owner: {brand: brand_id, store: store_id}
    access: {clerk: denied}
    relations:
      store: *at_a_store
      campaign: &of_a_campaign {to: campaign, by: campaign_id}
    fields:
      store_name: {from: store.name}
      amount: {label: 预算, type: money, column: amount_fen}

  coupon:
    label: 已发的券
    table: coupons
    owner: *of_a_member
    relations:
      store: *at_a_store
      campaign: *of_a_campaign
    fields:
      person: *whose
      campaign_name: {from: campaign.name}
      issued_on: {label: 发券日期, type: date}
      expires_on: {label: 到期日, type: date}
      cost: {label: 成本, type: money, column: cost_fen, roles: [store_manager, specialist, head_office]}
      status: {label: 状态, values: {issued: 已发放, redeemed: 已核销, revoked: 已撤回}}

  # One coupon of a campaign for a person, whichever store gave it. Like `standing`, it names nobody.
  coupon_held:
    label: 领券记录
    table: coupons
    owner: {brand: brand_id, member: member_id}
    access: {clerk: denied, store_manager: *whole_brand, specialist: *whole_brand}
    relations:
      campaign: *of_a_campaign
    fields:
      person: *whose
      revoked: {label: 已撤回, type: flag, column: "CASE WHEN status = 'revoked' THEN 1 ELSE 0 END"}

entities:
  member:
    label: 会员
    style: person
    placeholder: 人
    objects: [member, customer]
    names: [name, card]
    numbers: [phone]
    merged: true
    details: "{% if store_name %}{{ store_name }}，{{ crm }}{% else %}外店会员{% endif %}{% if phone %}，{{ phone }}{% endif %}"
  store:
    label: 门店
    style: place
    placeholder: 店
    objects: [store]
    names: [name, city]
    suffixes: [店, 门店, 分店]
    details: "{{ city }}"
  brand:
    label: 品牌
    style: place
    objects: [brand]
    names: [name]
    suffixes: [小家电, 电器, 品牌]

views:
  # A campaign as people say it who have forgotten its name: 满199减30.
  campaign_offer: |
    SELECT id, '满' || CAST(CAST(ROUND(threshold / 100) AS INTEGER) AS TEXT) || '减' || CAST(CAST(ROUND(face / 100) AS INTEGER) AS TEXT) AS offer
    FROM campaign

  # One row for each campaign and store. A coupon takes its cost from the budget when it is issued.
  campaign_at_store: |
    SELECT b.campaign_id, b.store_id, b.store_name, c.name, c.version, c.status, c.starts_on, c.ends_on, c.basis,
           c.idle_min_days, c.idle_max_days, c.least_tier, c.face, c.threshold, c.cost, c.valid_days,
           b.amount AS budget, COALESCE(k.coupons, 0) AS coupons, b.amount - COALESCE(k.spent, 0) AS budget_left,
           CASE WHEN c.status = 'published' AND :today BETWEEN c.starts_on AND c.ends_on THEN 1 ELSE 0 END AS in_force
    FROM budget b JOIN campaign c ON c.id = b.campaign_id
    LEFT JOIN (
      SELECT campaign_id, store_id, COUNT(*) AS coupons, SUM(cost) AS spent FROM coupon
      WHERE status <> 'revoked' GROUP BY campaign_id, store_id
    ) k ON k.campaign_id = b.campaign_id AND k.store_id = b.store_id
    WHERE about(b)

  # One row for each person, over all their records. `barred` is NULL for one who may be sent marketing.
  person_standing: |
    SELECT person,
           MAX(CASE tier WHEN 'gold' THEN 3 WHEN 'silver' THEN 2 ELSE 1 END) AS tier_rank,
           CASE WHEN MAX(CASE WHEN status = 'active' THEN 1 ELSE 0 END) = 0 THEN 'closed'
                WHEN MAX(CASE WHEN consent = 'refused' THEN 1 ELSE 0 END) = 1 THEN 'refused'
                WHEN MAX(CASE WHEN status = 'active' AND consent = 'granted' THEN 1 ELSE 0 END) = 0 THEN 'silent'
           END AS barred
    FROM standing GROUP BY person

  # Each campaign's rule, held against each person as of today. Advice and the contract both read this.
  campaign_for_person: |
    WITH bought AS (
      SELECT person, store_id, MAX(sold_on) AS last_day FROM sale
      WHERE is_test = 0 AND (refunded = 0 OR refunded < amount) AND sold_on <= :today GROUP BY person, store_id
    ), came AS (
      SELECT person, store_id, MAX(visited_on) AS last_day FROM visit WHERE visited_on <= :today GROUP BY person, store_id
    ), held AS (
      SELECT person, campaign_id FROM coupon_held WHERE revoked = 0 GROUP BY person, campaign_id
    ), facts AS (
      SELECT c.campaign_id, c.store_id, c.in_force, c.idle_min_days, c.idle_max_days, p.person,
             days_between(CASE c.basis WHEN 'visit' THEN v.last_day ELSE b.last_day END, :today) AS idle_days,
             CASE WHEN p.tier_rank >= CASE c.least_tier WHEN 'gold' THEN 3 WHEN 'silver' THEN 2 ELSE 1 END
                  THEN 1 ELSE 0 END AS ranked,
             CASE WHEN p.barred IS NULL THEN 1 ELSE 0 END AS reachable,
             CASE WHEN h.person IS NULL THEN 0 ELSE 1 END AS has_one
      FROM campaign_at_store c CROSS JOIN person_standing p
      LEFT JOIN bought b ON b.person = p.person AND b.store_id = c.store_id
      LEFT JOIN came v ON v.person = p.person AND v.store_id = c.store_id
      LEFT JOIN held h ON h.person = p.person AND h.campaign_id = c.campaign_id
    )
    SELECT campaign_id, store_id, in_force, idle_min_days, person, idle_days, ranked, reachable, has_one,
           CASE WHEN ranked = 1 AND idle_days BETWEEN idle_min_days AND idle_max_days THEN 1 ELSE 0 END AS eligible
    FROM facts
