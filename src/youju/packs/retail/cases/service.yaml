- as: clerk
  turns:
    - {say: 给我转个人工吧, skill: human, outcome: handed_off, has: [顾明川]}
- as: manager
  turns:
    - {say: 给我转个人工吧, skill: human, outcome: handed_off, has: [秦望舒]}
- as: manager2
  turns:
    - {say: 给我转个人工吧, skill: human, outcome: handed_off, has: [霍景行], lacks: [秦望舒]}
- as: manager
  turns:
    - {say: 有啥要我批的吗, skill: my_tasks}
- as: manager
  turns:
    - {say: 净化器仓库里还有几台, has: [库存我这里没有]}
- as: manager
  turns:
    - {say: 哪个店员业绩最好, has: [没能按「哪个店员」筛选]}
