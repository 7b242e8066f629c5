zh:
  title: 诊断规则
  lede: 指标变化时从哪些方面去拆、同时看哪些指标、到什么程度要提醒。
  general: 通用规则
  overrides: 单独设置
  overrides_note: 为某一处另定规则。没有另定的项目沿用通用规则。
  override_lede: 只填和通用规则不同的项目，留空就是沿用。全部清空即取消单独设置。
  for_whom: 适用于
  metric: 指标
  set: 设置
  threshold: 警戒线
  threshold_note: 越过警戒线时，诊断和预警会指出来。
  fields: {below: 低于, above: 高于, fell_by: 下降超过, rose_by: 上升超过, least: 合并小项}
  past: {below: "低于 {value}{unit}", above: "高于 {value}{unit}", fell_by: "下降超过 {value}{unit}", rose_by: "上升超过 {value}{unit}"}
  points: " 个百分点"
  advice: 越线时的建议
  explaining: 解释变化
  splits: 拆分方式
  heading: 标题
  split: 一个维度，或等于该指标的公式
  usable: 可用的维度和指标
  watch: 同时关注
  watch_nothing: 一项都不勾时，不关注任何指标，也不沿用通用规则
  nothing: 无
  usually: 通用规则：{value}
  least_hint: 对变化的影响小于这个比例的，并入“其余”。
  change_title: 诊断规则：{label} · {whom}
  runs: 效果
  runs_note: 规则改过之后编号就会变，可以比较前后的评价。
  no_runs: 还没有人用过诊断。
  plan: 规则编号
  period: 时间
  times: 次数
  helpful: 有用
  unhelpful: 没用

en:
  title: Diagnoses
  lede: How a metric's change is split, what is watched beside it, and when it is too far off.
  general: In general
  overrides: Overrides
  overrides_note: Rules for one place. Whatever they do not set follows the general rule.
  override_lede: Fill in only what differs from the general rule. Clear everything to end the override.
  for_whom: For
  metric: Metric
  set: Set
  threshold: Thresholds
  threshold_note: Diagnoses and alerts say when one is passed.
  fields: {below: Below, above: Above, fell_by: Fell by, rose_by: Rose by, least: Smallest part}
  past: {below: "below {value}{unit}", above: "above {value}{unit}", fell_by: "fell by {value}{unit}", rose_by: "rose by {value}{unit}"}
  points: " points"
  advice: Advice when one is passed
  explaining: Explaining a change
  splits: Splits
  heading: Heading
  split: A dimension, or a formula that equals the metric
  usable: Dimensions and metrics
  watch: Watched beside it
  watch_nothing: With none ticked, watch nothing instead of following the general rule
  nothing: Nothing
  usually: "In general: {value}"
  least_hint: Those that moved it by less than this share are put together.
  change_title: "Diagnosis: {label} · {whom}"
  runs: How they have done
  runs_note: A changed rule has a new digest, so its ratings can be compared with those before.
  no_runs: Nobody has asked for a diagnosis yet.
  plan: Digest
  period: From and to
  times: Runs
  helpful: Helpful
  unhelpful: Not helpful
