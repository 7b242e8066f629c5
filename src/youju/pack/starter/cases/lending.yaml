# yaml-language-server: $schema=../schema/cases.json
- as: reader
  turns:
    - {say: 我借的书什么时候到期啊, skill: loans, has: [红楼梦, 2026年3月25日], lacks: [西游记]}
    - {say: 为什么我续借不了, skill: renewal_diagnosis, has: [已续借 2 次]}

- as: reader
  turns:
    - {say: 李四借了哪些书, outcome: refused, lacks: [红楼梦, 西游记]}

# The other library's 李四 is neither offered nor listed.
- as: librarian
  turns:
    - {say: 李四借了哪些书, has: [西游记], lacks: [水浒传]}
    - {say: 他为什么续借不了, has: [逾期, 2026年3月10日]}
    # Nothing is sent until the head has approved.
    - {say: 帮李四申请减免罚款，因为他住院了, outcome: confirm, skill: waive_fine, has: [西游记, 5.00 元]}
    - {say: 确认, outcome: submitted, state: awaiting_approval, has: [赵六]}
    - {as: head, say: 我的待办, has: [他住院了]}
    - {as: head, say: 同意, outcome: done, sent: {waive_fine: {loan_id: 2}}}
