personal:
  usual_metric:
    label: 常看的指标
    words: [关注的指标, 默认指标]
    agents: [analysis]
    roles: [store_manager, hr, executive, operator]

enterprise:
  priorities:
    label: 经营重点
    agents: [analysis, diagnosis]
    roles: [executive]
