# Short messages that lean on the last answer. These cases are model-written and model-labelled.
- as: worker
  turns:
    - {say: 下周五到周六请假, outcome: confirm, has: [2 天]}
    - {say: 周六就不用了, outcome: confirm, has: [1 天, 3月27日], lacks: [3月28日]}
- as: worker
  turns:
    - {say: 下周一到周五请假, outcome: confirm}
    - {say: 周三不请了, outcome: clarify, has: [3月23日至3月24日, 3月26日至3月27日]}
- as: manager
  turns:
    - {say: 给李四请明天的假 发烧, outcome: confirm}
    - {say: 确认, outcome: done, sent: {leave_request: {worker_id: 45}}}
    - {say: 豆豆也是, outcome: confirm, has: [窦欣悦, 3月21日], lacks: [李四, 发烧]}
- as: manager
  turns:
    - {say: 验收昨天工时, outcome: confirm}
    - {say: 确认, outcome: done, sent: {accept_hours: {work_date: "2026-03-19"}}}
    - {say: 17号的呢, outcome: confirm, skill: accept_hours, has: [3月17日]}
- as: worker
  turns:
    - {say: 昨天那个卡死活打不上, skill: punch_diagnosis}
    - {say: 那给我补一下 晚上6点走的, outcome: confirm, has: ["3月19日 18:00"]}
- as: worker
  turns:
    - {say: 下周哪天休息, skill: schedule, has: [没排班的是3月24日（周二）、3月27日（周五）]}
    - {say: 周末呢, has: [3月28日, 3月29日], lacks: [3月21日]}
- as: worker
  turns:
    - {say: 我今天要去上班不, skill: schedule, has: [没有排班, 下一个班是3月21日]}
    - {say: 明天呢, skill: schedule}
    - {say: 能不能不去, outcome: confirm, skill: leave_request, has: [3月21日], lacks: [原因]}
- as: worker
  turns:
    - {say: 这周还剩几个班, skill: schedule, has: [还有 2 个班], lacks: [3月19日]}
- as: manager
  turns:
    - {say: 明天缺人不, skill: schedule, has: [1 个班还空缺]}
    - {say: 谁有空, has: [没排班的有 17 人, 窦欣悦], lacks: [林晓雨, 钟海涛]}
    - {say: 那让豆豆上, outcome: confirm, has: [空班排给窦欣悦]}
- as: manager
  turns:
    - {say: 今天谁上晚班, skill: schedule, has: [个晚班], lacks: ["09:00–"]}
- as: manager
  turns:
    - {say: 上月扣钱最多的是哪个, skill: deduction_details, has: ["从多到少：\n· 彭永康：1,200.00 元"]}
- as: manager
  turns:
    - {say: 二月份谁迟到最多, skill: attendance_exceptions, has: [赵启铭 2 次], lacks: [没能按]}
- as: executive
  turns:
    - {say: 上个月各店人效排一下, skill: store_comparison}
    - {say: 最差那家为什么, skill: change_diagnosis, has: [西湖店2026年2月人效]}
- as: executive
  turns:
    - {say: 上月哪家店离职率最高, skill: store_comparison}
    - {say: 为啥, skill: change_diagnosis, has: [滨江店2026年2月离职率]}
- as: executive
  turns:
    - {say: 三月成本为啥涨了, skill: change_diagnosis, has: [最近一期是2026年2月的]}
- as: executive
  turns:
    - {say: 发下昨天日报, skill: business_report}
    - {say: 月报也来一份, skill: business_report, has: [本企业2026年2月（]}
- as: hr
  turns:
    - {say: 董秀兰合同啥情况, skill: contract_status, has: [服务协议已过期]}
- as: hr
  turns:
    - {say: 这个月哪几个工时快到上限了, skill: overtime_check, has: [没有人的月工时超过, 离上限最近的是, 还差]}
- as: w16
  turns:
    - {say: 工资咋还没打过来, skill: payment_diagnosis}
    - {say: 那咋办, skill: payment_diagnosis, has: [核对收款信息, 转人工], lacks: [个原因]}
- as: worker
  turns:
    - {say: 这个月咋扣这么多, skill: deduction_details, has: [工资条还没有出, 最近一期是2026年2月的]}
- as: manager
  turns:
    - {say: 刘建军昨天来了吗, skill: attendance_exceptions, has: ["06:58 打了上班卡"]}
- as: manager
  turns:
    - {say: 李四上周干了多少小时, skill: attendance_summary}
    - {say: 工资, skill: payslip, has: [李四], lacks: [杜金龙]}
- as: worker
  turns:
    - {say: 周三的班能不能改到周五, outcome: confirm, has: [2026年3月25日, 换到 2026年3月27日]}

# 开工 is starting work, and 开工资 is paying wages.
- {as: w37, turns: [{say: 啥时候能开工, skill: onboarding_progress}]}
- {as: worker, turns: [{say: 啥时候开工资, skill: payday}]}
# A short question stays with what was just answered.
- as: manager
  turns:
    - {say: 我们店上月人工成本多少}
    - {say: 为啥跟前个月不一样, skill: change_diagnosis, has: [人工成本]}
- as: hr
  turns:
    - {say: 打款失败的是哪位}
    - {say: 失败原因, skill: payment_diagnosis, has: [户名不符]}

# Calling off a request that is half made.
- as: worker
  turns:
    - {say: 我要请假, outcome: clarify}
    - {say: 算了我还是去吧, outcome: cancelled}
- as: worker
  turns:
    - {say: 换班, outcome: clarify}
    - {say: 确认, outcome: clarify, has: [请先回复序号, "1. 林晓雨"]}
    - {say: 她同意没 那个申请, skill: my_tasks, has: [「换班」还没提交]}
    - {say: 太麻烦 不换了, outcome: cancelled}
# A plain question is no change to the proposal.
- as: manager
  turns:
    - {say: 验收昨天的工时, outcome: confirm}
    - {say: 这个月人效, skill: labour_efficiency}

- as: manager
  turns:
    - {say: 上个月人工花了多少, skill: labour_cost}
    - {say: 咋跟前个月差这些, skill: change_diagnosis, has: [2026年2月人工成本]}
- as: executive
  turns:
    - {say: 上月各店人工成本, skill: store_comparison}
    - {say: 跟前一个月比为啥变了, skill: change_diagnosis, has: [本企业2026年2月人工成本]}
- as: w31
  turns:
    - {say: 我上月工时二百多了吧, skill: attendance_summary}
    - {say: 超没超上限, skill: overtime_check, has: [2026年2月 208 小时]}
- as: w48
  turns:
    - {say: 明天我去西湖还是滨江, skill: schedule}
    - {say: 这月到现在攒了多少工时, skill: attendance_summary, has: [您在西湖店, 您在滨江店]}
- as: manager3
  turns:
    - {say: 高新店明天谁上班, skill: schedule}
    - {say: 两个店昨天的工时都验收了, outcome: clarify, has: [锦江店, 高新店]}
- as: manager
  turns:
    - {say: 林晓雨明天啥班, skill: schedule}
    - {say: 改成10点到18点, skill: shift_edit, outcome: refused, has: [请先取消这个班]}
- as: worker
  turns:
    - {say: 加班那一个多钟有没有钱 制度咋写的, skill: policy_question, has: [1.5 倍]}
- as: worker
  turns:
    - {say: 迟到那会儿正好赶上堵车 制度上算啥, outcome: unsupported, has: [「迟到和早退」可能有关]}
    - {say: 迟到和早退, skill: policy_question, has: [员工手册]}
