title: 发布文案
version: 1
risk: L3
touches: []
words: [文案, 发布]
roles: [marketer, manager]

inputs:
  channel_id: {label: 渠道, type: record, of: channel, show: "{{ name }}", ask: 发到哪个渠道？}
  body: {label: 文案, type: text, longest: 200, ask: 要宣传什么？把活动内容告诉我，比如「本周户外装备满300减50」。}

preconditions:
  fresh:
    warns: true
    forbids: SELECT published_on FROM copy WHERE channel_id = :channel_id AND body = :body AND withdrawn = 0
    when: {body: true}
    otherwise: 同样的文案{{ published_on }}在这个渠道发过。

summary: 在{{ channel_id }}发布“{{ body }}”

gate:
  manager: {label: 店长审批, to: manager, within: 24h, escalate: superior}

tools: [publish_copy, withdraw_copy]
steps:
  publish: {kind: write, label: 发布文案, tool: publish_copy}
receipts: [publish]
lock: channel {{ channel_id }}
undo:
  steps: {publish: withdraw_copy}

say:
  done: 文案已在{{ channel_id }}发布，回执号 {{ receipt }}。
