- as: contact
  turns:
    - {say: 给我转个人工吧, skill: human, outcome: handed_off, has: [唐晓棠]}
- as: contact
  turns:
    - {say: 我要投诉你们的服务, skill: human, outcome: handed_off, has: [季云川]}
- as: dispatcher
  turns:
    - {say: 找个真人来, skill: human, outcome: handed_off, has: [季云川]}
- as: contact2
  turns:
    - {say: 给我转个人工吧, outcome: handed_off, has: [岑佩珊], lacks: [唐晓棠]}
- as: dispatcher
  turns:
    - {say: 有什么要我处理的, skill: my_tasks, has: [没有等您处理]}
- as: contact
  turns:
    - {say: 你好, outcome: unsupported, has: [售后工单助手, 报修]}
- as: contact
  turns:
    - {say: 明天会下雨吗, outcome: unsupported}
- as: dispatcher
  turns:
    - {say: 帮我订个会议室, outcome: unsupported}
