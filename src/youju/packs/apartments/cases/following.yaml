# A new figure keeps the sense of the last one.
- as: applicant
  turns:
    - {say: 一千五以内有房没, skill: listings}
    - {say: 一千八呢, has: ["不超过 1,800.00 元"]}

# A refusal gives its reason again.
- as: tenant-overdue
  turns:
    - {say: 续租, outcome: refused}
    - {say: 为啥不行, outcome: refused, has: [逾期]}

# A question in other words than the rules' gets no quotation, but the section is offered.
- as: tenant
  turns:
    - {say: 能在屋里抽根烟不, outcome: unsupported, options: [看看「吸烟」, 转人工]}
    - {say: 看看「吸烟」, outcome: answered, has: [“吸烟”]}

# A figure that is doubted, or a line that is opened, stays with what was just answered.
- as: tenant-inspected
  turns:
    - {say: 押金退多少}
    - {say: 怎么不是三千, skill: deposit_status, has: ["150.00 元"]}
    - {say: 那现在退, skill: move_out, outcome: confirm}
- as: finance
  turns:
    - {say: 谁逾期了}
    - {say: 韩子墨的拆开看, skill: bills, has: [2026年2月账单]}

- as: finance
  turns:
    - {say: 章伯年上月的账单, outcome: refused, has: [不能按业主来查, 业主结算单]}
    - {say: 业主结算单, skill: owner_statement, has: [章伯年2026年2月应结]}
- as: applicant
  turns:
    - {say: 学府楼有房吗, skill: listings}
    - {say: 第二间租半年多少钱, skill: quote, has: [学府楼203室]}
- as: applicant
  turns:
    - {say: 银杏苑303住半年多少钱, has: ["11,460.00 元"]}
    - {say: 5个月呢, has: [303 室, "9,920.00 元"]}
- as: owner
  turns:
    - {say: 上个月的结算单, has: [维修费 120.00 元]}
    - {say: 那120扣的啥, has: [扣的是 120.00 元维修费], lacks: [号房]}
- as: tenant
  turns:
    - {say: 续一年, outcome: confirm}
    - {say: 等等 我问下我妈再说, outcome: confirm, has: [我还没有办理]}
