dimensions:
  store: {label: 门店, key: store_id, name: store_name}
  company: {label: 公司, key: company_id, name: company_name}
  enterprise: {label: 企业, key: enterprise_id, name: enterprise_name}

metrics:
  # Attendance has one row for each worker and scheduled day that has passed.
  worked_hours:
    label: 实际工时
    words: [工时, 总工时, 工作时长, 出勤工时, 出勤时长]
    meaning: 考勤记录的工时合计
    version: 1
    <<: &attendance
      owner: hr
      source: attendance
      grain: [store_id, worker_id]
      window: work_date IN :period
      freshness: daily
    formula: SUM(worked)
  attended_days:
    label: 实际出勤
    words: [出勤人天, 出勤天数, 出勤人次, 出勤量]
    meaning: 有工时的考勤天数，每人每天算一次
    version: 1
    <<: *attendance
    formula: COUNT(CASE WHEN worked > 0 THEN 1 END)
    unit: 人天
  due_days:
    label: 应出勤
    meaning: 排了班且没有请假的考勤天数
    version: 1
    <<: *attendance
    formula: COUNT(CASE WHEN status <> 'on_leave' OR worked > 0 THEN 1 END)
    unit: 人天
  late_days:
    label: 迟到次数
    words: [迟到人次, 迟到人数]
    meaning: 考勤结果为迟到的天数
    version: 1
    <<: *attendance
    formula: COUNT(CASE WHEN status = 'late' THEN 1 END)
    unit: 次
    better: lower
  absent_days:
    label: 缺勤次数
    words: [缺勤人次, 缺勤人数, 缺勤天数]
    meaning: 考勤结果为缺勤的天数
    version: 1
    <<: *attendance
    formula: COUNT(CASE WHEN status = 'absent' THEN 1 END)
    unit: 次
    better: lower
  unpunched_days:
    label: 缺卡次数
    meaning: 因缺卡而没有工时的天数
    version: 1
    <<: *attendance
    formula: COUNT(CASE WHEN status = 'missing_punch' AND worked = 0 THEN 1 END)
    unit: 次
    better: lower
  attendees:
    label: 出勤人数
    words: [人数, 到岗人数, 实到人数, 上班人数, 人头]
    meaning: 有工时的员工数，同一人只算一次
    version: 1
    <<: *attendance
    formula: COUNT(DISTINCT CASE WHEN worked > 0 THEN worker_id END)
    unit: 人
  attendance_rate:
    label: 出勤率
    words: [出勤, 平均出勤率, 到岗率, 到岗, 到勤, 考勤]
    meaning: 实际出勤 ÷ 应出勤的人天，请假不算应出勤
    version: 1
    <<: &rate {owner: hr, unit: "%"}
    formula: 100 * attended_days / due_days
  late_rate:
    label: 迟到率
    words: [迟到]
    meaning: 迟到次数 ÷ 应出勤的人天
    version: 1
    <<: *rate
    formula: 100 * late_days / due_days
    better: lower
  on_time_rate:
    label: 准时率
    words: [准点率, 准时]
    meaning: 出勤且没有迟到的人天 ÷ 应出勤的人天
    version: 1
    <<: *rate
    formula: 100 * (attended_days - late_days) / due_days
  absence_rate:
    label: 缺勤率
    words: [缺勤, 旷工]
    meaning: 缺勤次数 ÷ 应出勤的人天
    version: 1
    <<: *rate
    formula: 100 * absent_days / due_days
    better: lower
  unpunched_rate:
    label: 缺卡率
    words: [缺卡, 漏打卡]
    meaning: 缺卡次数 ÷ 应出勤的人天
    version: 1
    <<: *rate
    formula: 100 * unpunched_days / due_days
    better: lower
  hours_per_attendee:
    label: 人均工时
    words: [平均工时]
    meaning: 实际工时 ÷ 出勤人数
    version: 1
    owner: hr
    formula: worked_hours / attendees
    unit: 小时

  published_shifts:
    label: 发布班次
    words: [班次, 排班数]
    meaning: 已发布的班次数，含空班
    version: 1
    <<: &shifts
      owner: hr
      source: shift
      grain: [store_id]
      window: work_date IN :period
      exclusions: {已取消: status = 'cancelled'}
      freshness: daily
    formula: COUNT(*)
    unit: 班
  filled_shifts:
    label: 有人班次
    meaning: 已发布且排了人的班次数
    version: 1
    <<: *shifts
    formula: COUNT(CASE WHEN worker_id IS NOT NULL THEN 1 END)
    unit: 班
  open_shifts:
    label: 空班数
    words: [空班, 缺人, 缺口]
    meaning: 发布班次 − 有人班次
    version: 1
    owner: hr
    formula: published_shifts - filled_shifts
    unit: 班
    better: lower
  scheduled_hours:
    label: 排班工时
    words: [计划工时]
    meaning: 已发布且排了人的班次的时长合计
    version: 1
    <<: *shifts
    formula: SUM(CASE WHEN worker_id IS NOT NULL THEN minutes_between(starts_at, ends_at) ELSE 0 END)
    unit: 小时
    scale: 60
  fill_rate:
    label: 排班满足率
    words: [满足率, 满班率, 满编率, 填充率, 到位率, 排满, 排不满, 排班, 排班效率]
    meaning: 有人班次 ÷ 发布班次
    version: 1
    <<: *rate
    formula: 100 * filled_shifts / published_shifts
  hours_delivered:
    label: 工时达成率
    words: [达成率, 兑现率, 工时兑现, 工时利用率, 排班达成, 排班兑现, 排班执行, 排班效率]
    meaning: 实际工时 ÷ 排班工时
    version: 1
    <<: *rate
    formula: 100 * worked_hours / scheduled_hours
  hours_per_shift:
    label: 平均班长
    meaning: 排班工时 ÷ 有人班次
    version: 1
    owner: hr
    formula: scheduled_hours / filled_shifts
    unit: 小时

  revenue:
    label: 营业额
    words: [营收, 销售额, 业绩, 生意, 流水, 收入, 销售, sales, 卖了多少, 卖得, 做了多少, 进账]
    meaning: 门店每日营业额合计
    version: 1
    owner: executive
    source: store_day
    grain: [store_id]
    formula: SUM(revenue)
    window: day IN :period
    freshness: daily
  efficiency:
    label: 人效
    words: [平均人效, 劳效, 工效, 效率, 效益, 人时产出, 生产率, 生产力, 每小时产出]
    meaning: 营业额合计 ÷ 实际工时合计
    version: 1
    owner: executive
    formula: revenue / worked_hours
    type: money
    unit: 元/小时

  labour_cost:
    label: 人工成本
    words: [人力成本, 用工成本, 成本, 人工, 工资, 薪酬, 薪资, 劳务, 工钱, 实发]
    meaning: 工资条的实发合计，按工资所属月份
    version: 1
    <<: &payslips
      owner: hr
      source: payslip
      grain: [store_id, worker_id]
      window: month IN :period
      better: lower
    formula: SUM(net)
  base_pay:
    label: 基本工资
    words: [底薪]
    meaning: 工资条的基本工资合计
    version: 1
    <<: *payslips
    formula: SUM(base)
  commission:
    label: 提成
    words: [佣金]
    meaning: 工资条的提成合计
    version: 1
    <<: *payslips
    formula: SUM(commission)
  bonus:
    label: 奖金
    meaning: 工资条的奖金合计
    version: 1
    <<: *payslips
    formula: SUM(bonus)
  deductions:
    label: 扣款
    meaning: 工资条的扣款合计
    version: 1
    <<: *payslips
    formula: SUM(deduction)
  paid_hours:
    label: 计薪工时
    meaning: 工资条上的工时合计
    version: 1
    <<: *payslips
    formula: SUM(worked)
  hourly_pay:
    label: 平均时薪
    words: [时薪, 每小时成本, 小时成本]
    meaning: 基本工资 ÷ 计薪工时
    version: 1
    owner: hr
    formula: base_pay / paid_hours
    type: money
    unit: 元/小时
    better: lower
  paid_workers:
    label: 计薪人数
    meaning: 有工资条的员工数，同一人只算一次
    version: 1
    <<: *payslips
    formula: COUNT(DISTINCT worker_id)
    unit: 人
  cost_per_head:
    label: 人均成本
    words: [人均人工成本, 人均人力成本, 人均用工成本, 人均工资, 人均薪酬, 人均薪资, 人均收入, 平均工资, 平均薪资]
    meaning: 人工成本 ÷ 计薪人数
    version: 1
    owner: hr
    formula: labour_cost / paid_workers
    type: money
    better: lower
  cost_ratio:
    label: 人工成本率
    words: [成本率, 人力成本率, 用工成本率, 人工费率, 人工占比, 成本占比, 工资占比, 人工成本占比, 人力成本占比, 用工成本占比, 占比,
            人工占, 成本占, 工资占, 人工占营业额, 占营业额, 占营收, 占销售额, 占收入]
    meaning: 人工成本 ÷ 营业额
    version: 1
    <<: *rate
    formula: 100 * labour_cost / revenue
    better: lower

  # A worker counts at the store where they are now, or were last.
  leavers:
    label: 离职人数
    meaning: 离职日期在期间内的员工数
    version: 1
    <<: &workers {owner: hr, source: worker, grain: [store_id], formula: COUNT(*), unit: 人}
    window: left_on IN :period
    better: lower
  joiners:
    label: 入职人数
    words: [新人]
    meaning: 入职日期在期间内的员工数
    version: 1
    <<: *workers
    window: hired_on IN :period
    exclusions: {入职办理中: status = 'onboarding'}
  opening_headcount:
    label: 期初在职人数
    meaning: 期间开始时在职的员工数
    version: 1
    <<: *workers
    window: hired_on < start_of(:period) AND (left_on IS NULL OR left_on >= start_of(:period))
    exclusions: &not_in_post
      入职办理中: status = 'onboarding'
      已离职但没有离职日期: status = 'left' AND left_on IS NULL
  headcount:
    label: 期末在职人数
    words: [人数, 在职人数, 员工数, 员工人数, 人最多, 人最少]
    meaning: 期间结束时在职的员工数
    version: 1
    <<: *workers
    window: hired_on <= end_of(:period) AND (left_on IS NULL OR left_on > end_of(:period))
    exclusions: *not_in_post
  turnover:
    label: 离职率
    words: [平均离职率, 走的人, 走得多, 走得最, 流失率, 流动率, 离职, 流失, 流动, 辞职]
    meaning: 离职人数 ÷ 期初和期末在职人数的平均数
    version: 1
    <<: *rate
    formula: 100 * leavers / ((opening_headcount + headcount) / 2)
    better: lower
  retention:
    label: 留存率
    words: [留存, 保留率, 保有率]
    meaning: 期末在职人数 ÷（期初在职人数 + 入职人数）
    version: 1
    <<: *rate
    formula: 100 * headcount / (opening_headcount + joiners)

diagnoses:
  labour_cost:
    splits:
      按工资构成: paid_hours * hourly_pay + commission + bonus - deductions
      按门店: store
    watch: [cost_ratio, fill_rate, hours_delivered]
  efficiency:
    splits: {按产出与投入: revenue / worked_hours, 按门店: store}
    watch: &scheduling [fill_rate, scheduled_hours, hours_delivered]
  revenue:
    splits: {按工时与人效: worked_hours * efficiency, 按门店: store}
    watch: *scheduling
  worked_hours:
    splits:
      按排班与执行: published_shifts * fill_rate / 100 * hours_per_shift * hours_delivered / 100
      按门店: store
    watch: [scheduled_hours, fill_rate, hours_delivered, attendance_rate]
  attendance_rate:
    splits: {按未出勤的原因: 100 - absence_rate - unpunched_rate, 按门店: store}
    watch: [fill_rate, hours_delivered]
  fill_rate:
    splits: {按班次: 100 * filled_shifts / published_shifts, 按门店: store}
    watch: [open_shifts, headcount, hours_delivered]
  hours_delivered:
    splits: {按实际与排班: 100 * worked_hours / scheduled_hours, 按门店: store}
    watch: [attendance_rate, absence_rate, unpunched_rate, fill_rate]
  turnover:
    splits: {按人数: 100 * leavers / ((opening_headcount + headcount) / 2), 按门店: store}
    watch: [joiners, hours_per_attendee]
  commission: {splits: {按门店: store}, watch: [revenue]}
  bonus: {splits: {按门店: store}}
  deductions: {splits: {按门店: store}, watch: [late_rate, absence_rate]}
  attended_days: {splits: {按应出勤与出勤率: due_days * attendance_rate / 100, 按门店: store}, watch: *scheduling}
  scheduled_hours:
    splits: {按排班: published_shifts * fill_rate / 100 * hours_per_shift, 按门店: store}
    watch: [worked_hours, hours_delivered]

thresholds:
  fill_rate: {below: 95, advice: 空班偏多，建议先补人或调整班次。}
  hours_delivered: {below: 90, advice: 实际工时明显少于排班，建议查一下缺勤和缺卡。}
  attendance_rate: {below: 90, advice: 建议查一下考勤异常。}
  absence_rate: {above: 5}
  late_rate: {above: 10}
  revenue: {fell_by: 10, advice: 可以问我「营业额为什么降了」。}
  efficiency: {fell_by: 10, advice: 可以问我「人效为什么降了」。}
  labour_cost: {rose_by: 15, advice: 可以问我「人工成本为什么涨了」。}
  cost_ratio: {rose_by: 3}
  turnover: {above: 10, advice: 可以问我「离职率为什么高了」。}
