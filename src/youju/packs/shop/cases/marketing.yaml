- as: marketer
  turns:
    - say: 写个文案，本周户外装备满300减50
      outcome: clarify
      agent: marketing
      options: [突出优惠, 风正好，去山里走走。本周户外装备满300减50, 简短直接]
      lacks: [减40, 水袋, AI]
    - {say: 第二版, outcome: confirm, has: [小程序首页, 风正好]}
    - {say: 确认, outcome: submitted, has: [江既白]}
    - {say: 最近发布了哪些文案, lacks: [减50]}
    - {as: manager, say: 我的待办, has: [风正好]}
    - as: manager
      say: 同意
      outcome: done
      sent: {publish_copy: {channel_id: 1, body: 风正好，去山里走走。本周户外装备满300减50，等你来挑。}}
    - {say: 最近发布了哪些文案, has: [还没有数据]}
- as: marketer
  turns:
    - {say: 帮我写条短信, outcome: clarify, has: [要宣传什么]}
    - {say: 会员日全场八折, outcome: clarify, has: [好久不见]}
    - {say: "1", outcome: confirm, has: [会员短信]}
    - {say: 确认, outcome: submitted}
    - {as: manager, say: 我的待办}
    - {as: manager, say: 驳回，力度太大}
    - {say: 批了没, outcome: refused, state: rejected}
- as: marketer
  turns:
    - {say: 写个朋友圈文案 车厘子第二件半价，语气幽默, outcome: clarify, has: [车厘子第二件半价], lacks: [语气]}
    - {say: 内容改成车厘子买一送一, outcome: clarify, has: [买一送一], lacks: [半价]}
    - {say: 用第三个, outcome: confirm, has: [朋友圈, 买一送一]}
    - {say: 改成短信, outcome: confirm, has: [会员短信, 买一送一]}
    - {say: 内容改成车厘子九折, outcome: clarify, lacks: [买一送一]}
- as: marketer
  turns:
    - {say: 给坚果写条推送 第二件半价，3月25日截止, outcome: clarify, has: [坚果, 3月25日截止]}
    - {say: 再幽默一点, outcome: clarify, has: [第二件半价]}
    - {say: 写个文案 脐橙满两件九折, outcome: clarify, has: [脐橙], lacks: [半价]}
- {as: marketer, turns: [{say: 写个文案 帐篷全网最低价, outcome: clarify, has: [不能写进去], options: []}]}
- {as: marketer, turns: [{say: 写个文案，卫衣买贵了30天价保, outcome: clarify, agent: marketing, has: [30天价保]}]}
# An earlier text's opening is not borrowed with that text's offer.
- as: marketer
  turns:
    - say: 写个文案，帐篷上新
      change: UPDATE copies SET hook = '全场五折还包邮' WHERE id = 1
      outcome: clarify
      has: [好东西，想和你分享]
      lacks: [五折]
- as: manager
  turns:
    - {say: 写个文案，帐篷直降100, outcome: clarify}
    - {say: 就第一个吧, outcome: confirm}
    - {say: 确认, outcome: submitted, has: [岳长风]}
- as: marketer2
  turns:
    - {say: 写个文案，碧螺春两罐八折, outcome: clarify, has: [喝口茶], lacks: [风正好]}
- {as: marketer2, turns: [{say: 写条短信，碧螺春两罐八折, outcome: clarify, has: [没有开通]}]}
- {as: marketer, turns: [{say: 哪几条文案的效果最好, agent: marketing, has: [好久不见, 转化率 3.2%], lacks: [喝口茶]}]}
- {as: marketer, turns: [{say: 短信哪条转化最差, has: [年货节], lacks: [风正好]}]}
- as: marketer
  turns:
    - {say: 写个文案，本周户外装备满300减50, outcome: clarify}
    - {say: 改成满200减30, outcome: clarify, has: [本周户外装备满200减30], lacks: [满300]}
    - {say: 把本周改成周末, outcome: clarify, has: [周末户外装备满200减30]}
    - {say: "1", outcome: confirm, has: [周末户外装备满200减30]}
    - {say: 改成减40, outcome: clarify, has: [周末户外装备满200减40]}
- {as: marketer, turns: [{say: 保温杯写个朋友圈 满100减10, outcome: clarify, has: [保温杯，满100减10]}]}
- {as: marketer, turns: [{say: 出游季整条朋友圈文案, outcome: clarify, has: [出游季！]}]}
- {as: marketer, turns: [{say: 给睡袋做短信文案, outcome: clarify, has: [睡袋！]}]}
