dimensions:
  line: {label: 产品线, key: line_id, name: line_name}
  team: {label: 技术组, key: team_id, name: team_name}
  product: {label: 型号, key: product_id, name: model}
  customer: {label: 客户, key: customer_id, name: customer_name}

metrics:
  volume:
    label: 工单量
    words: [单量, 报修量, 工单数, 多少单, 多少工单, 几单, 接了多少, 接了几, 来了多少, 进了多少, 收了多少, 新增, 报修, 毛病, 故障, 容易坏]
    meaning: 新登记的工单数，按报修时间计
    version: 1
    owner: supervisor
    unit: 单
    source: ticket
    formula: COUNT(*)
    window: created_at IN :period

  closed:
    label: 完成量
    words: [结单量, 完成了多少单, 处理了多少单, 处理了多少工单, 关了多少单, 完成多少, 完成了多少, 完成了几单,
            结了多少, 结了多少单, 结了几, 结了几单, 结掉, 关了多少, 关了几单, 修好多少, 修好了多少, 修完多少, 修完了多少, 修了多少, 修了多少单, 干完多少, 办结, 结案]
    meaning: 完成的工单数，按完成时间计
    version: 1
    owner: supervisor
    unit: 单
    source: ticket
    formula: COUNT(*)
    window: closed_at IN :period

  handling_time:
    label: 平均处理时长
    words: [处理时长, 处理时间, 处理时效, 时效, 处理效率, 结单时间, 修复时间, 周期, 多久修好, 多久修完, 修多久, 几天修好, 修得, 处理, 这么慢, 快不快,
            修一单, 谁快谁慢, 几天能修好]
    meaning: 期间内完成的工单，从报修到完成的平均小时数
    version: 1
    owner: supervisor
    unit: 小时
    better: lower
    source: ticket
    formula: ROUND(AVG(minutes_between(created_at, closed_at)) / 60, 1)
    type: number
    window: closed_at IN :period

  dispatch_time:
    label: 平均派单用时
    words: [派单用时, 派单时间, 派单时长, 响应时间, 响应时长, 响应, 几分钟, 派一单, 派单要, 派单快, 派单平均, 派出去]
    meaning: 期间内首次分派的工单，从报修到分派的平均分钟数
    version: 1
    owner: supervisor
    unit: 分钟
    better: lower
    source: ticket
    formula: ROUND(AVG(minutes_between(created_at, dispatched_at)), 1)
    type: number
    window: dispatched_at IN :period

  sorted:
    label: 已分派量
    meaning: 期间内登记的工单里，到现在已经分派过的
    version: 1
    owner: supervisor
    unit: 单
    source: ticket
    formula: COUNT(*)
    window: created_at IN :period
    exclusions: {还没有分派: dispatched_at IS NULL}

  sorted_share:
    label: 分派完成率
    words: [端到端完成率, 端到端, 派单完成率, 分拣完成率]
    meaning: 期间内登记的工单里，分派结果已经写回系统的比例
    version: 1
    owner: supervisor
    unit: "%"
    formula: 100 * sorted / volume

  fallen_due:
    label: 到期量
    meaning: 完成时限在期间内、并且已经到了的工单数
    version: 1
    owner: supervisor
    unit: 单
    source: ticket
    formula: COUNT(*)
    window: due_at IN :period
    exclusions: &not_yet {还没到时限: "due_at > :now"}

  overdue:
    label: 超时量
    meaning: 到期的工单里，没有在时限内完成的
    version: 1
    owner: supervisor
    unit: 单
    better: lower
    source: ticket
    formula: COUNT(*)
    window: due_at IN :period
    exclusions: {<<: *not_yet, 按时完成: closed_at <= due_at}

  overdue_rate:
    label: 超时率
    words: [超期率, 逾期率, 超时比例, 超时占比, 超时的比例, 超时的占, 超时多, 超时的多, 超时最, 超时情况, 拖期, 超时严重, 超时趋势, 超时走势, 老超时, 爱超时,
            超时呢, 超时了多少单, 超时了多少, 超时了几单, 超时了几, 超时几单, 超时数, 超时量, 多少单超时, 几单超时, 多少超时, 几成超]
    meaning: 到期的工单里，没有在时限内完成的比例
    version: 1
    owner: supervisor
    unit: "%"
    better: lower
    formula: 100 * overdue / fallen_due

  on_time_rate:
    label: 按时完成率
    words: [及时率, 准时率, 守时率, 按时率, 达标率, 按时完成, 按时, sla]
    meaning: 到期的工单里，在时限内完成的比例
    version: 1
    owner: supervisor
    unit: "%"
    formula: 100 * (fallen_due - overdue) / fallen_due

  # A ticket's first dispatch counts, for the group that it went to.
  first_dispatches:
    label: 派单量
    words: [派了多少单, 派了几单, 派了几张, 派出去多少, 派出去几, 分了几单, 分了多少单, 派单总数]
    meaning: 首次分派的工单数，不含退回后的改派
    version: 1
    owner: supervisor
    unit: 单
    source: dispatch
    formula: COUNT(*)
    window: dispatched_at IN :period
    exclusions: &again {改派: is_first = 0}

  automatic_dispatches:
    label: 自动派单量
    words: [自动派了多少单, 自动派了几单, 自动派了几张]
    meaning: 首次分派中没有经过人工的
    version: 1
    owner: supervisor
    unit: 单
    source: dispatch
    formula: COUNT(*)
    window: dispatched_at IN :period
    exclusions: {<<: *again, 人工分派: automatic = 0}

  returned:
    label: 退回量
    words: [退回数, 退回了多少单, 退了多少单, 退了几单, 派错了几单, 派错了多少单, 被退回, 退单]
    meaning: 首次分派后被退回的工单数，按分派时间计
    version: 1
    owner: supervisor
    unit: 单
    better: lower
    source: dispatch
    formula: COUNT(*)
    window: dispatched_at IN :period
    exclusions: {<<: *again, 没有退回: returned = 0}

  automatic_share:
    label: 自动派单率
    words: [自动派单比例, 自动派单占比, 自动分派率, 自动化率, 自动率, 自动派, 自动分, 自己分, 自己派, 系统派, 系统分, 机器分, 机器派, 不用人管]
    meaning: 首次分派中没有经过人工的比例
    version: 1
    owner: supervisor
    unit: "%"
    formula: 100 * automatic_dispatches / first_dispatches

  human_share:
    label: 人工介入率
    words: [人工占比, 人工处理占比, 人工比例, 人工率, 人工兜底, 人工介入, 人工, 手动, 手工, 人手分]
    meaning: 首次分派中由人决定的比例
    version: 1
    owner: supervisor
    unit: "%"
    better: lower
    formula: 100 * (first_dispatches - automatic_dispatches) / first_dispatches

  return_rate:
    label: 退回率
    words: [退单率, 改派率, 错派率, 退会率, 分错率, 错分率, 误派率, 重派率, 打回率, 派错, 分错, 打回, 退回, 退得, 退的, 被退, 退了几成,
            退了百分之, 退单的占, 被退单的占, 重派]
    meaning: 首次分派后被退回的比例
    version: 1
    owner: supervisor
    unit: "%"
    better: lower
    formula: 100 * returned / first_dispatches

  accuracy:
    label: 派单准确率
    words: [准确率, 正确率, 分派准确率, 一次派对, 派对, 分对, 派准, 命中率, 准不准, 得准, 靠谱]
    meaning: 首次分派后没有被退回的比例，自动和人工的都算
    version: 1
    owner: supervisor
    unit: "%"
    formula: 100 * (first_dispatches - returned) / first_dispatches

  automatic_kept:
    label: 自动派对量
    meaning: 自动分派后没有被退回的工单数
    version: 1
    owner: supervisor
    unit: 单
    source: dispatch
    formula: COUNT(*)
    window: dispatched_at IN :period
    exclusions: {<<: *again, 人工分派: automatic = 0, 被退回: returned = 1}

  automatic_accuracy:
    label: 自动派单准确率
    words: [自动派的准确率, 自动派单的准确率, 自动分派准确率, 自动分单准确率, 不用人管就派对, ai分单靠谱, 自动派单靠谱, 自动派单准, 自动派的靠, 自动派的准, 自动派得准,
            自动分的准, 自动分得准, 系统派得准, 系统分得准, 系统派的准, 系统分的准, 机器分得准, 机器分的准]
    meaning: 自动分派后没有被退回的比例
    version: 1
    owner: supervisor
    unit: "%"
    formula: 100 * automatic_kept / automatic_dispatches
