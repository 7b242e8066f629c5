name: apartments
title: 公寓助手
timezone: Asia/Shanghai
tenant: operator

domains:
  rooms: 房源与报价
  identity: 身份与隐私
  leases: 租约
  money: 账单与押金
  owners: 业主结算
  repairs: 维修
  general: 其他

roles:
  student:
    label: 租客
    scope: [operator, resident]
    reach: 我们的公寓
    domains: &lodging [rooms, identity, leases, money, repairs, general]
  housekeeper:
    label: 管家
    scope: [operator, building]
    reach: 您负责的楼栋
    domains: *lodging
  manager:
    label: 运营经理
    scope: [operator]
    reach: 本公司
  finance:
    label: 财务
    scope: [operator]
    reach: 本公司
    domains: [rooms, leases, money, owners, general]
  landlord:
    label: 业主
    scope: [operator, landlord]
    reach: 您名下的房间
    domains: [owners, general]
  platform:
    label: 平台运营
    scope: unrestricted
    reach: 全平台
  system:
    label: 业务系统
    scope: unrestricted
    reach: 全平台
    domains: [repairs]
    capabilities: [action]

account:
  sql: |
    SELECT name, role, operator_id AS operator, resident_id AS resident, landlord_id AS landlord
    FROM accounts WHERE id = :subject AND status = 'active'
  sets:
    building: SELECT building_id FROM account_buildings WHERE account_id = :subject

settings:
  # A lease may be renewed from this long before it ends.
  renewal_window_days: 90
  # The furthest ahead that a move-out may be booked. The inspection task has as long.
  longest_notice_days: 60

agents:
  letting:
    label: 租房顾问
    skills: [listings, quote, occupancy, overview, identity_status, identity_check, lease_status, sign_lease, renewal]
  accounts:
    label: 账务助手
    skills: [bills, deposit_status, move_out, owner_statement]
  upkeep:
    label: 维修助手
    skills: [repair_status, repair, repair_claim]
  service:
    label: 客服
    skills: [house_rules, housekeepers, resident_contact, complaint, privacy_request, my_tasks, human]
  owners:
    label: 业主助手
    roles: [landlord]
    skills: [owner_statement, my_tasks, human]

routing:
  # To a landlord, these words are about their own statement, and never about a resident's bill.
  priority:
    - {words: [账, 帐, 钱, 租金, 收, 扣, 费, 多少, 套, 打款, 空, 租出, 出租, 人住, 人租, 几间, 房子, 挣, 赚], agent: owners, otherwise: owner_statement}

eval:
  now: 2026-03-20T15:00
  gate: 0.98
