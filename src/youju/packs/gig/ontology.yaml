objects:
  enterprise:
    label: 企业
    table: enterprises
    owner: {enterprise: id}
    access:
      worker: &whole_enterprise {scope: [enterprise]}
      store_manager: *whole_enterprise
      hr: *whole_enterprise
    fields:
      name: {label: 企业}

  company:
    label: 公司
    table: companies
    owner: {enterprise: enterprise_id, company: id}
    relations:
      enterprise: {to: enterprise, by: enterprise_id}
    fields:
      name: {label: 公司}
      enterprise_name: {from: enterprise.name}

  store:
    label: 门店
    table: stores
    owner: {enterprise: enterprise_id, company: company_id, store: id}
    access:
      # A worker may be lent to any store, and may ask what any of them is hiring for.
      worker: *whole_enterprise
    relations:
      enterprise: {to: enterprise, by: enterprise_id}
    fields:
      name: {label: 门店}
      city: {label: 城市}
      fence: {label: 打卡范围, type: number, unit: 米, column: fence_m}
      enterprise_name: {from: enterprise.name}

  worker:
    label: 员工
    table: workers
    owner: &itself {enterprise: enterprise_id, company: company_id, store: store_id, worker: id}
    relations: &places
      store: {to: store, by: store_id}
      company: {to: company, by: company_id}
      enterprise: {to: enterprise, by: enterprise_id}
    fields:
      name: {label: 姓名}
      nickname: {label: 昵称}
      <<: &place_names
        store_name: {from: store.name}
        company_name: {from: company.name}
        enterprise_name: {from: enterprise.name}
      phone: {label: 手机号, mask: phone, reveal: [store_manager, hr, executive, operator]}
      id_card: {label: 身份证号, column: id_card_no, mask: number, roles: [worker, hr, executive, operator]}
      bank_card: {label: 银行卡号, column: bank_card_no, mask: number, roles: [worker, hr, executive, operator]}
      has_bank_card: {label: 已登记银行卡, type: flag, column: "CASE WHEN bank_card_no <> '' THEN 1 ELSE 0 END"}
      status: {label: 状态, values: {onboarding: 入职办理中, active: 在职, left: 已离职}}
      hired_on: {label: 入职日期, type: date}
      left_on: {label: 离职日期, type: date}
      next_step:
        label: 下一步
        column: onboarding_step
        values: {register: 注册, realname: 实名认证, entry_check: 入场核验, resume: 完善简历, done: 已完成}
      realname: {label: 实名认证, column: realname_status, values: {none: 未认证, failed: 未通过, verified: 已通过}}
      login: {label: 账号状态, column: login_status, values: {normal: 正常, locked: 已锁定, frozen: 已冻结}}
      rate: {label: 时薪, type: money, column: hourly_rate_fen}

  # All that a manager sees of someone who was lent to their store, or who has moved on from it.
  person:
    label: 员工姓名
    table: workers
    owner: *itself
    seen_through: [shift, attendance, punch, payslip]
    fields:
      name: {label: 姓名}

  # A worker may name someone of their own store to swap a shift with. Each row belongs to the one who looks.
  colleague:
    label: 同店同事
    select: |
      SELECT other.id, other.name, other.nickname, other.hired_on,
             me.id AS worker_id, me.enterprise_id, me.company_id, me.store_id,
             CASE WHEN EXISTS (SELECT 1 FROM workers twin WHERE twin.enterprise_id = other.enterprise_id AND twin.name = other.name
                               AND twin.store_id = other.store_id AND twin.id <> other.id) THEN 1 ELSE 0 END AS has_namesake
      FROM workers me JOIN workers other ON other.store_id = me.store_id AND other.enterprise_id = me.enterprise_id
      WHERE other.id <> me.id AND other.status = 'active'
    owner: {enterprise: enterprise_id, company: company_id, store: store_id, worker: worker_id}
    fields:
      name: {label: 姓名}
      nickname: {label: 昵称}
      hired_on: {label: 入职日期, type: date}
      has_namesake: {label: 有重名, type: flag}

  account:
    label: 登录账号
    table: accounts
    <<: &of_a_worker
      owned_through: worker
      relations:
        worker: {to: worker, by: worker_id}
    fields:
      status: {label: 状态, values: {active: 可用, disabled: 已停用}}

  certificate:
    label: 证件
    table: certificates
    <<: *of_a_worker
    fields:
      <<: &worker_fields
        worker_name: {from: worker.name}
        worker_status: {from: worker.status}
      kind: {label: 证件, values: {health: 健康证, id_card: 身份证, food_safety: 食品安全证}}
      expires_on: {label: 到期日, type: date}

  contract:
    label: 合同
    table: contracts
    <<: *of_a_worker
    fields:
      <<: *worker_fields
      kind: {label: 合同, values: {service: 服务协议, confidentiality: 保密协议}}
      status: {label: 状态, values: {unsigned: 未签署, signed: 已签署, terminated: 已终止}}
      sent_on: {label: 发出日期, type: date}
      signed_on: {label: 签署日期, type: date}
      starts_on: {label: 生效日, type: date}
      ends_on: {label: 到期日, type: date}

  insurance:
    label: 保险
    table: insurance
    <<: *of_a_worker
    fields:
      <<: *worker_fields
      insurer: {label: 承保公司}
      status: {label: 状态, values: {active: 已投保, failed: 投保失败, cancelled: 已退保}}
      starts_on: {label: 起保日, type: date}
      ends_on: {label: 到期日, type: date}

  job_post:
    label: 岗位
    table: job_posts
    owner: {enterprise: enterprise_id, company: company_id, store: store_id}
    access:
      worker: {scope: [enterprise], where: status = 'open'}
    relations:
      store: {to: store, by: store_id}
    fields:
      title: {label: 岗位}
      store_name: {from: store.name}
      city: {from: store.city}
      rate: {label: 时薪, type: money, column: hourly_rate_fen}
      openings: {label: 招聘人数, type: number, unit: 人}
      status: {label: 状态, values: {open: 招聘中, closed: 已关闭}}

  # These rows belong to the store where the work was done, even after the worker has moved.
  shift:
    label: 排班
    table: shifts
    owner: &where_it_happened {enterprise: enterprise_id, company: company_id, store: store_id, worker: worker_id}
    relations: &worker_and_store
      worker: {to: worker, by: worker_id}
      <<: *places
    fields:
      <<: &names
        worker_name: {from: worker.name}
        <<: *place_names
      work_date: {label: 日期, type: date}
      starts_at: {label: 开始, type: datetime}
      ends_at: {label: 结束, type: datetime}
      status: {label: 状态, values: {published: 已发布, cancelled: 已取消}}

  punch:
    label: 打卡
    table: punches
    owner: *where_it_happened
    relations: *worker_and_store
    fields:
      <<: *names
      punched_at: {label: 打卡时间, type: datetime}
      kind: {label: 类型, values: {in: 上班卡, out: 下班卡}}
      accepted: {label: 打卡成功, type: flag}
      distance: {label: 距门店, type: number, unit: 米, column: distance_m}
      fence: {from: store.fence}
      face_matched: {label: 人脸匹配, type: flag}

  attendance:
    label: 考勤
    table: attendance
    owner: *where_it_happened
    relations: *worker_and_store
    fields:
      <<: *names
      work_date: {label: 日期, type: date}
      status:
        label: 考勤结果
        values: {normal: 正常, late: 迟到, left_early: 早退, missing_punch: 缺卡, absent: 缺勤, on_leave: 请假}
      worked: &minutes {label: 工时, type: number, unit: 小时, scale: 60, column: minutes}
      accepted: {label: 已验收, type: flag, column: hours_accepted}

  store_day:
    label: 门店营业额
    table: store_days
    key: store_id
    owner: {enterprise: enterprise_id, company: company_id, store: store_id}
    relations: *places
    fields:
      <<: *place_names
      day: {label: 日期, type: date}
      revenue: {label: 营业额, type: money, column: revenue_fen}

  # It has no store, so it is denied to store managers and workers.
  settlement_batch:
    label: 结算批次
    table: settlement_batches
    owner: {enterprise: enterprise_id, company: company_id}
    relations:
      company: {to: company, by: company_id}
    fields:
      number: {label: 批次号, type: code, column: batch_no}
      company_name: {from: company.name}
      month: &month {label: 月份, type: month, column: period}
      status: {label: 状态, values: {calculating: 核算中, awaiting_funds: 等待资金到账, paying: 发放中, paid: 已发放}}
      amount: {label: 总额, type: money, column: total_fen}
      due_on: &due_on {label: 计划发放日, type: date, column: planned_pay_on}
      paid_on: &paid_on {label: 实际发放日, type: date}

  payslip:
    label: 工资条
    table: payslips
    owner: *where_it_happened
    relations:
      <<: *worker_and_store
      batch: {to: settlement_batch, by: batch_id}
    fields:
      <<: *names
      month: *month
      worked: *minutes
      base: {label: 基本工资, type: money, column: base_fen}
      commission: {label: 提成, type: money, column: commission_fen}
      bonus: {label: 奖金, type: money, column: bonus_fen}
      deduction: {label: 扣款, type: money, column: deduction_fen}
      net: {label: 实发, type: money, column: net_fen}
      status: {label: 发放状态, column: pay_status, values: {pending: 待发放, paid: 已发放, failed: 发放失败}}
      fail_reason: {label: 失败原因}
      due_on: *due_on
      paid_on: *paid_on
      batch_status: {from: batch.status, label: 批次状态, roles: [hr, executive, operator]}

  pay_item:
    label: 工资明细
    table: pay_items
    owned_through: payslip
    relations:
      payslip: {to: payslip, by: payslip_id}
    fields:
      kind: {label: 类别, values: {commission: 提成, bonus: 奖金, deduction: 扣款}}
      amount: {label: 金额, type: money, column: amount_fen}
      reason: {label: 事由}
      occurred_on: {label: 日期, type: date}

entities:
  worker:
    label: 员工
    style: person
    placeholder: 人
    objects: [worker, person]
    names: [name, nickname]
    numbers: [phone]
    details: |
      {% if phone %}{{ store_name }}，{{ phone }}{% if status != 'active' %}，{{ status }}{% endif %}
      {% else %}外店员工{% endif %}
  store:
    label: 门店
    style: place
    placeholder: 店
    objects: [store]
    names: [name, city]
    suffixes: [店, 门店, 分店]
    details: "{{ enterprise_name }}，{{ city }}"
  company:
    label: 公司
    style: place
    objects: [company]
    names: [name]
    suffixes: &firm [公司, 分公司, 有限公司, 集团]
    details: "{{ enterprise_name }}"
  enterprise:
    label: 企业
    style: place
    objects: [enterprise]
    names: [name]
    suffixes: *firm

views:
  night_shift: |
    SELECT worker_id, work_date, starts_at, ends_at FROM shift
    WHERE status = 'published' AND days_between(starts_at, ends_at) > 0

  # A renewed certificate replaces the old one.
  latest_certificate: |
    SELECT worker_id, worker_name, worker_status, kind, MAX(expires_on) AS expires_on
    FROM certificate c WHERE about(c)
    GROUP BY worker_id, worker_name, worker_status, kind

  contract_standing: |
    SELECT id, worker_id, kind, ends_on, CASE
      WHEN status = 'unsigned' THEN '未签署'
      WHEN status = 'terminated' THEN '已终止'
      WHEN ends_on < :today THEN '已过期'
      WHEN starts_on > :today THEN '还没生效'
      ELSE '有效' END AS standing
    FROM contract

  insurance_standing: |
    SELECT id, worker_id, ends_on, CASE
      WHEN status = 'failed' THEN '投保失败'
      WHEN status = 'cancelled' THEN '已退保'
      WHEN ends_on < :today THEN '已过期'
      WHEN starts_on > :today THEN '还没生效'
      ELSE '有效' END AS standing
    FROM insurance

  # How each worker is covered today. A contract or policy in force counts; failing that, the one that ends last.
  cover: |
    SELECT w.id AS worker_id, w.name AS worker_name, w.status AS worker_status,
      COALESCE((SELECT standing FROM contract_standing c WHERE c.worker_id = w.id AND kind = 'service'
                ORDER BY standing = '有效' DESC, ends_on DESC, c.id LIMIT 1), '缺失') AS service,
      COALESCE((SELECT standing FROM contract_standing c WHERE c.worker_id = w.id AND kind = 'confidentiality'
                ORDER BY standing = '有效' DESC, ends_on DESC, c.id LIMIT 1), '缺失') AS confidentiality,
      COALESCE((SELECT standing FROM insurance_standing i WHERE i.worker_id = w.id
                ORDER BY standing = '有效' DESC, ends_on DESC, i.id LIMIT 1), '没有投保记录') AS insured
    FROM worker w WHERE about(w)
