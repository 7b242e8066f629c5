metrics:
  days_overdue:
    label: 逾期天数
    meaning: 最早一本书逾期的天数
    version: 3
    owner: head
    source: loan
    grain: [reader_id]
    formula: MAX(days_between(due_on, end_of(:period)))
    unit: 天
    window: due_on <= end_of(:period)
