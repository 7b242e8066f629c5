personal:
  liked:
    label: 喜好
    words: [喜欢的品类, 偏好, 品类]
    agents: [guide]
    roles: [shopper]
    said_as: ['我(?:平时|一直|比较|最|很|就)*(?:喜欢|爱)[吃穿买用玩]?([^,，这那你吗]{2,10}?)(?:类|的东西|的)?']
  budget:
    label: 预算
    agents: [guide]
    roles: [shopper]
    said_as: ['我的?(?:平时|一般)的?预算(?:是|在|就)?([^,，]{2,10})']

enterprise:
  voice:
    label: 品牌语气
    words: [语气, 调性, 文案风格, 品牌调性]
    agents: [marketing]
    roles: [marketer, manager]
