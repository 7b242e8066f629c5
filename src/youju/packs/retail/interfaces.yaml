directory:
  system: 组织与账号
  direction: read
  key: 账号、门店编号
  authentication: 只读数据库账号
  freshness: 实时，每轮对话都重新查权限
  failure: 查不到账号就拒绝，不沿用上一轮的权限
  objects: [brand, store]

old_crm:
  system: 旧 CRM
  direction: read
  key: 卡号（V 开头）；只有微信 UnionID 能可靠地对上新 CRM
  authentication: 只读数据库账号
  freshness: 不再开新卡，改动实时可见
  failure: 连不上就不回答，不拿新 CRM 的一半数据充数
  objects: &members [member, customer, standing]

new_crm:
  system: 新 CRM
  direction: read
  key: 会员号（M 开头）；手机号会共用、会换绑，不作主键
  authentication: 只读数据库账号
  freshness: 实时
  failure: 连不上就不回答；没有表态的会员按未授权处理
  objects: *members

pos:
  system: 收银系统（POS）
  direction: read
  key: 单号；顾客是新会员号、旧卡号，或者为空
  authentication: 只读数据库账号
  freshness: 实时，当天的数字还会变
  failure: 连不上就不回答；认不出会员的订单计入销售额，不计入人数，并说明有几笔
  objects: [sale, refund, visit]

campaigns:
  system: 营销系统（规则与预算）
  direction: read
  key: 活动编号加规则版本
  authentication: 只读数据库账号
  freshness: 实时
  failure: 没有生效的规则就如实说明，不用默认优惠代替
  objects: [campaign, budget, coupon, coupon_held]

coupons:
  system: 营销系统（发券）
  direction: write
  key: Idempotency-Key，即申请编号；同一个键只发一次
  authentication: Bearer 令牌，加 HMAC 签名
  freshness: 有回执即生效，整批成功或整批失败
  failure: 没有回执就不算办成；先查回执再用同一个键重试，并给总部建跟进任务
  tools: [issue_coupon, revoke_coupon]

documents:
  system: 产品手册与制度文件
  direction: read
  key: 文件名加修订号；手册另按型号和版本区分
  authentication: 由有发布权限的账号导入
  freshness: 发布后生效，过了有效期不再引用
  failure: 找不到依据就如实说明，并可以转人工
