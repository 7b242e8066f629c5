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
