- as: supervisor
  turns:
    - {say: 上个月分单表现如何, skill: triage_stats, has: [工单量 55 单, 自动派单率 61.82%, 退回率 20%, 平均处理时长]}
- as: supervisor
  turns:
    - {say: 上个月工单量多少, skill: triage_stats, has: ["55 单", 第 1 版口径：工单量]}
- as: supervisor
  turns:
    - {say: 二月的人工介入率, skill: triage_stats, has: ["38.18%"]}
- as: supervisor
  turns:
    - {say: 上个月派单准确率是多少, skill: triage_stats, has: ["80%"]}
- as: supervisor
  turns:
    - {say: 上个月自动派单比例, skill: triage_stats, has: ["61.82%"]}
- as: supervisor
  turns:
    - {say: 最近三个月每条产品线的退回率, skill: triage_stats, has: [自动包装机：22.22%]}
- as: supervisor
  turns:
    - {say: 这个月各组退单率多少, skill: triage_stats, has: [制冷组：25%]}
- as: supervisor
  turns:
    - {say: 这个月哪个组被退回最多, skill: triage_stats, has: [制冷组：2 单]}
- as: supervisor
  turns:
    - {say: 制冷组这个月的处理时长, skill: triage_stats, has: [制冷组, "39.9 小时"]}
- as: supervisor
  turns:
    - {say: 空压机这个月的退回率, skill: triage_stats, has: [螺杆空压机, "8.33%"]}
- as: supervisor
  turns:
    - {say: 最近半年自动派单率按月看, skill: triage_stats, has: ["2026年1月", "72.73%"]}
- as: supervisor
  turns:
    - {say: 上个月自动派的准确率是多少, skill: triage_stats, has: ["85.29%"]}
- as: supervisor
  turns:
    - {say: 平均派单用时多久, skill: triage_stats, has: ["10.9 分钟"]}
- as: supervisor
  turns:
    - {say: 上个月各产品线的处理时长, skill: triage_stats, has: [工业冷水机, 小时]}
- as: supervisor
  turns:
    - {say: 各型号上个月的报修量, skill: triage_stats, has: [KY-75A]}
- as: dispatcher
  turns:
    - {say: 这个月的退回率}
    - {say: 上个月呢, has: ["20%"]}
- as: supervisor
  turns:
    - {say: 上个月的退回率}
    - {say: 各产品线呢, has: ["2026年2月", 自动包装机]}
- as: supervisor
  turns:
    - {say: 这个月哪家客户报修最多, skill: triage_stats, has: [最高的是云帆制药], lacks: [白鹭]}
- {as: supervisor, turns: [{say: 本月的超时率是多少, has: ["14.29%", 到期量 35 单]}]}
- {as: supervisor, turns: [{say: 这个月接了多少结了多少, has: [工单量 39 单, 完成量 29 单]}]}
- {as: supervisor, turns: [{say: 这个月分错率多少, has: [退回率 11.11%], lacks: [平均处理时长]}]}
- {as: supervisor, turns: [{say: 这个月系统自己分的占多少, has: [自动派单率 72.22%], lacks: [平均处理时长]}]}
- as: supervisor
  turns:
    - {say: 上个月的退回率}
    - {say: 现在有超时的单吗, skill: ticket_list, has: [T26030402]}
