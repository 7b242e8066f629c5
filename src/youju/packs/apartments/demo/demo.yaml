admins: [platform]
systems: [system]

personas:
  - subject: tenant
    label: 租客 · 苏念安
    questions:
      - 卫生间天花板漏水了
      - 热水器坏了三天，报修并申请退60元
      - 这个月的账单明细
      - 我想续租半年
  - subject: applicant
    label: 待签约的租客 · 许知夏
    questions:
      - 两千以下的单间还有吗
      - 梧桐苑402租一年多少钱
      - 我的实名认证通过了吗
      - 我要签约
  - subject: housekeeper
    label: 管家 · 孙悦宁
    questions:
      - 还有哪些工单没修完
      - 谁的房租逾期了
      - 王磊的合同什么时候到期
      - 有什么等我审批
  - subject: manager
    label: 运营经理 · 程立峰
    questions:
      - 有什么等我审批
      - 哪些租约快到期了
      - 学府楼还有哪些空房
      - 给罗一帆退押金
  - subject: finance
    label: 财务 · 钱素华
    questions:
      - 这个月收了多少房租
      - 有哪些押金待退
      - 上个月的业主结算单
      - 有什么等我审批
  - subject: owner
    label: 业主 · 贺文清
    questions:
      - 上个月的结算单
      - 最近三个月一共结了多少
  - subject: tenant2
    label: 另一家运营方的租客 · 叶星辰
    questions:
      - 学府楼还有哪些空房
      - 我还有多少钱没交
      - 维修师傅什么时候来
