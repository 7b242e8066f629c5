zh:
  title: 身份合并
  lede: 哪些记录被当作同一个人，依据是什么。合并只记在这里，不改动业务系统。
  record: "{thing}编号"
  canonical: 主编号
  sources: 全部编号
  effective: 生效时间
  latest: 最近的变动
  history: 这个人的变动
  none: 还没有合并过任何记录。
  no_history: 这个编号没有参与过合并。请核对是不是完整的编号。
  when: 时间
  event: 变动
  records: 记录
  reason: 依据
  by: 操作人
  rules: 规则第 {version} 版
  events: {merged: 合并, rejected: 不是同一人, split: 拆开, lapsed: 自动失效, lifted: 允许重新比对}
  levels: {same: "{names}相同", close: "{names}只差一点", alike: "{names}相近", different: "{names}不同"}
  note: 原因
  split: 拆开
  split_note: 以后不会再把这两条合并。
  lift: 重新比对
  lift_note: 下次比对时会重新考虑这两条。
  undone: 已生效。
  resolve: 比对记录
  resolve_note: 可靠的号码相同就合并，其余疑似同一人的进入待办。记录多时要等一会儿。
  resolve_now: 现在比对
  resolved: 新合并 {merged} 对，新提请复核 {proposed} 对。

en:
  title: Identity
  lede: Which records count as one person, and why. A merge is kept only here, and changes nothing in your systems.
  record: "{thing}: id"
  canonical: Canonical id
  sources: All ids
  effective: Since
  latest: Latest changes
  history: This person's changes
  none: No records have been merged yet.
  no_history: This id has had no part in a merge. Check that it is the whole id.
  when: When
  event: Change
  records: Records
  reason: Reason
  by: By
  rules: rules v{version}
  events: {merged: Merged, rejected: Kept apart, split: Split, lapsed: Lapsed, lifted: Open again}
  levels: {same: "same {names}", close: "nearly the same {names}", alike: "similar {names}", different: "different {names}"}
  note: Why
  split: Split
  split_note: No later run will join the two again.
  lift: Compare again
  lift_note: The next run takes the two up again.
  undone: Done.
  resolve: Compare the records
  resolve_note: Those with the same reliable key are merged, and other likely pairs go to the inbox. Many records take a while.
  resolve_now: Compare now
  resolved: "{merged} pairs were merged, and {proposed} proposed."
