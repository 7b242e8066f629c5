- {as: shopper, turns: [{say: 身高172体重125斤，卫衣穿多大, skill: size_advice, agent: guide, has: [身高 172 厘米, 体重 125 斤, 建议选 L]}]}
- {as: shopper, turns: [{say: 冲锋衣 168cm 80kg 选啥码, has: [80 公斤, 建议选 XL]}]}
# A slim cut has a chart of its own.
- {as: shopper, turns: [{say: 我172 125斤 软壳衣买什么码, has: [建议选 XL]}]}
- as: shopper
  turns:
    - {say: 短袖的尺码表给我看看, has: [S：身高 162 厘米, XXL], lacks: [建议选]}
    - {say: 160 95斤, has: [建议选 S]}
    - {say: 那130斤呢, has: [身高 160 厘米, 建议选 L]}
- as: newcomer
  turns:
    - {say: 178 150斤穿什么码, outcome: clarify, has: [哪件商品]}
    - {say: 卫衣, has: [建议选 XL]}
- {as: shopper, turns: [{say: 我165穿哪个码, context: {page: product, product: 7}, has: [建议选 M, 再告诉我体重]}]}
- {as: shopper, turns: [{say: 190 240斤能穿卫衣吗, has: [可能偏小], lacks: [建议选]}]}
- {as: shopper, turns: [{say: 登山鞋该选什么尺码, has: [偏小半码], lacks: [建议选]}]}
- {as: shopper2, turns: [{say: 170 120斤卫衣穿什么码, outcome: clarify, lacks: [建议选]}]}
- {as: shopper, turns: [{say: 体重150 身高180 短袖穿什么码, has: [身高 180 厘米、体重 150 斤]}]}
- {as: shopper, turns: [{say: 卫衣我身高1米90体重65穿多大, has: [身高 190 厘米、体重 65 公斤]}]}
- {as: shopper, turns: [{say: 这个冲锋衣适合啥身材, has: [尺码表]}, {say: 175 一百四十斤, has: [建议选 L]}]}
- {as: shopper, turns: [{say: 一米六 九十斤 短袖, has: [身高 160 厘米、体重 90 斤]}]}
- {as: shopper, turns: [{say: 1.78米 130斤 卫衣穿多大, has: [身高 178 厘米、体重 130 斤]}]}
