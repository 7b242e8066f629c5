zh:
  title: 分拣
  lede: 有把握的记录自动分派，其余的带着建议进入待办。
  hand_in: 导入记录
  hand_in_note: 提交即视为您已确认。同一份文件再交一次，不会重复办理。
  file: 文件
  file_hint: CSV、xlsx 或 JSON Lines，不超过 {size} MB。可用的列：{columns}。
  submit: 开始分拣
  records: 最近的记录
  since: 自 {time}
  no_records: 还没有分拣过
  accuracy: 自动分派准确率
  accuracy_note: 共 {judged} 条，目标 {wanted}
  human_share: 交给人工
  threshold: 自动分派的门槛
  learning: 正在学习历史记录
  learnt: 学自 {count} 条记录
  too_little: "{count} 条历史记录还不足以自动分派"
  how_counted: 统计最近 1,000 条。准确率按记录现在的去向计算，分错了却没人改的也算对；只给建议时，比的是建议和人工的决定。
  reasons: 为什么交给人工
  reason: 原因
  count: 条数
  bases:
    unsure: 把握低于门槛
    disputed: 相同的内容被退回过，或者各人判断不一致
    unresolved: 有名称没有认出来
    retired: 最可能的去向现在不能选
    no_threshold: 历史记录不足
    no_text: 没有可供判断的内容
  not_found: 没有认出来的名称
  not_found_note: 常见的叫法可以请有发布权限的人加为别名。
  mistakes: 分错的记录
  given: 分到了
  right: 应该是
  sent_back: 已退回，还没重分
  examples: 例如
  batch_lede: 这一批记录的去向。关掉页面也会继续办理。
  finished: 已处理
  number: 编号
  state: 状态
  label: 去向
  suggested: 建议：{names}
  to_inbox: 去待办
  states:
    waiting: 排队中
    filing: 正在登记
    dispatching: 正在分派
    dispatched: 已分派
    review: 等人决定
    left: 不在这里分派
    suggested: 只给了建议
    labelled: 原本已分派
    refused: 没有受理
    failed: 没有办成

en:
  title: Triage
  lede: Records that it is sure of are dispatched. The others go to the inbox with its suggestions.
  hand_in: Hand records in
  hand_in_note: This counts as your confirmation. Handing a file in again doubles nothing.
  file: File
  file_hint: "CSV, xlsx or JSON Lines, up to {size} MB. Columns: {columns}."
  submit: Start
  records: Latest records
  since: Since {time}
  no_records: None yet
  accuracy: Accuracy of its dispatches
  accuracy_note: Of {judged}; {wanted} is wanted
  human_share: Sent to a person
  threshold: Threshold
  learning: Learning the history
  learnt: Learnt from {count} records
  too_little: "{count} records are not enough to dispatch by"
  how_counted: Of the latest 1,000. Accuracy goes by the label that a record has now, so a mistake that nobody changed counts as right. While it only suggests, its suggestion is held against a person's choice.
  reasons: Why a person was needed
  reason: Reason
  count: Records
  bases:
    unsure: Below the threshold
    disputed: A text like it was sent back, or people disagreed
    unresolved: A name was not recognised
    retired: The likeliest label may not be chosen now
    no_threshold: Too little history
    no_text: No text to go by
  not_found: Names that were not recognised
  not_found_note: Someone who may publish can add the common ones as aliases.
  mistakes: Wrong dispatches
  given: Went to
  right: Should be
  sent_back: Sent back, and not labelled yet
  examples: Such as
  batch_lede: Where this batch's records have gone. The work goes on if you close the page.
  finished: Finished
  number: Number
  state: State
  label: Label
  suggested: "Suggested: {names}"
  to_inbox: To the inbox
  states:
    waiting: Waiting
    filing: Filing
    dispatching: Dispatching
    dispatched: Dispatched
    review: With a person
    left: Dealt with elsewhere
    suggested: Only suggested
    labelled: Had a label already
    refused: Refused
    failed: Failed
