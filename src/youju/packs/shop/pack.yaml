name: shop
title: 小店助手
timezone: Asia/Shanghai
tenant: shop

domains:
  goods: 商品与优惠
  orders: 订单与物流
  after_sales: 售后
  marketing: 营销
  analytics: 经营分析
  stock: 库存
  general: 其他

roles:
  shopper:
    label: 顾客
    scope: [shop, customer]
    reach: 本店
    domains: &front [goods, orders, after_sales, general]
  service:
    label: 客服
    scope: [shop]
    reach: 本店
    domains: *front
  marketer:
    label: 运营
    scope: [shop]
    reach: 本店
  manager:
    label: 店长
    scope: [shop]
    reach: 本店
  platform:
    label: 平台运营
    scope: unrestricted
    reach: 全平台
    domains: [general]

account:
  sql: SELECT name, role, shop_id AS shop, customer_id AS customer FROM accounts WHERE id = :subject AND status = 'active'

settings:
  # From the day that a parcel is signed for: with no reason given, and at all.
  no_reason_days: 7
  after_sales_days: 15
  # For how long a return keeps its kind of goods out of recommendations.
  returned_days: 30
  # What counts as recent interest, and as selling well.
  interest_days: 30
  # A customer with two orders or more has lapsed after this long without one.
  lapsed_days: 60

agents:
  guide:
    label: 导购
    duties: Helps a shopper choose. Recommends only what is in stock, at its listed price.
    roles: [shopper]
    skills: [recommend, outfit, alternatives, product_info, size_advice, promotions, claim_coupon, coupons_claimed, my_cart]
    reads: [product, size, keyword, outfit_piece, own_return, product_day, interest, purchase, campaign, coupon, claim, customer]
    never_reads: [purchase.paid, purchase.number]
    tools: [issue_coupon]
    knowledge: []
    consults: []
    tone: Warm and brief. Never presses anyone to buy.
    forbidden: [&superlatives '全网最[低便]|史上最|绝对(?:划算|值)']
    escalates_to: service
  service:
    label: 客服
    duties: Answers about orders, parcels and how the shop works. Knows nothing of anyone's tastes.
    skills: [order_status, shop_faq, product_info, size_advice, outfit, alternatives]
    reads: [purchase, parcel, product, size, keyword, outfit_piece, own_return]
    tools: []
    knowledge: [faq]
    consults: []
    tone: Patient and exact.
    forbidden: ['(?:保证|一定|肯定).{0,4}(?:送到|到货|发货)']
    escalates_to: service
  duty:
    label: 值班助手
    duties: Asks what is meant when nobody else is sure, watches the stock, and fetches a person.
    skills: [my_tasks, human, low_stock]
    reads: [product, product_day]
    tools: []
    knowledge: []
    consults: [after_sales]
    escalates_to: service
  after_sales:
    label: 售后专员
    duties: Checks the policy and the order, and submits refunds, exchanges and complaints for a person to decide.
    skills: [after_sales_policy, refund, exchange, price_protection, complaint, refund_records, order_check, last_refund,
             my_tasks, human]
    reads: [purchase, repayment, customer, keyword]
    tools: [refund_order, open_exchange, refund_difference, file_complaint, withdraw_complaint]
    knowledge: [policy]
    consults: [marketing]
    tone: Careful. Says what was submitted and who decides, and never what they will decide.
    forbidden: ['(?:一定|肯定|保证|绝对|马上)(?:能|会|可以|给您)?(?:退|赔|通过|到账)', '包[退赔]']
    escalates_to: after_sales
  marketing:
    label: 营销专员
    duties: Knows the campaigns, issues coupons, and drafts copy for a manager to approve.
    skills: [promotions, claim_coupon, coupons_claimed, coupon_quota, draft_copy, draft_notice, copy_library,
             campaign_terms, campaign_results, flash_price, lapsed_customers, top_customers]
    reads: [campaign, coupon, claim, customer, product, purchase, sale, channel, copy]
    tools: [issue_coupon, set_quota, publish_copy, withdraw_copy]
    knowledge: []
    consults: []
    tone: Lively and honest.
    forbidden: [*superlatives, '最[好佳优低强]|第一品牌|销量第一|国家级|顶级|极致|独一无二|万能|永久|根治']
    escalates_to: marketer
  analyst:
    label: 数据分析师
    duties: Reports the shop's figures and what is unusual in them, from the defined metrics alone.
    skills: [sales_summary, daily_report, change_diagnosis]
    reads: [sale, refund, visit]
    tools: []
    knowledge: []
    consults: []
    tone: Plain. Tells a figure from a guess at its cause.
    escalates_to: manager

routing:
  priority:
    - words: [价保, 保价, 价格保护, 退款, 赔偿, 投诉]
      unless: [退款率, 投诉率]
      yields_to: [sales_summary, daily_report, change_diagnosis, draft_copy, draft_notice, copy_library]
      agent: after_sales
      otherwise: after_sales_policy
    # From a shopper these ask what to buy. The guide serves nobody else, so from staff they ask for figures.
    - {words: &selling [卖得最好, 卖得好, 卖的最好, 卖的好, 最好卖, 好卖, 热销, 畅销, 爆款, 销量最], agent: guide, otherwise: recommend}
    - words: *selling
      yields_to: [campaign_results, draft_copy, low_stock, product_info]
      agent: analyst
      otherwise: sales_summary
  pages:
    home: guide
    cart: guide
    product: {agent: guide, about: product}
    order: {agent: service, about: purchase}
    after_sales: {agent: after_sales, about: purchase}
    campaign: marketing
    reports: analyst
  stay: true
  duty: duty
  announce: true
  handovers:
    - {from: service, to: after_sales, carries: [purchase, customer]}
    - {from: [service, after_sales], to: marketing, carries: customer}
  chains:
    my_tasks:
      - {skill: last_refund, expect: any, say: "{{ product_name }}的 {{ refunded }}已在{{ refunded_on }}退回。"}
    after_sales_policy:
      - skill: campaign_terms
        expect: any
        say: |
          「{{ campaign_name }}」（{{ starts_on }}到{{ ends_on }}）
          {% if protection %}期间下的单，价保 {{ protection }}。{% else %}的活动价不参加价保。{% endif %}
    refund:
      - {skill: after_sales_policy, ask: 申请退款的条件, show: true}
      - skill: order_check
        ask: 退款
        say: |
          {% if status == 'paid' %}这一单还没发货。
          {% elif not returnable %}这一单{{ signed_on }}签收，这类商品不支持无理由退货，售后会按商品有没有问题来审核。
          {% elif days_held > no_reason_days %}这一单{{ signed_on }}签收，已过 {{ no_reason_days }} 天无理由期，售后会按商品有没有问题来审核。
          {% else %}这一单{{ signed_on }}签收，还在 {{ no_reason_days }} 天无理由期内。{% endif %}
        otherwise: 这一单的包裹还在路上，现在不能申请退款。可以拒收，或者签收后再找我；着急的话请说「转人工」。
      - skill: campaign_terms
        expect: any
        say: "{% if gift %}这一单参加了「{{ campaign_name }}」，退货时赠品（{{ gift }}）要一起寄回。{% endif %}"
    exchange:
      - {skill: after_sales_policy, ask: 换货, show: true}
    price_protection:
      - {skill: after_sales_policy, ask: 申请价保的条件, show: true}
      - {skill: order_check, ask: 价保, say: "这一单{{ ordered_on }}下单，价保到{{ protected_until }}。"}
      - skill: flash_price
        expect: none
        otherwise: 现在的价格是「{{ flash_name }}」的活动价，按活动规则不参加价保，所以这一单不能申请。有异议可以说「转人工」。

eval:
  now: 2026-03-20T15:00
  gate: 0.98
