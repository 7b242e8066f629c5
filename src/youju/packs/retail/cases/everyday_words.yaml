# A campaign by one end of its name, or by its offer
- as: manager
  turns:
    - {say: 45天没买的}
    - {say: 咋唤回}
    - {say: 发金卡那个, outcome: confirm, has: [金卡焕新券]}
    - {say: 换成老客那张, outcome: confirm, has: [老客唤回券]}
- {as: manager, turns: [{say: 60天没到店的}, {say: 发回店那个券, outcome: confirm, has: [回店有礼券]}]}
- {as: manager, turns: [{say: 45天没买的}, {say: 发满199减30的, outcome: confirm, has: [老客唤回券]}]}
- as: manager
  turns:
    - {say: 满199减30那个给哪些人的, has: [老客唤回券], lacks: [金卡焕新券]}
    - {say: 核销了几张, has: [核销 0 张], lacks: [金卡焕新券]}

# One member's coupon is given elsewhere.
- {as: manager, turns: [{say: 给吴志强发个券, has: [请到营销系统里办]}]}
- {as: manager, turns: [{say: 给吴志强发一张老客唤回券, outcome: refused, has: [请到营销系统里办]}]}

# A segment of one tier. A coupon's name is no tier.
- as: manager
  turns:
    - {say: 60天没到店的, has: [选出 34 位]}
    - {say: 只要金卡, has: [金卡会员选出 7 位], lacks: [没能按]}
    - {say: 放宽到30天, has: [30 天以上没有到店, 金卡会员选出 9 位]}
- {as: manager, turns: [{say: 45天没买的 能发金卡券吗, has: [选出 47 位]}]}

# The list is of whatever was just added up.
- as: manager-wanda
  turns:
    - {say: 上个月退掉多少, has: ["2月退款金额 3,494.55 元"]}
    - {say: 一笔笔列出来, has: ["2026年2月退了 13 笔，共 3,494.55 元"]}
- as: manager-wanda
  turns:
    - {say: 上周卖了多少}
    - {say: 一笔笔列出来, has: [3月9日至3月15日有 11 笔订单]}
    - {say: 有退货的吗, has: [3月9日至3月15日没有退款]}
- {as: manager-wanda, turns: [{say: 上月退款率}, {say: 那看昨天的单子, has: [3月19日有 2 笔订单]}]}
- as: hq
  turns:
    - {say: 万达店上个月的退款单给我, has: [退了 13 笔]}
    - {say: 金额最大那笔是啥单, has: [万达店2026年2月退了 13 笔, 金额大的在前]}
- {as: hq, turns: [{say: 上个月各店排名}, {say: 论客单呢, has: [2月客单价最高]}]}
- {as: manager, turns: [{say: 今年花钱最多的十个会员, has: [前 10 名]}]}

# At the till
- {as: clerk, turns: [{say: 今天办了几张会员, skill: members_joined}, {say: 这周呢, has: [1 位新会员]}]}
- {as: clerk, turns: [{say: 今天有会员过生日吗, outcome: refused, has: [转人工]}]}
- {as: clerk, turns: [{say: 电饭锅多少钱, has: [FB40]}, {say: 炸锅呢, skill: goods_price, has: [KZ50]}]}
- {as: clerk, turns: [{say: 沈月华有券没}, {say: 多久没消费了, has: [48 天前]}]}
- {as: clerk, turns: [{say: 昨天冯小军来过店里没, skill: member_profile, has: [最近一次到店]}]}
- {as: clerk, turns: [{say: 陈国华有多少分, has: [积分余额我这里没有]}]}
- {as: clerk, turns: [{say: 郑雅文那单退的钱几天到账, has: [3 个工作日]}]}
- {as: clerk, turns: [{say: 价签跟系统不一样 转人工, outcome: handed_off}]}

# Documents, in the customer's words
- {as: clerk, turns: [{say: 净化器能管多大房间, has: [20 到 35 平方米]}]}
- {as: clerk, turns: [{say: FB40怎么定时, has: [预约 24 小时]}]}
- {as: clerk, turns: [{say: 净化器咋设定时, has: [小时后关机], lacks: [童锁]}]}
- {as: clerk, turns: [{say: 那台加湿器不喷雾咋办, has: [雾化片]}]}
- {as: clerk, turns: [{say: 水壶漏电了, has: [立即断电]}]}
- {as: clerk, turns: [{say: 破壁机漏电, has: [立即断电]}]}
- {as: clerk, turns: [{say: 破壁机怎么清洗, outcome: unsupported}]}
- {as: clerk, turns: [{say: 扫地机怎么定时, has: [重复的日子]}]}
- {as: clerk, turns: [{say: 用了半年能免费修吗, has: [保修期内免费维修]}]}
- {as: clerk, turns: [{say: 退掉的那单积分还算吗, has: [扣回相应的积分]}]}
- {as: clerk, turns: [{say: 老卡积分能合一起不, has: [积分合并计算]}]}
- {as: clerk, turns: [{say: 生日有啥优惠, has: [双倍积分]}]}
