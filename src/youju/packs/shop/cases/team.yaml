# An option is picked with its own measure word, and the agent stays.
- as: shopper
  turns:
    - {say: 我想退款，尺码不合适, outcome: clarify, agent: after_sales}
    - {say: 卫衣那单, outcome: confirm, agent: after_sales, has: [连帽卫衣, 尺码不合适]}
# The shopper has left before the answer is written.
- as: shopper
  turns:
    - {say: 转人工, outcome: handed_off}
    - {say: 取消人工, outcome: cancelled}
    - {as: service, say: 回复：好的，给您退款, has: [没有发给任何人]}
- {as: marketer, turns: [{say: 全场券的发放量改成500张, outcome: refused, has: [本来就是]}]}
